"""Work that a pupil's browser keeps for its class, in case the server stops before anyone has a copy.

Each piece is sealed with a key that the class's log holds. So the class can take it back from any device,
whoever is using that by then, and nobody can make up a piece.
"""

import contextlib
import hmac
import secrets
from collections.abc import Sequence

import msgspec

from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.progress.record import files
from tsq_widgets.progress.record.entries import id_of
from tsq_widgets.progress.record.files import Line
from tsq_widgets.storage.errors import FileError

# Each key is a setting of its own, so that a merge of two copies keeps the keys of both.
_KEY = "seal/"


class SealedPiece(msgspec.Struct):
    pupil_id: str  # The browser drops the piece if this pupil is erased.
    key: str  # This names the key, and is no secret.
    text: str  # These are lines of a record.
    seal: str


def keys_of(room: Classroom) -> dict[str, str]:
    found = room.roster.settings.items()
    return {name.removeprefix(_KEY): str(key) for name, key in found if name.startswith(_KEY)}


def make_a_key(room: Classroom) -> None:
    """Gives the class a key, unless it has one."""
    if not keys_of(room):
        room.choose(_KEY + secrets.token_hex(6), secrets.token_hex(16))


def seal(room: Classroom, lines: Sequence[Line]) -> SealedPiece:
    name, key = min(keys_of(room).items())
    piece = SealedPiece(id_of(lines[-1]), name, files.encode(lines).decode(), "")
    piece.seal = _seal_of(piece, key)
    return piece


def take_back(room: Classroom, pieces: Sequence[SealedPiece]) -> set[str]:
    """Merges the pieces that this class sealed. Returns the id of each pupil who gained some work."""
    keys, texts, gained = keys_of(room), dict[str, str](), set()
    for piece in (each for each in pieces if each.key in keys and each.seal.isascii()):
        if hmac.compare_digest(piece.seal, _seal_of(piece, keys[piece.key])):
            texts[piece.pupil_id] = texts.get(piece.pupil_id, "") + piece.text
    for id_, text in texts.items():
        with contextlib.suppress(FileError):  # The pupil has been erased.
            if room.merge_file(text.encode(), id_, same_class=True).events:
                gained.add(id_)
    return gained


def _seal_of(piece: SealedPiece, key: str) -> str:
    content = f"{piece.pupil_id}\n{piece.text}".encode(errors="replace")
    return hmac.new(key.encode(), content, "sha256").hexdigest()
