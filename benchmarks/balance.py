"""How long each game lasts, and how often it is won, for both bots. Prints the table in docs/balance.md."""

from typing import Any

import tsq_widgets as tsq

GAMES = 100
LEVELS = ("adding", "tables", "squares", "rulebook")
ROWS: list[tuple[str, dict[str, Any]]] = [
    *((game, {"level": level}) for game in ("invasion", "transformation", "outnumbered") for level in LEVELS),
    ("transformation", {"level": "squares", "relapse": True}),
    ("outnumbered", {"level": "rulebook", "hard": True}),
    ("outnumbered", {"level": "rulebook", "zombie_cards": "all"}),
    ("outnumbered", {"level": "squares", "zombie_cards": "all", "heroes": 2}),
    ("outnumbered", {"level": "rulebook", "zombie_cards": "all", "heroes": 2}),
]


def main() -> None:
    print("| Game | Settings | Weak: turns | Weak: won | Strong: turns | Strong: won | Stalled |")
    print("|---|---|---|---|---|---|---|")
    for scenario, settings in ROWS:
        found = [
            tsq.simulate(scenario, GAMES, skill, 1, progress_bar=False, **settings)
            for skill in ("weak", "strong")
        ]
        cells = [scenario, "`" + ", ".join(f"{name}={value!r}" for name, value in settings.items()) + "`"]
        for each in found:
            cells += [
                f"{each.median_turns:g} ({min(each.turns)} to {max(each.turns)})",
                f"{each.win_rate:.0%}",
            ]
        print(
            "|", " | ".join([*cells, str(sum(each.outcomes.count(None) for each in found))]), "|", flush=True
        )


if __name__ == "__main__":
    main()
