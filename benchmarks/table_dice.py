"""Prints how often a roll offers a product from the chosen tables, for docs/reference/figures.md."""

import itertools
from typing import Any

import tsq_widgets as tsq

GAMES = 40
SETS = ((2, 5, 10), (2, 3, 4), (3, 4, 8), (6, 7), (6, 7, 8), (6, 7, 8, 9), (7, 9, 11, 12), (*range(2, 13),))
SCENARIOS = ("invasion", "transformation", "outnumbered")


def products_offered(game: Any, tables: tuple[int, ...]) -> list[tuple[int, int]]:
    """Returns each pair of dice that has a chosen table in it, and multiplies to a Zombie on the board."""
    pairs = itertools.permutations(game.dice, 2)
    return [(a, b) for a, b in pairs if a in tables and b <= 12 and a * b in game.targets]


def share_of_rolls(scenario: str, tables: tuple[int, ...], games: int, **settings: Any) -> float:
    """Plays whole games, and returns the share of their rolls that offered a product.

    The player takes every product on offer, and then plays as the weak bot does. No game is gentle, so every
    roll stands as it first fell.
    """
    offered = []
    for seed in range(games):
        game = tsq.new_game(scenario, seed=seed, level="tables", gentle=False, tables=tables, **settings)
        while not game.outcome:
            pairs = [] if game.position.choosing else products_offered(game, tables)
            if pairs and game.attack("{} * {}".format(*pairs[0])):
                continue
            game.play(move := tsq.bot_move(game, "weak"))
            if move.kind == "roll":
                offered.append("*" in game.rules.operations and bool(products_offered(game, tables)))
    return sum(offered) / len(offered)


def main() -> None:
    print("| Tables | Invasion, ordinary dice | Invasion | Transformation | Outnumbered |")
    print("|---|---|---|---|---|")
    for tables in (*((table,) for table in range(1, 13)), *SETS):
        shares = [share_of_rolls("invasion", tables, GAMES, table_dice=False)]
        shares += [share_of_rolls(scenario, tables, GAMES) for scenario in SCENARIOS]
        print(
            "|",
            " | ".join([", ".join(map(str, tables)), *(f"{each:.0%}" for each in shares)]),
            "|",
            flush=True,
        )


if __name__ == "__main__":
    main()
