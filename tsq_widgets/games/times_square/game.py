"""Holds what the three games of Times Square share. A turn is a roll, any number of attacks, and its end."""

import abc
import itertools
import numbers
from collections.abc import Collection, Container, Iterable, Iterator
from typing import Any, ClassVar

from msgspec.structs import replace

from tsq_widgets.games.core.game import Game, Skill
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.core.views import News, Outcome, Results, Star, clock_time
from tsq_widgets.games.times_square import attacks, drawing, helps, packing, rolling, telling, views
from tsq_widgets.games.times_square.advice import bots, coaching
from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.games.times_square.effects import ABILITIES, ITEMS
from tsq_widgets.games.times_square.events import EVENTS, rules_now
from tsq_widgets.games.times_square.table import game_settings
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.moves import Attack, EndTurn, Roll, Use, UseAbility, UseItem
from tsq_widgets.games.times_square.table.pieces import MAX_DICE
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.games.times_square.view_types import Layout, Switch, TableGuide, TableView
from tsq_widgets.language.sentences import plural, say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.rules import Rules
from tsq_widgets.storage.errors import IllegalMove

ITEMS_DEALT = 4
BONUS_SECONDS = 60  # Each unused Item takes this off the time.


class TimesSquareGame(Game[Settings, Position]):
    # Translators: This is the title of a plot, which shows how many Zombies remained after each turn.
    plot_title: ClassVar[str] = say("Zombies left")
    layout: ClassVar[Layout] = "grid"
    # These are the scenario's own settings, each with the value to offer.
    switches: ClassVar[tuple[Switch, ...]] = ()
    hero_counts: ClassVar[range] = range(0)  # The players may choose any of these numbers of Heroes.
    setting_names: ClassVar[tuple[str, ...]] = game_settings.SETTING_NAMES
    open_to_bots = ("rolled", "dice", "targets", "rules", "deck_size")
    _guide: ClassVar[TableGuide]
    _settings_type = Settings
    _position_type = Position
    _move_type = Roll | Attack | UseItem | UseAbility | EndTurn

    @property
    def rolled(self) -> bool:
        """Whether this turn's dice have been rolled."""
        return bool(self.position.dice)

    @property
    def dice(self) -> tuple[int, ...]:
        """The faces of the unused dice."""
        return self.position.faces

    @property
    def targets(self) -> tuple[int, ...]:
        """The Strengths of the Zombies that can be attacked."""
        return self.position.targets

    @property
    def deck_size(self) -> int:
        return self.position.deck_size

    @property
    def rules(self) -> Rules:
        """The Rules for this turn, which an Event may have changed."""
        return rules_now(self.position, self.settings)

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome(self.position)

    @property
    def level(self) -> str:
        return self.settings.level

    @property
    def bonus_seconds(self) -> int:
        return BONUS_SECONDS * len(self.position.unspent)

    def roll(self, faces: Iterable[int] | None = None) -> tuple[int, ...]:
        """Rolls the dice, or takes the `faces` of real ones, and returns the faces."""
        given: Any = faces
        if isinstance(faces, Iterable) and not isinstance(faces, str):
            given = tuple(map(_plain_int, itertools.islice(faces, MAX_DICE + 1)))
        self.play(Roll(given))
        return self.dice

    def attack(self, text: str, target: int | None = None, *, card: int | None = None) -> Verdict:
        """Attacks with an answer, and returns the verdict. A miss costs nothing.

        Aim with a `target` Strength or a `card` id. With neither, the answer hits whichever Zombie it makes.
        """
        verdict = self.play(Attack(text, _plain_int(target), card))
        assert verdict is not None
        return verdict

    def end_turn(self) -> None:
        self.play(EndTurn())

    # Each of the three games supplies these methods.

    @abc.abstractmethod
    def _hit(self, position: Position, place: int) -> Position:
        """Returns the position after the Zombie in this place has been hit."""

    @abc.abstractmethod
    def _room(self, position: Position) -> int:
        """Returns how many more Zombies unused dice could bring."""

    @abc.abstractmethod
    def _pay(self, position: Position, cost: int) -> Position:
        """Returns the position after paying for unused dice. The turn's dice are still on the table."""

    @abc.abstractmethod
    def _headline(self) -> str:
        """Returns what is said of a game that is over."""

    def _outcome(self, position: Position) -> Outcome | None:
        return None if any(position.places) else "won"

    def _zombies_left(self, position: Position) -> int:
        return len(position.zombies)

    def _cost_in_words(self, dice_left: str) -> str:
        if not self.settings.gentle and not self._room(self.position) and self.deck_size:
            return say("No room for more Zombies")
        if cost := self._cost():
            # Translators: This follows "2 dice left:", and is what ending the turn would bring.
            price = plural("{count} more Zombie", "{count} more Zombies", cost)
        else:
            # Translators: This follows "2 dice left:", and is what ending the turn would bring.
            price = say("no new Zombies")
        # Translators: It says what ending the turn would cost, as in "2 dice left: 2 more Zombies".
        return say("{dice}: {price}", dice=dice_left, price=price)

    def _own_results(self, seconds: int | None) -> list[tuple[str, str]]:
        """Returns the scenario's own rows for the end screen. `seconds` is given only for a timed win."""
        kept = len(self.position.unspent)
        if seconds is None:
            # Translators: This labels the number of Items that were never used.
            return [(say("Items kept"), str(kept))]
        return [
            # Translators: Each unused Item takes a minute off the time. This labels that number.
            (say("Minutes off for Items"), str(kept)),
            (say("Final time"), clock_time(max(seconds - self.bonus_seconds, 0))),
        ]

    @classmethod
    def for_practice(cls, level: str) -> dict[str, Any]:
        return {"level": level} | ({"table_dice": True} if LEVELS[level].picks_tables else {})

    @classmethod
    def usual_heroes(cls, players: int) -> int | None:
        return None

    # Dealing

    def _strengths(self, least: int) -> list[int]:
        """Returns the deck's Strengths in dealing order. Cards repeat only to make up `least` cards."""
        strengths, weights = self.settings.strengths, self.settings.weights
        if weights is None:
            return list(strengths)
        chance = self._chance("deck")
        deck = chance.shuffled(strengths, weights)
        while len(deck) < least:
            deck += chance.shuffled(strengths, weights)[: least - len(deck)]
        return deck

    def _items(self, *, heroes: bool) -> list[str]:
        """Returns the Items shuffled, without any that this game would never let the players use."""
        useless = {"barricade": self.settings.gentle, "walkie_talkie": not heroes}
        return self._chance("items").shuffled([name for name in ITEMS if not useless.get(name)])

    def _heroes(self, count: int) -> list[str]:
        return self._chance("heroes").shuffled(list(ABILITIES))[:count]

    def _packed(self) -> dict[str, int]:
        return packing.pack(self.settings, None)

    @classmethod
    def unpacked(cls, packed: dict[str, int]) -> dict[str, Any]:
        return packing.unpack(packed)

    # Playing

    def _after(self, move: Move) -> tuple[Position | None, Verdict | None]:
        position, settings = self.position.but(happenings=()), self.settings
        if isinstance(move, Use):
            chance = self._chance(helps.Help.of(move).card, position.turn)
            return helps.after(move, position, settings, chance), None
        if isinstance(move, Roll):
            if position.dice:
                raise IllegalMove(say("You have rolled already. Attack, or end your turn."))
            return rolling.rolled(position, settings, self._chance("roll", position.turn), move.faces), None
        if not position.dice:
            raise IllegalMove(say("Roll the dice first."))
        if isinstance(move, Attack):
            place, verdict = attacks.aim(move, position, settings)
            if place is None:
                return None, verdict
            return self._hit(attacks.spend(position, verdict.dice_used), place), verdict
        return self._pay(position, self._cost()), None

    def _cost(self) -> int:
        """Returns how many Zombies would come if the turn ended now."""
        position = self.position
        if self.settings.gentle or position.barricaded or self.outcome:
            return 0
        return min(sum(not die.free for die in position.unused.values()), self._room(position))

    def _legal_moves(self) -> Iterator[Move]:
        yield EndTurn() if self.position.dice else Roll()
        for help_ in helps.at_hand(self.position):
            yield from helps.uses(help_, self.position, self.settings)

    def bot_move(self, skill: Skill) -> Move:
        if not self.position.dice:
            return Roll()
        if skill == "weak":
            return bots.weak(self.position, self.settings)
        return bots.strong(self.position, self.settings, self._cost())

    def _hide_secrets(self) -> None:
        position = self.position
        face_down = set(position.face_down)
        deck = (
            1 if at >= position.dealt or at in face_down else card for at, card in enumerate(position.deck)
        )
        self.position = position.but(deck=tuple(deck))
        # A deck that was given as a setting is in the order of dealing.
        self.settings = replace(self.settings, strengths=tuple(sorted(self.settings.strengths)), weights=None)

    def _drawn(self) -> tuple[list[str], list[str]]:
        view = self.seen_by(None)
        return drawing.images(view, wheels=self.board.options.get("wheels", True)), drawing.lines(view)

    def _seat(self, position: Position) -> int:
        return (position.turn - 1) % len(self.players)

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def between_turns(self) -> bool:
        return not self.position.dice and not self.position.choosing

    # Looking

    def seen_by(self, player: str | None) -> TableView:
        position, guide, left = self.position, self._guide, len(self.dice)
        if self.settings.gentle:
            guide = replace(guide, unused_dice=say("A die that you don't use costs nothing."))
        # Translators: These dice have not been used in this turn.
        dice_left = plural("{count} die left", "{count} dice left", left)
        return TableView(
            **self._standing(),
            **views.table(position, self.settings),
            layout=self.layout,
            guide=guide,
            cost=self._cost(),
            cost_in_words=self._cost_in_words(dice_left) if left else say("Every die used!"),
            full=not self._room(position),
            bonus_seconds=self.bonus_seconds,
        )

    def results(self, seconds: float | None) -> Results:
        timed = int(seconds) if seconds is not None and self.outcome == "won" else None
        lines = [
            # Translators: This labels the number of Zombies that were beaten.
            (say("Zombies hit"), str(self.position.hits)),
            # Translators: This labels the number of turns that a game took.
            (say("Turns"), str(self.turn - (not self.position.dice))),
            # Translators: This labels how long a game took.
            *([] if timed is None else [(say("Time"), clock_time(timed))]),
        ]
        return Results(
            self._headline() if self.outcome else say("Time's up. Great work!"),
            lines + self._own_results(timed),
        )

    def stars(self, players: Collection[str]) -> list[Star]:
        after = [*(position for _, position in self.history[1:]), self.position]
        hits = [
            position
            for (move, before), position in zip(self.history, after, strict=False)
            if isinstance(move, Attack) and self.mover(move, before) in players
        ]
        return [
            # Translators: This is a goal that earns a star.
            Star(say("Win the game"), self.outcome == "won"),
            Star(say("Hit 2 Zombies in one turn"), len({position.turn for position in hits}) < len(hits)),
            Star(say("Use all your dice in one turn"), any(not position.unused for position in hits)),
        ]

    def news(self) -> list[News]:
        return [telling.news(happening) for happening in self.position.happenings]

    def hints(self, picked: int | None) -> list[Hint]:
        if not self.position.dice:
            return [Hint(say("Roll the dice first."))]
        return coaching.ladder(self.position, self.settings, self._cost(), picked)

    def last_turn(self, passing_over: Container[str]) -> tuple[Position, Position] | None:
        """Returns the positions just after the roll and just before the end of the last finished turn.

        Turns by the players in `passing_over` do not count.
        """
        ended = None
        for at in reversed(range(len(self.history))):
            move, before = self.history[at]
            if ended and isinstance(move, Roll):
                return self.history[at + 1][1], ended
            if isinstance(move, EndTurn) and self.players[self._seat(before)] not in passing_over:
                ended = before
        return None

    def zombies_by_turn(self) -> list[int]:
        """Returns how many Zombies were left at the deal, after each turn, and now if a turn is under way."""
        positions = [*(position for _, position in self.history), self.position]
        counts = {each.turn - (not each.dice and not each.choosing): each for each in positions}
        return [self._zombies_left(position) for position in counts.values()]

    def _verify(self, position: Position) -> None:
        hidden = [position.face_down[place] or 0 for place in position.hidden]
        zombies = [*(zombie.id for zombie in position.zombies), *position.graveyard]
        if len({*zombies, *hidden}) < len(zombies) + len(hidden):
            raise ValueError("it has one card in two places")
        if position.deck_size < 0 or any(card >= position.dealt for card in (*zombies, *hidden)):
            raise ValueError("its Zombies do not come from its deck")
        for card in zombies:
            position.as_printed(card)
        held = {item for hero in position.heroes for item in hero.items}
        if not set(position.spent) <= set(position.items) <= {*position.items, *held} <= set(ITEMS):
            raise ValueError("it has an Item that is not in the game")
        if not {hero.name for hero in position.heroes} <= set(ABILITIES):
            raise ValueError("it has a Hero who is not in the game")
        if not {*position.coming, *position.in_force} <= set(EVENTS) or len({*position.coming}) < len(
            position.coming
        ):
            raise ValueError("it has an Event that is not in the game")


def next_turn(position: Position) -> Position:
    return position.but(turn=position.turn + 1, dice=(), barricaded=False, in_force=(), reveals=None)


def _plain_int(given: Any) -> Any:
    """Converts NumPy's and SymPy's whole numbers to Python's, and returns anything else as it is."""
    return int(given) if isinstance(given, numbers.Integral) and not isinstance(given, bool) else given
