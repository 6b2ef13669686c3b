"""Who is in a class: everyone on its list, and everyone whose work has arrived."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tsq_widgets.classroom.log.class_file import Assignment, ClassFile, Dated
from tsq_widgets.classroom.roster.matching import APART, LISTED, PupilsWork
from tsq_widgets.classroom.words import say
from tsq_widgets.progress.analysis.summary import Summary
from tsq_widgets.pupils.identity import same_name


class Member(NamedTuple):
    name: str
    keys: tuple[str, ...]  # by which the class file knows them. Their name on the list comes first
    group: str
    work: PupilsWork | None

    @property
    def listed_as(self) -> str | None:
        return self.keys[0].removeprefix(LISTED) if self.keys[0].startswith(LISTED) else None

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(key for key in self.keys if not key.startswith(LISTED))

    @property
    def summary(self) -> Summary | None:
        return replace(self.work.parts[0], pupil=self.name) if self.work else None

    def has(self, set_: Assignment) -> bool:
        for_everyone = not (set_.groups or set_.pupils)
        return for_everyone or self.group in set_.groups or any(key in set_.pupils for key in self.keys)


class UnsureMatch(msgspec.Struct):
    """About whose work something is. One tap answers it."""

    text: str
    pupil_id: str
    answers: list[tuple[str, str]]  # each with the target of its link
    likely: int  # how many of those to show at first


def members_of(works: Sequence[PupilsWork], listed: Sequence[str], kept: ClassFile) -> list[Member]:
    """In order of name, and then those with no work. Pupils who share a name are numbered as they began."""

    def member(name: str, keys: tuple[str, ...], work: PupilsWork | None) -> Member:
        group = _latest(kept.grouped, keys)
        exists = kept.groups.get(group, Dated(False)).value
        return Member(_latest(kept.names, keys) or name, keys, group if exists else "", work)

    arrived = [
        member(
            work.listed_as or work.name,
            (*([LISTED + work.listed_as] if work.listed_as else []), *work.ids),
            work,
        )
        for work in sorted(works, key=lambda work: (not work.listed_as, work.parts[0].span[0], work.ids))
    ]
    missing = (Counter(listed) - Counter(work.listed_as or "" for work in works)).elements()
    everyone = sorted(arrived, key=lambda each: same_name(each.name))
    everyone += [member(name, (LISTED + name,), None) for name in missing]
    counts = Counter[str]()
    for at, each in enumerate(everyone):
        counts[same_name(each.name)] += 1
        if each.work and (number := counts[same_name(each.name)]) > 1:
            everyone[at] = each._replace(name=say("namesake", name=each.name, number=number))
    return everyone


def _latest(settings: Mapping[str, Dated[str]], keys: Sequence[str]) -> str:
    return max(
        (settings[key] for key in keys if key in settings), key=lambda each: each.at, default=Dated("")
    ).value


def queries(members: Sequence[Member]) -> Iterator[UnsureMatch]:
    firsts: dict[str, Member] = {}
    # Those with no work yet are likeliest, but a pupil may have worked under two names.
    listed = {
        each.keys[0]: each for each in sorted(members, key=lambda each: bool(each.work)) if each.listed_as
    }
    missing = sum(not each.work for each in listed.values())
    for member in members:
        if not (work := member.work):
            continue
        id_, first = work.ids[-1], firsts.setdefault(same_name(work.name), member)
        if listed and not work.listed_as:
            answers = [(each.name, key) for key, each in listed.items()]
            yield UnsureMatch(say("query.unlisted", name=member.name), id_, answers, missing)
        elif first is not member and first.work and not (work.told_apart or first.work.told_apart):
            answers = [(say("query.same"), first.ids[-1]), (say("query.apart"), APART)]
            yield UnsureMatch(say("query.namesakes", name=member.name, other=first.name), id_, answers, 2)
        for joined in work.joined_by_name[:1]:
            yield UnsureMatch(say("query.joined", name=member.name), joined, [(say("query.split"), APART)], 1)
