"""Decides which Zombie an answer hits."""

import dataclasses

from msgspec.structs import replace

from tsq_widgets.games.times_square.events import rules_now
from tsq_widgets.games.times_square.table import hero_rows
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.moves import Attack
from tsq_widgets.games.times_square.table.pieces import GRID, Zombie
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.storage.errors import IllegalMove


def aim(attack: Attack, position: Position, settings: Settings) -> tuple[int | None, Verdict]:
    """Returns the place of the Zombie that is hit, or None, and the verdict.

    A sum that makes any Zombie's Strength hits, whichever Zombie was picked.
    """
    meant, rules = _meant(attack, position.zombies), rules_now(position, settings)
    chosen = None if attack.card is None and attack.target is None else meant[0].strength
    verdict = judge(attack.text, position.faces, position.targets, rules, chosen)
    if verdict.reason == "operation-off" and rules != settings.rules:
        usually = judge(attack.text, position.faces, position.targets, settings.rules, chosen)
        if usually.reason != "operation-off":
            # Translators: The Fog is an Event card, which forbids multiplying.
            verdict = dataclasses.replace(verdict, message=say("The Fog hides × this turn. Try another way."))
    if verdict.status != "hit":
        return None, verdict
    hit = [zombie for zombie in position.zombies if zombie.strength == verdict.target]
    best = max(hit, key=lambda zombie: (zombie in meant, worth(position, position.place_of(zombie.id))))
    return position.place_of(best.id), verdict


def worth(position: Position, place: int) -> int:
    """Returns how much it helps to hit the Zombie here, which decides between equal Strengths."""
    if position.face_down:
        return hero_rows.danger(position, place) if hero_rows.is_behind(place) else 0
    return place - GRID in range(len(position.heroes))


def spend(position: Position, faces: tuple[int, ...]) -> Position:
    spent = {at: replace(position.dice[at], used=True) for at in position.dice_for(faces)}
    return position.with_dice(spent).but(hits=position.hits + 1)


def _meant(attack: Attack, zombies: list[Zombie]) -> list[Zombie]:
    if attack.card is not None:
        zombies = [zombie for zombie in zombies if zombie.id == attack.card]
        if not zombies:
            raise IllegalMove(say("That Zombie is not in play."))
        if attack.target not in (None, zombies[0].strength):
            raise IllegalMove(
                # Translators: A Zombie is called by its number, as in Zombie 24.
                say(
                    "That card is Zombie {strength}, not Zombie {target}.",
                    strength=zombies[0].strength,
                    target=attack.target,
                )
            )
    elif attack.target is not None:
        zombies = [zombie for zombie in zombies if zombie.strength == attack.target]
        if not zombies:
            # Translators: A Zombie is called by its number, as in Zombie 24.
            raise IllegalMove(say("There is no Zombie {strength} to attack.", strength=attack.target))
    return zombies
