"""Describes the last move of a game that has been wound back, for a replay."""

from typing import Any

from msgspec.structs import replace

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.feedback import Feedback
from tsq_widgets.games.core.views import News
from tsq_widgets.games.times_square.game import TimesSquareGame
from tsq_widgets.games.times_square.table.moves import Attack
from tsq_widgets.games.zombies_jr.game import ZombiesJrGame
from tsq_widgets.language.sentences import listed, say, wording
from tsq_widgets.maths.checking.checker import check

_MOVES = {
    # Translators: {dice} lists the numbers that were rolled.
    "roll": wording("{player} rolls {dice}."),
    # Translators: {target} is the Zombie's number.
    "attack": wording("{player} hits Zombie {target}!"),
    "end_turn": wording("{player} ends the turn."),
    "reveal": wording("{player} turns over a card."),
}
_ANY_OTHER_MOVE = wording("{player} plays a card.")


def of_table(game: TimesSquareGame) -> Feedback | None:
    if not game.history:
        return feedback.of_move([News(say("This is how the game began.")), *game.news()])
    move, before = game.history[-1]
    facts: dict[str, Any] = {"player": game.mover(move, before), "dice": listed(game.dice or "-")}
    working: dict[str, Any] = {}
    if isinstance(move, Attack):
        # The answer is checked only to write its sum out neatly. The save decides what it hit.
        verdict = check(move.text, before.faces)
        facts["target"] = next(
            (each.strength for each in before.zombies if each not in game.position.zombies), "?"
        )
        working = {"tone": "hit", "reading": verdict.reading or move.text, "steps": list(verdict.steps)}
    told = feedback.of_move([News(_MOVES.get(move.kind, _ANY_OTHER_MOVE)(**facts)), *game.news()])
    return told and replace(told, **working)


def of_town(game: ZombiesJrGame) -> Feedback | None:
    if not game.history:
        return feedback.news(say("This is how the game began."))
    move, before = game.history[-1]
    # Translators: {move} describes what the player did, such as "Roll the die".
    described = say("{player}: {move}", player=game.mover(move, before), move=move)
    return feedback.of_move(game.news() or [News(described)])
