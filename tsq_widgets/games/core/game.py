"""A game is a frozen position, and the moves that led to it. Each scenario supplies only its rules."""

import abc
import copy
import functools
import zlib
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

import msgspec

from tsq_widgets.art.in_a_cell import sheet
from tsq_widgets.games.core import codes, saves
from tsq_widgets.games.core import players as seats
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.core.clock import Clock
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.core.saves import Json, PastMove, Save, SavedBoard, SavedClock
from tsq_widgets.games.core.views import GameView, News, Outcome, Results, Star, Titles
from tsq_widgets.language.sentences import in_english, say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.storage import json_files
from tsq_widgets.storage import settings as checks
from tsq_widgets.storage.disk import FilePath, write_whole
from tsq_widgets.storage.errors import IllegalMove
from tsq_widgets.storage.limits import SAVE_MEGABYTES, check_size

SettingsT = TypeVar("SettingsT", bound=msgspec.Struct)
PositionT = TypeVar("PositionT", bound=msgspec.Struct)
Skill = Literal["strong", "weak"]


class MoveMade(NamedTuple):
    """A move that was tried. If `move` is None, the last move was undone."""

    player: str | None
    move: Move | None
    verdict: Verdict | None
    recorded_in: list[object]  # This stops two boards of one game from writing the move in one record twice.


Watcher = Callable[[MoveMade], None]


class Game(abc.ABC, Generic[SettingsT, PositionT]):
    """A game in play, with its seed, players, settings, position and history.

    Only the names in docs/writing/python.md are public. The others are for the activities.
    """

    scenario: ClassVar[str]
    code_number: ClassVar[int]  # This stands for the scenario in a game code, so it can never change.
    # The scenario's tile shows the Zombie of this Strength, or the card of this name.
    art: ClassVar[int | str]
    setting_names: ClassVar[tuple[str, ...]]
    player_counts: ClassVar[tuple[int, ...]] = tuple(range(1, seats.MAX_PLAYERS + 1))
    usual_players: ClassVar[int] = 1
    open_to_bots: ClassVar[tuple[str, ...]]  # A pupil's bot may read these of the scenario's own attributes.
    _titles: ClassVar[Titles]
    _settings_type: type[SettingsT]
    _position_type: type[PositionT]
    _move_type: ClassVar[Any]  # This is the union of the scenario's moves.

    def __init__(
        self, seed: int, players: tuple[str, ...], settings: SettingsT, position: PositionT | None = None
    ) -> None:
        self.seed = seed
        self.players = players
        self.settings = settings
        self.position = self._deal() if position is None else position
        self.history: list[tuple[Move, PositionT]] = []  # Each move is kept with the position before it.
        self._watchers: list[Watcher] = []
        # A board sets these. They are here so that a save keeps them.
        self.clock: Clock | None = None
        self.bots: tuple[str, ...] = ()
        self.board = SavedBoard()

    @classmethod
    def new(cls, *, seed: object = None, players: object = None, **given: Any) -> Self:
        checks.known_keywords(f"The game {cls.scenario!r}", given, ("seed", "players", *cls.setting_names))
        names = seats.names(cls.usual_players if players is None else players)
        given = {name: value for name, value in given.items() if value is not None}
        return cls(seed_or_new(seed), names, cls._settle(given, len(names)))

    @classmethod
    def for_practice(cls, level: str) -> dict[str, Any]:
        """Returns the settings of a game that a pupil is given at this level."""
        return {"level": level}

    @classmethod
    def titles(cls) -> Titles:
        return cls._titles

    # Each scenario supplies these methods.

    @classmethod
    @abc.abstractmethod
    def _settle(cls, given: dict[str, Any], players: int) -> SettingsT:
        """Checks the settings, and returns them with their defaults filled in."""

    @abc.abstractmethod
    def _packed(self) -> dict[str, int]:
        """Returns the settings for a game code, each as a whole number."""

    @classmethod
    @abc.abstractmethod
    def unpacked(cls, packed: dict[str, int]) -> dict[str, Any]: ...

    @abc.abstractmethod
    def _deal(self) -> PositionT: ...

    @abc.abstractmethod
    def _after(self, move: Move) -> tuple[PositionT | None, Verdict | None]:
        """Returns the position that the move leads to, or None for a miss, and the verdict on an attack.

        It changes nothing, and raises IllegalMove if the move is not allowed.
        """

    @abc.abstractmethod
    def _legal_moves(self) -> Iterable[Move]: ...

    @abc.abstractmethod
    def seen_by(self, player: str | None) -> GameView: ...

    @abc.abstractmethod
    def results(self, seconds: float | None) -> Results:
        """Returns what the end screen shows. `seconds` is the time on the clock, if one is shown."""

    @abc.abstractmethod
    def stars(self, players: Collection[str]) -> list[Star]:
        """Returns the game's three goals, and whether any of these players has met each."""

    @abc.abstractmethod
    def bot_move(self, skill: Skill) -> Move: ...

    @abc.abstractmethod
    def _hide_secrets(self) -> None:
        """Blanks out all that the player to move may not know. It is called only on a copy."""

    @abc.abstractmethod
    def _drawn(self) -> tuple[list[str], list[str]]:
        """Returns the images and the lines of text that show the game to a shared screen."""

    @abc.abstractmethod
    def _seat(self, position: PositionT) -> int:
        """Returns the index of the player who decides in this position."""

    @abc.abstractmethod
    def _verify(self, position: PositionT) -> None:
        """Raises ValueError if a saved position does not hold together. It runs no rule of play."""

    @abc.abstractmethod
    def news(self) -> list[News]:
        """Returns what the last move did, or what was dealt if there has been no move."""

    @property
    @abc.abstractmethod
    def turn(self) -> int:
        """The number of the turn being played or, between turns, of the next one."""

    @property
    @abc.abstractmethod
    def between_turns(self) -> bool: ...

    @property
    @abc.abstractmethod
    def outcome(self) -> Outcome | None: ...

    # Playing

    @property
    def winners(self) -> tuple[str, ...]:
        return self.players if self.outcome == "won" else ()

    @property
    def to_move(self) -> str | None:
        """The name of the player who must decide now, or None once the game is over."""
        return None if self.outcome else self.players[self._seat(self.position)]

    @functools.cached_property
    def code(self) -> str:
        """The code that deals this game again, for any players, in `game_from_code` or on a board."""
        return codes.write(codes.Deal(self.code_number, self.seed, self._packed()))

    @property
    def given(self) -> dict[str, Any]:
        """The settings that would deal a game like this one."""
        return self.unpacked(self._packed())

    @property
    def setup(self) -> str:
        """An id that games share if their results can be compared. Weights only reorder the same cards."""
        packed = sorted(each for each in self._packed().items() if each[0] != "weights")
        return f"{zlib.crc32(repr([self.scenario, len(self.players), packed]).encode()):08x}"

    @property
    def level(self) -> str | None:
        return None

    @property
    def bonus_seconds(self) -> int:
        """The seconds that would come off the time if the game were won now."""
        return 0

    def legal_moves(self) -> list[Move]:
        """Returns every legal move except typed attacks. The list is empty only when the game is over."""
        return [] if self.outcome else list(self._legal_moves())

    def play(self, move: Move | Mapping[str, Any]) -> Verdict | None:
        """Makes a move, which may be in its JSON form.

        An attack returns its verdict, and a miss changes nothing.
        """
        return self.make(move).verdict

    def make(self, move: Move | Mapping[str, Any], by: Watcher | None = None) -> MoveMade:
        """Makes a move, tells every watcher except `by`, and returns what happened."""
        move = self.checked(move)
        if self.outcome:
            raise IllegalMove(say("This game is over. Play again for a new one!"))
        player = self.mover(move, self.position)
        position, verdict = self._after(move)
        if position is not None:
            self.history.append((move, self.position))
            self.position = position
        return self._tell(MoveMade(player, move, verdict, []), by)

    def undo(self) -> None:
        """Takes back the last move. The dice and cards then fall as they did before."""
        self.take_back()

    def take_back(self, by: Watcher | None = None) -> MoveMade:
        if not self.history:
            raise IllegalMove(say("There is nothing to undo yet."))
        _, self.position = self.history.pop()
        return self._tell(MoveMade(None, None, None, []), by)

    def watch(self, watcher: Watcher) -> None:
        self._watchers.append(watcher)

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers = [each for each in self._watchers if each != watcher]

    @property
    def watched(self) -> bool:
        return bool(self._watchers)

    def rename(self, names: Mapping[str, str]) -> None:
        """Changes players' names, in the past moves too. `names` maps each old name to its new one."""
        self.players = seats.names(names.get(name, name) for name in self.players)
        self.bots = tuple(names.get(name, name) for name in self.bots)

    def view(self, player: str | None = None) -> Json:
        """Returns what this player may see, ready for JSON. Equal positions have equal views."""
        if player is not None:
            checks.one_of("player", player, self.players)
        view: Json = msgspec.json.decode(msgspec.json.encode(self.seen_by(player), enc_hook=in_english))
        return view

    def _standing(self) -> Json:
        """Returns the fields that every GameView has."""
        return {name: getattr(self, name) for name in GameView.__struct_fields__}

    def __repr__(self) -> str:
        return f"<Game {self.scenario!r}: {self.outcome or f'{self.to_move} to move'}>"

    def _repr_html_(self) -> str:
        # Translators: {turn} is the turn's number, and {player} is the name of whoever plays next.
        standing = say("Turn {turn}: {player} to move.", turn=self.turn, player=self.to_move)
        images, lines = self._drawn()
        headline = self.results(None).headline if self.outcome else standing
        return sheet(self.titles().title, images, [headline, *lines])

    def checked(self, move: object) -> Move:
        # A move built by hand is checked as strictly as one from a browser or a file.
        if isinstance(move, Move):
            move = {"kind": move.kind, **msgspec.structs.asdict(move)}
        try:
            checked: Move = msgspec.convert(move, self._move_type)
        except msgspec.ValidationError as error:
            # Translators: {cause} is a programmer's message, in English.
            raise IllegalMove(say("That is not a move in this game: {cause}.", cause=error)) from None
        return checked

    def mover(self, move: Move, position: PositionT) -> str:
        """Returns who makes this move. That is whoever must decide, unless a game lets others break in."""
        return self.players[self._seat(position)]

    def _tell(self, made: MoveMade, but: Watcher | None) -> MoveMade:
        for watcher in tuple(self._watchers):
            if watcher != but:
                watcher(made)
        return made

    def _chance(self, purpose: str, turn: int = 0) -> Chance:
        return Chance(self.seed, purpose, turn)

    def rematch(self, seed: int | None = None) -> Self:
        """Returns a new deal for the same players, with the same settings and the same time allowed."""
        game = type(self)(seed_or_new(seed), self.players, self.settings)
        game.bots, game.clock = self.bots, self.clock and Clock(minutes=self.clock.minutes)
        return game

    def rewound(self, moves: int) -> Self:
        """Returns a copy to look at, of the game as it stood after this many moves."""
        earlier = copy.copy(self)
        earlier.history, earlier._watchers = self.history[:moves], []
        if moves < len(self.history):
            earlier.position = self.history[moves][1]
        return earlier

    def without_secrets(self) -> Self:
        """Returns a copy that has no past, and holds nothing that the player to move may not know."""
        seed = self._chance("bot's copy", len(self.history)).below(2**48)
        copied = type(self)(seed, self.players, self.settings, self.position)
        copied._hide_secrets()
        return copied

    def rehearse(self, move: Move) -> Verdict | None:
        """Tries a move without making it. Returns the verdict on an attack that would change nothing.

        Raises IllegalMove if the move is not allowed.
        """
        position, verdict = self._after(move)
        return verdict if position is None else None

    # Saving

    def save(self, path: FilePath) -> None:
        path, content = Path(path).expanduser(), json_files.encode(self.to_save()).encode()
        check_size(len(content), SAVE_MEGABYTES, path.name)
        write_whole(path, content)

    def to_save(self, since: int = 0) -> Save:
        """Returns the game as a save.

        A backup that has the first `since` moves already can leave them out.
        """
        past = self.history[since:]
        positions = [
            msgspec.to_builtins(each, enc_hook=in_english)
            for each in (*(before for _, before in past), self.position)
        ]
        return Save(
            scenario=self.scenario,
            seed=self.seed,
            players=self.players,
            bots=self.bots,
            board=self.board,
            clock=SavedClock(round(self.clock.seconds, 1), self.clock.minutes) if self.clock else None,
            settings=msgspec.to_builtins(self.settings, enc_hook=in_english),
            position=positions[-1],
            history=[
                PastMove(msgspec.to_builtins(move, enc_hook=in_english), saves.changes(before, after))
                for (move, _), before, after in zip(past, positions, positions[1:], strict=False)
            ],
        )

    def _mend(self) -> None:
        """Repairs a game that a released version saved wrongly."""

    @classmethod
    def from_save(cls, save: Save) -> Self:
        names = seats.from_save(save.players)
        game = cls(
            seed_or_new(save.seed),
            save.players,
            msgspec.convert(save.settings, cls._settings_type),
            msgspec.convert(save.position, cls._position_type),
        )
        earlier = [msgspec.convert(each, cls._position_type) for each in saves.earlier_positions(save)]
        moves = [msgspec.convert(past.move, cls._move_type) for past in save.history]
        game.history = list(zip(moves, reversed(earlier), strict=True))
        game._mend()
        for position in (game.position, *(before for _, before in game.history)):
            game._verify(position)
        game.bots = tuple(checks.one_of("Each of bots", bot, game.players) for bot in save.bots)
        if tuple(names.values()) != save.players:
            game.rename(names)
        game.board = save.board
        game.clock = Clock(save.clock.seconds, save.clock.minutes) if save.clock else None
        return game
