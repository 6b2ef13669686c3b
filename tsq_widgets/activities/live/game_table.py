"""One game that several pupils play from their own devices."""

import functools
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from tsq_widgets.activities.boards.board import Board
from tsq_widgets.activities.boards.protocol import BoardView, Press, StillHere
from tsq_widgets.activities.boards.times_square_protocol import (
    PlayTable,
    PlotTable,
    ReplayTable,
    Review,
    TimesSquareView,
)
from tsq_widgets.activities.boards.zombies_jr_protocol import MoveOn, PlayTown, PlotTown, ReplayTown
from tsq_widgets.activities.core import feedback, steering
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.answer_box import Preview
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.protocol import AskForHint, Effort, PrepareToPlot, Request, Who
from tsq_widgets.activities.live import lesson_files
from tsq_widgets.activities.live.lesson_files import GameFile, LaidTable
from tsq_widgets.activities.registry import open_activity
from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.games.core.players import as_a_name
from tsq_widgets.language.languages import ENGLISH, language_of, reading
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.progress.record.attempt import Attempt
from tsq_widgets.storage.errors import IllegalMove

# Nothing else is passed on: a save or a backup has everyone's hand, and an undo takes back another's move.
_PASSED_ON = (
    PlayTable,
    PlayTown,
    MoveOn,
    AskForHint,
    Review,
    ReplayTable,
    ReplayTown,
    PlotTable,
    PlotTown,
    PrepareToPlot,
    StillHere,
    Preview,
)
_BUTTONS = ("bot", "play_again")


class GameTable:
    def __init__(self, scenario: str, level: str, desks: Mapping[str, Desk], **given: Any) -> None:
        """`desks` are by their pupils' names. Robots fill any seats that the scenario needs filled."""
        game = SCENARIOS[scenario]
        wanted = next(count for count in game.player_counts if count >= len(desks)) - len(desks)
        self._language = language_of(next(iter(desks.values())).guidance.class_language or ENGLISH.code)
        bots = self._robots_beside(desks)[:wanted]
        if "maths_fights" in game.setting_names:
            given |= {"maths_fights": True, "hidden_hands": True}
        desk = Desk({name: each.record for name, each in desks.items()}, backs_up=False, in_class=True)
        first, *others = (each.focus for each in desks.values())
        on_the_focus = (
            steering.deal_for(first, scenario, level) if all(each == first for each in others) else {}
        )
        given |= (
            game.for_practice(level)
            | on_the_focus
            | {"players": [*desks, *bots], "bots": bots, "clock": False}
        )
        self.board: Board = open_activity("Board", desk, scenario=scenario, **given)
        self.boards = {name: PlayersBoard(self, name, each) for name, each in desks.items()}
        self._scenario, self._level = scenario, level
        self._file: GameFile | None = None
        self.ids: dict[str, str] = {}  # These are its pupils', by their names.
        self._kept_revision = 0

    def hold_seats(self, away: Collection[str]) -> None:
        """Robots play for these pupils, and give back the seats of any others."""
        game = self.board.game
        bots = tuple(name for name in game.players if name in away or name not in self.boards)
        if changed := [name for name in self.boards if (name in bots) != (name in game.bots)]:
            game.bots = bots
            self._announce(
                *(
                    (
                        # Translators: The pupil's device has lost its connection.
                        say("{name} has dropped out. A robot plays for them until they are back.", name=name)
                        if name in bots
                        else say("{name} is back!", name=name)
                    )
                    for name in changed
                )
            )

    def give_up_seat(self, name: str) -> None:
        """Gives a pupil's seat to a robot for the rest of the game."""
        game, robot = self.board.game, self._robots_beside(self.board.game.players)[0]
        del self.boards[name]
        game.bots = tuple(each for each in game.players if each == name or each in game.bots)
        game.rename({name: robot})
        # Translators: The table is a group playing one game. {robot} is a computer player's name.
        self._announce(say("{name} has left the table. {robot} plays on for them.", name=name, robot=robot))

    def _robots_beside(self, taken: Collection[str]) -> list[str]:
        """Everyone at a table knows a player by one name, so a robot's is in the class's language."""
        with reading(self._language):
            # Translators: This is the name of a player that the computer plays.
            names = [as_a_name(say("Robot {number}", number=number)) for number in range(1, 13)]
        return [name for name in names if name not in taken]

    def _announce(self, *sentences: str) -> None:
        self.board.feedback = feedback.news(joined(sentences))
        self.board.changed()

    def keep_in(self, folder: Path, ids: dict[str, str]) -> None:
        self.clear_away()
        self._kept_revision = 0
        self._file, self.ids = lesson_files.table_of(folder, next(iter(ids.values()))), ids

    @property
    def has_more_to_keep(self) -> bool:
        return self.board.revision != self._kept_revision

    def keep(self) -> None:
        """Writes the game to its file, if it has changed."""
        if (file := self._file) and self.has_more_to_keep:
            revision = self.board.revision
            laid = functools.partial(LaidTable, self._scenario, self._level, self.ids)
            self._kept_revision = revision if file.keep(self.board, laid) else 0

    def clear_away(self) -> None:
        file, self._file = self._file, None
        if file:
            lesson_files.remove(file.path)

    def end(self) -> None:
        self.board.close()
        self.clear_away()

    def listen(self, name: str, listener: Callable[[Attempt], object]) -> None:
        self.board.answers.listen(lambda attempt: attempt.player == name and listener(attempt))


class PlayersBoard(Activity):
    """The table as one pupil has it. A refusal is theirs alone, and makes nobody else's view old."""

    requests: Any = None  # type: ignore[misc]

    def __init__(self, table: GameTable, name: str, desk: Desk) -> None:
        super().__init__()
        self.table, self.name, self._desk = table, name, desk
        self.bundle, self.requests = table.board.bundle, table.board.requests
        table.board.watch(self._board_changed)

    @property
    def title(self) -> str:
        return self.table.board.title

    @property
    def is_to_move(self) -> bool:
        return self.table.board.waits_for(self.name)

    @property
    def is_held(self) -> bool:
        """Whether a robot is playing for this pupil."""
        return self.name in self.table.board.game.bots

    def take_back_feedback(self, earlier: feedback.Feedback | None) -> None:
        self.table.board.take_back_feedback(None)
        super().take_back_feedback(earlier)

    def _board_changed(self) -> None:
        self.feedback = None
        self.changed()

    def close(self) -> None:
        """The table ends with its last pupil."""
        if len(self.table.boards) > 1:
            self.table.give_up_seat(self.name)
        else:
            self.table.end()
        super().close()

    def set_zone(self, minutes: int) -> None:
        self._desk.set_zone(minutes)

    def view(self, who: Who) -> BoardView:
        view = self._view(who)
        view.revision, view.feedback = self.revision, self.feedback or view.feedback
        return view

    def _view(self, who: Who) -> BoardView:
        view = self.table.board.view(self.name)
        assert isinstance(view, BoardView)
        # The code would deal the same game again, and so show every hand.
        view.desk, view.seat, view.code, view.can_undo = self._desk.view(), self.name, "", False
        view.host = "table"
        if isinstance(view, TimesSquareView) and not self.is_to_move:
            view.teaching = None
            if view.feedback and view.feedback.tone == "offer":  # Only the player can take it up.
                view.feedback = None
        return view

    def effort(self, request: Request) -> Effort:
        return self.table.board.effort(request)

    def _handle(self, who: Who, request: Request) -> object:
        board = self.table.board
        if isinstance(request, PlayTable | PlayTown | AskForHint | Review):
            # A card may be played out of turn, but only by the player who holds it.
            mover = getattr(getattr(request, "move", None), "player", None)
            mover = mover or (self.name if self.is_to_move else board.game.to_move)
            if mover not in (self.name, None):
                raise IllegalMove(say("Wait a moment. It is {player}'s turn.", player=mover))
        if isinstance(request, _PASSED_ON) or (isinstance(request, Press) and request.button in _BUTTONS):
            return board.handle(self.name, request)
        return None
