"""Plays out a fight, from the moment that its roll can no longer be changed."""

from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.games.zombies_jr import pawns
from tsq_widgets.games.zombies_jr.odds import WINNING_ROLL
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.position import Position, TurnStep
from tsq_widgets.language.sentences import plural, say
from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.rules import DEFAULT_RULES, Rules
from tsq_widgets.maths.solving import puzzles
from tsq_widgets.storage.errors import IllegalMove

NARF_BONUS = 2
PUZZLE_SIDES = (12, 6, 6, 6)
# A pupil has only one try, so a puzzle comes from the first tables and three dice can solve it.
PUZZLE_STRENGTHS = sorted({table * times for table in (2, 3, 4, 5, 10) for times in range(2, 13)})
PUZZLE_DICE = 3


def bonus(position: Position, seat: int) -> int:
    return NARF_BONUS * position.pawns[seat].waiting.count("narf_gun")


def settled(position: Position, rules: TownRules) -> Position:
    """Returns the position once the fight's roll is final, in which the fight is won or the player must
    choose.
    """
    task = position.task
    total = (task.roll or 0) + bonus(position, task.pawn)
    while "narf_gun" in position.pawns[task.pawn].waiting:
        position = position.using(task.pawn, "narf_gun").telling("narf_gun.did", task.pawn, name="narf_gun")
    if total >= WINNING_ROLL:
        return _won(position, rules)
    return position.done().doing(TurnStep("losing", task.seat, task.pawn, roll=total, tried=task.tried))


def _won(position: Position, rules: TownRules) -> Position:
    seat = position.task.pawn
    cleared = position.done().removing("zombie", position.in_town[seat]).telling("time-out", seat)
    return pawns.arrived(cleared, seat, rules)


def pows_needed(position: Position) -> int:
    return WINNING_ROLL - (position.task.roll or 0)


def why_no_pows(position: Position) -> str | None:
    needed, pows = pows_needed(position), position.pawns[position.task.pawn].pows
    if pows >= needed:
        return None
    # Translators: {pows} is the number of POW tokens that the player has.
    return plural(
        "You would need {count} POW, and you have {pows}.",
        "You would need {count} POWs, and you have {pows}.",
        needed,
        pows=pows,
    )


def why_no_brain(position: Position) -> str | None:
    last = position.pawns[position.task.pawn].brains <= 1
    return (
        say("You have to use your POWs before your last Brain.")
        if last and not why_no_pows(position)
        else None
    )


def why_no_maths(position: Position, rules: TownRules) -> str | None:
    return (
        say("This game has no maths fights.")
        if not rules.maths_fights
        else say("You get one maths try in each fight.")
        if position.task.tried
        else None
    )


def with_pows(position: Position, rules: TownRules) -> Position:
    if obstacle := why_no_pows(position):
        raise IllegalMove(obstacle)
    seat, needed = position.task.pawn, pows_needed(position)
    spent = position.with_pawn(seat, pows=position.pawns[seat].pows - needed)
    return _won(spent.telling("spent-pows", seat, number=needed), rules)


def with_brain(position: Position, rules: TownRules) -> Position:
    if obstacle := why_no_brain(position):
        raise IllegalMove(obstacle)
    task = position.task
    brains = position.pawns[task.pawn].brains - 1
    if brains <= 0:
        return rules.out_of_brains(position.done(), task.pawn)
    spent = position.done().with_pawn(task.pawn, brains=brains).telling("spent-brain", task.pawn)
    return spent.doing(pawns.fight(task.pawn, task.tried))


def maths_rules(rules: TownRules) -> Rules:
    return LEVELS[rules.level].rules if rules.level else DEFAULT_RULES


def with_maths(position: Position, rules: TownRules) -> Position:
    if obstacle := why_no_maths(position, rules):
        raise IllegalMove(obstacle)
    task = position.task
    position, chance = position.with_task(tried=True).drawing(rules.seed)
    in_level = LEVELS[rules.level].strengths if rules.level else PUZZLE_STRENGTHS
    strengths = [each for each in PUZZLE_STRENGTHS if each in in_level]
    dice, strength = puzzles.draw(
        chance.below, PUZZLE_SIDES, strengths, maths_rules(rules), most_dice=PUZZLE_DICE
    )
    return position.doing(TurnStep("puzzle", task.seat, task.pawn, dice=dice, strength=strength))


def answered(position: Position, text: str, rules: TownRules) -> tuple[Position | None, Verdict]:
    """Judges the answer in a maths fight, and returns the new position and the verdict.

    Only a miss uses up the try. After an unreadable or illegal answer the position is None.
    """
    verdict = judge(text, position.task.dice, [position.task.strength], maths_rules(rules))
    if verdict.status == "hit":
        return _won(position.done(), rules), verdict
    return position.done() if verdict.status == "miss" else None, verdict
