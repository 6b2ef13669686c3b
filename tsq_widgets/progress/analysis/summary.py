"""What a record comes to: the figures that a pupil, a teacher and a family are shown."""

import datetime
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import msgspec

from tsq_widgets.progress.analysis import counting, diary, evidence, facts
from tsq_widgets.progress.analysis.diary import ALL_TIME, Check, Dates, Day, TaskWork
from tsq_widgets.progress.analysis.evidence import Slips
from tsq_widgets.progress.analysis.facts import DIVISIONS, FACTS, FactKind
from tsq_widgets.progress.analysis.gaps import Gap
from tsq_widgets.progress.analysis.memory import Standing
from tsq_widgets.progress.record.entries import Answer, Count, Fact, Mark, PupilId, Short, id_of
from tsq_widgets.progress.record.files import Line
from tsq_widgets.pupils import identity

MOST_IDS, MOST_ORIGINS = 20, 40
COUNTS = ("answers", "hits", "hinted", "games", "skipped")  # that a Summary adds up from its days
_ORIGIN_LENGTH = 8
_LETTERS: dict[Standing, str] = {"known": "k", "used": "u", "missed": "m"}


class Figures(msgspec.Struct, frozen=True, array_like=True):
    """Old texts stored these as an array, so their order is fixed. A new field belongs in Summary."""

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
    ids: Annotated[tuple[PupilId, ...], msgspec.Meta(max_length=MOST_IDS)] = ()  # the latest last
    origins: Annotated[
        tuple[Short, ...], msgspec.Meta(max_length=MOST_ORIGINS)
    ] = ()  # of the records merged into it
    span: tuple[int, int] = (0, 0)  # its first and last line, in seconds since 1970
    divisions: Annotated[str, msgspec.Meta(pattern=f"^([kum.]{{{len(DIVISIONS)}}})?$")] = ""  # as `letters`
    # The diary starts before the dates reported on, for the facts known.
    diary: tuple[Day, ...] = ()
    checks: tuple[Check, ...] = ()
    tasks: tuple[TaskWork, ...] = ()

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


class Summary(Figures, frozen=True, array_like=True):
    skipped: Count = 0
    gaps: tuple[Gap, ...] = ()  # up to the last date
    language_choice: str = ""  # the latest, whatever the dates

    @property
    def asked(self) -> int:
        return self.answers + self.skipped

    @property
    def lacks_history(self) -> bool:
        """Whether a fact is known depends on all the work before, so no count of them can then be given."""
        return any(not gap.in_totals for gap in self.gaps)

    def lacks(self, days: range) -> bool:
        """Returns whether some of the work of these days may not be in the diary."""
        return any(gap.touches(days) for gap in self.gaps)


def summarise(
    pupil: str,
    lines: Sequence[Line],
    dates: Dates = ALL_TIME,
    gaps: Sequence[Gap] = (),
    table: int | None = None,
) -> Summary:
    """`lines` are in order of time, and there is at least one. Facts stand as they did on the last date."""
    span = dates.days
    so_far = [line for line in lines if line.at.toordinal() < span.stop] if dates.until else lines
    work = counting.counted(so_far)
    if table:
        so_far = work = counting.on_the_table(work, table)
    answers = [each for each in work if isinstance(each, Answer)]
    days, standings = diary.day_by_day(so_far, work)
    marks = [line for line in so_far if isinstance(line, Mark)]
    return Summary(
        pupil=pupil,
        origin=lines[0].id,
        last_day=datetime.date.fromordinal(days[-1].day) if days else lines[-1].at.date(),
        **totals(days, span),
        letters=_lettered(standings, FACTS),
        divisions=_lettered(
            facts.standings((each for each in answers if each.divisions), "divisions"), DIVISIONS
        ),
        mistakes=evidence.slips_in(
            [each for each in answers if each.at.toordinal() in span] if dates.since else answers
        ),
        diary=tuple(days),
        checks=tuple(each for each in diary.checks_in(marks) if each.day in span),
        tasks=() if table else diary.tasks_in(so_far, work),
        gaps=tuple(gap for gap in gaps if gap.first < span.stop),
        ids=tuple(dict.fromkeys(map(id_of, reversed(lines))))[:MOST_IDS][::-1],
        origins=_origins(lines),
        language_choice=language_choice_in(lines),
        span=(int(lines[0].at.timestamp()), int(lines[-1].at.timestamp())),
    )


def language_choice_in(lines: Iterable[Line]) -> str:
    """Returns the text of the mark by which the pupil last chose a language, or an empty one."""
    marks = (line for line in lines if isinstance(line, Mark) and line.what == "language")
    chosen = max(marks, key=lambda line: (line.order, line.at), default=None)
    return chosen.text if chosen else ""


def totals(days: Iterable[Day], span: range) -> dict[str, Any]:
    inside = [day for day in days if day.day in span]
    return {"days": len(inside)} | {name: sum(getattr(day, name) for day in inside) for name in COUNTS}


def _lettered(standings: dict[Fact, Standing], among: list[Fact]) -> str:
    return "".join(_LETTERS[standings[fact]] if fact in standings else "." for fact in among)


def _origins(lines: Sequence[Line]) -> tuple[str, ...]:
    """Format 1 did not mark the line that began a record, but it was the first of its day."""
    unmarked = {line.at.date(): line for line in reversed(lines) if line.tsq_record == 1}
    firsts = [*(line for line in lines if line.first), *reversed(unmarked.values())]
    return tuple(line.id[:_ORIGIN_LENGTH] for line in firsts[:MOST_ORIGINS])
