"""The file that one record is kept in, which other kernels may append to, and a person may move."""

from collections.abc import Sequence
from pathlib import Path

from tsq_widgets.progress.record import files
from tsq_widgets.progress.record.files import Contents, Line
from tsq_widgets.storage import logs


class RecordFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._read_to = 0
        self._seen: tuple[int, int] | None = None  # its inode and its size
        self._replaced = False

    def read_more(self, *, opening: bool = False) -> Contents[Line]:
        """What has been appended since last time."""
        if not self._look():
            return Contents([], 0)
        content = files.read(self.path, self._read_to)
        if not opening:  # A last line with no end may still be being written.
            content = content[: content.rfind(b"\n") + 1]
        contents = files.decode(content, self.path.name, whole=not self._read_to)
        # UTF-16 is rewritten at the first append, so no place in it is worth remembering.
        if b"\0" not in content[:4]:
            self._read_to += len(content)
        return contents

    def append(self, new: Sequence[Line], whole_record: Sequence[Line]) -> None:
        """Raises FileError, and tries again next time. A file that has gone or shrunk is made whole again."""
        self._look()
        if self._replaced:
            there = {line.id for line in files.decode(logs.read(self.path), self.path.name).lines}
            new = [line for line in whole_record if line.id not in there]
        try:
            if new or logs.waiting_in(self.path):
                logs.append(self.path, files.encode(new))
        finally:
            self._seen, self._replaced = None, False
            self._look()

    def _look(self) -> bool:
        """Whether it is there. Notices if it is no longer the file that was read."""
        before, status = self._seen, self.path.stat() if self.path.is_file() else None
        self._seen = status and (status.st_ino, status.st_size)
        if before and not (self._seen and self._seen[0] == before[0] and self._seen[1] >= before[1]):
            self._replaced, self._read_to = True, 0
        return self.path.exists() and not (self._replaced and self.path.is_dir())
