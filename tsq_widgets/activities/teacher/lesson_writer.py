"""A teacher's form: questions one to a line, tried as a pupil would, and saved as a notebook."""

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
from tsq_widgets.classroom.printing import worksheets
from tsq_widgets.course import notebooks, saved_lessons
from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.course.saved_lessons import SavedLesson
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.typed_lines import read_lines
from tsq_widgets.storage.errors import SettingError


class WriteLesson(Request, tag="write"):
    title: str
    text: str


class SaveLesson(Request, tag="save"):
    pass


class PutLessonBack(Request, tag="put-back"):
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
    can_put_back: bool  # the lesson that the last save replaced


class WriterActivity(Activity):
    is_for_teachers = True
    bundle = "lesson_writer"
    requests = LessonPart.requests | WriteLesson | SaveLesson | PutLessonBack | PrintLesson | Download
    title = say("Write a lesson")

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._name = self._text = ""
        self._lines: list[LineRead] = []
        self._preview: LessonPart | None = None
        self._saved: SavedLesson | None = None

    def _view(self, who: Who) -> WriterView:
        preview = self._preview and self._preview.view(who)
        assert preview is None or isinstance(preview, PartView)
        return WriterView(
            name=self._name,
            text=self._text,
            lines=self._lines,
            preview=preview,
            can_put_back=bool(self._saved and self._saved.earlier),
        )

    def effort(self, request: Request) -> Effort:
        return "drawing" if isinstance(request, PrintLesson) else "slow"

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case WriteLesson(title, text):
                self._write(" ".join(title.split())[:60], text)
            case SaveLesson():
                saved = saved_lessons.save(self._folder, self._stem, self._name, self._notebook().encode())
                self._saved, self.feedback = saved, feedback.news(_news_of(saved))
            case PutLessonBack() if self._saved and self._saved.earlier:
                back, self._saved = saved_lessons.put_back(self._saved), None
                self.feedback = feedback.news(
                    say("The earlier lesson is back, as {name}.", name=back.path.name)
                )
            case Download():
                return TextFile(f"{self._stem}.ipynb", self._notebook())
            case PrintLesson(paper):
                with warnings.catch_warnings(record=True) as noticed:
                    pdf = worksheets.of_questions(self._ready(), paper)
                return BinaryFile(f"{self._stem}.pdf", pdf, joined(each.message for each in noticed))
            case _ if self._preview:
                return self._preview.handle(who, request)
        return None

    def _write(self, name: str, text: str) -> None:
        self._name, self._text, self.feedback = name, text, None
        self._lines, self._preview = [], None
        pages: list[Question] = []
        for number, line in enumerate(read_lines(text), 1):
            try:
                pages.append(question := line.checked(number))
                self._lines.append(LineRead(plain(question.kind.wording), plain(question.answer)))
            except SettingError as error:
                self._lines.append(LineRead("", None, str(error)))
        self._preview = (
            LessonPart(Desk.unrecorded(), PageSet(name or say("Puzzles"), pages)) if pages else None
        )

    def _ready(self) -> PageSet:
        if trouble := next((line.trouble for line in self._lines if line.trouble), None):
            raise SettingError(trouble)
        if not (self._preview and self._name):
            raise SettingError(
                say("Give the lesson a name first.") if self._preview else say("Type some questions first.")
            )
        return self._preview.page_set

    @property
    def _stem(self) -> str:
        # A number and a dash at the start of a file's name would be read as the lesson's number.
        return "lesson-" + (re.sub(r"\W+", "-", self._name.lower()).strip("-")[:40] or "puzzles")

    def _notebook(self) -> str:
        page_set, title = self._ready(), repr(self._name)
        listed = "".join(f"        tsq.{each!r},\n" for each in page_set.pages)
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
                    WidgetCall("Puzzles", page_set.stored()),
                    stand_ins.of_pages(page_set.pages),
                ),
            ]
        )


def _news_of(saved: SavedLesson) -> str:
    if saved.earlier:
        return say(
            "Saved as {name}, over the lesson with this name. A copy is in {folder}.",
            name=saved.path.name,
            folder=saved_lessons.EARLIER,
        )
    return say("Saved as {name}. It is now under Lessons on the pupils' page.", name=saved.path.name)
