"""The pupils' page shows a lesson's words and pictures, and nothing that is meant for the teacher."""

import json
import shutil
from pathlib import Path

import msgspec
import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

import tsq_widgets as tsq
from tests.widgets.helpers import ask, state
from tsq_widgets.activities.core.tiles import lesson_tabs
from tsq_widgets.classroom.reports import lesson_notes
from tsq_widgets.course import catalogue, notebooks
from tsq_widgets.course.cells import NOTEBOOK_ONLY
from tsq_widgets.language import prose

RELEASED_TEMPLATE = Path(__file__).parents[1] / "data/release-a6b786e/template.ipynb"
DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
HIDDEN = {"tags": [NOTEBOOK_ONLY]}


def lesson_of(folder, *cells, questions=("7 x 8",)):
    """Returns a lesson of these cells, followed by a cell of puzzles."""
    shown = new_output("display_data", tsq.Puzzles(questions)._repr_mimebundle_()[0])
    cells = [new_markdown_cell(each) if isinstance(each, str) else each for each in cells]
    cells += [new_markdown_cell("## Puzzles"), new_code_cell("", outputs=[shown])]
    nbformat.write(new_notebook(cells=cells), folder / "mine.ipynb")
    return notebooks.read(folder / "mine.ipynb")


def words(lesson):
    return {tab.name: prose.text_of(tab.prose) for tab in lesson_tabs(lesson)}


@pytest.mark.parametrize("stem", catalogue.shipped())
def test_each_of_our_lessons_shows_its_idea_with_pictures_and_no_notes(stem):
    lesson = catalogue.shipped()[stem]
    idea = lesson_tabs(lesson)[1]
    assert (idea.name, idea.use) == ("The idea", None)
    assert len(prose.text_of(idea.prose)) > 150
    assert {each.address[:18] for each in prose.images_in(idea.prose)} == {"data:image/svg+xml"}
    shown, notes = " ".join(words(lesson).values()), lesson.opening.notes
    assert [each for each in (notes.aim, notes.easier, notes.harder, "Python") if each in shown] == []


@pytest.mark.parametrize("template", [RELEASED_TEMPLATE, catalogue.SHIPPED / catalogue.TEMPLATE])
def test_a_lesson_from_the_template_shows_no_instructions(tmp_path, template):
    shutil.copy(template, tmp_path / "sevens.ipynb")
    (menu,) = tsq.PupilsPage().children
    ask(menu, "go", tile=state(menu)["shelves"][1]["tiles"][0]["id"])
    assert state(menu)["inside"]["tabs"] == ["Learn", "Puzzles", "Play", "Progress"]
    assert state(menu)["inside"]["prose"] == []


def test_a_teachers_words_among_the_released_instructions_are_kept(tmp_path):
    notebook = nbformat.read(RELEASED_TEMPLATE, 4)
    notebook.cells[0].source = notebook.cells[0].source.replace("Your own lesson", "Sevens\n\nCount in 7s.")
    nbformat.write(notebook, tmp_path / "sevens.ipynb")
    assert words(notebooks.read(tmp_path / "sevens.ipynb"))["Learn"] == "Count in 7s."


def test_what_is_tagged_or_hidden_in_the_notebook_is_not_shown(tmp_path):
    key = new_output("display_data", {"text/html": "<table><tr><td>56</td></tr></table>"})
    lesson = lesson_of(
        tmp_path,
        "## Think\n\nCount on. <!-- 56 --><span hidden>56</span>",
        new_markdown_cell("The answer is 56.", metadata=HIDDEN),
        new_code_cell("key", outputs=[key]),
        "## In Python\n\nRun this.",
        new_code_cell("7 * 8", metadata=HIDDEN),
    )
    assert words(lesson) == {"Think": "Count on.", "Puzzles": ""}


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("7 * 8 * 2 < 200 & more", "7 * 8 * 2 < 200 & more"),
        ("**Bold**, _leaning_ and `<b>`", "Bold, leaning and <b>"),
        ("```\n## Not a heading\n```", "## Not a heading"),
        ("[A link](javascript:run())", "A link"),
        ("Hi<script>run()</script><style>p { run() }</style>", "Hi"),
        ('<p onclick="run()" style="background: url(run())">Hi</p><iframe src="run()"></iframe>', "Hi"),
        ('Hi <img src="https://example.org/run()" onerror="run()">', "Hi"),
        ("Hi ![](data:text/html,run())", "Hi"),
        ("<b>" * 5000 + "Hi", "Hi"),
    ],
    ids=lambda each: each[:20],
)
def test_a_teachers_text_stays_text(tmp_path, markdown, text):
    tab = lesson_tabs(lesson_of(tmp_path, f"Idea\n---\n\n{markdown}"))[0]
    assert (tab.name, prose.text_of(tab.prose)) == ("Idea", text)
    assert "run()" not in json.dumps(msgspec.to_builtins(tab.prose))


def test_a_pasted_picture_is_shown_and_the_teacher_is_told_of_a_linked_one(tmp_path):
    pasted = new_markdown_cell("## Pasted\n\n![A dot](<attachment:a dot.png>)")
    pasted.attachments = {"a dot.png": {"image/png": DOT}}
    lesson = lesson_of(tmp_path, pasted, "## Linked\n\n![A cat](cat.png)")
    assert [prose.images_in(tab.prose) for tab in lesson_tabs(lesson)] == [
        [prose.ProseImage(f"data:image/png;base64,{DOT}", "A dot")],
        [prose.ProseImage(None, "A cat")],
        [],
    ]
    (told,) = lesson_notes.sections(lesson)[-1].lines
    assert "“Linked”" in told


def test_a_cell_past_the_limit_is_replaced_by_a_sentence(tmp_path):
    lesson = lesson_of(tmp_path, "## Long", "a " * notebooks.MAX_MARKDOWN)
    assert words(lesson)["Long"] == "There is more to read here, in the lesson's notebook."


def test_notes_and_answers_that_were_never_tagged_stay_with_the_teacher(tmp_path):
    lesson = lesson_of(
        tmp_path,
        "## Think\n\nCount on.\n\n**Teacher's note:** Expect 54.\n\nAnswer: 56",
        "## Answers\n\n1. 56\n\n### Harder\n\n63",
        "## Notes for the teacher\n\nSit them in pairs.",
        "## Check your answers\n\nLook again.",
    )
    assert words(lesson) == {"Think": "Count on.", "Check your answers": "Look again.", "Puzzles": ""}
