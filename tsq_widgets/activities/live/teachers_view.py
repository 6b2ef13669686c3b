"""The teacher's page on a live class. Each of their windows has its own, so one can be on the projector."""

from pathlib import Path

from tsq_widgets.activities.core import environment
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Refresh, Request, Who
from tsq_widgets.activities.live import protocol
from tsq_widgets.activities.live.class_exercises import Horde, ManyWays, Vote, questions_to_vote_on
from tsq_widgets.activities.live.current_class import CurrentClass
from tsq_widgets.activities.live.doorstep import doorstep_of
from tsq_widgets.activities.live.protocol import LiveClassRequests, LiveView, RunningClassView, SeatRow
from tsq_widgets.activities.live.running_class import RunningClass
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.activities.live.words import say
from tsq_widgets.classroom.classroom import FIRST_FOLDER
from tsq_widgets.classroom.log import class_log
from tsq_widgets.classroom.tasks import qr
from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.progress.progress import Progress
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError


class LiveActivity(Activity):
    bundle = "live_class"
    requests = LiveClassRequests | Refresh
    title = say("title")

    def __init__(self, current: CurrentClass, folder: Path, lessons: Path) -> None:
        super().__init__()
        self._current, self._own_folder, self._lessons = current, folder, lessons
        self._projected = False
        self._votes = {guess.text: (source, guess) for source, guess in questions_to_vote_on(lessons)}
        tiles = Seat(Progress(), "", lessons).home.tiles
        self._tiles = {"mission": say("mission")} | {
            id_: tile.name if tile.number is None else say("lesson", number=tile.number, name=tile.name)
            for id_, tile in tiles.items()
        }
        self._drawn: LiveView | None = None

    def _view(self, who: Who) -> LiveView:
        return LiveView(
            open=self._open_view(live) if (live := self._current.live) else None,
            projected=self._projected,
            on_binder=environment.on_binder(),
            tiles=[*self._tiles.items()],
            games=[(name, game.titles().title) for name, game in SCENARIOS.items()],
            votes=[(text, source) for text, (source, _) in self._votes.items()],
        )

    def _open_view(self, live: RunningClass) -> RunningClassView:
        hidden = self._projected
        seats = sorted(live.seats.values(), key=lambda seat: seat.id if hidden else same_name(seat.name))
        troubles = (live.room.problem, *(each for seat in seats for each in seat.record.notices))
        problem = next(filter(None, troubles), None)
        return RunningClassView(
            self._current.link,
            qr.code_for(self._current.link),
            live.paused,
            live.locked,
            [self._row(live, seat, number) for number, seat in enumerate(seats, 1)],
            doorstep_of(live, hidden=hidden),
            live.exercise.view() if live.exercise else None,
            say("problem") if problem and hidden else problem,
            live.room.name or say("first-class"),
            None if live.folder.resolve() == self._own_folder.resolve() else _name_of(self._own_folder),
            self._current.needs_address,
        )

    def _row(self, live: RunningClass, seat: Seat, number: int) -> SeatRow:
        hidden, monitor, pupil = self._projected, seat.monitor, live.room.roster.pupil(seat.id)
        score = monitor.score(seat.record, live.began)
        return SeatRow(
            seat.id,
            say("pupil", number=number) if hidden else seat.name,
            number if hidden else seat.record.picture,
            seat.pages > 0,
            seat.doing,
            bool(seat.table),
            score.hits,
            score.asked,
            monitor.latest(projected=hidden),
            monitor.stuck(expected_to_move=seat.expected_to_move),
            pupil.listed,
            live.is_all_from_one_device(seat),
        )

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case Refresh():
                if (view := self._view(who)) != self._drawn:
                    self._drawn = view
                    self.changed()
                return None
        self.feedback = self._drawn = None
        match request:
            case protocol.OpenClass(server):
                self._current.open(self._own_folder, self._lessons, server)
            case protocol.EndClass():
                self._current.end()
            case protocol.SetClass(projected=bool(projected)):
                self._projected = projected
            case _ if live := self._current.live:
                self._manage_class(live, request)
                self._mind_the_door(live, request)
                self._run_exercise(live, request)
                live.keep_up()
                live.keep()
        return None

    def _manage_class(self, live: RunningClass, request: Request) -> None:
        match request:
            case protocol.SetClass(paused, locked):
                live.paused = live.paused if paused is None else paused
                live.locked = live.locked if locked is None else locked
            case protocol.SendEveryone(tile):
                live.send_everyone(tile and settings.one_of("tile", tile, self._tiles))
            case protocol.BeginTable(scenario, ids):
                seats = [live.seats[id_] for id_ in dict.fromkeys(ids) if id_ in live.seats]
                live.begin_table(settings.one_of("scenario", scenario, SCENARIOS), seats)
            case protocol.EndTable(id_) if id_ in live.seats:
                live.end_table_of(live.seats[id_])

    def _mind_the_door(self, live: RunningClass, request: Request) -> None:
        match request:
            case protocol.AnswerJoinRequest(number, let_in):
                for door in [door for door, each in live.waiting.items() if number in (None, each)]:
                    door.hear_the_teacher(let_in=let_in)
            case protocol.ChangeLink():
                live.change_the_link()
            case protocol.SendOut(id_) if id_ in live.seats:
                live.send_out(live.seats[id_])
            case protocol.RemoveImpostor(id_) if id_ in live.seats:
                live.remove_impostor(live.seats[id_])
            case protocol.EraseStrangers(ids):
                live.erase(ids)
            case protocol.SayWho(id_, to):
                live.room.link(id_, to)

    def _run_exercise(self, live: RunningClass, request: Request) -> None:
        match request:
            case protocol.BeginWays(dice, target):
                live.begin(ManyWays(dice, target))
            case protocol.BeginVote(question) if question in self._votes:
                live.begin(Vote(self._votes[question][1]))
            case protocol.BeginHorde(each):
                if not (here := sum(seat.pages > 0 for seat in live.seats.values())):
                    raise SettingError(say("nobody-here"))
                live.begin(Horde(each * here))
            case protocol.ShowAnswer() if isinstance(live.exercise, Vote):
                live.exercise.show_the_answer()
            case protocol.EndExercise():
                live.begin(None)


def _name_of(folder: Path) -> str:
    begun = class_log.begun_in(folder)
    return (begun and begun.name) or (say("first-class") if folder.name == FIRST_FOLDER else folder.name)
