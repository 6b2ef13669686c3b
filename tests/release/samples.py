"""Reads the samples that releases stored, and drives the two home pages as a browser does."""

import csv
import io
import json
from pathlib import Path

import tsq_widgets as tsq
from tests.widgets.helpers import ask, exported, state

DATA = Path(__file__).parents[1] / "data"
FIRST, LAST = DATA / "release-0.1", DATA / "release-a6b786e"


def sample(path):
    return json.loads(path.read_text(encoding="utf-8"))


def as_released(now, then):
    """Returns `now` without the fields that have been added since, and with its sentences as they were."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_released(*pair) for pair in zip(now, then, strict=True)]
    return then if isinstance(now, str) and isinstance(then, str) and then.endswith((".", "!", "?")) else now


def rows_by_name(text):
    return {row["Name"]: row for row in csv.DictReader(io.StringIO(text.lstrip("\ufeff")))}


def gradebook(report):
    ask(report, "refresh")
    return rows_by_name(exported(report, "csv"))


class Home:
    """The pupils' page, with one pupil signed in. A `backup` is a record that their browser kept."""

    def __init__(self, name, pupil_id=None, backup=None):
        self._page = tsq.PupilsPage()
        self.menu = self._page.children[0]
        ask(self.menu, "hand_over")
        files = [backup.read_bytes()] if backup else []
        pupil_id = json.loads(files[0].splitlines()[0])["pupil_id"] if backup else pupil_id
        ask(self.menu, "name", files, pupil=name, pupil_id=pupil_id)
        if state(self.menu)["desk"]["door"]:  # The folder has a class list.
            ask(self.menu, "pictures", pictures=["robot", "bakery"])

    @property
    def opened(self):
        return self._page.children[-1]

    def tabs(self, tile):
        """Opens each tab of a tile in turn, and yields its name."""
        ask(self.menu, "go", tile=tile)
        for at, name in enumerate(state(self.menu)["inside"]["tabs"]):
            ask(self.menu, "turn", tab=at)
            assert state(self.menu)["feedback"] is None
            yield name

    def waiting(self):
        """Returns the tasks that are not done, by name."""
        ask(self.menu, "go", tile=None)
        return {task["name"]: task for task in state(self.menu)["tasks"] if not task["done"]}

    def open_task(self, name):
        ask(self.menu, "go", tile=f"task/{self.waiting()[name]['id']}")
        return self.opened


def work_through(part, pages):
    """Sends what won each page in the release, and returns the part's stars."""
    for page in pages:
        for request in page["requests"]:
            ask(part, request["type"], **{name: each for name, each in request.items() if name != "type"})
        ask(part, "step", forward=True)
    return state(part)["stars"]
