"""Work out the events that put the names of a list, and their groups, into a class."""

import itertools
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from tsq_widgets.classroom.log import events
from tsq_widgets.classroom.log.events import Event
from tsq_widgets.classroom.roster import matching
from tsq_widgets.classroom.roster.class_list import ListedName
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.classroom.roster.roster import Roster
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.record import days
from tsq_widgets.pupils import identity
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

MAX_PUPILS, MAX_GROUPS = 2000, 24

Paired = Sequence[tuple[Pupil | None, ListedName]]  # each name, with its pupil if they are listed already


def paired(roster: Roster, listed: Sequence[ListedName]) -> Paired:
    """Pairs a list's second Red with the class's second Red. A name from before a rename still fits."""
    # One pupil's old name may be another's new one, so the list is read as whichever it fits better.
    namings = (operator.attrgetter("name"), roster.listed_as)
    found = max((_paired_by(roster, listed, each) for each in (namings, namings[::-1])), key=len)
    return [(found.get(at), row) for at, row in enumerate(listed)]


def _paired_by(
    roster: Roster, listed: Sequence[ListedName], namings: Sequence[Callable[[Pupil], str]]
) -> dict[int, Pupil]:
    left = {each.id: each for each in roster.pupils if each.listed}
    found: dict[int, Pupil] = {}
    tests = (lambda one, other: same_name(one) == same_name(other), matching.alike)
    for is_same, name_of in itertools.product(tests, namings):
        for at, row in enumerate(listed):
            fits = (id_ for id_, each in left.items() if is_same(row.name, name_of(each)))
            if at not in found and (id_ := next(fits, None)):
                found[at] = left.pop(id_)
    return found


def events_for(roster: Roster, rows: Paired) -> list[Event]:
    if sum(each.listed for each in roster.pupils) + sum(not known for known, _ in rows) > MAX_PUPILS:
        raise SettingError(say("A class can have {limit} pupils.", limit=MAX_PUPILS))
    taken, today = {(same_name(each.name), each.picture) for each in roster.pupils}, days.now().date()
    made, groups = groups_made(roster, (group for _, row in rows for group in row.groups))
    for known, row in rows:
        id_ = known.id if known else _id_with_its_own_picture(row.name, taken)
        if not known:
            made.append(events.Listed(pupil=id_, name=row.name, tables=row.tables, on=today))
        elif row.name != roster.listed_as(known) or (row.tables or known.tables) != known.tables:
            made.append(listing_of(known, name=row.name, tables=row.tables or known.tables))
        wanted = dict.fromkeys(groups[same_name(each)] for each in row.groups)
        made += [
            events.Grouped(pupil=id_, group=each, member=True)
            for each in wanted
            if not known or each not in known.groups
        ]
    return made


def for_one_report(roster: Roster, listed: Sequence[ListedName]) -> tuple[list[Event], set[str]]:
    """Returns events for the names that the class lacks, and the ids to leave out of the report."""
    pairs = paired(roster, listed)
    names, kept = [row.name for known, row in pairs if not known], {known.id for known, _ in pairs if known}
    added: list[Event] = [
        events.Listed(pupil=identity.id_on_a_list(name, names[:at].count(name)), name=name, at=at)
        for at, name in enumerate(names)
    ]
    return added, {each.id for each in roster.pupils if not (each.has_work or each.id in kept)}


def listing_of(listed: Pupil, /, **changes: Any) -> events.Listed:
    """Returns the event that lists a pupil as they are, but for some changes."""
    as_now = events.Listed(
        pupil=listed.id,
        name=listed.name,
        tables=listed.tables,
        on=listed.joined,
        in_place_of=listed.in_place_of,
    )
    return replace(as_now, **changes)


def groups_made(roster: Roster, names: Iterable[str]) -> tuple[list[Event], dict[str, str]]:
    """Returns the events that make any of these groups that is new, and the spelling of each group."""
    spellings = {same_name(each): each for each in (*roster.removed_groups, *roster.groups)}
    wanted = [
        spellings.setdefault(same_name(each), each)
        for each in (settings.checked_name(say("A group's name"), name) for name in names)
    ]
    new = [each for each in dict.fromkeys(wanted) if each not in roster.groups]
    if new and len(roster.groups) + len(new) > MAX_GROUPS:
        raise SettingError(say("A class can have {limit} groups.", limit=MAX_GROUPS))
    return [events.GroupKept(group=each, kept=True) for each in new], spellings


def _id_with_its_own_picture(name: str, taken: set[tuple[str, int]]) -> str:
    """Namesakes are told apart by their pictures, so each gets one that the others do not have."""
    for id_ in itertools.islice(iter(identity.new_id, None), 100):
        if (look := (same_name(name), identity.picture(id_))) not in taken:
            break
    taken.add(look)
    return id_
