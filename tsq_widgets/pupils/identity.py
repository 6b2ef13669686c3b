"""Who a record belongs to. A pupil is their id, and a nickname is only a label."""

import hashlib
import secrets
import unicodedata
import zlib

from tsq_widgets.storage import names

_PICTURES = 144


def same_name(name: str) -> str:
    """Returns text that is equal for two ways of typing one name, whatever invisible characters they hold."""
    return _folded(names.visible(name) or name)


def _folded(name: str) -> str:
    """Stored ids are made from this, so what it returns must never change."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def new_id(*, namesake: bool = False) -> str:
    """A namesake has said that they are not the other pupil of their name, so no report joins the two."""
    return "n" * namesake + secrets.token_hex(6)


def id_by_name(name: str) -> str:
    """For a record of format 1, which has no id, and for a school's login. Every copy gets the same."""
    return f"r{zlib.crc32(_folded(name).encode()):08x}"


def is_by_name(pupil_id: str) -> bool:
    return pupil_id.startswith("r")


def is_namesake(pupil_id: str) -> bool:
    return pupil_id.startswith("n")


def picture(pupil_id: str) -> int:
    """The Strength of the Zombie who tells this pupil from a namesake."""
    return zlib.crc32(pupil_id.encode()) % _PICTURES + 1


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def id_on_a_list(name: str, namesakes_above: int = 0) -> str:
    """Returns the id of a name on a list that has no ids. Every copy of that list gives the same."""
    return "l" + digest(f"list:{name}" + f"#{namesakes_above}" * bool(namesakes_above))


def is_random(pupil_id: str) -> bool:
    """Returns whether the id is this pupil's alone. One that came from a name may be in another class too."""
    return not pupil_id.startswith(("r", "l"))


def mark_of(pupil_id: str) -> str:
    """Returns what is left of an id when its pupil is erased."""
    return pupil_id[1:] if pupil_id.startswith("l") else digest(pupil_id)
