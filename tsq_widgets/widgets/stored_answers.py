"""Find the answers to a set of puzzles when nobody has signed in, as when nbgrader runs a notebook again."""

import os
from collections.abc import Iterable
from pathlib import Path

from tsq_widgets.activities.core import environment
from tsq_widgets.course import answer_sheets, marks
from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.language.sentences import listed, say
from tsq_widgets.progress.record import files
from tsq_widgets.progress.record.entries import id_of
from tsq_widgets.progress.record.files import Line
from tsq_widgets.storage.errors import FileError


def lines_for(page_set: PageSet) -> list[Line]:
    """Returns the lines of the pupil whose answers the notebook carries, or else the one pupil beside it.

    Raises FileError if several pupils could be meant.
    """
    here, records = Path.cwd(), sorted(environment.folder().glob(f"*{files.SUFFIX}"))
    notebooks = sorted(here.glob("*.ipynb"))
    in_use = here / Path(os.environ.get("JPY_SESSION_NAME") or "").name
    if is_grading := os.environ.get("NBGRADER_EXECUTION") == "autograde" and len(here.parents) > 2:
        # nbgrader runs a copy with no outputs, beside the teacher's own files for the assignment.
        course = here.parents[2]
        notebooks = sorted((course / "submitted" / here.parent.name / here.name).glob("*.ipynb"))
        teachers = course / "source" / here.name / "records"
        records = [
            each
            for each in sorted(here.glob(f"records/*{files.SUFFIX}"))
            if not (teachers / each.name).exists()
        ]
    elif in_use.is_file():
        notebooks = [in_use]
    sheets = (sheet.record for path in notebooks for sheet in answer_sheets.read(path))
    carried, beside = (_about(page_set, each) for each in (sheets, map(files.read, records)))
    # Whoever sits at an open notebook may be another pupil than the one whose record is beside it.
    whose = {
        id_of(line): line.pupil for line in carried or (beside if is_grading or not in_use.is_file() else ())
    }
    if len(whose) > 1:
        nameless = say("a pupil with no name")  # Babel misses it inside the list below.
        raise FileError(
            say(
                "There are answers here from {pupils}, so I can't tell whose score you "
                "want. Give your nickname first, or give the Puzzles one record with "
                "progress=.",
                pupils=listed([each or nameless for each in whose.values()]),
            )
        )
    return [*carried, *(line for line in beside if id_of(line) in whose)]


def _about(page_set: PageSet, records: Iterable[bytes]) -> list[Line]:
    return [line for each in records for line in marks.lines_about(page_set, files.decode(each, "").lines)]
