"""Match work to its pupil: by id, then by name where only one pupil fits, or as the teacher says."""

import functools
import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from tsq_widgets.classroom.roster.list_columns import plain
from tsq_widgets.progress.analysis.summary import Summary
from tsq_widgets.pupils import identity

APART = ""  # as the target of a link: this work is joined to nobody's by its name
LISTED = "list:"  # begins the target of a link to a name on the class list. Any other target is an id


@dataclass(eq=False)
class PupilsWork:
    """All that is taken for one pupil's."""

    parts: list[Summary]
    in_folder: bool  # and so is a pupil of this class already, and not merely handed in
    listed_as: str | None = None
    told_apart: bool = False  # from any namesake, by the pupil or the teacher
    joined_by_name: list[str] = field(default_factory=list)  # ids

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(id_ for part in self.parts for id_ in part.all_ids))

    @property
    def name(self) -> str:
        return max(self.parts, key=lambda part: (part.last_day, part.span[1])).pupil

    def overlaps(self, other: "PupilsWork") -> bool:
        """Two who were at work over the same stretch of time may well be two pupils."""
        spans = [
            (min(part.span[0] for part in each.parts), max(part.span[1] for part in each.parts))
            for each in (self, other)
        ]
        return max(start for start, _ in spans) < min(end for _, end in spans)


def matched(
    parts: Sequence[tuple[Summary, bool]], listed: Sequence[str], links: Mapping[str, str]
) -> list[PupilsWork]:
    """Each part comes with whether it is from the class's folder. `links` maps an id to its target."""
    works: list[PupilsWork] = []
    owners: dict[str, PupilsWork] = {}  # by id, by the target of a link, and by a line that began a record
    for part, in_folder in parts:
        keys = [
            *part.all_ids,
            *filter(None, map(links.get, part.all_ids)),
            *(f"line:{each}" for each in part.all_origins),
        ]
        works.append(work := PupilsWork([part], in_folder))
        for other in dict.fromkeys(owners[key] for key in keys if key in owners):
            _join(work, other, works)
            owners |= {key: work for key, owner in owners.items() if owner is other}
        owners |= dict.fromkeys(keys, work)
    for name in listed:
        if LISTED + name in owners:
            owners[LISTED + name].listed_as = name
    for work in works:
        work.told_apart = any(identity.is_namesake(id_) or links.get(id_) == APART for id_ in work.ids)
    _join_by_name(works, listed)
    _find_on_list(works, listed)
    return works


def _join(work: PupilsWork, other: PupilsWork, works: list[PupilsWork]) -> None:
    work.parts += other.parts
    work.in_folder, work.listed_as = work.in_folder or other.in_folder, work.listed_as or other.listed_as
    work.joined_by_name += other.joined_by_name
    works.remove(other)


def _join_by_name(works: list[PupilsWork], listed: Sequence[str]) -> None:
    """For a record from version 0.1, and for a pupil who began again when their browser forgot them."""
    by_name: dict[tuple[str, ...], list[PupilsWork]] = {}
    for work in works:
        by_name.setdefault(tuple(sorted(_words(work.name))), []).append(work)
    for alike in by_name.values():
        if sum(any(fits(_words(alike[0].name), _words(name)) for fits in _FITS) for name in listed) > 1:
            continue
        if any(work.told_apart for work in alike):
            continue
        with_ids = [work for work in alike if not all(map(identity.is_by_name, work.ids))]
        if sum(work.in_folder for work in with_ids) > 1 or any(
            a.overlaps(b) for a, b in itertools.combinations(with_ids, 2)
        ):
            continue
        for other in alike[1:]:
            alike[0].joined_by_name += other.ids[:1]
            _join(alike[0], other, works)


def _find_on_list(works: list[PupilsWork], listed: Sequence[str]) -> None:
    """The closest kind of fit first. A match stands only if neither side has another as close.

    Nobody is found by elimination: the second Ivy's work may be the first Ivy's, from another computer.
    """
    words = {name: _words(name) for name in {*listed, *(work.name for work in works)}}
    linked, left = {work.listed_as: work for work in works if work.listed_as}, list(works)
    for fits in _FITS:
        pairs = [(work, name) for work in left for name in listed if fits(words[work.name], words[name])]
        counts, taken = Counter(side for pair in pairs for side in pair), {work.listed_as for work in works}
        for work, name in pairs:
            if work.listed_as or not counts[work] == counts[name] == 1:
                continue
            if name not in taken:
                work.listed_as = name
            elif name in linked and linked[name] in left:  # The teacher has added other work to theirs.
                _join(linked[name], work, works)
        left = [work for work in left if work not in counts]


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
    return given == listed[: len(given)] or listed == given[: len(listed)]


_FITS: tuple[Callable[[list[str], list[str]], bool], ...] = (_the_same, _with_initials, _by_first_name)


def alike(one: str, other: str) -> bool:
    """Whether the two are one name, however each was typed."""
    return _the_same(_words(one), _words(other))


def only_fit(name: str, listed: Sequence[str]) -> str | None:
    """The name on the list that it fits most closely, unless another is as close."""
    fitting = ([each for each in listed if fits(_words(name), _words(each))] for fits in _FITS)
    closest = next(filter(None, fitting), [])
    return closest[0] if len(closest) == 1 else None
