"""Holds a board's own settings. The cell's settings win over a code's, and a code's over the pupil's.

The support that a teacher has chosen for the pupil wins over them all.
"""

from collections.abc import Mapping

import msgspec

from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.clock import Clock
from tsq_widgets.games.core.saves import SavedBoard
from tsq_widgets.progress.journey.guidance import EXTRA_TIME, Support
from tsq_widgets.storage import settings

MAX_MINUTES = 600


class Options(msgspec.Struct, frozen=True):
    clock: bool
    hints: bool
    wheels: bool
    fill_in: bool
    real_dice: bool = False


class HouseRules:
    def __init__(
        self, usual: Mapping[str, bool], given: Mapping[str, object], minutes: object, support: Support
    ) -> None:
        self._names, self._support = usual.keys(), support
        self._chosen = Options(
            **{name: settings.flag(name, given.get(name, on)) for name, on in usual.items()}
        )
        self.fixed = given.keys() - {"clock"}
        self._minutes = _checked(minutes)
        self._work: dict[str, int] = {}

    @property
    def options(self) -> Options:
        clock = self._chosen.clock and self._support.time != "none"
        return msgspec.structs.replace(
            self._chosen, clock=clock, wheels=self._chosen.wheels or bool(self._support.pictures)
        )

    @property
    def minutes(self) -> float | None:
        if "minutes" not in self._work:
            return self._minutes
        extra = EXTRA_TIME if self._support.time == "extra" else 1
        return None if self._support.time == "none" else min(extra * self._work["minutes"], MAX_MINUTES)

    def chosen(self, options: Mapping[str, bool]) -> Options:
        """Returns the options that these choices would lead to, before any support."""
        free = {name: options[name] for name in options.keys() & self._names - self.fixed}
        return msgspec.structs.replace(self._chosen, **free)

    def choose(self, options: Mapping[str, bool]) -> None:
        self._chosen = self.chosen(options)

    def begin(self, options: Mapping[str, bool], minutes: float | None, code: str | None) -> None:
        """Takes the choices that were made on a start screen."""
        settings.known_keywords("The start screen", options, Options.__struct_fields__)
        self._minutes = _checked(minutes)
        self.choose(options)
        self.set_work(code)

    def set_work(self, code: str | None) -> None:
        self._set(codes.board_settings(code) if code and code.strip() else {})

    def _set(self, work: Mapping[str, int]) -> None:
        self._work = {name: work[name] for name in codes.BOARD_SETTINGS if name in work}
        self.choose({name: bool(on) for name, on in self._work.items()})
        if "minutes" in self._work:
            self._minutes = _checked(self._work["minutes"])
            self.choose({"clock": True})

    def saved(self, board: SavedBoard) -> SavedBoard:
        """Returns `board` with these options and settings."""
        return msgspec.structs.replace(board, options=msgspec.structs.asdict(self._chosen), work=self._work)

    def restore(self, game: AnyGame) -> None:
        """Takes the options and the time limit that a saved game was played with."""
        if game.board.options:
            self.choose(game.board.options)
            self._set(game.board.work)
            self._minutes = game.clock.minutes if game.clock else None

    def code_of(self, game: AnyGame) -> str:
        return codes.with_board_settings(game.code, self._work) if self._work else game.code

    def give_support(self, support: Support, game: AnyGame) -> None:
        """Takes the support of a pupil who has just sat down. A game that has begun keeps its clock."""
        before, self._support = self._support, support
        if before.time != support.time and not game.history:
            game.clock = None
            self.set_clock(game)

    def set_clock(self, game: AnyGame) -> None:
        if game.clock is None and (self.options.clock or self.minutes):
            game.clock = Clock()
        if game.clock and self.minutes:
            game.clock.minutes = self.minutes


def _checked(minutes: object) -> float | None:
    return None if minutes is None else settings.amount("minutes", minutes, MAX_MINUTES)
