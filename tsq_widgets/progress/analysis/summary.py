"""What a teacher needs from a record, small enough to hand in as a message."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import msgspec

from tsq_widgets.progress.analysis import diary, evidence, facts
from tsq_widgets.progress.analysis.diary import ALL_TIME, Check, Dates, Day, TaskWork
from tsq_widgets.progress.analysis.evidence import Slips
from tsq_widgets.progress.analysis.facts import DIVISIONS, FACTS, FactKind
from tsq_widgets.progress.analysis.memory import Standing, fresh
from tsq_widgets.progress.record.entries import Answer, Count, Fact, Mark, PupilId, Short, id_of
from tsq_widgets.progress.record.files import Line
from tsq_widgets.pupils import identity

MOST_IDS, MOST_ORIGINS = 20, 40
_ORIGIN_LENGTH = 8
_LETTERS: dict[Standing, str] = {"known": "k", "used": "u", "missed": "m"}


class Summary(msgspec.Struct, frozen=True, array_like=True, cache_hash=True):
    pupil: Short
    origin: Short  # the id of the record's first line, by which a later copy of it is known
    last_day: datetime.date
    days: Count
    answers: Count  # those that could be read
    hits: Count
    hinted: Count  # hits that took a hint
    games: Count
    letters: Annotated[str, msgspec.Meta(pattern=f"^[kum.]{{{len(FACTS)}}}$")]  # one for each of FACTS
    mistakes: Annotated[tuple[Slips, ...], msgspec.Meta(max_length=50)]  # most pressing first
    # Format 1 has none of these
    ids: Annotated[tuple[PupilId, ...], msgspec.Meta(max_length=MOST_IDS)] = ()  # the latest last
    origins: Annotated[
        tuple[Short, ...], msgspec.Meta(max_length=MOST_ORIGINS)
    ] = ()  # of the records merged into it
    span: tuple[int, int] = (0, 0)  # its first and last line, in seconds since 1970
    divisions: Annotated[str, msgspec.Meta(pattern=f"^([kum.]{{{len(DIVISIONS)}}})?$")] = ""  # as `letters`
    # Formats 1 and 2 have none of these. The diary starts before the dates reported on, for the facts known
    diary: tuple[Day, ...] = ()
    checks: tuple[Check, ...] = ()
    tasks: tuple[TaskWork, ...] = ()
    partial: bool = False  # it is from a text, and has left out some of those

    @property
    def all_ids(self) -> tuple[str, ...]:
        return self.ids or (identity.id_by_name(self.pupil),)

    @property
    def all_origins(self) -> set[str]:
        return {self.origin[:_ORIGIN_LENGTH], *self.origins}

    @property
    def known(self) -> int:
        return self.letters.count("k") if self.letters.strip(".") or not self.diary else self.diary[-1].known

    def having(self, standing: Standing, kind: FactKind = "facts") -> list[Fact]:
        lettered = (
            zip(FACTS, self.letters, strict=True)
            if kind == "facts"
            else zip(DIVISIONS, self.divisions, strict=False)
        )
        return [fact for fact, letter in lettered if letter == _LETTERS[standing]]


def summarise(pupil: str, lines: Sequence[Line], dates: Dates = ALL_TIME) -> Summary:
    """`lines` are in order of time, and there is at least one. Facts stand as they did on the last date."""
    span = dates.days
    so_far = [line for line in lines if line.at.toordinal() < span.stop] if dates.until else lines
    answers = counted(so_far)
    days, standings = diary.day_by_day(so_far, answers)
    marks = [line for line in so_far if isinstance(line, Mark)]
    return Summary(
        pupil=pupil,
        origin=lines[0].id,
        last_day=(so_far or lines)[-1].at.date(),
        **_totals(days, span),
        letters=_lettered(standings, FACTS),
        divisions=_lettered(
            facts.standings((each for each in answers if each.divisions), "divisions"), DIVISIONS
        ),
        mistakes=evidence.slips_in(
            [each for each in answers if each.at.toordinal() in span] if dates.since else answers
        ),
        diary=tuple(days),
        checks=tuple(each for each in diary.checks_in(marks) if each.day in span),
        tasks=diary.tasks_in(marks, answers),
        ids=tuple(dict.fromkeys(map(id_of, reversed(lines))))[:MOST_IDS][::-1],
        origins=_origins(lines),
        span=(int(lines[0].at.timestamp()), int(lines[-1].at.timestamp())),
    )


def counted(lines: Iterable[Line]) -> list[Answer]:
    """The answers that could be read, without any hit that was only made again."""
    readable = (line for line in lines if isinstance(line, Answer) and line.status != "unreadable")
    return list(fresh(readable))


def _totals(days: Iterable[Day], span: range) -> dict[str, Any]:
    inside = [day for day in days if day.day in span]
    return {"days": len(inside)} | {
        name: sum(getattr(day, name) for day in inside) for name in ("answers", "hits", "hinted", "games")
    }


def within(text: Summary, dates: Dates) -> Summary:
    """For a handed-in text, which has no answers to count again. What it cannot date is left out."""
    span, last = dates.days, text.last_day.toordinal()
    first = last if text.days == 1 else text.diary[0].day if len(text.diary) == text.days else 1
    if first in span and last in span:
        return text
    days, outgrown = tuple(day for day in text.diary if day.day < span.stop), last >= span.stop
    return msgspec.structs.replace(
        text,
        **_totals(days, span),
        last_day=datetime.date.fromordinal(days[-1].day) if days else text.last_day,
        letters="." * len(FACTS) if outgrown else text.letters,
        divisions="" if outgrown else text.divisions,
        mistakes=(),
        diary=days,
        checks=tuple(each for each in text.checks if each.day in span),
        tasks=tuple(each for each in text.tasks if not outgrown or (each.done or last) < span.stop),
        partial=text.partial or last >= span.start,
    )


def _lettered(standings: dict[Fact, Standing], among: list[Fact]) -> str:
    return "".join(_LETTERS[standings[fact]] if fact in standings else "." for fact in among)


def _latest_word(lettered: Iterable[str]) -> str:
    """From several records of one pupil, the latest first."""
    by_fact = zip(*filter(None, lettered), strict=True)
    return "".join(next((each for each in letters if each in "km"), max(letters)) for letters in by_fact)


def _origins(lines: Sequence[Line]) -> tuple[str, ...]:
    """Format 1 did not mark the line that began a record, but it was the first of its day."""
    unmarked = {line.at.date(): line for line in reversed(lines) if line.tsq_record == 1}
    firsts = [*(line for line in lines if line.first), *reversed(unmarked.values())]
    return tuple(line.id[:_ORIGIN_LENGTH] for line in firsts[:MOST_ORIGINS])


def combined(parts: Sequence[Summary]) -> Summary:
    """Copies of one record count once, as the fullest of them. For each fact the latest record speaks."""
    if len(parts) == 1:
        return msgspec.structs.replace(parts[0], ids=parts[0].all_ids)
    separate: list[Summary] = []
    for part in sorted(parts, key=lambda part: (part.answers, part.games, part.span[1]), reverse=True):
        if not any(part.all_origins & each.all_origins for each in separate):
            separate.append(part)
        else:
            at = next(at for at, each in enumerate(separate) if part.all_origins & each.all_origins)
            separate[at] = _with_earlier_days(separate[at], part)
    ids = tuple(
        dict.fromkeys(id_ for part in sorted(parts, key=lambda part: part.span[1]) for id_ in part.all_ids)
    )
    *earlier, last = parts = sorted(separate, key=lambda part: (part.last_day, part.span[1]))
    counts: Counter[str] = Counter()
    examples: dict[str, Slips] = {}
    for slips in (each for part in (*earlier, last) for each in part.mistakes):
        counts[slips.mistake] += slips.count
        examples[slips.mistake] = slips
    return msgspec.structs.replace(
        last,
        ids=ids,
        diary=_diaries_added([part.diary for part in parts]),
        checks=tuple(sorted((each for part in parts for each in part.checks), key=lambda each: each.day)),
        tasks=_best_tries(each for part in parts for each in part.tasks),
        partial=any(part.partial for part in parts),
        span=(min(part.span[0] for part in parts), max(part.span[1] for part in parts)),
        letters=_latest_word(part.letters for part in reversed(parts)),
        divisions=_latest_word(part.divisions for part in reversed(parts)),
        mistakes=tuple(
            msgspec.structs.replace(examples[kind], count=count) for kind, count in counts.most_common()
        ),
        **{
            name: sum(getattr(part, name) for part in parts)
            for name in ("days", "answers", "hits", "hinted", "games")
        },
    )


def _with_earlier_days(fuller: Summary, copy: Summary) -> Summary:
    """A text has only its latest days, and an earlier text of the same record may have those before."""
    if not fuller.partial:
        return fuller
    start = fuller.diary[0].day if fuller.diary else 0
    days = (*(day for day in copy.diary if day.day < start), *fuller.diary)
    first_check = fuller.checks[0].day if fuller.checks else 0
    return msgspec.structs.replace(
        fuller,
        diary=days,
        checks=(*(each for each in copy.checks if each.day < first_check), *fuller.checks),
        tasks=_best_tries((*copy.tasks, *fuller.tasks)),
    )


def _diaries_added(diaries: Sequence[Sequence[Day]]) -> tuple[Day, ...]:
    """Of separate records. Their facts may overlap, so only the most that one of them knows is sure."""
    found: dict[int, Day] = {}
    known = [0] * len(diaries)
    for day, at in sorted(
        ((day, at) for at, each in enumerate(diaries) for day in each), key=lambda pair: pair[0].day
    ):
        known[at] = day.known
        both = (day, found[day.day]) if day.day in found else (day,)
        added = Day(*map(sum, zip(*map(msgspec.structs.astuple, both), strict=True)))
        found[day.day] = msgspec.structs.replace(added, day=day.day, known=max(known))
    return tuple(found.values())


def _best_tries(tries: Iterable[TaskWork]) -> tuple[TaskWork, ...]:
    furthest_last = sorted(tries, key=lambda each: (bool(each.done), each.answers))
    return tuple({each.task: each for each in furthest_last}.values())
