"""A widget and its settings, as a cell's output stores them, so that a home page can open it."""

import json
from typing import TYPE_CHECKING, Any

import msgspec

from tsq_widgets.course import cells
from tsq_widgets.language.sentences import in_english, say
from tsq_widgets.maths.rules import Rules
from tsq_widgets.storage.limits import check_version

if TYPE_CHECKING:
    from tsq_widgets.course.page_sets import PageSet

MIME = cells.MIME
VERSION = 2
_OF_PAGES = ("Puzzles", "Steps")
GAMES = ("Invasion", "Transformation", "Outnumbered", "ZombiesJr", "Practice", "Challenge")
IN_A_LESSON = (*GAMES, "Lesson", "Puzzles", "Steps", "ProgressView", "PowerUp", "TargetingWheel")
PICKED = "picked"  # As Practice's tables, this means the one that the pupil picked in a lesson.
# A notebook may be a stranger's, so it cannot name a file to write, or whose record to write in.
# Nor does it choose the language, which on a home page is the reader's.
NOT_CARRIED = ("save_to", "progress", "layout", "game", "language")


class WidgetCall(msgspec.Struct, frozen=True):
    """One of the public widgets, with its settings."""

    widget: str
    settings: dict[str, Any] = {}

    @property
    def page_set(self) -> "PageSet | None":
        from tsq_widgets.course import page_sets  # It loads every kind of question, and a board needs none.

        return page_sets.from_stored(self.settings) if self.widget in _OF_PAGES else None

    @property
    def takes_any_table(self) -> bool:
        """Whether it follows the times table that the pupil picks."""
        pages = self.page_set
        return bool(pages.by_table) if pages else self.settings.get("tables") == PICKED

    def for_table(self, table: int) -> "WidgetCall":
        """Returns it with the table already settled, if it would have followed the pupil's pick."""
        if not self.takes_any_table:
            return self
        if pages := self.page_set:
            return WidgetCall(self.widget, pages.by_table[table].stored())
        return WidgetCall(self.widget, self.settings | {"tables": [table]})

    def arguments(self) -> dict[str, Any]:
        """For the widget's class. JSON has no Rules, and no numbers as keys."""
        if pages := self.page_set:
            listed = (lambda table: pages.by_table[table].pages) if pages.by_table else pages.pages
            return {"questions" if self.widget == "Puzzles" else "pages": listed, "title": pages.title}
        given = dict(self.settings)
        if isinstance(rules := given.get("rules"), dict):
            given["rules"] = Rules(**rules)
        if weights := given.get("weights"):
            given["weights"] = msgspec.convert(weights, dict[int, float], str_keys=True)
        return given


def carried(use: WidgetCall) -> dict[str, Any]:
    """What a cell's output holds under MIME."""
    return {"version": VERSION, **json.loads(msgspec.json.encode(use, enc_hook=in_english))}


def call_in(data: Any) -> WidgetCall:
    from tsq_widgets.course import version_1

    version = msgspec.convert(data, dict[str, Any]).get("version")
    check_version(version, VERSION, say("This notebook"))
    use = msgspec.convert(data, WidgetCall)
    if version not in (1, VERSION) or use.widget not in IN_A_LESSON or use.settings.keys() & {*NOT_CARRIED}:
        raise ValueError(say("Its file is damaged."))
    return WidgetCall(use.widget, version_1.migrated(use.widget, use.settings)) if version == 1 else use
