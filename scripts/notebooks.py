"""Stores fresh results in lessons/ and examples/, and writes the teacher's notes. Run by `make lessons`."""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from tsq_widgets.classroom.reports import lesson_notes
from tsq_widgets.course import catalogue
from tsq_widgets.course.notebooks import KERNEL

ROOT = Path(__file__).parents[1]
STORED = sorted([*ROOT.glob("lessons/*.ipynb"), *ROOT.glob("examples/*.ipynb")])
METADATA = {"kernelspec": KERNEL, "language_info": {"name": "python"}, "voila": {"template": "times-square"}}


def notes() -> dict[Path, str]:
    folder = ROOT / "lessons/teachers-notes"
    return {folder / f"{stem}.md": lesson_notes.markdown(each) for stem, each in catalogue.shipped().items()}


def store(path: Path) -> None:
    """Runs a notebook, and stores each widget's stand-in and settings, but nothing that needs a kernel."""
    notebook = nbformat.read(path, 4)
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(
            notebook, kernel_name="python3", store_widget_state=False, record_timing=False
        )
        client.execute(
            cwd=folder, env={name: each for name, each in os.environ.items() if "TSQ_" not in name}
        )
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    notebook.metadata = nbformat.from_dict(METADATA)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]) if sys.argv[1:] else STORED:
        store(path)
    for path, text in notes().items():
        path.write_text(text, encoding="utf-8")
