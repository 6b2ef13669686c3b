"""A teacher's classes. The first is the records folder itself, and each other has a folder inside that."""

import re
from pathlib import Path

from tsq_widgets.classroom.log.records import OTHER_CLASSES
from tsq_widgets.classroom.words import say
from tsq_widgets.storage import words as storage_words
from tsq_widgets.storage.errors import FileError, SettingError

MAX_NAME = 30


def others(first: Path) -> dict[str, Path]:
    """By name. A school's hub gives each class a folder named after its group."""
    found = [*first.glob("class-*"), *(each.parent for each in first.glob("*/class.tsq-*"))]
    return {each.name: each for each in sorted([*found, *first.glob(f"{OTHER_CLASSES}/*")]) if each.is_dir()}


def folder_of(first: Path, name: str) -> Path:
    """It is made if it is not there."""
    name = " ".join(name.split())
    if known := next(
        (path for each, path in others(first).items() if each.casefold() == name.casefold()), None
    ):
        return known
    if not re.fullmatch(rf"\w[\w '-]{{0,{MAX_NAME - 1}}}", name):
        raise SettingError(say("class.bad-name", limit=MAX_NAME))
    try:
        (folder := first / OTHER_CLASSES / name).mkdir(mode=0o770, parents=True)
    except OSError as error:
        raise FileError(storage_words.say("unwritable", name=name, cause=error.strerror)) from error
    return folder
