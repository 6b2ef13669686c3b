"""Chooses the sentences that say what to do and what has happened, with this position's own numbers."""

from tsq_widgets.games.core.views import News
from tsq_widgets.games.zombies_jr import chores, fights
from tsq_widgets.games.zombies_jr.advice import choices
from tsq_widgets.games.zombies_jr.cards import CARDS, steps_after, wait
from tsq_widgets.games.zombies_jr.odds import WINNING_ROLL
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.position import Happening, Position
from tsq_widgets.games.zombies_jr.table.town import Square
from tsq_widgets.games.zombies_jr.words import WORDS, name_of, sentence
from tsq_widgets.games.zombies_jr.words import say as old_say
from tsq_widgets.language.sentences import plural, say

_ART = {"brain": "brain", "spent-brain": "brain", "pow": "pow", "spent-pows": "pow", "escaped": "helipad"}


def roll_in_play(position: Position) -> int | None:
    task = position.task
    answers_a_roll = task.kind == "window" and task.about in ("move", "fight", "zombies")
    return (position.tasks[-2] if answers_a_roll else task).roll


def question(position: Position, rules: TownRules, seat: int) -> str:
    """Returns what this player is asked to do."""
    key, facts = _situation(position, rules, seat)
    return rules.say(f"ask.{key}", **facts)


def doing(position: Position, rules: TownRules, seat: int) -> str:
    """Returns what is going on, for those who have nothing to decide."""
    key, facts = _situation(position, rules, seat)
    if position.task.kind == "window":
        return rules.say(f"ask.{key}" if rules.hidden_hands else "doing.card", **facts)
    return rules.say(f"doing.{key}" if f"doing.{key}" in WORDS else f"doing.{position.task.kind}", **facts)


def _situation(position: Position, rules: TownRules, seat: int) -> tuple[str, dict[str, object]]:
    """Returns the end of the key of the sentences that fit the task, and what fills their blanks."""
    task, roll = position.task, roll_in_play(position) or 0
    bonus = fights.bonus(position, task.pawn)
    key = ".".join(filter(None, [task.kind, task.about]))
    steps = zombies = task.left
    match key:
        case "roll.fight" if bonus:
            key += ".sure" if 1 + bonus >= WINNING_ROLL else ".helped"
        case "window.fight" if bonus:
            key += ".helped"
        case "window.move" if (steps := steps_after(position.pawns[task.pawn].waiting, roll)) != roll:
            key += ".changed"
        case "stock":
            key, zombies = f"stock.{chores.next_piece(position)}", task.pieces.count("zombie")
        case "puppy":
            zombies = min(task.left, position.supply, len(chores.spots(position)[0]))
        case "losing" if task.tried:
            only = ".brain" if fights.why_no_pows(position) else ".pow" * bool(fights.why_no_brain(position))
            key += f".tried{only}"
        case "shamble" if rules.zombies_hunt:
            counts = choices.hunters(position, rules)
            zombies = max(counts)
            key = "hunt.at-most" if len(counts) > 1 else "hunt.all" if zombies < task.left else "hunt"
        case "shamble" if len(position.zombies) == 1:
            key += ".alone"
    card = position.played[-1].card if position.played else None
    return key, {
        "player": position.pawns[seat].name,
        "other": position.pawns[task.pawn].name,
        "tile": name_of(task.tile or position.tiles[-1].name),
        "steps": plural("1 step", "{count} steps", steps),
        "zombies": plural("1 Zombie", "{count} Zombies", zombies),
        "roll": roll,
        "bonus": bonus,
        "total": roll + bonus,
        "least": WINNING_ROLL - bonus,
        "strength": task.strength,
        "card": card and old_say(card),
        "does": card and rules.say(f"{card}.does"),
    }


def news(position: Position, rules: TownRules) -> list[News]:
    first_step = next((at for at, each in enumerate(position.happenings) if each.what == "shambled"), None)
    # The Zombies' steps are drawn on the map, so one line is enough for all of them.
    return [
        _of_the_zombies(position) if at == first_step else _told(position, each, rules)
        for at, each in enumerate(position.happenings)
        if each.what != "shambled" or at == first_step
    ]


def _of_the_zombies(position: Position) -> News:
    ends: set[Square] = set()
    for each in position.happenings:
        if each.what == "shambled" and each.route:
            ends = ends - {each.route[0]} | {each.route[-1]}
    caught = [
        say("{player} will have to fight!", player=pawn.name)
        for pawn in position.pawns
        if pawn.square in ends
    ]
    return News(
        " ".join([plural("A Zombie shuffles along.", "{count} Zombies shuffle along.", len(ends)), *caught]),
        None,
    )


def _told(position: Position, happening: Happening, rules: TownRules) -> News:
    names = dict(enumerate(pawn.name for pawn in position.pawns))
    number, name = happening.number or 0, happening.name
    # A card that changes one player's luck says whose, even if they played it on themselves.
    aimed = (
        happening.what == "played" and name in CARDS and (CARDS[name].effect is wait or name == "bad_luck")
    )
    text = sentence(
        "played-on" if aimed else happening.what,
        player=names.get(happening.seat),
        other=names.get(happening.other),
        name=name_of(name or ""),
        number=number,
        steps=plural("1 step", "{count} steps", number),
        pows=plural("1 POW", "{count} POWs", number),
    )
    if happening.what.startswith("rolled"):
        return News(text, f"die-{number}")
    if happening.what.startswith("played") and f"{name}.does" in WORDS and not position.played:
        # A card whose effect is still to come is explained, since nobody else has read it.
        outcomes = (f"{name}.did", "cancelled", "no-effect")
        if not any(each.what in outcomes for each in position.happenings):
            text += f" {rules.say(f'{name}.does')}"
    return News(text, name or _ART.get(happening.what))
