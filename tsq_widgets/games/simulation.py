"""Plays many games with bots, for lessons on chance and for checking a game's balance."""

import statistics
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tsq_widgets.art import charts
from tsq_widgets.art.in_a_cell import image, sheet
from tsq_widgets.games.catalogue import AnyGame, bot_move, new_game
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.core.game import Skill
from tsq_widgets.games.core.views import Outcome
from tsq_widgets.games.own_bots.own_bot import BotFunction, OwnBot
from tsq_widgets.language.sentences import as_typed, joined, plural, say, say_as, shown
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import BotError

MAX_GAMES = 100_000
MAX_TURNS = 2000  # A game that is still going by then has stalled.


@dataclass(frozen=True, repr=False)
class Simulation:
    """The results of `simulate`. Each tuple has one entry for each game."""

    seeds: tuple[int, ...]  # `new_game` with one of these and the same settings deals that game again.
    outcomes: tuple[Outcome | None, ...]  # A game that stalled has None.
    turns: tuple[int, ...]
    winners: tuple[tuple[str, ...], ...]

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

    def rows(self) -> list[dict[str, object]]:
        """Returns a dict for each game, which pandas and Polars take as it is."""
        games = zip(self.seeds, self.outcomes, self.turns, self.winners, strict=True)
        return [
            {"game": at, "seed": seed, "outcome": end or "stalled", "turns": turns, "winners": "; ".join(won)}
            for at, (seed, end, turns, won) in enumerate(games, 1)
        ]

    def _repr_html_(self) -> str:
        bars, stalled = charts.bars_for(self.turns), self.outcomes.count(None)
        # Translators: This describes one bar of a chart: {games} games each took {turns} turns.
        heights = [say("Turns: {turns}, games: {games}", turns=turns, games=n) for turns, n in bars.items()]
        wins = Counter(name for names in self.winners for name in names)
        is_race = len({*filter(None, self.winners)}) > 1
        return sheet(
            say(
                "Games: {games}. Won: {won}. Lost: {lost}.",
                games=len(self),
                won=self.wins,
                lost=self.outcomes.count("lost"),
            ),
            [image(charts.bar_chart(bars, say("Turns that a game took")), joined(heights, ". "))],
            [
                say(
                    "Turns in a game: {least} to {most}. The median is {median:g}.",
                    least=min(self.turns),
                    most=max(self.turns),
                    median=self.median_turns,
                ),
                say("Games that never ended: {count}.", count=stalled) if stalled else "",
            ],
            [
                # Translators: {count} is the number of games that this player won.
                plural("{player} won {count}", "{player} won {count}", won, player=name)
                for name, won in wins.most_common()
                if is_race
            ],
        )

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
    bot: BotFunction | Mapping[str, BotFunction] | None = None,
    progress_bar: bool = True,
    **game_settings: Any,
) -> Simulation:
    """Lets a bot play every seat of many deals, and returns how each game ended.

    `bot` is a function of your own that takes the game and returns a move. It plays every seat, unless you
    map players' names to functions. Our bot of this `skill` plays the other seats. A bot that goes wrong
    raises BotError.

    One seed gives the same deals to every bot. Other keywords go to `new_game`.
    """
    settings.one_of("skill", skill, ("strong", "weak"))
    chance = Chance(seed_or_new(seed), "simulate")
    seeds = tuple(chance.below(2**48) for _ in range(settings.whole("games", games, 1, MAX_GAMES)))
    # A bad setting is named before a bar is drawn.
    own = _own_bots(bot, new_game(scenario, **game_settings).players)
    ends: list[tuple[int, Outcome | None, int, tuple[str, ...]]] = []
    for each in _with_bar(seeds, scenario) if settings.flag("progress_bar", progress_bar) else seeds:
        game = new_game(scenario, seed=each, **game_settings)
        try:
            turns = _play(game, skill, own)
        except BotError as error:
            when = say("This was on turn {turn} of game {number}.", turn=game.turn, number=len(ends) + 1)
            error.args = (joined([error, when], "\n"),)
            error.game, error.found = game, Simulation(*zip(*ends, strict=True)) if ends else None
            raise
        ends.append((each, game.outcome, turns, game.winners))
    return Simulation(*zip(*ends, strict=True))


def _own_bots(given: object, players: tuple[str, ...]) -> dict[str | None, OwnBot]:
    if isinstance(given, Mapping):
        return {settings.one_of("Each name in bot", name, players): OwnBot(given[name]) for name in given}
    return {} if given is None else dict.fromkeys(players, OwnBot(given))


def _play(game: AnyGame, skill: Skill, own: dict[str | None, OwnBot]) -> int:
    """Plays the game to its end, and returns how many turns it took."""
    turn = game.turn
    while not game.outcome and game.turn < MAX_TURNS:
        turn = game.turn
        game.play(bot.move(game) if (bot := own.get(game.to_move)) else bot_move(game, skill))
    if own and not game.outcome:
        raise BotError(
            # Translators: {bot} is the name of a pupil's Python function.
            plural(
                "Your bot {bot} played {count} turn, and the game was still not over. "
                "Is there a move that it never makes?",
                "Your bot {bot} played {count} turns, and the game was still not over. "
                "Is there a move that it never makes?",
                MAX_TURNS,
                bot=as_typed(next(iter(own.values())).name),
            )
        )
    return turn if game.outcome else MAX_TURNS


def _with_bar(seeds: tuple[int, ...], scenario: str) -> Any:
    from tqdm.auto import tqdm  # In a notebook this loads ipywidgets, which games do not need.

    # tqdm's monitor is turned off because it is a thread, and a kernel in a browser has no threads.
    bar = type("Bar", (tqdm,), {"monitor_interval": 0})
    # Translators: This is the unit on a progress bar, as in "25.3 games/s".
    unit = shown(say_as("unit", "games"))
    return bar(seeds, desc=scenario, unit=f" {unit}", leave=False)
