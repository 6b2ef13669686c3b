"""What a teacher has chosen for a pupil: the focus of their week, their support, and what is hidden.

It reaches a pupil in a file beside their record, as their tasks do, so it follows them to any device.
"""

import contextlib
import datetime
import functools
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import msgspec

from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.language.sentences import listed, say, say_as
from tsq_widgets.progress.record.entries import Fact, Factor, Short
from tsq_widgets.storage import logs
from tsq_widgets.storage.disk import read_limited
from tsq_widgets.storage.limits import RECORD_MEGABYTES

if TYPE_CHECKING:  # Every board reads its pupil's guidance, and must not load the questions to do it.
    from tsq_widgets.questions.skills import Skill

NAME = "guidance.tsq-guidance.json"
EXTRA_TIME = 2  # A pupil with extra time has this many times as long.
Time = Literal["usual", "extra", "none"]
_ASKED = TABLES[1:]


class Focus(msgspec.Struct, frozen=True):
    tables: tuple[Factor, ...] = ()
    squares: bool = False

    def __bool__(self) -> bool:
        return bool(self.tables or self.squares)

    @property
    def name(self) -> str:
        if not self.tables:
            # Translators: These are square numbers, as the topic of a week.
            return say_as("square numbers", "Squares")
        if self.squares:
            # Translators: tables lists times tables, as in "3 and 4". Squares are square numbers.
            return say("Tables of {tables}, and squares", tables=listed(self.tables))
        # Translators: tables is one times table or a list of them, as in "3 and 4".
        return say("Tables of {tables}", tables=listed(self.tables))

    @property
    def facts(self) -> list[Fact]:
        """Its products, each with the smaller factor first. They go from 2 times to 12 times."""
        products = {(min(table, other), max(table, other)) for table in self.tables for other in _ASKED}
        return sorted(products | {(side, side) for side in _ASKED if self.squares})

    def covers(self, skill: "Skill") -> bool:
        if skill.kind in ("square", "root"):
            return self.squares
        if skill.kind == "division":
            return skill.a in self.tables
        return skill.kind == "fact" and any(
            one in self.tables and other > 1 for one, other in (skill.fact, skill.fact[::-1])
        )


class Support(msgspec.Struct, frozen=True, omit_defaults=True):
    """Each that is None is left to the pupil's groups, and then to the usual rule."""

    street: Short | None = None
    level: Short | None = None
    time: Time | None = None
    pictures: bool | None = None
    aloud: bool | None = None
    language: Short | None = None

    def over(self, other: "Support") -> "Support":
        chosen = {name: each for name, each in msgspec.structs.asdict(self).items() if each is not None}
        return msgspec.structs.replace(other, **chosen)


class Guidance(msgspec.Struct, frozen=True, omit_defaults=True):
    focuses: tuple[tuple[datetime.date, Focus], ...] = ()  # Each lasts from its day until the next one's.
    support: Support = Support()
    hidden: tuple[str, ...] = ()  # These are the ids of tiles on the home page.
    class_language: Short | None = None
    language_order: int = 0  # of the event that set the support's language. It differs if that is set again.

    def choice_of(self, code: str) -> str:
        """Returns a pupil's choice of language as it is recorded, with what the teacher has set."""
        return (
            f"{code}/{self.support.language}/{self.language_order}" if self.support.language else f"{code}/"
        )

    def language_after(self, choice: str) -> str | None:
        """Returns the language that was chosen last, by the teacher or by the pupil."""
        chosen = choice.partition("/")[0]
        return (chosen if choice == self.choice_of(chosen) else self.support.language or chosen) or None

    def focus_on(self, day: datetime.date) -> Focus:
        return next((focus for since, focus in reversed(self.focuses) if since <= day), Focus())


class GuidanceFile(msgspec.Struct, frozen=True):
    for_anyone: Guidance = Guidance()
    by_id: Mapping[str, Guidance] = {}

    def of(self, pupil_id: str | None) -> Guidance:
        return self.by_id.get(pupil_id or "", self.for_anyone)


def guidance_in(folder: Path | None, pupil_id: str | None) -> Guidance:
    return _read(folder / NAME, logs.stamp(folder / NAME)).of(pupil_id) if folder else Guidance()


@functools.lru_cache(maxsize=8)
def _read(path: Path, _stamp: tuple[int, ...]) -> GuidanceFile:
    with contextlib.suppress(OSError, msgspec.MsgspecError):  # The teacher's page writes it again.
        return msgspec.json.decode(read_limited(path, RECORD_MEGABYTES), type=GuidanceFile)
    return GuidanceFile()
