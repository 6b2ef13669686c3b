"""The top of a lesson, which says what the pupil will learn and asks who they are."""

from tsq_widgets.activities.core.desk import Desk, PupilsActivity, PupilsView
from tsq_widgets.activities.core.protocol import Who
from tsq_widgets.course import originals
from tsq_widgets.course.lesson import Opening
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import say


class LessonView(PupilsView, kw_only=True):
    heading: str
    mascot: int
    goals: tuple[str, ...]
    notices: tuple[str, ...]


class LessonOpening(PupilsActivity):
    bundle = "lesson"

    def __init__(self, desk: Desk, opening: Opening) -> None:
        super().__init__(desk)
        self.opening = originals.marked(opening, originals.copied_from(opening.title, opening))

    @property
    def title(self) -> str:
        return self.opening.title

    def _view(self, who: Who) -> LessonView:
        return LessonView(
            desk=self.desk.view(),
            heading=say("What you will learn"),
            mascot=self.opening.mascot,
            goals=tuple(map(plain, self.opening.goals)),
            notices=self.desk.record.notices,
        )
