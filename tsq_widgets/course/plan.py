"""The shape of a lesson."""

import json
from dataclasses import dataclass
from typing import Any

from tsq_widgets.course.pages import Page
from tsq_widgets.course.words import WORDS

PARTS = ("learn", "worked_turn", "prediction", "explore", "puzzles", "game", "progress", "talk")


class Use:
    """One of the public widgets with its settings, and a sentence to go above it."""

    def __init__(self, lead: str, widget: str, /, **settings: Any) -> None:
        self.lead, self.widget, self.settings = lead, widget, settings

    @property
    def source(self) -> str:
        written = (
            f"{name}={json.dumps(each) if isinstance(each, str) else each}"
            for name, each in self.settings.items()
        )
        return f"tsq.{self.widget}({', '.join(written)})"


@dataclass(frozen=True, kw_only=True)
class Notes:
    aim: str
    minutes: dict[str, int]  # by part
    questions: list[str]
    mistakes: list[str]  # besides those that the lesson treats
    easier: str
    harder: str
    talk: str  # what a good answer to the last question has in it
    curriculum: list[str]  # keys of curriculum.LINKS


@dataclass(frozen=True, kw_only=True)
class Plan:
    name: str
    title: str
    topic: str
    mascot: int  # a Strength
    goals: list[str]
    worked_turn: list[Page]
    prediction: list[Page]
    explore: Use | None = None
    puzzles: list[Page]
    game: Use
    talk: list[Page]
    treats: tuple[str, ...] = ()  # kinds of mistake. The class report points here for them
    notes: Notes

    @property
    def parts(self) -> list[str]:
        return [part for part in PARTS if part != "explore" or self.explore]

    @property
    def minutes(self) -> int:
        return sum(self.notes.minutes.values())

    def use(self, part: str) -> Use | None:
        progress = Use(WORDS["progress.lead"], "ProgressView")
        return {"explore": self.explore, "game": self.game, "progress": progress}.get(part)

    def lead(self, part: str) -> str:
        return use.lead if (use := self.use(part)) else WORDS.get(f"{part}.lead", "")


def minutes(*, watch: int, guess: int, puzzles: int, game: int, explore: int = 0) -> dict[str, int]:
    each = (1, watch, guess, explore, puzzles, game, 1, 3)
    return {part: count for part, count in zip(PARTS, each, strict=True) if count}
