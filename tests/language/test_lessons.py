"""The shipped lessons are read in any language, from their one English source."""

import ast
import html
import json
import re
from urllib.request import urlopen

import nbformat
import pytest
from click.testing import CliRunner
from nbformat.sign import NotebookNotary

import tsq_widgets as tsq
from scripts.lesson_sentences import lesson_sentences
from tests.language.false_language import english_in
from tests.widgets.helpers import ask, state
from tsq_widgets import cli
from tsq_widgets.activities.core import connection
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.lessons.part import LessonPart
from tsq_widgets.course import catalogue, curriculum, notebooks
from tsq_widgets.course.cells import MIME, cells_in
from tsq_widgets.course.lesson import ProseSection
from tsq_widgets.course.originals import pieces_in
from tsq_widgets.course.pieces import Piece, markdown_in
from tsq_widgets.course.readers_prose import as_read
from tsq_widgets.language import prose
from tsq_widgets.language.languages import reading
from tsq_widgets.language.sentences import Sentence, shown
from tsq_widgets.widgets.translated_notebooks import translated

CODE = re.compile(r"`[^`]*`|\$[^$]*\$+|\]\([^)]*\)|<[^>]*>")
FIRST = catalogue.SHIPPED / cli.FIRST_LESSON


def leaks(text):
    return english_in(CODE.sub(" ", text))


def sets_in(lesson):
    whole = [*filter(None, (part.use.page_set for part in lesson.parts))]
    return [*whole, *(each for one in whole for each in one.by_table.values())]


def prose_in(lesson):
    return [each.prose if isinstance(each, ProseSection) else each.lead for each in lesson.sections]


def as_shown(lesson, language):
    with reading(language):
        return [
            *(shown(each.heading) for each in lesson.sections),
            *(prose.text_of([block]) for each in prose_in(lesson) for block in as_read(each)),
        ]


def ask_in(part, request):
    message = {"id": "test", "revision": part.revision, "request": request}
    connection.reply(part, None, json.dumps(message), ())


def test_every_piece_that_an_author_wrote_is_translated(false):
    for lesson in catalogue.shipped().values():
        given = [lesson.opening, *([page.settings for page in each.pages] for each in sets_in(lesson))]
        words = [*(each.text for each in pieces_in(given)), *(each.title for each in sets_in(lesson))]
        assert isinstance(lesson.opening.title, Sentence)
        assert leaks(" ".join([*(shown(each, false) for each in words), *as_shown(lesson, false)])) == []


def test_no_page_or_picture_has_english_left(false):
    def words(data, name=""):
        if isinstance(data, dict):
            return [word for key, each in data.items() for word in words(each, key)]
        if isinstance(data, list):
            return [word for each in data for word in words(each, name)]
        return leaks(html.unescape(data)) if isinstance(data, str) and name not in ("kind", "status") else []

    found = []
    for lesson in catalogue.shipped().values():
        with reading(false):
            found += words(
                [each.description for one in prose_in(lesson) for each in prose.images_in(as_read(one))]
            )
            for page in (
                page for each in sets_in(lesson) for page in LessonPart(Desk.unrecorded(), each)._all
            ):
                found += words(connection.as_data(page.view()))
                if page.is_puzzle:
                    question = page.question
                    given = [
                        *(question.settings.choices or ()),
                        *(question.settings.slips or ()),
                        question.answer,
                    ]
                    found += words([shown(question.check(each).message) for each in given])
                    found += words([shown(each.text) for each in question.hints()])
    assert sorted({*found}) == []


def test_the_menu_shows_prose_in_the_language_of_the_moment(false):
    menu = tsq.PupilsPage()._menu._activity
    ask_in(menu, {"type": "go", "tile": "start-here"})
    ask_in(menu, {"type": "turn", "tab": 1})
    with reading(false):
        assert "wandered" not in connection.as_text(menu.view(None))
    assert "wandered" in connection.as_text(menu.view(None))


def test_a_choice_is_recorded_in_english_whatever_was_tapped(false):
    part = tsq.Puzzles(catalogue.lesson("start-here").pages("puzzles"), "First puzzles", language=false.code)
    for _ in range(4):
        ask(part, "step", forward=True)
    choice = state(part)["page"]["choices"][1]
    ask(part, "choose", choice=choice)
    assert (leaks(choice), state(part)["page"]["chosen"], part.stars) == ([], [choice], 1)
    texts = [getattr(line, "text", "") for line in part._activity.desk.record.lines]
    assert [type(each) for each in texts if each == "I can try again"] == [str]


def test_a_shipped_cell_is_translated_and_a_teachers_words_are_not(false):
    cells = {cell.id: cell.text for cell in cells_in(FIRST.read_bytes())}
    names = {"tsq": tsq, "pictures": tsq.pictures}
    edited = eval(cells["puzzles"].replace("I lose my dice", "They are the same"), names)
    assert leaks(shown(edited._activity.title, false)) == []
    choices = [shown(each, false) for each in edited.questions[-1].settings.choices]
    assert (choices[0], leaks(choices[1])) == ("They are the same", [])
    guess = tsq.Guess("Cats or dogs?", choices=["Cats", "They are the same"], answer="Cats")
    own = state(tsq.Steps([guess], "Make a guess", language=false.code))
    assert own["page"]["choices"] == ["Cats", "They are the same"]


def test_a_page_with_latex_is_drawn_from_its_translation(false):
    view = state(tsq.Lesson("squares-with-letters", language=false.code).talk())
    tree = view["marked_up"][view["page"]["text"]]
    assert [each["text"] for each in tree if isinstance(each, dict)] == ["(n + 1)²", "n² + 1"]
    assert leaks(" ".join(each for each in tree if isinstance(each, str))) == []


def test_code_latex_and_braces_are_left_alone(false):
    texts = {english.format() for _, english, _, _ in lesson_sentences() if re.search("[`$]", english)}
    assert any("{2: 3, 3: 2}" in each for each in texts)
    for text in texts:
        assert CODE.findall(markdown_in(Piece(text, "paragraph"), false)) == CODE.findall(text)


def test_the_lesson_on_any_table_has_no_entry_for_each_table():
    entries = [english for path, english, _, _ in lesson_sentences() if "any-times-table" in path]
    assert [each for each in entries if "11" in each] == []


def test_a_translated_folder_is_the_same_course(false, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    (folder := tmp_path / "maths").mkdir()
    (folder / "teachers-page.ipynb").write_text('{"cells": []}')
    result = CliRunner().invoke(
        cli.main, ["lessons", str(folder), "--language", false.code], catch_exceptions=False
    )
    assert (result.exit_code, (folder / "teachers-page.ipynb").read_text()) == (0, '{"cells": []}')
    notebook = nbformat.read(folder / cli.FIRST_LESSON, nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    assert NotebookNotary().check_signature(notebook)
    assert catalogue.in_folder(folder).lessons == catalogue.shipped()
    for stem, lesson in catalogue.in_folder(folder).lessons.items():
        assert as_shown(lesson, false) == as_shown(catalogue.shipped()[stem], false)
        for cell in cells_in((folder / f"{stem}.ipynb").read_bytes()):
            if cell.cell_type == "markdown":
                assert (leaks(cell.text), cell.paragraphs[0]) == ([], '<div dir="rtl">')
            elif any(MIME in each.data for each in cell.outputs):
                assert ast.unparse(ast.parse(cell.text)).count("language='he')") == 1


def test_translated_pictures_are_the_same_when_they_are_run_and_posters_run_right_to_left(false):
    cells = cells_in(translated(FIRST, false).encode())
    stored = {each.text: "".join(each.outputs[0].data.get("text/html", "")) for each in cells if each.outputs}
    (code,) = [each for each in stored if each.startswith("pictures.show(")]
    assert eval(code, {"pictures": tsq.pictures})._repr_html_() == stored[code]
    (opening,) = [drawn for each, drawn in stored.items() if "tsq.Lesson(" in each]
    assert re.search('<ul [^>]*dir="rtl"', opening)
    assert "direction=" in urlopen(re.search('src="(data:[^"]*)', opening)[1]).read().decode()


def test_written_posters_and_notes_have_no_english_left(false):
    quoted = [words for each in curriculum.LINKS.values() for words in (each.where, each.what)]
    found = []
    for path in catalogue.SHIPPED.glob("*.ipynb"):
        cells = (each for each in cells_in(translated(path, false).encode()) if not each.is_notebook_only)
        for output in (each for cell in cells for each in cell.outputs):
            drawn = "".join(output.data.get("text/html", ""))
            found += leaks(
                html.unescape(" ".join([CODE.sub(" ", drawn), *re.findall('alt="([^"]*)', drawn)]))
            )
    for path in catalogue.SHIPPED.glob("*/*.md"):
        found += english_in(CODE.sub(" ", translated(path, false)), quoted)
    assert sorted({*found}) == []


@pytest.mark.parametrize("is_translated", [False, True])
def test_an_edited_paragraph_stays_as_it_was_typed(false, tmp_path, is_translated):
    notebook = json.loads(translated(FIRST, false) if is_translated else FIRST.read_bytes())
    idea = [each for each in notebook["cells"] if each["cell_type"] == "markdown"][1]
    paragraphs = "".join(idea["source"]).split("\n\n")
    paragraphs[1 + is_translated] = "Come and play."
    idea["source"] = "\n\n".join(paragraphs)
    (path := tmp_path / "my-copy.ipynb").write_text(json.dumps(notebook))
    assert leaks(" ".join(as_shown(notebooks.read(path), false))) == ["Come", "and", "play"]


def test_an_unknown_language_is_refused(false, tmp_path):
    result = CliRunner().invoke(cli.main, ["lessons", str(tmp_path / "maths"), "--language", "xx"])
    assert (result.exit_code, (tmp_path / "maths").exists()) == (2, False)
    assert re.search(r"give one of en, .*he, not 'xx'", result.output)
