"""A teacher's tools and pupils' home pages on one class, as plain objects."""

import csv
import io

import tsq_widgets as tsq
from benchmarks import missions
from tests.widgets.helpers import ask, exported, state
from tsq_widgets.activities.core import environment
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.widgets.front_pages import _FrontPage


def tool(tile, in_class=""):
    page = tsq.TeachersPage()
    if in_class:
        ask(page.children[0], "class", name=in_class)
    ask(page.children[0], "go", tile=tile)
    return page.children[1]


def register_of(groups):
    """From each pupil's name to their group."""
    register = tool("register")
    ask(register, "names", text="\n".join(["Name", *groups]))
    for name, group in groups.items():
        ask(register, "group", name=group)
        ask(register, "put", key=key_of(register, name), group=group)
    return register


def key_of(register, name):
    ask(register, "refresh")
    (key,) = (row["key"] for row in state(register)["rows"] if row["label"] == name)
    return key


def gradebook(report):
    ask(report, "refresh")
    return {row["Name"]: row for row in csv.DictReader(io.StringIO(exported(report, "csv").lstrip("\ufeff")))}


class Pupil:
    """With a `folder` they are a pupil of that class. Otherwise only links and codes reach them."""

    def __init__(self, name, folder=None):
        self.record = tsq.Progress(pupil=name)
        if folder:
            room = tsq.Classroom(folder)
            self.record = ([each for each in room.pupils if each.name == name] or room.add([name]))[
                0
            ].progress
        self.page = _FrontPage("PupilsPage", Desk(self.record), lessons=environment.lessons())
        self.home = self.page.children[0]

    @property
    def opened(self):
        return self.page.children[1]

    def tasks(self):
        ask(self.home, "go", tile=None)
        return {each["name"]: each["done"] for each in state(self.home)["tasks"]}

    def open_task(self, name):
        self.tasks()
        id_ = next(
            each["id"] for each in state(self.home)["tasks"] if each["name"] == name and not each["done"]
        )
        ask(self.home, "go", tile=f"task/{id_}")
        return self

    def answer_a_round(self, right=99):
        """The first so many are right."""
        activity = self.opened._activity
        while question := activity.round.question:
            knows = len(activity.round.asked) <= right
            if activity.round.mode == "check":
                ask(self.opened, "give", text=str(int(question.answer) + (not knows)), seconds=2)
            else:
                missions.answer(activity, question, knows)

    def finish_the_game(self):
        game = self.opened._activity.game
        while not game.outcome:
            game.play(tsq.bot_move(game))

    def text(self, **which):
        """They copy it, so the next one follows on from it."""
        text = ask(view := tsq.ProgressView(self.record), "hand_in", **which)["text"]
        ask(view, "copied")
        return text
