"""The class report: who knows what, who needs help with what, and what to teach next."""

import functools
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tsq_widgets.art import zombies
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.classroom.log.events import TaskSet
from tsq_widgets.classroom.reports import gradebook, lesson_notes
from tsq_widgets.classroom.reports.before_and_after import BeforeAndAfter
from tsq_widgets.classroom.reports.grids import MarkedSet, grid_of, in_words
from tsq_widgets.classroom.reports.task_results import (
    TIMES,
    ReportedPupil,
    TaskResults,
    members_of,
    results_of,
)
from tsq_widgets.classroom.reports.trends import Trend, trends_of
from tsq_widgets.classroom.roster.roster import Roster
from tsq_widgets.classroom.roster.unsure import unsure_matches
from tsq_widgets.course import catalogue
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.language.sentences import joined, plural, say, say_as, short_date
from tsq_widgets.maths.mistakes.advice import advice_on, name_of
from tsq_widgets.maths.strategies import Knowledge, best_strategy
from tsq_widgets.progress.analysis.diary import ALL_TIME, Check, Dates
from tsq_widgets.progress.analysis.evidence import Slips
from tsq_widgets.progress.analysis.facts import FactKind
from tsq_widgets.progress.analysis.gaps import Gap
from tsq_widgets.progress.analysis.memory import Standing
from tsq_widgets.progress.analysis.summary import Summary
from tsq_widgets.progress.record import days
from tsq_widgets.progress.record.entries import Answer, Fact, Mark
from tsq_widgets.storage.disk import write_whole
from tsq_widgets.storage.errors import FileError

MOST_LISTED, MOST_ANSWERS = 6, 200
LATELY = 20  # answers
FEWEST_WRONG = 4  # of those, for a pupil to be named as often wrong
LATE_FOR = 14  # days, after which a task that was not done is no longer news
CSV_COLUMNS = (
    *(say("Name"), say("Handed in"), say("Last played"), say("Days"), say_as("how many", "Answers")),
    *(say("Hits"), say("Hits with a hint"), say("Games")),
    # Translators: "Facts missed" heads a count, and "Missed facts" heads a list of them.
    *(say("Facts known"), say("Facts missed"), say("Missed facts")),
    # Translators: "Evidence" heads a column that says how often each mistake was made.
    *(say("Needs help with"), say("Evidence")),
    # Translators: "Divisions missed" heads a count, and "Missed divisions" heads a list of them.
    *(say("Divisions known"), say("Divisions missed"), say("Missed divisions")),
    *(say("Group"), say("Seconds to recall"), say("Tables checks"), say("Tasks done")),
    # Translators: "Work lacking" heads the days from which a pupil's work has not arrived.
    *(say_as("how many", "Skipped"), say("Work lacking")),
)


class Topic(NamedTuple):
    """One misunderstanding, across the class."""

    mistake: str
    name: str
    advice: str
    lesson: str  # the one that treats it
    pupils: list[tuple[str, Slips]]  # those who need help with it, and show it most, come first

    @property
    def times(self) -> int:
        return sum(slips.count for _, slips in self.pupils)


class FactToLearn(NamedTuple):
    fact: Fact
    pupils: list[str]
    way: str  # from a fact that they all know, if one is near


class Worry(NamedTuple):
    pupil: str
    member: ReportedPupil
    reasons: list[str]


class Report:
    def __init__(
        self,
        roster: Roster,
        summaries: Mapping[str, Summary],
        problems: list[str],
        dates: Dates = ALL_TIME,
        group: str = "",
        *,
        hidden: bool = False,
        marked: Sequence[MarkedSet] = (),
        table: int | None = None,
    ) -> None:
        self._roster, self._summaries, self.table = roster, summaries, table
        self.queries = [] if hidden else list(unsure_matches(roster.pupils))
        members = members_of(roster, summaries, hidden=hidden)
        self.members = [each for each in members if not group or group in each.pupil.groups]
        self._marked, self.grids = marked, [grid_of(each, self.members) for each in marked]
        self.problems, self.dates, self.group, self.hidden = problems, dates, group, hidden
        self.pupils = [each.summary for each in self.members if each.summary]
        self.missing = [each.name for each in self.members if not each.summary]  # on the list, with no work
        has_list = roster.has_list and not hidden
        self.unlisted = [each.name for each in self.members if has_list and not each.pupil.listed]

    def without_names(self) -> "Report":
        problems = (
            [
                plural(
                    "1 file or text had a problem. Show names to see which.",
                    "{count} files or texts had a problem. Show names to see which.",
                    len(self.problems),
                )
            ]
            if self.problems
            else []
        )
        return Report(
            self._roster,
            self._summaries,
            problems,
            self.dates,
            self.group,
            hidden=True,
            marked=self._marked,
            table=self.table,
        )

    @functools.cached_property
    def tasks(self) -> list[TaskResults]:
        """The latest first. One belongs to the day that it is for, or else its first day."""
        dated = (each for each in self._roster.tasks if not self.table and self._is_in_dates(each))
        return [found for each in dated if (found := results_of(each, self._roster, self.members)).results][
            ::-1
        ]

    def _is_in_dates(self, set_: TaskSet) -> bool:
        span, first = self.dates.days, set_.task.start or set_.set_on
        # A pupil's day may be ahead of the server's.
        is_open = first <= days.now().date() or any(set_.task.id in each.tasks for each in self.members)
        return (
            (is_open or not set_.task.start)
            and first.toordinal() < span.stop
            and (set_.task.day or first).toordinal() >= span.start
        )

    def worries(self) -> list[Worry]:
        """Those with a misunderstanding first, then those who are often wrong, then those who are behind."""
        today = min(filter(None, [days.now().date(), self.dates.until]))
        late: dict[ReportedPupil, str] = {
            # Translators: {name} is a task's name.
            result.member: say("Has not done {name}", name=each.task.name)
            for each in reversed(self.tasks)
            if each.task.day and 0 < (today - each.task.day).days <= LATE_FOR
            for result in each.results
            if not (result.done or result.unsure)
        }
        found = []
        for member in self.members:
            pupil = member.summary
            kinds = (
                [*map(evidence, needs(pupil))] if pupil else [],
                self._often_wrong(pupil) if pupil else [],
                [late[member]] if member in late else [],
            )
            if reasons := [reason for kind in kinds for reason in kind]:
                found.append(
                    (
                        [-len(kind) for kind in kinds],
                        Worry(member.name, member, reasons),
                    )
                )
        return [worry for _, worry in sorted(found, key=lambda each: each[0])]

    def _often_wrong(self, pupil: Summary) -> list[str]:
        hits = answers = 0
        for day in reversed(pupil.diary):
            if day.day in self.dates.days and answers < LATELY:
                hits, answers = hits + day.hits, answers + day.asked - day.explored
        wrong = answers - hits
        # Translators: These are a pupil's latest answers.
        return [say("Lately {hits} of {answers} right", hits=hits, answers=answers)] * (
            wrong >= FEWEST_WRONG and wrong > hits
        )

    def lacking(self, pupil: Summary) -> str:
        """Returns the days from which work is lacking that some figure for these dates would need."""
        gaps = (gap for gap in pupil.gaps if gap.touches(self.dates.days) or not gap.in_totals)
        return joined(map(_days_of, gaps), "; ")

    def trends(self, pupil: Summary | None = None) -> list[Trend]:
        return trends_of([pupil] if pupil else self.pupils, self.dates)

    def topics(self) -> list[Topic]:
        found: dict[str, list[tuple[str, Slips]]] = {}
        for pupil in self.pupils:
            for slips in needs(pupil):
                found.setdefault(slips.mistake, []).append((pupil.pupil, slips))
        topics = [
            Topic(
                mistake,
                name_of(mistake),
                advice_on(mistake),
                _lesson(mistake),
                sorted(each, key=lambda one: -one[1].count),
            )
            for mistake, each in found.items()
        ]
        return sorted(topics, key=lambda topic: (-len(topic.pupils), -topic.times))

    def unproven(self) -> list[str]:
        """The mistakes that have been seen, but that nobody needs help with."""
        seen = Counter(slips.mistake for pupil in self.pupils for slips in pupil.mistakes)
        proven = {slips.mistake for pupil in self.pupils for slips in needs(pupil)}
        return [name_of(mistake) for mistake, _ in seen.most_common() if mistake not in proven]

    def facts_to_learn(self) -> list[FactToLearn]:
        missing: dict[Fact, list[Summary]] = {}
        for pupil in self.pupils:
            for fact in pupil.having("missed"):
                missing.setdefault(fact, []).append(pupil)
        return [
            FactToLearn(
                fact,
                [pupil.pupil for pupil in pupils],
                best_strategy(
                    fact, Knowledge(set.intersection(*({*pupil.having("known")} for pupil in pupils)))
                ).sentence,
            )
            for fact, pupils in sorted(missing.items(), key=lambda each: -len(each[1]))[:MOST_LISTED]
        ]

    def html(self, *, page: bool = True) -> str:
        """A whole page that needs no other file or, for a widget, only what is in it."""
        shown: str = _template("report").render(report=self, page=page)
        return shown

    def page_of(self, member: ReportedPupil, work: Sequence[Answer | Mark]) -> str:
        """`work` is their answers and skips in these dates."""
        shown: str = _template("pupil").render(report=self, member=member, pupil=member.summary, work=work)
        return shown

    @staticmethod
    def how_many(pupils: Sequence[Summary], standing: Standing, kind: FactKind) -> Counter[Fact]:
        return Counter(fact for pupil in pupils for fact in pupil.having(standing, kind))

    def rows(self) -> list[list[Any]]:
        done = Counter(result.member for task in self.tasks for result in task.results if result.done)
        rows = (self._row(member, done[member]) for member in self.members)
        whole: list[list[Any]] = [
            list(CSV_COLUMNS),
            *([row.get(column, "") for column in CSV_COLUMNS] for row in rows),
        ]
        for grid in self.grids:
            # Translators: This heads a column of marks for the puzzles called {title}.
            head = say("{title}, out of {total}", title=grid.title, total=len(grid.questions))
            twins = sum(str(each).startswith(head) for each in whole[0])
            whole[0].append(say("{name} ({number})", name=head, number=twins + 1) if twins else head)
            for row, marked in zip(whole[1:], grid.rows, strict=True):
                row.append(marked.right if marked.marks else "")
        return whole

    def _row(self, member: ReportedPupil, tasks_done: int) -> dict[str, object]:
        row: dict[str, object] = {
            "Name": member.name,
            "Handed in": say("no"),
            "Group": "; ".join(member.pupil.groups),
        }
        if not (pupil := member.summary):
            return row
        inside = [day for day in pupil.diary if day.day in self.dates.days]
        missed, divisions = pupil.having("missed"), pupil.having("missed", "divisions")
        if not pupil.lacks_history:
            row |= {"Facts known": pupil.known, "Divisions known": len(pupil.having("known", "divisions"))}
        if (recalls := sum(day.recalls for day in inside)) and not pupil.lacks(self.dates.days):
            row["Seconds to recall"] = round(sum(day.tenths for day in inside) / 10 / recalls, 1)
        return row | {
            "Handed in": say("yes"),
            "Last played": pupil.last_day if pupil.days else "",
            "Days": pupil.days,
            "Answers": pupil.answers,
            "Hits": pupil.hits,
            "Hits with a hint": pupil.hinted,
            "Games": pupil.games,
            "Facts missed": len(missed),
            "Missed facts": joined(map(written, missed), "; "),
            "Needs help with": joined((name_of(slips.mistake) for slips in needs(pupil)), "; "),
            "Evidence": joined(map(evidence, needs(pupil)), "; "),
            "Divisions missed": len(divisions),
            "Missed divisions": joined(map(divided, divisions), "; "),
            "Tables checks": joined(map(_score, pupil.checks), "; "),
            "Tasks done": tasks_done,
            "Skipped": pupil.skipped,
            "Work lacking": self.lacking(pupil),
        }

    def as_file(self, kind: str) -> bytes:
        writers = {"csv": gradebook.as_csv, "xlsx": gradebook.as_workbook}
        return writers[kind](self.rows()) if kind in writers else self.html().encode()

    def write(self, path: Path) -> None:
        if (kind := path.suffix.lower()[1:]) not in ("html", "htm", "csv", "xlsx"):
            raise FileError(
                say("The report is written as .html, .csv or .xlsx, so it cannot be {name}.", name=path.name)
            )
        write_whole(path.resolve(), self.as_file(kind))


def page_on_a_focus(found: BeforeAndAfter) -> str:
    shown: str = _template("focus").render(found=found)
    return shown


def _lesson(mistake: str) -> str:
    lesson = catalogue.treating(mistake)
    return lesson_notes.name_of(lesson) if lesson else ""


def written(fact: Fact) -> str:
    return f"{fact[0]}×{fact[1]}"


def divided(fact: Fact) -> str:
    return f"{fact[0] * fact[1]}÷{fact[0]}"


def needs(pupil: Summary) -> list[Slips]:
    return [slips for slips in pupil.mistakes if slips.needs_help]


def evidence(slips: Slips) -> str:
    # Translators: {name} is a kind of mistake. A chance is a question on which it could have been made.
    return plural(
        "{name}, in {lately} of 1 chance",
        "{name}, in {lately} of the last {count} chances",
        slips.chances,
        name=name_of(slips.mistake),
        lately=slips.lately,
    )


def _days_of(gap: Gap) -> str:
    first, last = short_date(gap.first), short_date(gap.last)
    if gap.first == 1:
        # Translators: {last} is a date.
        return say("up to {last}", last=last)
    # Translators: Both blanks are dates.
    return last if gap.first == gap.last else say("{first} to {last}", first=first, last=last)


def _drawn(picture: int) -> str:
    return Drawing(zombies.WIDTH, zombies.HEIGHT, [zombies.zombie(picture)]).svg


def _score(check: Check) -> str:
    asides = [
        short_date(check.day),
        # Translators: The check asked only some of the times tables.
        *[say("some tables")] * (not check.all_tables),
        *[TIMES[check.time]] * (check.time != "usual"),
    ]
    # Translators: This is a score in a tables check. {aside} is its date, and any extra time.
    return say(
        "{right} of {asked} ({aside})", right=check.right, asked=check.asked, aside=joined(asides, ", ")
    )


@functools.cache
def _template(name: str) -> Any:
    from tsq_widgets.classroom.reports import rendering  # It loads Jinja.

    environment = rendering.environment()
    environment.filters.update(written=written, divided=divided, needs=needs, evidence=evidence)
    environment.filters.update(score=_score, mistake=name_of, drawn=_drawn, marked=in_words)
    environment.globals.update(tables=TABLES, most=MOST_LISTED, most_answers=MOST_ANSWERS)
    return environment.get_template(f"{name}.html")
