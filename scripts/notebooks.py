"""Writes lessons/ from the course, and stores fresh results in it and in examples/. Run by `make lessons`."""

import os
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tsq_widgets.classroom import lesson_notes
from tsq_widgets.course import catalogue
from tsq_widgets.course.plan import Plan
from tsq_widgets.course.words import say

ROOT = Path(__file__).parents[1]
IMPORT = "import tsq_widgets as tsq"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
    "voila": {"template": "times-square"},
}
FOR_TEACHERS = (
    "Show squaring, set a game, and see who needs help. Each lesson opens on your notes for it. "
    "Pupils use [their own page](pupils-page.ipynb)."
)


def code(id_: str, source: str) -> NotebookNode:
    return new_code_cell(source, id=id_, metadata={"jupyter": {"source_hidden": True}})


def lesson(plan: Plan) -> list[NotebookNode]:
    cells = [
        new_markdown_cell(f"# {lesson_notes.name_of(plan)}\n\n{say('wake-up')}", id="title"),
        code("import", IMPORT),
        code("learn", f'lesson = tsq.Lesson("{plan.name}")\nlesson'),
    ]
    for part in plan.parts[1:]:
        use = plan.use(part)
        cells += [
            new_markdown_cell(f"## {say(f'{part}.heading')}\n\n{plan.lead(part)}", id=f"about-{part}"),
            code(part, use.source if use else f"lesson.{part}()"),
        ]
    for later in catalogue.plans()[catalogue.number(plan) + 1 :][:1]:
        link = f"**{say('next-lesson')}:** [{later.title}]({catalogue.file_stem(later)}.ipynb)"
        cells.append(new_markdown_cell(link, id="next"))
    return cells


def notebooks() -> dict[Path, list[NotebookNode]]:
    folder = ROOT / "lessons"
    return {folder / f"{catalogue.file_stem(plan)}.ipynb": lesson(plan) for plan in catalogue.plans()} | {
        folder / "pupils-page.ipynb": [code("import", IMPORT), code("page", "tsq.PupilsPage()")],
        folder / "teachers-page.ipynb": [
            new_markdown_cell(FOR_TEACHERS, id="about"),
            code("import", IMPORT),
            code("page", "tsq.TeachersPage()"),
        ],
    }


def notes() -> dict[Path, str]:
    folder = ROOT / "lessons/teachers-notes"
    return {
        folder / f"{catalogue.file_stem(plan)}.md": lesson_notes.markdown(plan) for plan in catalogue.plans()
    }


def store(path: Path, cells: list[NotebookNode]) -> None:
    """With each widget's stand-in, and nothing that needs the kernel that made it."""
    notebook = new_notebook(cells=cells)
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(
            notebook, kernel_name="python3", store_widget_state=False, record_timing=False
        )
        client.execute(
            cwd=folder, env={name: each for name, each in os.environ.items() if "TSQ_" not in name}
        )
    for output in (output for cell in cells for output in cell.get("outputs", [])):
        output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    notebook.metadata = nbformat.from_dict(METADATA)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path, text in notes().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    examples = {path: nbformat.read(path, 4).cells for path in sorted(ROOT.glob("examples/*.ipynb"))}
    for path, cells in (notebooks() | examples).items():
        store(path, cells)
