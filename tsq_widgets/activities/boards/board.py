"""Handles a move, a button or a file, for a board of either game."""

import abc
import contextlib
import copy
import functools
import hashlib
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec.structs import replace

from tsq_widgets.activities.boards import dealing, milestones, seats, timekeeping
from tsq_widgets.activities.boards.backups import Backup, CatchUp
from tsq_widgets.activities.boards.house_rules import HouseRules
from tsq_widgets.activities.boards.protocol import (
    BoardRequest,
    BoardView,
    Button,
    Host,
    OpenGame,
    Press,
    StillHere,
)
from tsq_widgets.activities.boards.robots import Robots
from tsq_widgets.activities.boards.save_file import SaveFile
from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.answer_box import AnswerBox, Preview
from tsq_widgets.activities.core.desk import Desk, HandOver, PupilsActivity
from tsq_widgets.activities.core.door_protocol import DoorRequest
from tsq_widgets.activities.core.hint_ladder import HintLadder
from tsq_widgets.activities.core.protocol import (
    MAX_FILE_NAME,
    AskForHint,
    Download,
    PrepareToPlot,
    Query,
    Request,
    TextFile,
    View,
    Who,
)
from tsq_widgets.games import catalogue
from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.games.core.game import MoveMade
from tsq_widgets.games.core.moves import Move
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.progress.plots import game_plots
from tsq_widgets.storage import json_files
from tsq_widgets.storage.disk import FilePath
from tsq_widgets.storage.errors import FileError, IllegalMove

AWAY_SECONDS = 90  # A browser may wake a hidden page only once a minute.


class _Fresh(NamedTuple):
    """The state that the board goes back to for the next pupil."""

    game: AnyGame
    same_deal: bool  # This is true if a seed or a code was given.
    house: HouseRules
    start_screen: bool


class Board(PupilsActivity):
    requests = PupilsActivity.requests | BoardRequest | AskForHint | Preview
    # These are the board's True or False settings, with their defaults.
    switches: ClassVar[Mapping[str, bool]]
    _start_settings: ClassVar[Mapping[str, Any]] = {}  # The game behind the start screen is dealt with these.

    def __init__(
        self,
        desk: Desk,
        scenario: str,
        *,
        start_screen: bool = False,
        game: AnyGame | None = None,
        code: str | None = None,
        minutes: float | None = None,
        bots: Any = None,
        save_to: FilePath | None = None,
        **given: Any,
    ) -> None:
        """`given` holds the board's switches, and the settings of the game to deal."""
        self._scenario, self._scenarios = scenario, self.scenarios_beside(scenario)
        self._starting = start_screen
        self._robots = Robots(bots)
        bots = self._robots.seats
        self._cell = f"{zlib.crc32(ascii([scenario, code, bots, sorted(given.items())]).encode()):08x}"
        switches = {name: given.pop(name) for name in self.switches if name in given}
        self._house = HouseRules(self.switches, switches, minutes, desk.guidance.support)
        self._seats_named = game is not None or not isinstance(given.get("players", 0), int)
        self._file = None if save_to is None else SaveFile(save_to, self._scenarios)
        if game is None and isinstance(bots, int) and "players" not in given:
            given["players"] = seats.seats_for(bots, scenario)
        given = dict(self._start_settings) if start_screen else given
        if self._house.options.real_dice and "tables" in given:
            given.setdefault("table_dice", False)
        game = dealing.first_game(game, code, given, scenario, self._scenarios)
        if bots is not None:
            game.bots = seats.bot_names(bots, game.players)
        if not self._seats_named:
            seats.give_usual_names(game)
        self._house.set_work(code)
        self._house.set_clock(game)
        self._fresh = _Fresh(
            game.rematch(game.seed), "seed" in given or bool(code), copy.copy(self._house), start_screen
        )
        self.game: Any = (self._file and self._file.resume()) or game
        self._house.restore(self.game)
        self._house.set_clock(self.game)
        self._page_last_seen: float | None = None  # This is a reading of the game's clock.
        self._is_held = False  # The teacher has stopped the clock, and the pupil has not.
        super().__init__(desk)
        self.answers, self._ladder = AnswerBox(desk), HintLadder()
        self._deals = 0
        self._welcome()
        self._pupil_changed()

    # The board of each game supplies these methods.

    @classmethod
    @abc.abstractmethod
    def scenarios_beside(cls, scenario: str) -> tuple[str, ...]:
        """Returns every scenario that a board made for this one can show."""

    @abc.abstractmethod
    def _wheels_shown(self, verdict: Verdict) -> tuple[int, ...]:
        """Returns the Strengths whose Wheels were on the table when this answer was given."""

    @abc.abstractmethod
    def _moved(self, made: MoveMade) -> None: ...

    @abc.abstractmethod
    def _play_bot(self) -> None: ...

    @abc.abstractmethod
    def _why_no_undo(self, moves: int) -> str | None:
        """Returns a refusal if undoing this many moves would let a player use what they were shown, or else
        None.
        """

    @abc.abstractmethod
    def _view(self, who: Who) -> BoardView: ...

    # Sitting down

    @property
    def title(self) -> str:
        return (
            catalogue.SCENARIOS[self._scenarios[0] if self._starting else self.game.scenario].titles().title
        )

    @property
    def slot(self) -> str:
        """The key under which the browser keeps this game."""
        return self._backup.slot

    @property
    def _host(self) -> Host:
        if self.desk.task:
            return "task"
        return "home" if self.on_a_home_page else "notebook"

    @property
    def _people(self) -> list[str]:
        return [name for name in self.game.players if name not in self.game.bots]

    @property
    def _bot_to_move(self) -> bool:
        return self.game.to_move in self.game.bots

    def waits_for(self, player: str) -> bool:
        return bool(self.game.to_move == player)

    def close(self) -> None:
        self.game.unwatch(self._moved_elsewhere)
        super().close()

    def _put_away(self) -> None:
        first, same_deal, house, starting = self._fresh
        self._house = copy.copy(house)
        saved = self._file and self._file.turn_to(self.desk.pupil_id)
        self._replace_game(saved or first.rematch(first.seed if same_deal else None), save=False)
        self._house.restore(self.game)
        self._starting, self._deals = starting, 0

    def _pupil_changed(self) -> None:
        pupil = self.desk.pupil
        if pupil and self._file and self.desk.can_hand_over:
            self._turn_to_their_save(self._file)
        self._house.give_support(self.desk.guidance.support, self.game)
        if pupil and self.game.board.pupil_id == self.desk.pupil_id and self.game.board.seat is not None:
            seats.name_seat(self.game, seats.owners_seat(self.game), pupil)
        elif pupil and not (self._seats_named or self._deals or self.game.history):
            seats.name_seat(self.game, seats.first_seat(self.game), pupil)
        self._note_owner_and_options()

    def _turn_to_their_save(self, file: SaveFile) -> None:
        owner = self.game.board.pupil_id
        if owner not in (None, self.desk.pupil_id) or (
            not owner and not self.game.history and file.turn_to(self.desk.pupil_id)
        ):
            self._put_away()

    def _note_owner_and_options(self) -> None:
        """Writes the pupil, their seat and the board's options into the game, so that every save has them."""
        board = replace(self._house.saved(self.game.board), id=self._backup.slot)
        if pupil := self.desk.pupil:
            board = replace(board, pupil_id=self.desk.pupil_id, seat=seats.seat_called(self.game, pupil))
        self.game.board = board

    def _name_boxes(self, players: Sequence[str]) -> tuple[str, ...]:
        """Returns the text for a start screen's name boxes, which is empty for a seat that has its usual
        name.
        """
        return tuple(
            "" if seats.is_usual(name, seat) and name != self.desk.pupil else name
            for seat, name in enumerate(players)
        )

    def _begin(self, game: AnyGame, options: Mapping[str, bool], minutes: float | None, code: str) -> None:
        self._house.begin(options, minutes, code)
        self._house.set_clock(game)
        self._replace_game(game)

    def _replace_game(self, game: AnyGame, slot: str | None = None, *, save: bool = True) -> None:
        self.game.unwatch(self._moved_elsewhere)
        if self.game.clock and not self.game.watched:
            self.game.clock.pause()
        self.game, self._starting, self._page_last_seen = game, False, None
        self._deals += 1
        self._welcome(slot)
        if save:
            self._save()

    def _welcome(self, slot: str | None = None) -> None:
        self._backup, self.feedback = Backup(self.game, slot or self.game.board.id), None
        self.game.watch(self._moved_elsewhere)
        self._ladder.start_again()
        self._robots.start_again()
        self.answers.start_timing()

    # Moves

    def _check_seat(self, who: Who, mover: str | None) -> None:
        if mover in self.game.bots:
            # Translators: {bot} is the name of a player that the computer plays.
            raise IllegalMove(say("Wait a moment. It is {bot}'s turn.", bot=mover))
        if who is not None and mover is not None and who != mover:
            raise IllegalMove(say("Wait a moment. It is {player}'s turn.", player=mover))

    def _play(self, move: Move) -> None:
        if timekeeping.time_is_up(self.game):
            raise IllegalMove(say("Time is up for this game. Play again for a new one!"))
        self._follow(self.game.make(move, by=self._moved_elsewhere))

    def _moved_elsewhere(self, made: MoveMade) -> None:
        """Follows a move that was made from a cell, or on another board of the same game."""
        self._follow(made)
        self.changed()

    def _follow(self, made: MoveMade) -> None:
        """Shows, saves and records what a move did."""
        game, verdict = self.game, made.verdict
        self._starting = False
        timekeeping.keep_time(game, rolled=made.move is not None and made.move.kind == "roll")
        self.feedback = (
            feedback.of_move(game.news(), verdict)
            if made.move
            else feedback.news(say("That move is taken back."))
        )
        self._save()
        unrecorded = self.desk.record not in made.recorded_in
        made.recorded_in.append(self.desk.record)
        if verdict is not None and made.player not in game.bots:
            self._submit(made.player, verdict, unrecorded)
        elif verdict and self.feedback:
            # Translators: {bot} is a computer player's name, and {target} is the Zombie's number.
            self.feedback.message = say("{bot} hits Zombie {target}!", bot=made.player, target=verdict.target)
        if made.move and game.outcome and unrecorded:
            for name in self.desk.credited(self._people):
                self.desk.write(name, self._people, functools.partial(milestones.record_the_end, game, name))
        elif made.move and unrecorded and timekeeping.time_is_up(game):
            self.desk.mark("time-up", occasion=milestones.deal_of(game))
        self._moved(made)
        self.answers.start_timing()

    def _submit(self, player: str | None, verdict: Verdict, unrecorded: bool) -> None:
        options = self._house.options
        self.feedback = self.answers.submit(
            verdict,
            self.feedback,
            player,
            self._people,
            unrecorded=unrecorded,
            hints=self._ladder.taken,
            filled_in=options.fill_in,
            wheels=self._wheels_shown(verdict) if options.wheels else (),
            occasion=milestones.occasion(self.game, verdict),
        )

    def _save(self) -> None:
        self._note_owner_and_options()
        try:
            if self._file:
                self._file.write(self.game)
        except FileError as error:
            self.feedback = feedback.warned(
                self.feedback, say("You can play on, but show your teacher this: {cause}", cause=error)
            )

    # Showing and answering

    def _board_fields(self) -> dict[str, Any]:
        """Returns the fields that every BoardView has."""
        game, options, time_up = self.game, self._house.options, timekeeping.time_is_up(self.game)
        seconds = game.clock.seconds if game.clock and options.clock else None
        return {
            "desk": self.desk.view(),
            "scenarios": self._scenarios,
            "unfinished": self._starting and bool(game.history or self._deals) and not game.outcome,
            "deal": self._backup.token,
            "slot": self._backup.slot,
            "cell": self._cell,
            "place": self.place,
            "host": self._host,
            "code": self._house.code_of(game),
            "moves": len(game.history),
            "options": options,
            "bots": game.bots,
            "can_undo": self._can_undo(),
            "clock": timekeeping.clock_view(game, held=self._is_held),
            "time_up": time_up,
            "results": game.results(seconds) if game.outcome or time_up else None,
        }

    def view(self, who: Who) -> View:
        view = super().view(who)
        if isinstance(view, BoardView) and view.results:
            players = [who] if who else self._people or self.game.players
            record = self.desk.record_of(players[0]) if who or len(self.desk.records) == 1 else None
            view.results.stars = self.game.stars(players)
            view.results.best = milestones.best_in_words(self.game, record) if record else None
        if self._robots.trouble and not self._starting:
            other = view.feedback and view.feedback.warning
            view.feedback = feedback.warned(
                view.feedback, joined(filter(None, [other, self._robots.trouble]))
            )
        return view

    def _rewound(self, step: int) -> Any:
        return self.game.rewound(max(0, min(step, len(self.game.history))))

    def handle(self, who: Who, request: Request) -> object:
        self._stop_the_clock_if_away(request)
        if not isinstance(request, Query | DoorRequest | HandOver) and self._take_up_a_newer_save():
            self.changed()
            return None
        return super().handle(who, request)

    def _stop_the_clock_if_away(self, request: Request) -> None:
        clock, seen = self.game.clock, self._page_last_seen
        if clock and clock.running and seen is not None and clock.seconds - seen > AWAY_SECONDS:
            clock.pause(at=seen)
            self.changed()
        if clock and (seen is not None or isinstance(request, StillHere)):
            self._page_last_seen = clock.seconds

    def _take_up_a_newer_save(self) -> bool:
        """Loads the save file if another board has played on in it, and returns whether it did."""
        with contextlib.suppress(FileError):  # The next save will report what is wrong with the file.
            if self._file and self._file.moved_on and (game := self._file.resume()):
                self._house.restore(game)
                self._replace_game(game, save=False)
                self.feedback = feedback.news(say("This game went on in another window. Here it is now."))
                return True
        return False

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case OpenGame():
                self._open(request)
            case Press(button):
                self._buttons()[button]()
            case PrepareToPlot():
                return game_plots.load_a_little()
            case CatchUp():
                return self._backup.addition(request)
            case StillHere():
                return timekeeping.clock_view(self.game)
            case Download():
                return TextFile(
                    f"{self.game.scenario}-{self.game.seed}.tsq.json", json_files.encode(self.game.to_save())
                )
        return super()._handle(who, request)

    def _open(self, request: OpenGame) -> None:
        game = dealing.from_file(request.content, request.name[:MAX_FILE_NAME], self._scenarios)
        self._house.choose(request.options or {})
        self._house.restore(game)
        if pupil := self.desk.pupil:
            seats.name_seat(game, seats.seat_in_a_save(game, pupil, self.desk.pupil_id), pupil)
        # A file with no id is known by its content, so opening it again makes no second backup either.
        slot = request.slot or game.board.id or hashlib.sha256(request.content).hexdigest()[:16]
        self._replace_game(game, slot)
        warning = self.feedback.warning if self.feedback else None
        self.feedback = feedback.Feedback("news", say("Welcome back! Here is your game."), warning=warning)
        if request.slot:
            self._carry_on()

    def _buttons(self) -> dict[Button, Callable[[], None]]:
        return {
            "undo": self._undo,
            "bot": lambda: self._play_bot() if self._bot_to_move else None,
            "pause": self._stop_the_clock,
            "carry_on": self._carry_on,
            "new_game": self._new_game,
            "play_again": self._play_again,
        }

    def _moves_to_undo(self) -> int:
        return seats.moves_to_undo(self.game)

    def _can_undo(self) -> bool:
        moves = self._moves_to_undo()
        return moves > 0 and not self._why_no_undo(moves)

    def _undo(self) -> None:
        """Takes back a person's last move, and the bots' moves after it, which they would only make again."""
        moves = self._moves_to_undo()
        if moves and (obstacle := self._why_no_undo(moves)):
            raise IllegalMove(obstacle)
        for _ in range(moves or 1):
            self._follow(self.game.take_back(by=self._moved_elsewhere))

    def pause(self) -> None:
        self._is_held = self._is_held or bool(self.game.clock and self.game.clock.running)
        self._stop_the_clock()
        self.changed()

    def resume(self) -> None:
        """The pupil did not stop the clock, so they do not have to start it."""
        if self._is_held:
            self._is_held = False
            timekeeping.keep_time(self.game)
        super().resume()

    def _stop_the_clock(self) -> None:
        if self.game.clock:
            self.game.clock.pause()
            self._save()

    def _carry_on(self) -> None:
        self._starting = False
        timekeeping.keep_time(self.game)

    def _new_game(self) -> None:
        self._stop_the_clock()
        self._starting, self.feedback = True, None

    def _play_again(self) -> None:
        if self.game.outcome or timekeeping.time_is_up(self.game):
            self._replace_game(self.game.rematch())
