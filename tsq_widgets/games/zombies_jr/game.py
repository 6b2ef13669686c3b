"""Zombies!!! Jr.: cross a town that grows a tile at a time, and reach the Helipad."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from tsq_widgets.games.core.game import Game, Skill
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.core.views import News, Outcome, Results, Star, clock_time
from tsq_widgets.games.zombies_jr import decisions, drawing, fights, soundness, telling, timing, turns, views
from tsq_widgets.games.zombies_jr.advice import bots, choices, tactics
from tsq_widgets.games.zombies_jr.cards import DECK
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table import moves
from tsq_widgets.games.zombies_jr.table.position import Pawn, Position
from tsq_widgets.games.zombies_jr.table.tiles import HELIPAD, TILES, TOWN_SQUARE
from tsq_widgets.games.zombies_jr.table.town import START, Laid, Square
from tsq_widgets.games.zombies_jr.view_types import TownGuide, TownView
from tsq_widgets.language.sentences import counting, listed, plural, say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.rules import Rules
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import IllegalMove, SettingError

_ZOMBIES_FOR_A_STAR = 3


class Settings(msgspec.Struct, frozen=True):
    hidden_hands: bool = False
    maths_fights: bool = False
    level: str | None = None  # This is the level of the maths fights.

    def __post_init__(self) -> None:
        if self.level is not None:
            settings.one_of("level", self.level, LEVELS)


class PawnTrack(msgspec.Struct):
    """One pawn's steps and tokens, at the start and after each turn."""

    name: str
    steps: list[int]  # These count to the Helipad or, if it was never laid, from Town Square.
    tokens: list[int]


class ZombiesJrGame(Game[Settings, Position]):
    aim: ClassVar[str]  # A start screen says this beside the scenario's name.
    in_pairs: ClassVar[bool] = False  # If this is true, a start screen says who the buddies are.
    _goal: ClassVar[str]
    _about_cards: ClassVar[str] = say("Play up to one card each round. End your turn by moving Zombies.")
    # Translators: This heads the chance of losing every Brain, and so going back to the start.
    _about_risk: ClassVar[str] = say("Risk of a restart")
    _rules_type: ClassVar[type[TownRules]]
    setting_names = Settings.__struct_fields__
    open_to_bots = ("pawns", "zombies")
    _settings_type = Settings
    _position_type = Position
    _move_type = moves.TownMove

    @property
    def pawns(self) -> tuple[Pawn, ...]:
        return self.position.pawns

    @property
    def zombies(self) -> tuple[Square, ...]:
        return self.position.zombies

    @property
    def outcome(self) -> Outcome | None:
        return self.position.outcome

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.position.winners)

    @property
    def level(self) -> str | None:
        return self.settings.level

    @property
    def fight_rules(self) -> Rules:
        return fights.maths_rules(self._rules)

    @property
    def _rules(self) -> TownRules:
        return self._rules_type(self.seed, self.settings.hidden_hands, self.settings.maths_fights, self.level)

    @classmethod
    def _settle(cls, given: dict[str, Any], players: int) -> Settings:
        if players not in cls.player_counts:
            raise SettingError(cls._why_not_for(players))
        flags = {name: settings.flag(name, each) for name, each in given.items() if name != "level"}
        return Settings(**flags, level=given.get("level"))

    @classmethod
    def _why_not_for(cls, players: int) -> str:
        least, *between, most = cls.player_counts
        if between:
            # Translators: {game} is a game's name, and {players} is how many players there are.
            needs = counting(
                "{game} needs {least} to {count} player, not {players}.",
                "{game} needs {least} to {count} players, not {players}.",
            )
        else:
            # Translators: {game} is a game's name, and {players} is how many players there are.
            needs = counting(
                "{game} needs {least} or {count} player, not {players}.",
                "{game} needs {least} or {count} players, not {players}.",
            )
        return needs(game=cls.titles().name, least=least, count=most, players=players)

    def _packed(self) -> dict[str, int]:
        packed = {name: 1 for name in self.setting_names if getattr(self.settings, name)}
        return packed | ({"level": list(LEVELS).index(self.level)} if self.level else {})

    @classmethod
    def unpacked(cls, packed: dict[str, int]) -> dict[str, Any]:
        return {name: list(LEVELS)[each] if name == "level" else bool(each) for name, each in packed.items()}

    def _deal(self) -> Position:
        rules = self._rules
        others = [name for name in TILES if name not in (TOWN_SQUARE, HELIPAD)]
        position = Position(
            pawns=tuple(map(Pawn, self.players)),
            tiles=(Laid(TOWN_SQUARE, START, TILES[TOWN_SQUARE].roads),),
            stack=(*self._chance("tiles").shuffled(others), HELIPAD),
            deck=tuple(self._chance("cards").shuffled(DECK)),
        )
        for seat in range(len(self.players)):
            position = turns.drawn(position, seat, rules.hand, rules)
        return turns.settled(turns.begun(position, 0, rules), rules)

    def _after(self, move: Move) -> tuple[Position | None, Verdict | None]:
        position, rules, verdict = self.position, self._rules, None
        following: Position | None
        # Passing adds to the news, so that the roll that was passed on is still told.
        if not isinstance(move, moves.Pass | moves.Continue):
            position = position.but(happenings=())
        if isinstance(move, moves.PlayCard):
            following = timing.after(position, move, rules)
        elif move.kind not in decisions.ANSWERS[position.task.kind]:
            raise IllegalMove(
                say("Not just now. {ask}", ask=telling.question(position, rules, self._seat(position)))
            )
        elif isinstance(move, moves.MathsAttack):
            following, verdict = fights.answered(position, move.text, rules)
        elif isinstance(move, moves.Auto):
            following = _chore_done(position, rules)
        else:
            following = decisions.after(position, move, rules)
        return following and turns.settled(following, rules), verdict

    def _legal_moves(self) -> Iterator[Move]:
        position, rules = self.position, self._rules
        yield from decisions.legal(position, rules)
        for seat in position.in_town:
            for card in dict.fromkeys(position.pawns[seat].hand):
                yield from timing.plays(position, seat, card, rules)

    def seen_by(self, player: str | None) -> TownView:
        rules = self._rules
        seen = self.position.seen_by(
            None if player is None else self.players.index(player), rules.hidden_hands
        )
        return TownView(
            **self._standing(),
            **views.table(seen, rules),
            guide=TownGuide(
                goal=self._goal,
                lay=say("Start each turn by laying a tile. Roads have to meet."),
                walk=say("Roll, then walk. No diagonal steps! Cross between tiles at an arrow."),
                fight=(
                    say("Meet a Zombie? Roll 4, 5 or 6 to win. If you miss, try a maths fight!")
                    if rules.maths_fights
                    else say("Meet a Zombie? Roll 4, 5 or 6 to send it to Time Out.")
                ),
                tokens=say("A POW adds 1 to your roll. A Brain lets you roll again. Keep one Brain!"),
                cards=self._about_cards,
                risk=self._about_risk,
            ),
            decision=None if self.outcome else views.decision(seen, rules, self._seat(seen)),
        )

    def results(self, seconds: float | None) -> Results:
        lines = [*self._leaders(), (say("Turns"), str(self.turn - (not self.outcome)))]
        return Results(
            self._headline() if self.outcome else say("Time's up. Great work!"),
            lines + ([] if seconds is None else [(say("Time"), clock_time(seconds))]),
        )

    def _headline(self) -> str:
        if self.outcome == "lost":
            return say("The Zombies won this time!")
        winners = listed(self.winners or "-")
        # Translators: {winners} is one name, or a list of names. The form follows how many there are.
        return plural("{winners} wins!", "{winners} win!", len(self.winners), winners=winners)

    def stars(self, players: Collection[str]) -> list[Star]:
        # Passing keeps the news, so a position that was passed on would be counted twice.
        told = (before for move, before in self.history if not isinstance(move, moves.Pass | moves.Continue))
        beaten = sum(
            each.what == "time-out" and self.players[each.seat] in players
            for position in (*told, self.position)
            for each in position.happenings
        )
        # Translators: This is a goal that earns a star.
        goal = plural("Beat {count} Zombie", "Beat {count} Zombies", _ZOMBIES_FOR_A_STAR)
        return [
            Star(say("Win the game"), any(name in self.winners for name in players)),
            Star(say("Play to the end"), self.outcome is not None),
            Star(goal, beaten >= _ZOMBIES_FOR_A_STAR),
        ]

    def _leaders(self) -> list[tuple[str, str]]:
        """Returns the end screen's row that says who leads an unfinished race.

        The leader is nearest to the Helipad or, until it is laid, has most tokens.
        """
        position, helipad = self.position, self.position.town.helipad
        teams = {self.team_of(name) for name in self.players}
        if self.outcome or len(teams) == 1:
            return []
        steps = position.town.distances(helipad or START)
        behind = {
            pawn.name: steps.get(pawn.square or helipad, 0) if helipad else -pawn.brains - pawn.pows
            for pawn in self.pawns
        }
        totals = {name: sum(behind[each] for each in self.team_of(name)) for name in self.players}
        leaders = [name for name, total in totals.items() if total == min(totals.values())]
        # Translators: This labels the names of those who lead an unfinished game.
        label = say("Nearest to the helicopter") if helipad else say("Most Brains and POWs")
        return [(label, listed(leaders))]

    def team_of(self, player: str) -> tuple[str, ...]:
        """Returns the names of this player and of anyone who wins with them."""
        seats = self._rules.team_of(self.position, self.players.index(player))
        return tuple(self.players[seat] for seat in seats)

    def yet_to_answer(self) -> list[str]:
        """Returns the players who may still answer the last roll or card, in turn order."""
        return [self.players[seat] for seat in timing.asked(self.position, self._rules)]

    def has_a_choice(self, player: str, position: Position) -> bool:
        """Returns whether this player, if they were asked in this position, could make any difference."""
        if position.task.kind == "window":
            return choices.has_an_answer(position, self.players.index(player), self._rules)
        return not choices.is_forced(position, self._rules)

    def rename(self, names: Mapping[str, str]) -> None:
        super().rename(names)
        self._mend()

    def _mend(self) -> None:
        """Gives each pawn its player's name. Version 0.1 could save a game in which the two differed."""
        names = dict(zip((pawn.name for pawn in self.pawns), self.players, strict=True))
        if all(old == new for old, new in names.items()):
            return

        def renamed(position: Position) -> Position:
            pawns = zip(position.pawns, self.players, strict=True)
            return position.but(pawns=tuple(replace(pawn, name=name) for pawn, name in pawns))

        def recast(move: Move) -> Move:
            if not isinstance(move, moves.PlayCard):
                return move
            return replace(
                move, player=names.get(move.player, move.player), target=names.get(move.target or "")
            )

        self.position = renamed(self.position)
        self.history = [(recast(move), renamed(before)) for move, before in self.history]

    def bot_move(self, skill: Skill) -> Move:
        seat, rules = self._seat(self.position), self._rules
        chance = self._chance("bot", len(self.history))
        return bots.choose(
            self.position.seen_by(seat, rules.hidden_hands), seat, rules, chance, strong=skill == "strong"
        )

    def _hide_secrets(self) -> None:
        self.position = self.position.seen_by(self._seat(self.position), self.settings.hidden_hands)

    def _drawn(self) -> tuple[list[str], list[str]]:
        view = self.seen_by(None)
        return drawing.images(view), drawing.lines(view)

    def _seat(self, position: Position) -> int:
        return decisions.decider(position, self._rules)

    def mover(self, move: Move, position: Position) -> str:
        return move.player if isinstance(move, moves.PlayCard) else super().mover(move, position)

    def _verify(self, position: Position) -> None:
        soundness.verify(position, self.players, self._rules)

    def news(self) -> list[News]:
        return telling.news(self.position, self._rules)

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def between_turns(self) -> bool:
        return not self.history or self.history[-1][1].turn < self.position.turn

    def journeys(self) -> list[PawnTrack]:
        positions = [*(position for _, position in self.history), self.position]
        starts = {position.turn: position for position in reversed(positions)}
        marks = [*reversed(starts.values()), *([] if self.between_turns else [self.position])]
        town = self.position.town
        steps = town.distances(town.helipad or START)
        return [
            PawnTrack(
                name,
                [steps.get(pawn.square, 0) if pawn.square else 0 for pawn in track],
                [pawn.brains + pawn.pows for pawn in track],
            )
            for name, *track in zip(self.players, *(position.pawns for position in marks), strict=True)
        ]


def _chore_done(position: Position, rules: TownRules) -> Position:
    depth = len(position.tasks)
    while len(position.tasks) == depth:
        position = decisions.after(position, tactics.chore(position, rules), rules)
        if len(position.tasks) == depth:
            position = turns.by_itself(position, rules) or position
    return position
