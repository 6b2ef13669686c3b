"""Class files that have been left in a class's folder. Each is merged once, and is never changed."""

import contextlib
from pathlib import Path

from tsq_widgets.classroom.class_folder import ClassFolder
from tsq_widgets.classroom.log import old_class_files
from tsq_widgets.classroom.merging import Merge
from tsq_widgets.storage import logs
from tsq_widgets.storage.errors import FileError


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
        for path in sorted(
            self._folder.path.glob("*.tsq-class*"), key=lambda each: (each.name != old_class_files.NAME, each)
        ):
            stamp = logs.stamp(path)
            if path.name in before and before[path.name][0] == stamp:
                self._refused[path.name] = before[path.name]
            elif (
                path.is_file()
                and path.name[0] != "."
                and not (has_log and self._merged.get(path.name) == stamp)
            ):
                # Before there were logs, this name was that of the folder's own class.
                self._merge(path, stamp, same_class=path.name == old_class_files.NAME and not has_log)
                changed = True
        return changed or before != self._refused

    def _merge(self, path: Path, stamp: tuple[int, ...], *, same_class: bool) -> None:
        try:
            problems = Merge(self._folder, same_class=same_class).path(path).problems
        except FileError as error:
            problems = [str(error)]
        # Until its lines are on the disk, the next process must merge the file again.
        if problems or logs.waiting_in(self._folder.path):
            self._refused[path.name] = (stamp, " ".join(problems))
        else:
            self._merged[path.name] = stamp
            self._folder.keep_cache(changed=True)

    def remove_the_old_settings(self) -> None:
        """Deletes an earlier release's file of names, which the log now has. A download is left alone."""
        path = self._folder.path / old_class_files.NAME
        if self._merged.get(path.name) == logs.stamp(path):
            with contextlib.suppress(OSError):
                if not old_class_files.read(path.read_bytes(), path.name).records:
                    path.unlink()
