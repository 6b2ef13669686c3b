"""Everything on the table at one moment."""

from typing import Annotated, Any

import msgspec

from tsq_widgets.games.times_square.pieces import MAX_DICE, Count, Die, Strength, Zombie


class Position(msgspec.Struct, frozen=True):
    deck: tuple[Strength, ...]  # every card in dealing order, dealt or not
    dealt: Count
    places: tuple[Zombie | None, ...]
    items: tuple[str, ...]
    spent: tuple[str, ...] = ()
    turn: Annotated[int, msgspec.Meta(ge=1)] = 1
    dice: Annotated[tuple[Die, ...], msgspec.Meta(max_length=MAX_DICE)] = ()  # none before the roll
    barricaded: bool = False

    def but(self, **changes: Any) -> "Position":
        return msgspec.structs.replace(self, **changes)

    @property
    def zombies(self) -> list[Zombie]:
        return [zombie for zombie in self.places if zombie]

    @property
    def targets(self) -> tuple[int, ...]:
        return tuple(zombie.strength for zombie in self.zombies)

    @property
    def unused(self) -> dict[int, Die]:
        return {at: die for at, die in enumerate(self.dice) if not die.used}

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.unused.values())

    @property
    def deck_size(self) -> int:
        return len(self.deck) - self.dealt

    @property
    def unspent(self) -> list[str]:
        return [item for item in self.items if item not in self.spent]

    def with_dice(self, changed: dict[int, Die]) -> "Position":
        return self.but(dice=tuple(changed.get(at, die) for at, die in enumerate(self.dice)))

    def with_card(self, card: int, zombie: Zombie | None) -> "Position":
        return self.but(places=tuple(zombie if each and each.id == card else each for each in self.places))

    def dice_for(self, faces: tuple[int, ...]) -> list[int]:
        """The ids of unused dice with these faces. An ordinary die is spent before a free one."""
        left = dict(sorted(self.unused.items(), key=lambda each: each[1].free))
        taken = []
        for face in faces:
            taken.append(next(at for at, die in left.items() if die.face == face))
            del left[taken[-1]]
        return taken
