"""The teacher's own page on a live class. It has names and answers, so it is not for the projector."""

from collections import Counter
from pathlib import Path

from tsq_widgets.activities.core import environment, feedback
from tsq_widgets.activities.core.protocol import Refresh, Request, Who
from tsq_widgets.activities.live import class_questions, helping, protocol
from tsq_widgets.activities.live.class_exercises import Horde
from tsq_widgets.activities.live.current_class import CurrentClass
from tsq_widgets.activities.live.doorstep import doorstep_of
from tsq_widgets.activities.live.projector import FollowsTheClass, lead_the_exercise
from tsq_widgets.activities.live.protocol import (
    LiveClassRequests,
    LiveView,
    RunningClassView,
    SeatRow,
    WatchedPupil,
)
from tsq_widgets.activities.live.running_class import RunningClass
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.activities.pupil.home import SentTo, TakeTask
from tsq_widgets.classroom.classroom import FIRST_FOLDER
from tsq_widgets.classroom.log import class_log
from tsq_widgets.classroom.log.events import TaskSet
from tsq_widgets.classroom.tasks import tasks
from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.language.sentences import joined, say, short_date
from tsq_widgets.progress.journey.guidance import Focus
from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record import days
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.questions.question import Guess
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

PROJECTOR_ROUTE = "tsq/projector"
_MOST_TASKS = 20


class LiveActivity(FollowsTheClass):
    bundle = "live_class"
    requests = LiveClassRequests | Refresh
    title = say("Live class")

    def __init__(self, current: CurrentClass, folder: Path, lessons: Path) -> None:
        super().__init__(current)
        self._own_folder, self._lessons = folder, lessons
        self._watched_id: str | None = None
        self._usual_votes = class_questions.questions_to_vote_on(lessons)
        tiles = Seat(Progress(), "", lessons).home.tiles
        self._tiles = {"mission": say("Today's mission")} | {
            id_: tile.name
            if tile.number is None
            else say("Lesson {number}: {name}", number=tile.number, name=tile.name)
            for id_, tile in tiles.items()
        }

    @property
    def watched(self) -> Seat | None:
        """The seat whose screen this page is showing."""
        return live.seats.get(self._watched_id or "") if (live := self._current.in_a_lesson) else None

    @property
    def _votes(self) -> dict[str, tuple[str, Guess]]:
        """Each question to vote on, by an id, with where it is from. Those on the focus come first."""
        live, by_text = self._current.in_a_lesson, dict[str, tuple[str, Guess]]()
        focus = live.room.roster.plans.focus_of(None, days.now().date()) if live else Focus()
        for source, guess in (*class_questions.votes_on(focus), *self._usual_votes):
            by_text.setdefault(guess.text, (source, guess))
        found, sharing = {}, Counter[str]()
        for source, guess in by_text.values():
            sharing[guess.id] += 1  # Two lessons' guesses may differ only in their words.
            found[f"{guess.id}/{sharing[guess.id]}"] = source, guess
        return found

    def _view(self, who: Who) -> LiveView:
        return LiveView(
            open=self._open_view(live) if (live := self._current.in_a_lesson) else None,
            between=self._between_lessons(),
            needs_address=self._current.needs_address,
            projector=PROJECTOR_ROUTE,
            on_binder=environment.on_binder(),
            tiles=[*self._tiles.items()],
            games=[(name, game.titles().title) for name, game in SCENARIOS.items()],
            votes=[
                # Translators: source is the lesson or topic that the question comes from.
                (id_, say("{source}: {question}", source=source, question=guess.text))
                for id_, (source, guess) in self._votes.items()
            ],
        )

    def _between_lessons(self) -> protocol.BetweenLessons | None:
        if not ((live := self._current.live) and live.is_between_lessons):
            return None
        return protocol.BetweenLessons(
            # Translators: This stands for the name of a class that has none.
            live.room.name or say("Your first class"),
            self._invitation(live),
            sum(seat.pages > 0 for seat in live.seats.values()),
            live.folder.resolve() != self._own_folder.resolve(),
        )

    def _open_view(self, live: RunningClass) -> RunningClassView:
        seats, watched = sorted(live.seats.values(), key=lambda seat: same_name(seat.name)), self.watched
        troubles = (live.room.problem, *(each for seat in seats for each in seat.record.notices))
        return RunningClassView(
            self._invitation(live),
            self._current.stays_open,
            live.paused,
            live.locked,
            live.shows_link,
            live.shows_names,
            [_row(live, seat) for seat in seats],
            WatchedPupil(watched.id, _miss_of(watched), live.is_all_from_one_device(watched))
            if watched
            else None,
            [(tile, _label_of(each)) for tile, each in _tasks_of(live).items()],
            doorstep_of(live),
            live.exercise.view(projected=False) if live.exercise else None,
            next(filter(None, troubles), None),
            live.room.name or say("Your first class"),
            None if live.folder.resolve() == self._own_folder.resolve() else _name_of(self._own_folder),
        )

    def _handle(self, who: Who, request: Request) -> object:
        if isinstance(request, Refresh):
            self._look_again()
            return None
        self.feedback = self._drawn = None
        match request:
            case protocol.GiveAddress(server):
                self._current.reached_at(server)
            case protocol.CloseClass():
                self._current.close()
            case protocol.StayOpen(stays):
                if stays and environment.on_binder():
                    raise SettingError(
                        # Translators: Binder is the name of a free website that runs the class.
                        say("Binder stops soon after a lesson. Send homework as a task's link.")
                    )
                self._current.stay_open(stays=stays)
            case protocol.OpenClass(server):
                self._current.open(self._own_folder, self._lessons, server)
            case protocol.EndClass():
                self._current.end()
            case protocol.Watch(id_):
                self._watched_id = id_
            case _ if live := self._current.in_a_lesson:
                self._manage_class(live, request)
                self._mind_the_door(live, request)
                self._run_exercise(live, request)
                if seat := self.watched:
                    self._help(live, seat, request)
                live.keep_up()
                live.keep()
        return None

    def _manage_class(self, live: RunningClass, request: Request) -> None:
        match request:
            case protocol.SetClass():
                for name in request.__struct_fields__:
                    if (value := getattr(request, name)) is not None:
                        setattr(live, name, value)
            case protocol.SendPupils(tile, ids):
                chosen = None if ids is None else [live.seats[id_] for id_ in ids if id_ in live.seats]
                if set_ := _tasks_of(live).get(tile or ""):
                    live.send(chosen, TakeTask(tasks.packed(set_.task)), SentTo(tile))
                else:
                    live.send(chosen, SentTo(tile and settings.one_of("tile", tile, self._tiles)))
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
            case protocol.AskTheClass(line):
                live.begin(class_questions.typed_by_the_teacher(line))
            case protocol.BeginVote(question) if question in self._votes:
                live.begin(class_questions.Vote(self._votes[question][1]))
            case protocol.BeginHorde(each):
                if not (here := sum(seat.pages > 0 for seat in live.seats.values())):
                    raise SettingError(say("Nobody has joined yet."))
                live.begin(Horde(each * here))
            case _:
                lead_the_exercise(live, request)

    def _help(self, live: RunningClass, seat: Seat, request: Request) -> None:
        match request:
            case protocol.SendHint():
                was_given = helping.give_a_hint(live.screens_of(seat)[-1])
                self.feedback = feedback.news(
                    say("{name} has a hint on their screen.", name=seat.name)
                    if was_given
                    else say("There is no further hint for what {name} is doing just now.", name=seat.name)
                )
            case protocol.SendEasierQuestion():
                question = helping.give_an_easier_question(seat)
                self.feedback = feedback.news(
                    say(
                        "{name} is being asked “{question}”, and then goes back to their work.",
                        name=seat.name,
                        question=question.text,
                    )
                )
            case protocol.ShareMiss(miss):
                if (verdict := seat.monitor.last_verdict) is None or miss != _miss_of(seat):
                    raise SettingError(say("That is no longer their latest answer."))
                live.begin(class_questions.from_a_miss(verdict))
                self._watched_id = None


def _row(live: RunningClass, seat: Seat) -> SeatRow:
    monitor, pupil = seat.monitor, live.room.roster.pupil(seat.id)
    score = monitor.score(seat.record, live.began)
    return SeatRow(
        seat.id,
        seat.name,
        seat.record.picture,
        seat.pages > 0,
        seat.doing,
        pupil.groups,
        bool(seat.table),
        bool(seat.table and seat.table.is_held),
        seat.in_a_game,
        score.hits,
        score.asked,
        monitor.latest(),
        monitor.stuck(expected_to_move=seat.expected_to_move) if seat.pages else None,
        pupil.listed,
    )


def _miss_of(seat: Seat) -> str | None:
    verdict = seat.monitor.last_verdict
    missed = None if verdict is None else class_questions.sum_missed(verdict)
    # The browser sends it back, so it must be the same in every language.
    return " = ".join(missed) if missed else None


def _tasks_of(live: RunningClass) -> dict[str, TaskSet]:
    """Returns the tasks that are nearest to today, by the tiles that open them."""
    today = days.now().date()
    nearest = sorted(live.room.roster.tasks, key=lambda each: abs((each.task.start or each.set_on) - today))
    return {f"task/{each.task.id}": each for each in nearest[:_MOST_TASKS]}


def _label_of(set_: TaskSet) -> str:
    day, name = short_date(set_.task.start or set_.set_on), set_.task.name
    if set_.groups:
        # Translators: name is a task that these groups of pupils have on that day.
        return say("{day}, {groups}: {name}", day=day, groups=joined(set_.groups, ", "), name=name)
    # Translators: name is a task that the class has on that day.
    return say("{day}: {name}", day=day, name=name)


def _name_of(folder: Path) -> str:
    begun = class_log.begun_in(folder)
    return (begun and begun.name) or (say("Your first class") if folder.name == FIRST_FOLDER else folder.name)
