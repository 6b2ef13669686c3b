"""Who is in a class, in which groups, and with which tasks. It is all worked out from the class's events."""

import dataclasses
import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from tsq_widgets.classroom.log import events as kinds
from tsq_widgets.classroom.log.events import APART, Event, TaskSet, standing
from tsq_widgets.classroom.log.records import Trace
from tsq_widgets.classroom.roster import whose_work
from tsq_widgets.classroom.roster.plans import Plans
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.analysis.old_texts import Totals
from tsq_widgets.progress.progress import Progress
from tsq_widgets.pupils import identity
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage.errors import SettingError

E = TypeVar("E", bound=Event)
HIDDEN = "hidden/"  # A setting that hides a tile has this before the tile's id.
LANGUAGE = "language"  # This is a setting of the class.


class Roster:
    """The same events give the same roster, in whatever order they arrived. It never changes once made."""

    def __init__(
        self,
        events: Iterable[Event],
        traces: Mapping[str, Trace],
        joins: Iterable[tuple[str, str]],
        open_record: Callable[[Pupil], Progress],
    ) -> None:
        self._by_kind: dict[type, list[Any]] = {}
        events = sorted(events, key=lambda each: each.rank)
        # A pupil who is listed again keeps their place, since that is how a list's namesakes are told apart.
        self._places = {each.pupil: each.rank for each in reversed(events) if isinstance(each, kinds.Listed)}
        for event in (current := standing(events)):
            self._by_kind.setdefault(type(event), []).append(event)
        begun = next(iter(self._of(kinds.Begun)), None)
        self.class_id: str | None = begun.class_id if begun else None
        self.name = begun.name if begun else ""
        self.settings = {each.setting: each.value for each in self._of(kinds.SettingChosen)}
        self.groups = sorted((each.group for each in self._of(kinds.GroupKept) if each.kept), key=same_name)
        self.removed_groups = [each.group for each in self._of(kinds.GroupKept) if not each.kept]
        withdrawn = {each.task_id for each in self._of(kinds.TaskWithdrawn) if each.withdrawn}
        self.tasks = [each for each in self._of(TaskSet) if each.task.id not in withdrawn]  # the oldest first
        self.withdrawn = [each for each in self._of(TaskSet) if each.task.id in withdrawn]
        self.plans = Plans(current, events)
        prefixed = (name for name, is_on in self.settings.items() if is_on and name.startswith(HIDDEN))
        self.hidden = sorted(name.removeprefix(HIDDEN) for name in prefixed)  # from pupils' home pages
        self.language = (
            str(self.settings.get(LANGUAGE) or "")[:20] or None
        )  # It is the one that is taught in.
        self.puzzles_seen = self._of(kinds.PuzzlesSeen)

        self._open_record, self._traces = open_record, dict(traces)
        self._totals = [each.totals for each in self._of(kinds.TotalsGiven)]
        self._listed = {each.pupil: each for each in self._of(kinds.Listed)}
        self._links = {each.pupil: each.to for each in self._of(kinds.Linked)}
        self._about: dict[str, list[Event]] = {}
        for kind in (kinds.Renamed, kinds.SecretChosen, kinds.Grouped):
            for event in self._of(kind):
                self._about.setdefault(event.pupil, []).append(event)
        for totals in self._totals:
            for id_ in totals.all_ids:
                trace = _trace_of(totals)
                self._traces[id_] = self._traces[id_] + trace if id_ in self._traces else trace
        # The list comes first, in its order, and then the others as they came.
        self.pupils = _labelled(sorted(self._sorted_out(joins), key=self._arrival))
        self.by_name = sorted(self.pupils, key=lambda each: same_name(each.name))
        self._names = Counter(same_name(each.name) for each in self.pupils)
        self._by_id = {id_: pupil for pupil in self.pupils for id_ in pupil.ids}

    @property
    def is_empty(self) -> bool:
        return not (self.pupils or self.is_set_up)

    @property
    def is_set_up(self) -> bool:
        """Whether a teacher has made it a class, with more than the pupils who came by themselves."""
        return any(
            self._of(kind) for kind in (kinds.Listed, kinds.GroupKept, TaskSet, kinds.Erased, kinds.FocusSet)
        )

    @property
    def has_list(self) -> bool:
        return bool(self._listed)

    def find(self, pupil_id: str) -> Pupil | None:
        """Returns the pupil who has this id, among any others."""
        return self._by_id.get(pupil_id)

    def pupil(self, pupil_id: str) -> Pupil:
        if not (found := self.find(pupil_id)):
            raise SettingError(say("That pupil is no longer in the class."))
        return found

    def listed_as(self, pupil: Pupil) -> str:
        """Returns the name that a listed pupil had on the list, before any rename."""
        return self._listed[pupil.id].name

    def picture_of_namesake(self, pupil: Pupil) -> int | None:
        """Returns the pupil's picture if another pupil has their name."""
        return pupil.picture if self._names[same_name(pupil.name)] > 1 else None

    def merged_into(self, pupil: Pupil) -> list[tuple[str, str]]:
        """Returns each id that the teacher, or a name that fits, made this pupil's, with its own name."""
        joined = [*(id_ for id_ in pupil.ids if self._links.get(id_)), *pupil.guessed[:1]]
        return [(id_, self._pupil({id_}).name or pupil.name) for id_ in joined]

    def unlinked_id(self, pupil: Pupil) -> str:
        """Returns an id by which the pupil can be merged into another, with no earlier merge undone."""
        return next(
            (id_ for id_ in pupil.ids if not (self._links.get(id_) or id_ in pupil.guessed)), pupil.id
        )

    def is_for(self, set_: TaskSet, pupil: Pupil) -> bool:
        """A task for the whole class is also for a newcomer, unless it was due before they came."""
        if set_.week and self.plans.followed_by(pupil, set_.first_day) != set_.week.group:
            return False
        if set_.pupils is None:
            return not (pupil.joined and set_.task.day and set_.task.day < pupil.joined)
        return not {*set_.pupils}.isdisjoint((*pupil.ids, *pupil.in_place_of))

    def totals_of(self, pupil: Pupil) -> list[Totals]:
        """Returns what the pupil handed in as texts that had no answers."""
        return [each for each in self._totals if each.all_ids[-1] in pupil.ids]

    def _of(self, kind: type[E]) -> list[E]:
        return self._by_kind.get(kind, [])

    def _sorted_out(self, joins: Iterable[tuple[str, str]]) -> list[Pupil]:
        merged = [
            *joins,
            *((each.pupil, each.to) for each in self._of(kinds.Joined)),
            *((id_, each.all_ids[-1]) for each in self._totals for id_ in each.all_ids),
        ]
        pairs = [pair for pair in merged if APART not in map(self._links.get, pair)]
        links = [pair for pair in self._links.items() if pair[1] != APART]
        at_the_door = (each.pupil for each in self._of(kinds.SecretChosen) if each.name)
        known = {*self._listed, *self._traces, *at_the_door}
        sets = whose_work.connected(known, links, pairs, self._listed)
        found = [self._pupil(ids) for ids in sets if ids & known]
        by_id = {pupil.id: pupil for pupil in sorted(found, key=lambda each: each.id)}
        guessed = whose_work.guesses(
            {id_: each.name for id_, each in by_id.items() if self._may_be_guessed(each)},
            # Work may have the name that a pupil has now, or the one on the list.
            [
                (id_, name)
                for id_, each in by_id.items()
                if each.listed
                for name in (each.name, self._listed[id_].name)
            ],
            {id_ for id_, each in by_id.items() if each.has_work or each.secret},
        )
        for id_, listed in guessed.items():
            theirs = by_id.pop(id_).ids
            by_id[listed] = self._pupil({*by_id[listed].ids, *theirs}, guessed=theirs)
        return [*by_id.values()]

    def _arrival(self, pupil: Pupil) -> tuple[object, ...]:
        place, trace = self._places.get(pupil.id, ()), self._traces.get(pupil.id)
        return not place, place, trace.first if trace else (), pupil.id

    def _may_be_guessed(self, pupil: Pupil) -> bool:
        classes = {self._traces[id_].class_id[1] for id_ in pupil.ids if id_ in self._traces}
        return pupil.has_work and not (pupil.listed or pupil.told_apart) and classes <= {"", self.class_id}

    def _pupil(self, ids: set[str], guessed: tuple[str, ...] = ()) -> Pupil:
        def precedence(id_: str) -> tuple[object, ...]:
            began = self._traces[id_].first if id_ in self._traces else (float("inf"), 0)
            return id_ not in self._listed, id_ in guessed, bool(self._links.get(id_)), began, id_

        head, *rest = ordered = sorted(ids, key=precedence)
        traces = {id_: self._traces[id_] for id_ in ordered if id_ in self._traces}
        work = sum([*traces.values()][1:], next(iter(traces.values()))) if traces else None
        about = sorted((each for id_ in ids for each in self._about.get(id_, ())), key=lambda each: each.rank)
        renamed = {each.pupil: each.name for each in about if isinstance(each, kinds.Renamed)}
        secrets = [each for each in about if isinstance(each, kinds.SecretChosen)]
        groups = {each.group: each.member for each in about if isinstance(each, kinds.Grouped)}
        listing = self._listed.get(head)
        names = (
            renamed.get(head),
            listing and listing.name,
            *reversed(renamed.values()),
            work and work.name[2],
        )
        name = next((each for each in (*names, *(each.name for each in secrets)) if each), "")
        # A wrong guess can be undone only while the two children's answers are under different ids.
        # But whoever gives the pictures that came with the guessed work is the child who did that work.
        unsure = () if secrets and secrets[-1].pictures and secrets[-1].pupil in guessed else guessed
        working_id = max(
            (id_ for id_ in traces if id_ not in unsure), key=lambda id_: traces[id_].last, default=head
        )
        if secrets and secrets[-1].pictures and any(map(self._links.get, ids)):
            working_id = secrets[-1].pupil  # The teacher's own merge may be wrong too.
        days = [listing.on if listing else None, datetime.date.fromordinal(work.first[1]) if work else None]
        return Pupil(
            id=head,
            name=name,
            label=name,
            groups=tuple(each for each in self.groups if groups.get(each)),
            tables=listing.tables if listing else (),
            picture=(work and work.picture[2]) or identity.picture(working_id),
            listed=bool(listing),
            ids=(head, *rest),
            guessed=guessed,
            working_id=working_id,
            has_work=bool(work),
            nickname=work.name[2] if work and same_name(work.name[2]) != same_name(name) else None,
            told_apart=any(identity.is_namesake(id_) or self._links.get(id_) == APART for id_ in ids),
            secret=secrets[-1].pictures if secrets else (),
            secret_was_cleared=bool(secrets and not secrets[-1].pictures),
            joined=None if listing and not listing.on else min(filter(None, days), default=None),
            in_place_of=tuple(
                each for id_ in ordered if id_ in self._listed for each in self._listed[id_].in_place_of
            ),
            open_record=self._open_record,
        )


def _trace_of(totals: Totals) -> Trace:
    day = totals.diary[0].day if totals.diary else totals.last_day.toordinal()
    return Trace((totals.span[0], day), totals.span[1], (0, totals.span[1], totals.pupil))


def _labelled(pupils: Sequence[Pupil]) -> list[Pupil]:
    """Returns the pupils, with a number in the label of each who has the name of an earlier one."""
    ordered = list(pupils)
    seen: Counter[str] = Counter()
    for at, pupil in enumerate(ordered):
        seen[name := same_name(pupil.name)] += 1
        if seen[name] > 1:
            ordered[at] = dataclasses.replace(
                pupil, label=say("{name} ({number})", name=pupil.name, number=seen[name])
            )
    return ordered
