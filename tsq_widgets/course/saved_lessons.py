"""Save the no-code form's lesson in the lessons folder, where one title is one lesson."""

import itertools
from pathlib import Path
from typing import NamedTuple

from tsq_widgets.course import catalogue, notebooks
from tsq_widgets.language.sentences import say
from tsq_widgets.storage.disk import write_whole
from tsq_widgets.storage.errors import FileError

EARLIER = "earlier-lessons"  # the folder that keeps each lesson that was replaced


class SavedLesson(NamedTuple):
    path: Path
    earlier: Path | None  # the copy of the lesson that it replaced


def save(folder: Path, stem: str, title: str, content: bytes) -> SavedLesson:
    """Replaces a lesson with this title that the form saved before, and keeps a copy of that."""
    if not folder.is_dir():
        name = f"{stem}.ipynb"
        raise FileError(
            say("I can't save {name}, because the folder {folder} is not there.", name=name, folder=folder)
        )
    lessons = catalogue.in_folder(folder).lessons
    twins = [
        folder / f"{each}.ipynb"
        for each, lesson in lessons.items()
        if lesson.opening.title.casefold() == title.casefold() and each not in catalogue.shipped()
    ]
    if not twins:
        write_whole(path := _unused(folder, stem), content)
        return SavedLesson(path, None)
    if not (path_of_ours := next(filter(notebooks.is_from_the_form, twins), None)):
        raise FileError(
            say(
                "The notebook {name} already has a lesson with this title. Choose another title.",
                name=twins[0].name,
            )
        )
    return _replace(path_of_ours, content)


def put_back(saved: SavedLesson) -> SavedLesson:
    """Undoes a save. The lesson that this takes away is kept too."""
    assert saved.earlier
    return _replace(saved.path, saved.earlier.read_bytes())


def _replace(path: Path, content: bytes) -> SavedLesson:
    earlier = None
    if path.exists() and (before := path.read_bytes()) != content:
        (path.parent / EARLIER).mkdir(exist_ok=True)
        write_whole(earlier := _unused(path.parent / EARLIER, path.stem), before)
    write_whole(path, content)
    return SavedLesson(path, earlier)


def _unused(folder: Path, stem: str) -> Path:
    stems = (stem + f"-{number}" * (number > 1) for number in itertools.count(1))
    return next(path for each in stems if not (path := folder / f"{each}.ipynb").exists())
