"""Prints how long each game lasts, and how often each bot wins it, for docs/reference/figures.md."""

from typing import Any

import tsq_widgets as tsq

LEVELS = ("adding", "tables", "squares", "rulebook")
Rows = list[tuple[str, dict[str, Any]]]
TIMES_SQUARE: Rows = [
    *((game, {"level": level}) for game in ("invasion", "transformation", "outnumbered") for level in LEVELS),
    ("transformation", {"level": "squares", "relapse": True}),
    ("outnumbered", {"level": "rulebook", "hard": True}),
    ("outnumbered", {"level": "rulebook", "zombie_cards": "all"}),
    ("outnumbered", {"level": "squares", "zombie_cards": "all", "heroes": 2}),
    ("outnumbered", {"level": "rulebook", "zombie_cards": "all", "heroes": 2}),
]
ZOMBIES_JR: Rows = [
    ("classic", {"players": 3}),
    ("team", {"players": 4}),
    *(("cooperative", {"players": players}) for players in (2, 3, 4)),
]


def table(rows: Rows, weak_games: int, strong_games: int) -> None:
    print("| Game | Settings | Weak: turns | Weak: won | Strong: turns | Strong: won | Stalled |")
    print("|---|---|---|---|---|---|---|")
    for scenario, settings in rows:
        found = [
            tsq.simulate(scenario, weak_games, "weak", 1, progress_bar=False, **settings),
            tsq.simulate(scenario, strong_games, "strong", 1, progress_bar=False, **settings),
        ]
        cells = [scenario, "`" + ", ".join(f"{name}={value!r}" for name, value in settings.items()) + "`"]
        for each in found:
            cells += [
                f"{each.median_turns:g} ({min(each.turns)} to {max(each.turns)})",
                f"{each.win_rate:.0%}",
            ]
        cells.append(str(sum(each.outcomes.count(None) for each in found)))
        print("|", " | ".join(cells), "|", flush=True)
    print()


if __name__ == "__main__":
    table(TIMES_SQUARE, 100, 100)
    table(ZOMBIES_JR, 100, 1000)
