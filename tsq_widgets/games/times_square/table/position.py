"""Describes everything on the table at one moment, in any of the three games."""

from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from tsq_widgets.games.times_square.table.pieces import MAX_DICE, Count, Die, Hero, Strength, Zombie


class Happening(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that a move led to. It is kept as facts, so that a replay can tell it in any language."""

    what: str
    card: str | None = None
    hero: str | None = None
    number: int | None = None


class Position(msgspec.Struct, frozen=True):
    # The deck lists every card in dealing order, dealt or not. Items and Events are listed by name.
    deck: tuple[Strength | str, ...]
    dealt: Count
    places: tuple[Zombie | None, ...]  # These hold the face-up Zombies.
    items: tuple[str, ...] = ()  # The players have got these, and may have spent them.
    spent: tuple[str, ...] = ()
    heroes: tuple[Hero, ...] = ()
    graveyard: tuple[Count, ...] = ()  # These are card ids.
    hits: Count = 0
    turn: Annotated[int, msgspec.Meta(ge=1)] = 1
    # There are none before the roll.
    dice: Annotated[tuple[Die, ...], msgspec.Meta(max_length=MAX_DICE)] = ()
    barricaded: bool = False
    happenings: tuple[Happening, ...] = ()  # These came from the last move.
    # Only Transformation uses this field.
    saved: tuple[Count, ...] = ()  # These Heroes are human again, in the order that they were saved.
    # Only Outnumbered uses the remaining fields.
    face_down: tuple[Count | None, ...] = ()  # Each place has the id of its face-down card, or None.
    discarded: tuple[str, ...] = ()  # These are Items and Events.
    owed: tuple[Count, ...] = ()  # These places are filled face up once the Event is dealt with.
    event: str | None = None  # This Event waits for the players to settle a tie.
    reveals: Count | None = None  # This many cards must still be revealed at the end of the turn.
    coming: tuple[str, ...] = ()  # These Events wait for the next roll.
    in_force: tuple[str, ...] = ()  # These Events rule this turn.

    def but(self, **changes: Any) -> "Position":
        return replace(self, **changes)

    @property
    def zombies(self) -> list[Zombie]:
        return [zombie for zombie in self.places if zombie]

    @property
    def targets(self) -> tuple[int, ...]:
        return tuple(zombie.strength for zombie in self.zombies)

    @property
    def hidden(self) -> list[int]:
        """The places that hold a face-down card."""
        return [at for at, card in enumerate(self.face_down) if card is not None]

    @property
    def unused(self) -> dict[int, Die]:
        return {at: die for at, die in enumerate(self.dice) if not die.used}

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.unused.values())

    @property
    def has_hit(self) -> bool:
        """Whether a Zombie has been hit in this turn."""
        return any(die.used for die in self.dice)

    @property
    def choosing(self) -> bool:
        """Whether the players must pick a card before play goes on."""
        return self.event is not None or self.reveals is not None

    @property
    def deck_size(self) -> int:
        return len(self.deck) - self.dealt

    @property
    def unspent(self) -> list[str]:
        return [item for item in self.items if item not in self.spent]

    def as_printed(self, card: int) -> Zombie:
        strength = self.deck[card]
        if isinstance(strength, str):
            raise ValueError(f"card {card} is not a Zombie")
        return Zombie(card, strength)

    def place_of(self, card: int) -> int:
        return next(at for at, zombie in enumerate(self.places) if zombie and zombie.id == card)

    def with_dice(self, changed: dict[int, Die]) -> "Position":
        return self.but(dice=tuple(changed.get(at, die) for at, die in enumerate(self.dice)))

    def with_place(self, at: int, zombie: Zombie | None) -> "Position":
        return self.but(places=(*self.places[:at], zombie, *self.places[at + 1 :]))

    def with_face_down(self, at: int, card: int | None) -> "Position":
        return self.but(face_down=(*self.face_down[:at], card, *self.face_down[at + 1 :]))

    def with_hero(self, at: int, **changes: Any) -> "Position":
        return self.but(
            heroes=(*self.heroes[:at], replace(self.heroes[at], **changes), *self.heroes[at + 1 :])
        )

    def burying(self, at: int) -> "Position":
        zombie = self.places[at]
        return self.with_place(at, None).but(graveyard=(*self.graveyard, zombie.id)) if zombie else self

    def telling(self, what: str, **facts: Any) -> "Position":
        return self.but(happenings=(*self.happenings, Happening(what, **facts)))

    def dice_for(self, faces: tuple[int, ...]) -> list[int]:
        """Returns the ids of unused dice with these faces. An ordinary die is spent before a free one."""
        left = dict(sorted(self.unused.items(), key=lambda each: each[1].free))
        taken = []
        for face in faces:
            taken.append(next(at for at, die in left.items() if die.face == face))
            del left[taken[-1]]
        return taken
