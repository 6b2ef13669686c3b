"""A teacher's form: questions one to a line, tried as a pupil would, and saved as a notebook."""

import itertools
import re
import warnings
from pathlib import Path

import msgspec

from tsq_widgets.activities.core import feedback, stand_ins
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.protocol import (
    BinaryFile,
    Download,
    Effort,
    Query,
    Request,
    TextFile,
    View,
    Who,
)
from tsq_widgets.activities.lessons.part import LessonPart, PartView
from tsq_widgets.activities.words import say
from tsq_widgets.classroom.printing import worksheets
from tsq_widgets.course import notebooks, typed_questions
from tsq_widgets.course import words as course_words
from tsq_widgets.course.pages import MAX_PAGES, AnyPage
from tsq_widgets.course.typed_questions import Typed
from tsq_widgets.course.widget_calls import PageSet, WidgetCall
from tsq_widgets.course.writing import page_of
from tsq_widgets.storage.disk import write_whole
from tsq_widgets.storage.errors import FileError, SettingError


class WriteLesson(Request, tag="write"):
    title: str
    text: str


class SaveLesson(Request, tag="save"):
    pass


class PrintLesson(Query, tag="print"):
    answer = BinaryFile
    paper: str


class LineRead(msgspec.Struct):
    asks: str
    answer: str | None
    trouble: str | None = None


class WriterView(View, kw_only=True):
    name: str
    text: str
    lines: list[LineRead]
    preview: PartView | None


class WriterActivity(Activity):
    bundle = "lesson_writer"
    requests = LessonPart.requests | WriteLesson | SaveLesson | PrintLesson | Download
    title = say("write-lesson")

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._name = self._text = ""
        self._typed: list[Typed] = []
        self._lines: list[LineRead] = []
        self._preview: LessonPart | None = None
        self._saved: dict[str, tuple[Path, bytes]] = {}  # by name: where this form saved it, and what

    def _view(self, who: Who) -> WriterView:
        preview = self._preview and self._preview.view(who)
        assert preview is None or isinstance(preview, PartView)
        return WriterView(name=self._name, text=self._text, lines=self._lines, preview=preview)

    def effort(self, request: Request) -> Effort:
        return "drawing" if isinstance(request, PrintLesson) else "slow"

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case WriteLesson(title, text):
                self._write(" ".join(title.split())[:60], text)
            case SaveLesson():
                self.feedback = feedback.news(say("lesson.saved", name=self._save().name))
            case Download():
                return TextFile(f"{self._stem}.ipynb", self._notebook())
            case PrintLesson(paper):
                with warnings.catch_warnings(record=True) as noticed:
                    pdf = worksheets.of_questions(self._ready(), paper)
                return BinaryFile(f"{self._stem}.pdf", pdf, " ".join(str(each.message) for each in noticed))
            case _ if self._preview:
                return self._preview.handle(who, request)
        return None

    def _write(self, name: str, text: str) -> None:
        self._name, self._text, self.feedback = name, text, None
        self._typed, self._lines, self._preview = typed_questions.read(text), [], None
        if len(self._typed) > MAX_PAGES:
            raise SettingError(say("lesson.too-many", limit=MAX_PAGES, count=len(self._typed)))
        pages: list[AnyPage] = []
        for number, typed in enumerate(self._typed, 1):
            try:
                pages.append(page := page_of(typed.question, number))
                self._lines.append(LineRead(page.wording, page.answer))
            except SettingError as error:
                self._lines.append(LineRead("", None, str(error)))
        self._preview = (
            LessonPart(Desk.unrecorded(), PageSet(name or course_words.say("puzzles"), pages))
            if pages
            else None
        )

    def _ready(self) -> PageSet:
        if trouble := next((line.trouble for line in self._lines if line.trouble), None):
            raise SettingError(trouble)
        if not (self._preview and self._name):
            raise SettingError(say("lesson.no-title" if self._preview else "lesson.no-questions"))
        return self._preview.page_set

    @property
    def _stem(self) -> str:
        # A number and a dash at the start of a file's name would be read as the lesson's number.
        return "lesson-" + (re.sub(r"\W+", "-", self._name.lower()).strip("-")[:40] or "puzzles")

    def _notebook(self) -> str:
        page_set, title = self._ready(), repr(self._name)
        listed = "".join(f"        {each.source},\n" for each in self._typed)
        return notebooks.written(
            [
                ("import tsq_widgets as tsq", None, ""),
                (
                    f"tsq.Lesson(title={title})",
                    WidgetCall("Lesson", {"title": self._name}),
                    stand_ins.stand_in(self._name),
                ),
                (
                    f"tsq.Puzzles(\n    [\n{listed}    ],\n    title={title},\n)",
                    WidgetCall("Puzzles", msgspec.to_builtins(page_set)),
                    stand_ins.of_pages(page_set.pages),
                ),
            ]
        )

    def _save(self) -> Path:
        """It writes over a file only if it wrote that file itself, and nobody has changed it since."""
        content, (path, before) = self._notebook().encode(), self._saved.get(self._name, (None, b""))
        if not (path and path.is_file() and path.read_bytes() == before):
            stems = (self._stem + f"-{number}" * (number > 1) for number in itertools.count(1))
            path = next(each for stem in stems if not (each := self._folder / f"{stem}.ipynb").exists())
        if not self._folder.is_dir():
            raise FileError(say("no-folder", name=path.name, folder=self._folder))
        write_whole(path, content)
        self._saved[self._name] = (path, content)
        return path
