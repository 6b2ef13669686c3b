"""One adapter between any game and the browser."""

from typing import Any, ClassVar

from tsq_widgets import settings
from tsq_widgets.games import catalogue
from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.games.core import saves
from tsq_widgets.games.core.clock import Clock
from tsq_widgets.games.core.errors import FileError, IllegalMove
from tsq_widgets.games.core.game import Event, Game
from tsq_widgets.games.core.players import MAX_PLAYERS
from tsq_widgets.games.core.saves import Json
from tsq_widgets.widgets import feedback, sitting
from tsq_widgets.widgets.base import Question, Request
from tsq_widgets.widgets.listeners import Answered
from tsq_widgets.widgets.words import say

MAX_MINUTES = 600

# Reloading a notebook that was not saved loses its boards, but not the kernel.
_last_played: dict[str, AnyGame] = {}


class Play(Request, tag="play"):
    move: Json


class Open(Request, tag="open"):
    name: str


class Press(Request, tag="press"):
    button: str


class ReadClock(Question, tag="clock"):
    pass


class Download(Question, tag="download"):
    pass


class Board(Answered):
    _scenario: ClassVar[str]
    _requests = Play | Open | Press | ReadClock | Download
    _switches: ClassVar[dict[str, bool]] = {}  # a board's own True or False settings, with their defaults
    _start_settings: ClassVar[Json] = {}  # of the game behind the start screen

    def __init__(
        self,
        *,
        game: AnyGame | None = None,
        clock: bool | None = None,
        minutes: float | None = None,
        bots: int | str | list[str] | None = None,
        layout: Any = None,
        **given: Any,
    ) -> None:
        names = ("seed", "players", *catalogue.SCENARIOS[self._scenario].setting_names)
        own = ("game", "clock", "minutes", "bots", *self._switches, "layout")
        settings.known_keywords(type(self).__name__, given, (*names, *own))
        self._starting = not given and all(each is None for each in (game, clock, minutes, bots))
        self._options = {
            name: settings.flag(name, given.pop(name, usual)) for name, usual in self._switches.items()
        }
        self._options["clock"] = clock is None or settings.flag("clock", clock)
        self._minutes = None if minutes is None else settings.amount("minutes", minutes, MAX_MINUTES)
        if game is None:
            if isinstance(bots, int) and "players" not in given:
                given["players"] = 1 + settings.whole("bots", bots, 0, MAX_PLAYERS - 1)
            game = catalogue.new_game(self._scenario, **(self._start_settings if self._starting else given))
        elif given:
            raise settings.SettingError(f"game has its settings already, so it cannot go with {min(given)}.")
        self._game = self._checked(game)
        if bots is not None:
            self._game._bots = sitting.bot_names(bots, self._game.players)
        self._set_clock(self._game)
        super().__init__(layout=layout)
        self._deals = 0
        self._game._watchers.append(self._heard)
        self._redraw()

    @property
    def game(self) -> Any:
        """The game on the board. A move made on it from a cell redraws the board."""
        return self._game

    def close(self) -> None:
        # This also runs when a board that refused its settings is collected.
        if hasattr(self, "_deals") and self._heard in self._game._watchers:
            self._game._watchers.remove(self._heard)
        super().close()

    def _checked(self, game: object) -> AnyGame:
        if not isinstance(game, Game) or game.scenario != self._scenario:
            raise settings.refuse("game", f"a game from new_game({self._scenario!r}) or load_game", game)
        return game

    def _set_clock(self, game: AnyGame) -> None:
        if game._clock is None and (self._options["clock"] or self._minutes):
            game._clock = Clock()
        if game._clock and self._minutes:
            game._clock.minutes = self._minutes

    def _seat(self, game: AnyGame) -> None:
        self._game._watchers.remove(self._heard)
        if self._game._clock and not self._game._watchers:
            self._game._clock.pause()
        self._game, self._starting, self._feedback = game, False, None
        self._deals += 1
        game._watchers.append(self._heard)
        self._start_thinking()

    def _heard(self, event: Event) -> None:
        game, verdict = self._game, event.verdict
        _last_played[self._scenario] = game
        self._starting = False
        sitting.keep_time(game, event)
        if verdict is None:
            news = game._news() if event.move else say("undone")
            self._feedback = feedback.news(news) if news else None
        else:
            self._feedback = feedback.on_answer(verdict)
            if event.player not in game._bots:
                self._tell_listeners(verdict, player=event.player, **self._help_given())
            elif verdict.status == "hit":
                self._feedback["message"] = say("bot-hit", bot=event.player, target=verdict.target)
        self._start_thinking()
        self._redraw()

    def _help_given(self) -> Json:
        return {}

    def _unfinished(self) -> AnyGame | None:
        games = (self._game, _last_played.get(self._scenario))
        return next(
            (game for game in games if game and (game._past or self._deals) and not game.outcome), None
        )

    def _view(self) -> Json:
        game = self._game
        unfinished = self._unfinished() if self._starting else None
        return {
            "starting": self._starting,
            "unfinished": unfinished and list(unfinished.players),
            "deal": self._deals,
            "moves": len(game._past),
            "game": game.view(),
            "options": dict(self._options),
            "bots": list(game._bots),
            "can_undo": sitting.moves_to_undo(game) > 0,
            "clock": sitting.clock_view(game),
            "time_up": sitting.time_is_up(game),
        }

    def _answer(self, request: Any, buffers: list[memoryview]) -> Json | None:
        match request:
            case Play(move):
                if self._game.to_move in self._game._bots:
                    raise IllegalMove(say("bot-turn", bot=self._game.to_move))
                self._play(move)
            case Open(name):
                self._open(b"".join(buffers), name[:100])
            case Press(button) if press := getattr(self, f"_press_{button}", None):
                press()
            case ReadClock():
                return sitting.clock_view(self._game)
            case Download():
                text = saves.encode(self._game._to_save())
                return {"name": f"{self._scenario}-{self._game.seed}.tsq.json", "text": text}
        return None

    def _play(self, move: Any) -> None:
        if sitting.time_is_up(self._game):
            raise IllegalMove(say("time-up"))
        self._game.play(move)

    def _open(self, content: bytes, name: str) -> None:
        game = catalogue.from_save(saves.decode(content, name), name)
        if game.scenario != self._scenario:
            raise FileError(say("other-game", name=name, scenario=game.scenario))
        self._seat(game)
        self._feedback = feedback.news(say("opened"))

    def _press_undo(self) -> None:
        sitting.undo_for_people(self._game)

    def _press_bot(self) -> None:
        if self._game.to_move in self._game._bots:
            self._play(catalogue.bot_move(self._game, "weak"))

    def _press_pause(self) -> None:
        if self._game._clock:
            self._game._clock.pause()

    def _press_carry_on(self) -> None:
        if self._starting:
            self._seat(self._unfinished() or self._game)
        sitting.keep_time(self._game, Event(None, None))

    def _press_new_game(self) -> None:
        self._press_pause()
        self._starting, self._feedback = True, None

    def _press_play_again(self) -> None:
        game = self._game._rematch()
        game._bots = self._game._bots
        game._clock = self._game._clock and Clock(minutes=self._game._clock.minutes)
        self._seat(game)
