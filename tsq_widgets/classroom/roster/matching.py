"""Match a name to one on a list. This is the only place where names are matched."""

import functools
import re
import unicodedata
from collections.abc import Callable, Sequence

from tsq_widgets.classroom.roster.list_columns import plain


@functools.lru_cache(maxsize=4096)
def _words(name: str) -> list[str]:
    """With no case, accents or punctuation, and first name first. A login's digits are dropped."""
    last, _, first = unicodedata.normalize("NFKC", name).partition("@")[0].partition(",")
    words = [plain(word) for word in re.split(r"[\s._‐–-]+", f"{first} {last}")]
    return [re.sub(r"(?<=\D)\d+$", "", word) if "." in name else word for word in words if word] or [name]


def _the_same(given: list[str], listed: list[str]) -> bool:
    return sorted(given) == sorted(listed) or "".join(given) == "".join(listed)


def _with_initials(given: list[str], listed: list[str]) -> bool:
    """Such as Ivy R, I Reed or ireed for Ivy Reed, and Ivy Reed for Ivy Rose Reed."""
    if len(listed) < 2:
        return False
    first, last = listed[0], listed[-1]
    short = {(first, last), (first, last[0]), (first[0], last), (first, listed[1][0])}
    return (
        tuple(given) in short
        or tuple(given[::-1]) in short
        or given in ([first[0] + last], [first + last[0]])
    )


def _by_first_name(given: list[str], listed: list[str]) -> bool:
    """A child who adds an initial, as in Wren B, is saying that they are not the other Wren."""
    return given == listed[: len(given)] or (listed == given[: len(listed)] and len(given[-1]) > 1)


_FITS: tuple[Callable[[list[str], list[str]], bool], ...] = (_the_same, _with_initials, _by_first_name)


def alike(one: str, other: str) -> bool:
    """Whether the two are one name, however each was typed."""
    return _the_same(_words(one), _words(other))


def closest(name: str, listed: Sequence[str]) -> tuple[int, list[int]]:
    """Returns how loosely the name fits at best, from 0, and the places on the list that it fits so."""
    for distance, fits in enumerate(_FITS):
        if places := [at for at, each in enumerate(listed) if fits(_words(name), _words(each))]:
            return distance, places
    return len(_FITS), []
