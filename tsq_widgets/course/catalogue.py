"""The lessons that come with the package, and any that a teacher has saved in a folder."""

import functools
from pathlib import Path
from typing import NamedTuple

from tsq_widgets.course import notebooks, originals
from tsq_widgets.course.lesson import LessonPlan
from tsq_widgets.language.sentences import say
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import FileError

TEMPLATE = "your-own-lesson.ipynb"
MAX_NOTEBOOKS = 300
SHIPPED = originals.FOLDER


class FoundLessons(NamedTuple):
    lessons: dict[str, LessonPlan]  # by the names of their files
    problems: list[str]


def in_folder(folder: Path) -> FoundLessons:
    paths = sorted(each for each in folder.glob("*.ipynb") if each.name != TEMPLATE and each.name[0] != ".")
    found = FoundLessons(
        {},
        [say("Only the first {limit} notebooks in the lessons folder are shown.", limit=MAX_NOTEBOOKS)]
        * (len(paths) > MAX_NOTEBOOKS),
    )
    for path in paths[:MAX_NOTEBOOKS]:
        try:
            if lesson := notebooks.read(path):
                found.lessons[path.stem] = lesson
        except FileError as error:
            found.problems.append(str(error))
    return found


@functools.cache
def shipped() -> dict[str, LessonPlan]:
    return in_folder(SHIPPED).lessons


def with_those_in(folder: Path) -> FoundLessons:
    """A teacher's own come first. Their copy of one of ours stands in for it."""
    theirs = in_folder(folder)
    own = {stem: lesson for stem, lesson in theirs.lessons.items() if stem not in shipped()}
    return FoundLessons(own | shipped() | theirs.lessons, theirs.problems)


def lesson(name: str) -> LessonPlan:
    by_name = {each.name: each for each in shipped().values()}
    return by_name[settings.one_of("lesson", name, by_name)]


def treating(mistake: str) -> LessonPlan | None:
    return next((each for each in shipped().values() if mistake in each.opening.notes.treats), None)
