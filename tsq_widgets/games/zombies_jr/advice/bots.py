"""Bots for any seat. Each is given only the position as its own player sees it."""

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.zombies_jr import decisions, fights, timing
from tsq_widgets.games.zombies_jr.advice import tactics
from tsq_widgets.games.zombies_jr.odds import WINNING_ROLL
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table import moves
from tsq_widgets.games.zombies_jr.table.moves import PlayCard
from tsq_widgets.games.zombies_jr.table.position import Played, Position
from tsq_widgets.maths.solving.solver import easiest, easy_hits

WHIM = 4  # The weak bot plays a card about once in this many chances.
# This scores how much each card helps the player whom it is played on.
_HELPS = {"big_wheel": 3, "narf_gun": 3, "grandma_rules": 2, "game_box": -3, "time_out": -3, "toy_cars": -2}


def choose(position: Position, seat: int, rules: TownRules, chance: Chance, *, strong: bool) -> Move:
    task = position.task
    plays = [
        play
        for card in dict.fromkeys(position.pawns[seat].hand)
        for play in timing.plays(position, seat, card, rules)
    ]
    if plays and strong:
        best = max(plays, key=lambda play: rules.card_merit(position, seat, play))
        if task.kind == "card" or rules.card_merit(position, seat, best) > 0:
            return best
    elif plays and (task.kind == "card" or chance.below(WHIM) == 0):
        return plays[chance.below(len(plays))]
    return _plain_move(position, seat, rules, chance, strong)


def _plain_move(position: Position, seat: int, rules: TownRules, chance: Chance, strong: bool) -> Move:
    task = position.task
    match task.kind:
        case "tile" if strong:
            return tactics.lay(position, rules)
        case "tile":
            placings = position.town.placings(task.tile or "")
            return moves.Lay(*placings[chance.below(len(placings))])
        case "window":
            return moves.Pass() if len(timing.asked(position, rules)) > 1 else moves.Continue()
        case "walk" | "date":
            return tactics.walk(position, rules, careful=strong)
        case "losing" if not fights.why_no_maths(position, rules):
            return moves.TryMaths()
        case "losing":
            return tactics.spend(position) if strong else next(decisions.legal(position, rules))
        case "puzzle":
            easy = easy_hits(task.dice, [task.strength], fights.maths_rules(rules))
            way = (
                easiest(task.dice, [task.strength], fights.maths_rules(rules))
                if strong
                else next(iter(easy), None)
            )
            return moves.MathsAttack(way.text) if way else moves.Stop()
    return moves.RollDie() if task.kind == "roll" else moves.Auto()


def target_of(position: Position, play: PlayCard) -> int:
    names = [pawn.name for pawn in position.pawns]
    return position.task.pawn if play.target is None else names.index(play.target)


def merit_in_a_race(position: Position, seat: int, play: PlayCard, rules: TownRules) -> float:
    target = target_of(position, play)
    friend = 1 if target in rules.team_of(position, seat) else -1
    if play.card == "magic_trick":
        return -friend
    if play.card in ("bad_luck", "narf_gun"):
        return friend * _luck(position, play.card)
    helipad = position.town.helipad
    if not helipad:  # Until the Helipad is laid, only a better hand is worth anything.
        return -friend if play.card == "playground_bully" else float(play.card == "play_dough")
    urgency = 1 + 1 / (1 + position.town.distances(helipad)[position.in_town.get(target, helipad)])
    if play.card in _HELPS:
        return friend * _HELPS[play.card] * urgency
    return {"barking_puppy": 1, "play_date": urgency, "playground_bully": -friend}.get(play.card, 0)


def _luck(position: Position, card: str) -> int:
    """Returns how much changing the last roll would help the player who made it."""
    if position.task.kind != "window" or position.task.about == "zombies":
        return 0
    roll = position.tasks[-2].roll or 0
    if position.task.about == "move":
        return (roll <= 2) - (roll >= 5) if position.town.helipad else 0
    total = roll + fights.bonus(position, position.task.pawn)
    if card == "narf_gun":
        return 2 * (total < WINNING_ROLL)
    return 1 if total < WINNING_ROLL - 1 else -1 if total >= WINNING_ROLL else 0


def merit_together(position: Position, played: Played) -> float:
    """Scores a card in Cooperative, where help goes to the weakest player and harm to the strongest."""
    pawn = position.pawns[played.target]
    need = 1 - tactics.survival(pawn.brains, pawn.pows)
    if not timing.works(position, played):
        return 0.0
    helps = _HELPS.get(played.card, {"play_date": 2, "barking_puppy": -1}.get(played.card, 0))
    if any("magic_trick" in each.waiting for each in position.pawns):
        return -helps
    return helps * (0.1 + need)
