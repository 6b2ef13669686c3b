"""Match a name to one on a list. This is the only place where names are matched."""

import functools
import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tsq_widgets.classroom.roster.list_columns import plain


class Fit(NamedTuple):
    distance: int  # 0 for the same name, and more for looser kinds of fit
    place: int  # on the list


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


def only_fit(name: str, listed: Sequence[str]) -> Fit | None:
    """Returns the name on the list that it fits most closely, unless another is as close."""
    for distance, fits in enumerate(_FITS):
        if places := [at for at, each in enumerate(listed) if fits(_words(name), _words(each))]:
            return Fit(distance, places[0]) if len(places) == 1 else None
    return None
