"""What the whole class looks at. It has no score of any one pupil, and no name unless the teacher chooses."""

from collections.abc import Sequence
from typing import Any, ClassVar

import msgspec

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Refresh, Request, View, Who
from tsq_widgets.activities.live import protocol
from tsq_widgets.activities.live.class_exercises import ExerciseView, ManyWays
from tsq_widgets.activities.live.current_class import CurrentClass
from tsq_widgets.activities.live.protocol import ExerciseRequests, Invitation
from tsq_widgets.activities.live.running_class import RunningClass
from tsq_widgets.classroom.tasks import qr
from tsq_widgets.language.sentences import say


class Face(msgspec.Struct):
    picture: int
    name: str | None


class ProjectorView(View, kw_only=True):
    is_open: bool
    invitation: Invitation | None = None
    paused: bool = False
    exercise: ExerciseView | None = None
    faces: Sequence[Face] = ()  # These pupils are connected, in the order that they came.
    hits: int = 0  # The whole class has made this many in this lesson.


class FollowsTheClass(Activity):
    """A page that others keep changing. It asks often, and gets a new view only if there is a difference."""

    is_for_teachers = True
    requests: ClassVar[Any] = Refresh

    def __init__(self, current: CurrentClass) -> None:
        super().__init__()
        self._current = current
        self._drawn: View | None = None

    def _invitation(self, live: RunningClass) -> Invitation:
        link = self._current.link
        return Invitation(link, qr.code_for(link), self._current.joining_page, live.code)

    def _look_again(self) -> None:
        if (view := self._view(None)) != self._drawn:
            self._drawn = view
            self.changed()


class ProjectorActivity(FollowsTheClass):
    """It can lead an exercise too, for a teacher who stands at the board."""

    bundle = "projector"
    requests = ExerciseRequests | Refresh
    title = say("Times Square")

    def _view(self, who: Who) -> ProjectorView:
        if not (live := self._current.in_a_lesson):
            return ProjectorView(is_open=False)
        seats = live.seats.values()
        return ProjectorView(
            is_open=True,
            invitation=self._invitation(live) if live.shows_link else None,
            paused=live.paused,
            exercise=live.exercise.view(projected=True) if live.exercise else None,
            faces=[
                Face(seat.record.picture, seat.name if live.shows_names else None)
                for seat in seats
                if seat.pages
            ],
            hits=sum(seat.monitor.score(seat.record, live.began).hits for seat in seats),
        )

    def _handle(self, who: Who, request: Request) -> None:
        if isinstance(request, Refresh):
            self._look_again()
        elif live := self._current.in_a_lesson:
            self._drawn = None
            lead_the_exercise(live, request)


def lead_the_exercise(live: RunningClass, request: Request) -> None:
    match request:
        case protocol.BeginWays():
            live.begin(ManyWays())
        case protocol.PickWay(at, picked) if isinstance(live.exercise, ManyWays):
            live.exercise.pick(at, picked=picked)
        case protocol.ShowStage(stage) if live.exercise:
            live.exercise.show(stage)
        case protocol.EndExercise():
            live.begin(None)
