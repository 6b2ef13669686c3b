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
        self.options = Options(
            **{name: settings.flag(name, given.get(name, on)) for name, on in usual.items()}
        )
        self.fixed = given.keys() - {"clock"}
        self.minutes = _checked(minutes)
        self._work: dict[str, int] = {}
        self.choose({})

    def chosen(self, options: Mapping[str, bool]) -> Options:
        """Returns the options that these choices would lead to."""
        free = {name: options[name] for name in options.keys() & self._names - self.fixed}
        free |= {"clock": False} if self._support.time == "none" else {}
        free |= {"wheels": True} if self._support.pictures else {}
        return msgspec.structs.replace(self.options, **free)

    def choose(self, options: Mapping[str, bool]) -> None:
        self.options = self.chosen(options)

    def begin(self, options: Mapping[str, bool], minutes: float | None, code: str | None) -> None:
        """Takes the choices that were made on a start screen."""
        settings.known_keywords("The start screen", options, Options.__struct_fields__)
        self.minutes = _checked(minutes)
        self.choose(options)
        self.set_work(code)

    def set_work(self, code: str | None) -> None:
        self._set(codes.board_settings(code) if code and code.strip() else {})

    def _set(self, work: Mapping[str, int]) -> None:
        self._work = {name: work[name] for name in codes.BOARD_SETTINGS if name in work}
        self.choose({name: bool(on) for name, on in self._work.items()})
        if "minutes" in self._work and self._support.time != "none":
            extra = EXTRA_TIME if self._support.time == "extra" else 1
            self.minutes = min(
                extra * settings.amount("minutes", self._work["minutes"], MAX_MINUTES), MAX_MINUTES
            )
            self.choose({"clock": True})

    def saved(self, board: SavedBoard) -> SavedBoard:
        """Returns `board` with these options and settings."""
        return msgspec.structs.replace(board, options=msgspec.structs.asdict(self.options), work=self._work)

    def restore(self, game: AnyGame) -> None:
        """Takes the options and the time limit that a saved game was played with."""
        if game.board.options:
            self.choose(game.board.options)
            self._set(game.board.work)
            self.minutes = game.clock.minutes if game.clock else None

    def code_of(self, game: AnyGame) -> str:
        return codes.with_board_settings(game.code, self._work) if self._work else game.code

    def set_clock(self, game: AnyGame) -> None:
        if game.clock is None and (self.options.clock or self.minutes):
            game.clock = Clock()
        if game.clock and self.minutes:
            game.clock.minutes = self.minutes


def _checked(minutes: object) -> float | None:
    return None if minutes is None else settings.amount("minutes", minutes, MAX_MINUTES)
