"""Class files and pupils' notebooks that are left in a class's folder. Each is merged, and never changed."""

import contextlib
from pathlib import Path

from tsq_widgets.classroom.class_folder import ClassFolder
from tsq_widgets.classroom.log import class_log, old_class_files
from tsq_widgets.classroom.log.records import DEPTHS, MAX_RECORDS, OTHER_CLASSES
from tsq_widgets.classroom.merging import Merge
from tsq_widgets.course import answer_sheets
from tsq_widgets.language.sentences import joined
from tsq_widgets.storage import logs
from tsq_widgets.storage.errors import FileError

_NOT_HANDED_IN = (".", "own.", OTHER_CLASSES)  # A hub keeps the teacher's lessons in own.lessons.


def names_in(folder: Path) -> list[str]:
    """Returns the name of each such file within the folder, in the order in which to merge them."""
    class_files = sorted(
        folder.glob("*.tsq-class*"), key=lambda each: (each.name != old_class_files.NAME, each)
    )
    other_logs = sorted(path for path in folder.glob(f"*{class_log.STEM}*") if path.name != class_log.NAME)
    notebooks = sorted(path for depth in DEPTHS for path in folder.glob(f"{depth}.ipynb"))
    found = (
        path.relative_to(folder)
        for path in (*class_files, *other_logs, *notebooks[:MAX_RECORDS])
        if path.is_file()
    )
    return [
        path.as_posix() for path in found if not any(each.startswith(_NOT_HANDED_IN) for each in path.parts)
    ]


class LeftFiles:
    def __init__(self, folder: ClassFolder) -> None:
        self._folder, self._merged = folder, folder.cache.merged
        self._refused: dict[str, tuple[tuple[int, ...], str]] = {}  # by name, each with its stamp and why

    @property
    def problems(self) -> list[str]:
        return [why for _, why in self._refused.values() if why]

    def merge(self) -> bool:
        """Merges any that is new, and returns whether anything has changed."""
        before, self._refused, changed = self._refused, {}, False
        has_log = logs.stamp(self._folder.log.path)[0] > 0
        for name in names_in(self._folder.path):
            stamp = logs.stamp(self._folder.path / name)
            if name in before and before[name][0] == stamp:
                self._refused[name] = before[name]
            elif not (has_log and self._merged.get(name) == stamp):
                # Before there were logs, this name was that of the folder's own class.
                changed |= self._merge(name, stamp, same_class=name == old_class_files.NAME and not has_log)
        self._folder.keep_cache(changed=changed)
        return changed or before != self._refused

    def _merge(self, name: str, stamp: tuple[int, ...], *, same_class: bool) -> bool:
        """Returns whether it is now safe in the class's own files."""
        path = self._folder.path / name
        try:
            is_a_hand_in = path.suffix != ".ipynb" or answer_sheets.read(
                path
            )  # A lesson may be beside the class.
            problems = (
                Merge(self._folder, same_class=same_class).path(path, name).problems if is_a_hand_in else []
            )
        except FileError as error:
            is_a_hand_in, problems = True, [str(error)]
        # Until its lines are on the disk, the next process must merge the file again.
        if problems or not is_a_hand_in or logs.waiting_in(self._folder.path):
            self._refused[name] = (stamp, joined(problems))
            return False
        self._merged[name] = stamp
        return True

    def remove_the_old_settings(self) -> None:
        """Deletes an earlier release's file of names, which the log now has. A download is left alone."""
        path = self._folder.path / old_class_files.NAME
        if self._merged.get(path.name) == logs.stamp(path):
            with contextlib.suppress(OSError):
                if not old_class_files.read(path.read_bytes(), path.name).records:
                    path.unlink()
