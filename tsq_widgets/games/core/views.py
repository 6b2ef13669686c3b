"""Defines what the view of every game has, and how a scenario is presented."""

from typing import Literal, NamedTuple

import msgspec

Outcome = Literal["won", "lost"]


class News(msgspec.Struct, frozen=True):
    """A sentence about something that a move did, which the table alone may not make plain."""

    text: str
    art: str | None = None  # This names a card to show beside the sentence.


class GameView(msgspec.Struct, kw_only=True):
    scenario: str
    players: tuple[str, ...]
    to_move: str | None
    outcome: Outcome | None
    winners: tuple[str, ...]
    turn: int


class Star(msgspec.Struct):
    goal: str
    earned: bool


class Results(msgspec.Struct):
    """What is shown at the end of a game, or of the time allowed for it."""

    headline: str
    lines: list[tuple[str, str]]
    # A board adds these, because it knows who is looking.
    stars: list[Star] = []
    best: str | None = None


class Titles(NamedTuple):
    """What a scenario is called on a menu, a form or a plot."""

    name: str  # This tells the scenario from the others of its family.
    title: str
    short_title: str
    about: str


def clock_time(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
