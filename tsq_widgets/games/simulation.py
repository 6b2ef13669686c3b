"""Plays many games with bots, for lessons on chance and for checking a game's balance."""

import statistics
from dataclasses import dataclass
from typing import Any

from tsq_widgets.games.catalogue import AnyGame, bot_move, new_game
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.core.game import Skill
from tsq_widgets.games.core.views import Outcome
from tsq_widgets.storage import settings

MAX_GAMES = 100_000
MAX_TURNS = 2000  # A game that is still going by then has stalled.


@dataclass(frozen=True, repr=False)
class Simulation:
    """The results of `simulate`. Each tuple has one entry for each game."""

    seeds: tuple[int, ...]  # `new_game` with one of these and the same settings deals that game again.
    outcomes: tuple[Outcome | None, ...]  # A game that stalled has None.
    turns: tuple[int, ...]

    def __len__(self) -> int:
        return len(self.seeds)

    @property
    def wins(self) -> int:
        return self.outcomes.count("won")

    @property
    def win_rate(self) -> float:
        return self.wins / len(self)

    @property
    def median_turns(self) -> float:
        return statistics.median(self.turns)

    def __repr__(self) -> str:
        ends = f"{self.wins} won, {self.outcomes.count('lost')} lost"
        if stalled := self.outcomes.count(None):
            ends += f", {stalled} stalled"
        turns = f"{min(self.turns)} to {max(self.turns)} turns, median {self.median_turns:g}"
        return f"<Simulation: {ends}; {turns}>"


def simulate(
    scenario: str,
    games: int = 100,
    skill: Skill = "strong",
    seed: int | None = None,
    *,
    progress_bar: bool = True,
    **game_settings: Any,
) -> Simulation:
    """Lets a bot play every seat of many deals, and returns how each game ended.

    One seed gives the same deals to either skill. Other keywords go to `new_game`.
    """
    settings.one_of("skill", skill, ("strong", "weak"))
    chance = Chance(seed_or_new(seed), "simulate")
    seeds = tuple(chance.below(2**48) for _ in range(settings.whole("games", games, 1, MAX_GAMES)))
    new_game(scenario, **game_settings)  # A bad setting is named before a bar is drawn.
    each_seed = _with_bar(seeds, scenario) if settings.flag("progress_bar", progress_bar) else seeds
    ends = [_play(new_game(scenario, seed=each, **game_settings), skill) for each in each_seed]
    return Simulation(seeds, tuple(outcome for outcome, _ in ends), tuple(turns for _, turns in ends))


def _play(game: AnyGame, skill: Skill) -> tuple[Outcome | None, int]:
    turn = game.turn
    while not game.outcome and turn < MAX_TURNS:
        turn = game.turn
        game.play(bot_move(game, skill))
    return game.outcome, turn


def _with_bar(seeds: tuple[int, ...], scenario: str) -> Any:
    from tqdm.auto import tqdm  # In a notebook this loads ipywidgets, which games do not need.

    # tqdm's monitor is turned off because it is a thread, and a kernel in a browser has no threads.
    bar = type("Bar", (tqdm,), {"monitor_interval": 0})
    return bar(seeds, desc=scenario, unit=" games", leave=False)
