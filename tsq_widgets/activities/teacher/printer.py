"""The one place for printing: worksheets, cards, pages for home, and before and after a focus."""

import datetime
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

import msgspec

from tsq_widgets.activities.core.protocol import BinaryFile, Query, Request, Who
from tsq_widgets.activities.teacher.teachers_activity import (
    FocusToChoose,
    PupilToChoose,
    TeachersActivity,
    TeachersView,
)
from tsq_widgets.classroom.printing import worksheets
from tsq_widgets.classroom.printing.print_job import PrintJob, size_of
from tsq_widgets.classroom.roster.class_list import ListedName
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.language.languages import Language, being_read, language_of, languages, reading
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.progress.analysis.diary import Dates
from tsq_widgets.progress.record.entries import Factor
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

if TYPE_CHECKING:
    from tsq_widgets.classroom.printing.paper import PrintSection

_PAGES_AT_ONCE = 3
_FILES = {"dice": "worksheets", "facts": "worksheets", "cards": "zombie-cards", "focus": "before-and-after"}


class Printing(msgspec.Struct):
    done: int  # pages
    about: int  # as many in all
    file: BinaryFile | None


class Print(Query, tag="print"):
    """With no groups or pupils, it is for the whole class."""

    answer = Printing
    paper: str
    kind: Literal["dice", "facts", "cards", "families", "certificates", "focus"]
    groups: tuple[str, ...] = ()
    pupils: tuple[str, ...] = ()
    tables: tuple[Factor, ...] = ()  # With none, each pupil has their focus, or else their list's tables.
    level: str = "rulebook"
    since: datetime.date | None = None
    until: datetime.date | None = None
    focus: str = ""  # This is the id of a period.
    language: str = ""  # With none, each pupil's pages are in their own.


class PrintMore(Query, tag="print_more"):
    """Asked again and again after a request to print, until the answer has the file."""

    answer = Printing


class PrinterView(TeachersView, kw_only=True):
    members: list[PupilToChoose]
    focuses: list[FocusToChoose]
    levels: list[str]


class PrinterActivity(TeachersActivity):
    bundle = "printer"
    requests = TeachersActivity.requests | Print | PrintMore
    title = say("Print")
    _job: tuple[str, PrintJob] | None = None  # with the name of its file

    def _view(self, who: Who) -> PrinterView:
        return PrinterView(
            school_class=self._class_view(),
            members=self._members(),
            focuses=self._focuses(),
            levels=[*LEVELS],
        )

    def _handle(self, who: Who, request: Request) -> object:
        if isinstance(request, Print):
            self.room.refresh()
            make = {"focus": self._focus_page, "families": self._for_home, "certificates": self._for_home}
            job = make.get(request.kind, self._sheets)(request)
            self._job = f"{_FILES.get(request.kind, request.kind)}.pdf", job
            if self.feedback:
                self.feedback = None
                self.changed()
        if isinstance(request, Print | PrintMore) and self._job:
            (name, job), self._job = self._job, None  # A job that fails is not gone on with.
            content = next(filter(None, (job.step() for _ in range(_PAGES_AT_ONCE))), None)
            self._job = None if content else (name, job)
            file = BinaryFile(name, content, joined(job.notices)) if content else None
            return Printing(job.done, max(job.about, job.done), file)
        return super()._handle(who, request)

    def _languages(self, request: Print, pupils: Sequence[Pupil | None]) -> list[Language]:
        """Returns the language of each pupil's pages. None stands for the whole class."""
        if request.language:
            return [language_of(settings.one_of("language", request.language, languages()))] * len(pupils)
        own, usual = self.room.own_languages(), self.room.roster.language or being_read().code
        return [language_of(own.get(each.id, usual) if each else usual) for each in pupils]

    def _sheets(self, request: Print) -> PrintJob:
        roster, pupils = self.room.roster, self._chosen(request.groups, request.pupils)
        level = LEVELS[settings.one_of("level", request.level, LEVELS)]
        if not pupils and (request.groups or request.pupils) and request.kind != "cards":
            raise SettingError(say("Nobody is in that group, so there is nothing to print."))

        def tables_of(pupil: Pupil | None) -> tuple[int, ...]:
            own = roster.plans.focus_of(pupil, self._today).tables or (pupil.tables if pupil else ())
            return request.tables or own or level.tables

        return worksheets.job(
            tables_of(pupils[0] if pupils and (request.groups or request.pupils) else None),
            None,
            request.paper,
            [ListedName(each.name, tables_of(each)) for each in pupils],
            level.rules,
            kind=request.kind,
            strongest=level.strongest,
            pictures=[*map(roster.picture_of_namesake, pupils)],
            read_in=self._languages(request, pupils if pupils and request.kind != "cards" else [None]),
        )

    def _for_home(self, request: Print) -> PrintJob:
        from tsq_widgets.classroom.printing import for_home  # It loads ReportLab.

        report = self.room.report(None, Dates(request.since, request.until).checked())
        chosen = self._chosen(request.groups, request.pupils) if request.groups or request.pupils else None
        members = [
            each for each in report.members if each.summary and (chosen is None or each.pupil in chosen)
        ]
        if not members:
            raise SettingError(say("No work has arrived yet, so there is nothing to print."))
        size = size_of(request.paper, len(members))
        draw = for_home.family_page if request.kind == "families" else for_home.certificate
        read_in = self._languages(request, [each.pupil for each in members])

        def sections() -> Iterator["PrintSection"]:
            for number, (member, language) in enumerate(zip(members, read_in, strict=True), 1):
                with reading(language):
                    section = draw(report, member, number, size)
                yield section

        return PrintJob(sections(), len(members))

    def _focus_page(self, request: Print) -> PrintJob:
        from tsq_widgets.classroom.printing import focus_page

        found = self.room.before_and_after(request.focus, self._today)
        return PrintJob([focus_page.section(found, size_of(request.paper))])
