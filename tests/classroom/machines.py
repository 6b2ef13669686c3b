"""A teacher's machine with one class's folder on it, and the things that go wrong with machines."""

import contextlib
import errno
import gzip
import io
import shutil
import zipfile
from unittest import mock

import tsq_widgets as tsq
from tsq_widgets.storage import disk, logs


@contextlib.contextmanager
def disks_that_fill():
    """Yields a set. Nothing can be written in a folder while it is in that set."""
    full = set()

    def unless_full(write):
        def checked(path, *given, **named):
            if any(path.is_relative_to(folder) for folder in full):
                raise OSError(errno.ENOSPC, "No space left on device")
            return write(path, *given, **named)

        return checked

    with (
        mock.patch.object(logs, "_write", unless_full(logs._write)),
        mock.patch.object(disk, "atomic_save", unless_full(disk.atomic_save)),
        mock.patch("os.fsync"),
    ):
        yield full


class BrowsersCopy:
    """Follows a class by the protocol that the teacher's page uses."""

    def __init__(self):
        self.logs, self.places = {}, {}

    def follow(self, room):
        if room.news_for(self.places).strays:
            room.merge_file(self.as_file(), "The browser's copy")
        while (news := room.news_for(self.places)).pieces or news.strays:
            for name in news.strays:
                del self.logs[name], self.places[name]
            for piece in news.pieces:
                self.logs[piece.log] = self.logs.get(piece.log, b"") + gzip.decompress(piece.packed)
                self.places[piece.log] = piece.end

    def as_file(self):
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for name, content in self.logs.items():
                archive.writestr(name, content)
        return file.getvalue()


def killed(room):
    """Returns the class as the next process finds it, without whatever was waiting in this one's memory."""
    for path in logs.waiting_in(room.folder):
        del logs._waiting[path]
    return tsq.Classroom(room.folder)


def wiped(room):
    """Returns the empty class that the next launch of Binder has."""
    shutil.rmtree(room.folder)
    return killed(room)
