"""A file that is arriving from the browser in parts."""

import io
import tempfile
import weakref

from tsq_widgets.activities.core.protocol import MAX_FILE_NAME
from tsq_widgets.activities.teacher.copies.protocol import FileOutcome, SendPart
from tsq_widgets.classroom.log import class_file
from tsq_widgets.language.sentences import say
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import CLASS_FILE_MEGABYTES, MEGABYTE, OLD_CLASS_FILE_MEGABYTES, check_size

_IN_MEMORY = 8 * MEGABYTE  # A pupil's hand-in can be added even when the disk is full.


class ArrivingFile:
    def __init__(self, first: SendPart) -> None:
        """Raises FileError at once if the whole file would be too big."""
        self.name, self._size, self._arrived = first.name[:MAX_FILE_NAME], first.size, 0
        is_a_zip = class_file.is_one(io.BytesIO(first.content))
        check_size(first.size, CLASS_FILE_MEGABYTES if is_a_zip else OLD_CLASS_FILE_MEGABYTES, self.name)
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY, buffering=0)  # noqa: SIM115
        self.close = weakref.finalize(self, self._file.close)
        self.opened: FileOutcome | None = None  # kept for a request that is sent again

    def take(self, part: SendPart) -> None:
        rest = memoryview(part.content)
        if self.opened or part.start > self._arrived or part.start + len(rest) > self._size:
            raise FileError(
                say("{name} did not all arrive, so it was not opened. Try again.", name=self.name)
            )
        try:
            self._file.seek(part.start)
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError as error:
            raise FileError(
                say("The server has no room for {name}: {cause}.", name=self.name, cause=error.strerror)
            ) from error
        self._arrived = max(self._arrived, self._file.tell())

    def whole(self) -> "tempfile.SpooledTemporaryFile[bytes]":
        """Returns the file, ready to be read from its start."""
        if self._arrived < self._size:
            raise FileError(
                say("{name} did not all arrive, so it was not opened. Try again.", name=self.name)
            )
        self._file.seek(0)
        return self._file
