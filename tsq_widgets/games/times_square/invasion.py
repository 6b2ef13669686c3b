"""Game 1, The Invasion Begins: clear a 3 by 3 grid while each unused die brings another Zombie."""

import itertools
import numbers
from collections.abc import Iterable, Iterator
from typing import Any

from tsq_widgets.games.core.errors import IllegalMove
from tsq_widgets.games.core.game import Game, Outcome, Skill
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.core.saves import Json
from tsq_widgets.games.times_square import attacks, bots, items, levels, rolling, views
from tsq_widgets.games.times_square.levels import Settings
from tsq_widgets.games.times_square.moves import Attack, EndTurn, Roll, UseItem
from tsq_widgets.games.times_square.pieces import MAX_SIDES, Die, Zombie
from tsq_widgets.games.times_square.position import Position
from tsq_widgets.games.times_square.words import say
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.verdict import Verdict

PLACES = 9
ITEMS_DEALT = 4
BONUS_SECONDS = 60  # for each unused Item


class InvasionGame(Game[Settings, Position]):
    scenario = "invasion"
    setting_names = levels.SETTING_NAMES
    _settings_type = Settings
    _position_type = Position
    _move_type = Roll | Attack | UseItem | EndTurn

    @property
    def dice(self) -> tuple[int, ...]:
        """The faces of the unused dice."""
        return self._position.faces

    @property
    def targets(self) -> tuple[int, ...]:
        """The Strengths open to attack."""
        return self._position.targets

    @property
    def deck_size(self) -> int:
        return self._position.deck_size

    @property
    def rules(self) -> Rules:
        return self._settings.rules

    @property
    def outcome(self) -> Outcome | None:
        return None if any(self._position.places) else "won"

    def roll(self, faces: Iterable[int] | None = None) -> tuple[int, ...]:
        """Roll the dice, or give the `faces` of real ones. Returns the faces."""
        given: Any = faces
        if isinstance(faces, Iterable) and not isinstance(faces, str):
            given = tuple(map(_plain_int, itertools.islice(faces, levels.DICE + 1)))
        self.play(Roll(given))
        return self.dice

    def attack(self, text: str, target: int | None = None, *, card: int | None = None) -> Verdict:
        """Attack a Strength, a card, or (with neither) the Zombie meant. A miss costs nothing."""
        verdict = self.play(Attack(text, _plain_int(target), card))
        assert verdict is not None
        return verdict

    def end_turn(self) -> None:
        self.play(EndTurn())

    def _zombies_by_turn(self) -> list[int]:
        """How many were in play at the deal, then after each turn, and now if a turn is under way."""
        positions = [*(position for _, position in self._past), self._position]
        counts = {position.turn - (not position.dice): len(position.zombies) for position in positions}
        return list(counts.values())

    @classmethod
    def _settle(cls, given: dict[str, Any]) -> Settings:
        return levels.settle(given)

    def _deal(self) -> Position:
        strengths, weights = self._settings.strengths, self._settings.weights
        deck = list(strengths)
        if weights is not None:
            chance = self._chance("deck")
            deck = chance.shuffled(strengths, weights)
            while len(deck) < PLACES:
                deck += chance.shuffled(strengths, weights)[: PLACES - len(deck)]
        # A Barricade would have nothing to stop in a gentle game.
        box = [name for name in items.ITEMS if not (self._settings.gentle and name == "barricade")]
        dealt = tuple(self._chance("items").shuffled(box)[:ITEMS_DEALT])
        return _invaded(Position(tuple(deck), 0, (None,) * PLACES, dealt), PLACES)

    def _after(self, move: Move) -> tuple[Position | None, Verdict | None]:
        position = self._position
        if isinstance(move, UseItem):
            chance = self._chance(move.item, position.turn)
            return items.after(items.Use(move, position, self._settings, chance)), None
        if isinstance(move, Roll):
            return self._rolled(move.faces), None
        if not position.dice:
            raise IllegalMove(say("roll-first"))
        if isinstance(move, Attack):
            return attacks.after(move, position, self.rules)
        return _invaded(position, self._cost()).but(turn=position.turn + 1, dice=(), barricaded=False), None

    def _rolled(self, faces: tuple[int, ...] | None) -> Position:
        position, sides = self._position, self._settings.sides
        if position.dice:
            raise IllegalMove(say("rolled-already"))
        if faces is None:
            faces = rolling.roll(sides, self._chance("roll", position.turn), self._settings, position.targets)
        else:
            faces = rolling.real_faces(faces, len(sides))
        # A real die that shows more than its sides must be a bigger die.
        dice = (
            Die(face, count if face <= count else MAX_SIDES) for face, count in zip(faces, sides, strict=True)
        )
        return position.but(dice=tuple(dice))

    def _cost(self) -> int:
        """How many Zombies would come if the turn ended now."""
        position = self._position
        if self._settings.gentle or position.barricaded or self.outcome:
            return 0
        unused = sum(not die.free for die in position.unused.values())
        return min(unused, position.places.count(None), position.deck_size)

    def _legal_moves(self) -> Iterator[Move]:
        yield EndTurn() if self._position.dice else Roll()
        for name in self._position.unspent:
            yield from items.uses(name, self._position, self._settings)

    def _view(self, player: str | None) -> Json:
        bonus = BONUS_SECONDS * len(self._position.unspent)
        return views.table(self._position, self._settings) | {"cost": self._cost(), "bonus_seconds": bonus}

    def _bot_move(self, skill: Skill) -> Move:
        return bots.choose(self._position, self._settings, skill)

    def _seat(self, position: Position) -> int:
        return (position.turn - 1) % len(self.players)

    def _news(self) -> str | None:
        move, before = self._past[-1]
        if isinstance(move, UseItem):
            return say(f"{move.item}.did", to=move.to)
        if isinstance(move, EndTurn):
            came = self._position.dealt - before.dealt
            return say(f"came.{min(came, 2)}", count=came)
        return None

    @property
    def _between_turns(self) -> bool:
        return not self._position.dice

    def _verify(self, position: Position) -> None:
        ids = [zombie.id for zombie in position.zombies]
        if len(position.places) != PLACES or len(set(ids)) < len(ids):
            raise ValueError("its grid is not nine places of different cards")
        if position.deck_size < 0 or any(card >= position.dealt for card in ids):
            raise ValueError("its Zombies do not come from its deck")
        if not set(position.spent) <= set(position.items) <= set(items.ITEMS):
            raise ValueError("it has an Item that is not in the game")


def _invaded(position: Position, count: int) -> Position:
    """Deal up to `count` Zombies into the first empty places."""
    places, dealt = list(position.places), position.dealt
    empty = [at for at, zombie in enumerate(places) if zombie is None]
    for at in empty[: min(count, position.deck_size)]:
        places[at] = Zombie(dealt, position.deck[dealt])
        dealt += 1
    return position.but(places=tuple(places), dealt=dealt)


def _plain_int(given: Any) -> Any:
    """NumPy's and SymPy's whole numbers are as good as Python's."""
    return int(given) if isinstance(given, numbers.Integral) and not isinstance(given, bool) else given
