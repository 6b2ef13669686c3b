"""Files are written whole, and are read and unpacked only up to a limit."""

import gzip
import os
import sys

import pytest

import tsq_widgets as tsq
from tsq_widgets.storage.disk import read_limited, write_whole
from tsq_widgets.storage.packing import pack, unpack

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")


@on_posix
def test_a_file_has_the_mode_that_is_given_or_keeps_its_own(tmp_path):
    write_whole(path := tmp_path / "class", b"one", mode=0o660)
    write_whole(path, b"two")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"two", 0o660)
    write_whole(path, b"three", mode=0o644)
    assert (path.stat().st_mode & 0o777, [*tmp_path.iterdir()]) == (0o644, [path])


@on_posix
def test_a_link_in_a_pupils_folder_is_replaced_and_not_followed(tmp_path):
    (teachers := tmp_path / "marks").write_text("kept")
    (link := tmp_path / "tasks").symlink_to(teachers)
    write_whole(link, b"tasks")
    assert (teachers.read_text(), link.read_text()) == ("kept", "tasks")


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("sheet.pdf", lambda path: tsq.worksheet(path, tables=[2])),
        ("marks.csv", lambda path: tsq.ClassReport().save(path)),
    ],
)
def test_a_full_disk_leaves_the_old_file(name, write, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (folder := tmp_path / "printed").mkdir()
    (folder / name).write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(tsq.FileError, match="No space left"):
        write(folder / name)
    assert [each.read_text() for each in folder.iterdir()] == ["old"]


def test_a_file_is_read_up_to_its_limit_and_refused_past_it(tmp_path):
    (path := tmp_path / "big").write_bytes(b"x" * 10**6)
    assert len(read_limited(path, 1, start=10)) == 10**6 - 10
    path.write_bytes(b"x" * (10**6 + 1))
    with pytest.raises(tsq.FileError, match=r"big is too big.* 1 MB"):
        read_limited(path, 1, start=10)


@pytest.mark.parametrize("compress", [pack, gzip.compress])
def test_unpacking_tells_too_big_from_damaged(compress):
    packed = compress(content := b"7 x 8" * 100)
    assert unpack(packed, len(content), "it") == content
    with pytest.raises(tsq.FileError, match="too big"):
        unpack(packed, len(content) - 1, "it")
    for damaged in (packed[:-1], packed + b"!", b"!" + packed):
        with pytest.raises(tsq.FileError, match="damaged"):
            unpack(damaged, len(content), "it")
