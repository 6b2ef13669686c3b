"""Read a lesson from its notebook without running it: each widget's output carries its settings."""

import functools
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from tsq_widgets.course.lesson import LessonPlan, Opening, Part
from tsq_widgets.course.widget_calls import (
    GAMES,
    MIME,
    WidgetCall,
    call_in,
    carried,
)
from tsq_widgets.course.words import say
from tsq_widgets.storage.disk import read_limited
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import NOTEBOOK_MEGABYTES

MAX_PARTS = 40
NOTEBOOK_ONLY = "notebook-only"  # the tag of a cell that is not shown on the pupils' page, or run on opening
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
_SHOWS_PAGES = re.compile(r"^tsq\.(Puzzles|Steps)\(", re.MULTILINE)


class _Output(msgspec.Struct):
    output_type: str
    data: dict[str, Any] = {}


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    id: str = ""
    metadata: dict[str, Any] = {}
    outputs: list[_Output] = []


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def read(path: Path) -> LessonPlan | None:
    """None for a notebook that is no lesson. Raises FileError for one that is broken."""
    content = read_limited(path, NOTEBOOK_MEGABYTES)
    try:
        return _lesson_in(path.stem, content)
    except (json.JSONDecodeError, UnicodeError, msgspec.ValidationError, RecursionError) as error:
        raise FileError(say("notebook.broken", name=path.name, cause=say("notebook.damaged"))) from error
    except (OSError, ValueError) as error:
        raise FileError(say("notebook.broken", name=path.name, cause=error)) from error


@functools.lru_cache(maxsize=32)
def _lesson_in(stem: str, content: bytes) -> LessonPlan | None:
    """Kept, so that the pupils of a live class share one copy."""
    return _lesson(stem, list(_parts(msgspec.convert(json.loads(content), _Notebook).cells)))


def _lesson(stem: str, parts: list[Part]) -> LessonPlan | None:
    own = [part.use for part in parts if part.use.widget in ("Lesson", "Puzzles", "Steps")]
    if not own:
        return None
    if len(parts) > MAX_PARTS:
        raise ValueError(say("notebook.too-long", limit=MAX_PARTS))
    sets = [*filter(None, (use.page_set for use in own))]
    opening = next((msgspec.convert(use.settings, Opening) for use in own if use.widget == "Lesson"), None)
    if not opening:
        opening = Opening(title=stem[:60] if sets[0].title == say("puzzles") else sets[0].title)
    numbered = re.fullmatch(r"(\d{1,3})-(.+)", stem)
    return LessonPlan(
        numbered[2] if numbered else stem, int(numbered[1]) if numbered else None, opening, parts
    )


def _parts(cells: list[_Cell]) -> Iterator[Part]:
    heading = lead = ""
    for number, cell in enumerate(cells, 1):
        source = "".join(cell.source)
        if cell.cell_type == "markdown":
            heading, lead = _heading_and_lead(source)
        if cell.cell_type != "code" or NOTEBOOK_ONLY in str(cell.metadata.get("tags")):
            continue
        uses = [call_in(output.data[MIME]) for output in cell.outputs if MIME in output.data]
        if re.search(r"tsq\.(Puzzles|Steps)\(", source) and any(
            each.output_type == "error" for each in cell.outputs
        ):
            raise ValueError(say("notebook.failed", cell=number))
        if _SHOWS_PAGES.search(source) and not cell.outputs:
            raise ValueError(say("notebook.not-run", cell=number))
        for use in uses:
            yield Part(cell.id, heading or _usual_heading(use), lead, use)
            heading = lead = ""


def _heading_and_lead(markdown: str) -> tuple[str, str]:
    """Its last heading below the title, and the first paragraph after that, as plain words."""
    *_, heading, rest = ["", *re.split(r"^#{2,6} +(.*)$", markdown, flags=re.MULTILINE)]
    paragraph = next((each for each in rest.split("\n\n") if each.strip() and not each.startswith("#")), "")
    return _plain(heading)[:30], _plain(paragraph[:1000])[:200]


def _plain(markdown: str) -> str:
    return " ".join(re.sub(r"!?\[([^\[\]]*)\]\([^()]*\)|\*\*|`", r"\1", markdown).split())


def _usual_heading(use: WidgetCall) -> str:
    if pages := use.page_set:
        return pages.title[:30]
    return say(
        "game"
        if use.widget in GAMES
        else {"Lesson": "learn", "ProgressView": "progress"}.get(use.widget, "explore")
    )


def written(cells: list[tuple[str, WidgetCall | None, str]]) -> str:
    """A notebook of folded cells, each with its source, its widget, and the HTML that stands in for that."""
    stored = [
        {
            "cell_type": "code",
            "id": f"cell-{number}",
            "metadata": {"jupyter": {"source_hidden": True}},
            "source": source,
            "execution_count": None,
            "outputs": [
                {
                    "output_type": "display_data",
                    "metadata": {},
                    "data": {MIME: carried(use), "text/html": html},
                }
            ]
            if use
            else [],
        }
        for number, (source, use, html) in enumerate(cells, 1)
    ]
    whole = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": KERNEL}, "cells": stored}
    return json.dumps(whole, indent=1) + "\n"
