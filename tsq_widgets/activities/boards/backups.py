"""Keeps a browser's copy of a save up to date. It is sent whole at first, and then as numbered additions."""

import bisect
import itertools
import json
import secrets
from typing import Any

import msgspec

from tsq_widgets.activities.core.protocol import Query
from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.language.sentences import in_english


class Addition(msgspec.Struct, kw_only=True):
    token: str
    slot: str
    owner: str | None  # This is a pupil's id.
    scenario: str
    number: int
    keep: int  # This many of the browser's moves still stand.
    added: list[Any]
    # This is the save without its history. It is text, because JavaScript would round a large seed.
    head: str
    players: tuple[str, ...]
    over: bool


class CatchUp(Query, tag="backup"):
    answer = Addition
    token: str | None = None  # This identifies the game that the browser has a copy of.
    number: int = 0  # This is the number of the last move in that copy.

    def counts_in_a_pause(self) -> bool:
        return True  # The copy must not miss the last move before a pause.


class Backup:
    """Numbers a game's moves for the browser's copy.

    Numbers only rise, so a move made after an undo is never taken for the one that was undone.
    """

    def __init__(self, game: AnyGame, slot: str | None = None) -> None:
        self.token = secrets.token_hex(8)
        # The browser keeps the game under this key, even after it is opened again.
        self.slot = slot or self.token
        self._game = game
        self._moves: list[object] = []
        self._numbers: list[int] = []
        self._counter = itertools.count(1)

    def addition(self, has: CatchUp) -> Addition:
        past = self._game.history
        while self._moves and (
            len(self._moves) > len(past) or self._moves[-1] is not past[len(self._moves) - 1]
        ):
            del self._moves[-1], self._numbers[-1]
        for move in past[len(self._moves) :]:
            self._moves.append(move)
            self._numbers.append(next(self._counter))
        keep = bisect.bisect_right(self._numbers, has.number) if has.token == self.token else 0
        save = msgspec.to_builtins(self._game.to_save(since=keep), enc_hook=in_english)
        return Addition(
            token=self.token,
            slot=self.slot,
            owner=self._game.board.pupil_id,
            scenario=self._game.scenario,
            number=self._numbers[-1] if self._numbers else 0,
            keep=keep,
            added=save.pop("history"),
            head=json.dumps(save),
            players=self._game.players,
            over=self._game.outcome is not None,
        )
