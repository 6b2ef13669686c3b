"""Which focus and which support each pupil has, from what was set for them, their groups and the class."""

import datetime
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tsq_widgets.classroom.log.events import Event, FocusSet, Grouped, GroupKept, SupportSet
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.progress.analysis.diary import Dates
from tsq_widgets.progress.journey.guidance import Focus, Guidance, Support

WHOLE_CLASS = ""  # as the name of a group
_DAY = datetime.timedelta(days=1)


class FocusPeriod(NamedTuple):
    group: str
    focus: Focus
    since: datetime.date
    until: datetime.date | None  # This is its last day, if it has been given an end.

    @property
    def id(self) -> str:
        return f"{self.since}/{self.group}"

    @property
    def dates(self) -> Dates:
        return Dates(self.since, self.until)


class Plans:
    def __init__(self, standing: Sequence[Event], history: Iterable[Event]) -> None:
        """`history` is every event, the earliest first, and not only those that still stand."""
        self._sets = sorted(
            (each for each in standing if isinstance(each, FocusSet)), key=lambda each: each.since
        )
        self._supports = [each for each in standing if isinstance(each, SupportSet)]
        self._removed = {
            each.group: _day_of(each) for each in standing if isinstance(each, GroupKept) and not each.kept
        }
        self._moves: dict[str, list[Grouped]] = {}
        self._languages: dict[object, SupportSet] = {}  # Each is the last to change someone's language.
        for event in history:
            if isinstance(event, Grouped):
                self._moves.setdefault(event.pupil, []).append(event)
            elif isinstance(event, SupportSet):
                before = self._languages.setdefault(event.about, event)
                if before.support.language != event.support.language:
                    self._languages[event.about] = event

    def __bool__(self) -> bool:
        return bool(self._sets or self._supports)

    @property
    def periods(self) -> list[FocusPeriod]:
        """Every focus that has been set, the earliest first."""
        found = (
            FocusPeriod(each.group, each.focus, each.since, self.end_of(each.group, each.since))
            for each in self._sets
        )
        return [each for each in found if each.focus and each.dates.days]

    def end_of(self, group: str, day: datetime.date) -> datetime.date | None:
        """Returns the last day of the focus that a group has on a day. Removing the group ends it too."""
        later = (each.since for each in self._sets if each.group == group and each.since > day)
        after = min(filter(None, (*later, self._removed.get(group))), default=None)
        return after and after - _DAY

    def followed_by(self, pupil: Pupil, day: datetime.date) -> str:
        """Returns the group whose focus the pupil has on a day. The one that began last wins."""
        latest = {each.group: each for each in self._sets if each.since <= day}
        groups = self._groups_of(pupil, day)
        own = [
            each
            for each in self._sets
            if each.group in groups and each.focus and latest.get(each.group) is each
        ]
        return own[-1].group if own else WHOLE_CLASS

    def focus_of(self, pupil: Pupil | None, day: datetime.date) -> Focus:
        group = self.followed_by(pupil, day) if pupil else WHOLE_CLASS
        return next(
            (each.focus for each in self._sets[::-1] if each.group == group and each.since <= day), Focus()
        )

    def _groups_of(self, pupil: Pupil, day: datetime.date) -> set[str]:
        """A move today does not change whose work last week's was."""
        member = {each.group: each.member for each in self.moves_of(pupil) if (each.since or day) <= day}
        return {
            group
            for group, is_in in member.items()
            if is_in and day < self._removed.get(group, datetime.date.max)
        }

    def moves_of(self, pupil: Pupil) -> list[Grouped]:
        """Returns each time that the pupil joined or left a group, with its day, the earliest first."""
        moves = (each for id_ in pupil.ids for each in self._moves.get(id_, ()))
        return [
            replace(each, since=each.since or _day_of(each))
            for each in sorted(moves, key=lambda each: each.rank)
        ]

    def set_for(self, group: str = "", pupil: Pupil | None = None) -> Support:
        """Returns the support that was chosen for just this pupil, or this group."""
        ids = pupil.ids if pupil else ("",)
        own = (each.support for each in self._supports[::-1] if each.group == group and each.pupil in ids)
        return next(own, Support())

    def _supports_for(self, pupil: Pupil) -> list[SupportSet]:
        """Each outranks those before it."""
        own = [each for each in self._supports if not each.group and each.pupil in pupil.ids]
        return [*(each for each in self._supports if each.group in pupil.groups), *own[-1:]]

    def support_of(self, pupil: Pupil) -> Support:
        support = Support()
        for each in self._supports_for(pupil):
            support = each.support.over(support)
        return support

    def supported(self, pupil: Pupil, guidance: Guidance) -> Guidance:
        """Returns the guidance with the pupil's support."""
        orders = [
            0,
            *(
                self._languages[each.about].order
                for each in self._supports_for(pupil)
                if each.support.language
            ),
        ]
        return replace(guidance, support=self.support_of(pupil), language_order=orders[-1])

    def guidance_for(self, pupil: Pupil | None, for_all: Guidance, today: datetime.date) -> Guidance:
        """A pupil needs the focuses from yesterday on, since their own day may be behind the server's."""
        days = sorted({today - _DAY, today, *(each.since for each in self._sets if each.since > today)})
        focuses: list[tuple[datetime.date, Focus]] = []
        for day in days:
            if (focus := self.focus_of(pupil, day)) != (focuses[-1][1] if focuses else Focus()):
                focuses.append((day if day >= today else datetime.date.min, focus))
        guidance = replace(for_all, focuses=tuple(focuses))
        return self.supported(pupil, guidance) if pupil else guidance


def _day_of(event: Event) -> datetime.date:
    return datetime.date.fromtimestamp(min(max(event.at, 0), 1e10))
