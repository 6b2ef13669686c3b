"""Chooses the sentences that say what to do and what has happened, with this position's own numbers."""

from tsq_widgets.games.core.views import News
from tsq_widgets.games.zombies_jr import chores, fights
from tsq_widgets.games.zombies_jr.advice import choices
from tsq_widgets.games.zombies_jr.cards import CARDS, steps_after, wait
from tsq_widgets.games.zombies_jr.odds import WINNING_ROLL
from tsq_widgets.games.zombies_jr.prompts import ASKING, DOING
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.card_texts import name_of
from tsq_widgets.games.zombies_jr.table.position import Happening, Position
from tsq_widgets.games.zombies_jr.table.tiles import TILE_NAMES
from tsq_widgets.games.zombies_jr.table.town import Square
from tsq_widgets.language.sentences import counting, joined, plural, say, wording

_ART = {"brain": "brain", "spent-brain": "brain", "pow": "pow", "spent-pows": "pow", "escaped": "helipad"}
_NEWS = {
    # Translators: {tile} is a tile's bare name, such as Library. It cannot change for case or gender.
    "laid": wording("{player} lays the {tile}."),
    # Translators: {tile} is a tile's bare name, such as Library. It cannot change for case or gender.
    "set-aside": wording("The {tile} fits nowhere, so it is set aside."),
    # Translators: {number} is what the die shows.
    "rolled.move": wording("{player} rolls {number} to move."),
    "rolled.fight": wording("{player} rolls {number} in the fight."),
    "rolled.zombies": wording("The Zombie die shows {number}."),
    "walked": counting("{player} walks {count} step.", "{player} walks {count} steps."),
    "brain": wording("{player} finds a Brain!"),
    "pow": wording("{player} finds a POW!"),
    # Translators: Each POW adds 1 to the roll, and 4 wins the fight.
    "spent-pows": counting(
        "{player} spends {count} POW to make 4.",
        "{player} spends {count} POWs to make 4.",
    ),
    "spent-brain": wording("{player} spends a Brain to roll again."),
    # Translators: The Zombie is beaten, and must sit out like a naughty child.
    "time-out": wording("That Zombie goes to Time Out!"),
    "restart": wording("{player} is out of Brains, and starts again in Town Square."),
    # Translators: The player has no Brain tokens left.
    "lost": wording("{player} is out of Brains."),
    "escaped": wording("{player} reaches the helicopter!"),
    # Translators: {card} is a card's bare name, such as Bad Luck. It cannot change for case.
    "played": wording("{player} plays {card}."),
    # Translators: {card} is a card's bare name, such as Bad Luck. {other} is a player's name.
    "played-on": wording("{player} plays {card} on {other}."),
    # Translators: {card} is a card's bare name, such as Bad Luck. It cannot change for case.
    "cancelled": wording("A Magic Trick makes {card} vanish!"),
    # Translators: "It" is the card that was just played.
    "no-effect": wording("It does nothing this time."),
    "bad_luck.did": wording("Bad Luck! The die is rolled again."),
    # Translators: "It" is the number rolled.
    "big_wheel.did": wording("The Big Wheel doubles it to {number}!"),
    "game_box.did": wording("{player} stops to play a game, and does not move."),
    "grandma_rules.did": wording("Grandma says that {player} goes again!"),
    "narf_gun.did": wording("The Narf Gun adds 2!"),
    "play_dough.did": wording("Squish! Everyone's cards are gone."),
    # Translators: Both blanks are players' names.
    "playground_bully.did": wording("{player} takes a card from {other}."),
    "time_out.did": wording("{player} is in Time Out, and misses a turn."),
    # Translators: "It" is the number rolled.
    "toy_cars.did": wording("Toy Cars halve it to {number}."),
}


def roll_in_play(position: Position) -> int | None:
    task = position.task
    answers_a_roll = task.kind == "window" and task.about in ("move", "fight", "zombies")
    return (position.tasks[-2] if answers_a_roll else task).roll


def question(position: Position, rules: TownRules, seat: int) -> str:
    """Returns what this player is asked to do."""
    key, facts = _situation(position, rules, seat)
    return ASKING[key](**facts)


def doing(position: Position, rules: TownRules, seat: int) -> str:
    """Returns what is going on, for those who have nothing to decide."""
    key, facts = _situation(position, rules, seat)
    if position.task.kind == "window":
        return (ASKING[key] if rules.hidden_hands else DOING["card"])(**facts)
    return DOING[key if key in DOING else position.task.kind](**facts)


def _situation(position: Position, rules: TownRules, seat: int) -> tuple[str, dict[str, object]]:
    """Returns the key of the sentences that fit the task, and what fills their blanks."""
    task, roll = position.task, roll_in_play(position) or 0
    bonus = fights.bonus(position, task.pawn)
    key = ".".join(filter(None, [task.kind, task.about]))
    count = task.left  # This counts steps or Zombies.
    match key:
        case "roll.fight" if bonus:
            key += ".sure" if 1 + bonus >= WINNING_ROLL else ".helped"
        case "window.fight" if bonus:
            key += ".helped"
        case "window.move" if (count := steps_after(position.pawns[task.pawn].waiting, roll)) != roll:
            key += ".changed"
        case "stock":
            key, count = f"stock.{chores.next_piece(position)}", task.pieces.count("zombie")
        case "puppy" if rules.puppy_zombies == 1:
            key += ".one"
        case "puppy":
            count = min(task.left, position.supply, len(chores.spots(position)[0]))
        case "losing" if task.tried:
            only = ".brain" if fights.why_no_pows(position) else ".pow" * bool(fights.why_no_brain(position))
            key += f".tried{only}"
        case "shamble" if rules.zombies_hunt:
            counts = choices.hunters(position, rules)
            count = max(counts)
            key = "hunt.at-most" if len(counts) > 1 else "hunt.all" if count < task.left else "hunt"
        case "shamble" if len(position.zombies) == 1:
            key += ".alone"
    card = position.played[-1].card if position.played else None
    return key, {
        "player": position.pawns[seat].name,
        "other": position.pawns[task.pawn].name,
        "tile": TILE_NAMES[task.tile or position.tiles[-1].name],
        "count": count,
        "roll": roll,
        "bonus": bonus,
        "total": roll + bonus,
        "least": WINNING_ROLL - bonus,
        "strength": task.strength,
        "card": card and name_of(card),
        "does": card and rules.what_it_does(card),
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
    shuffled = plural("A Zombie shuffles along.", "{count} Zombies shuffle along.", len(ends))
    return News(joined([shuffled, *caught]))


def _told(position: Position, happening: Happening, rules: TownRules) -> News:
    names = dict(enumerate(pawn.name for pawn in position.pawns))
    number, name = happening.number or 0, happening.name
    # A card that changes one player's luck says whose, even if they played it on themselves.
    aimed = (
        happening.what == "played" and name in CARDS and (CARDS[name].effect is wait or name == "bad_luck")
    )
    facts = {
        "player": names.get(happening.seat),
        "other": names.get(happening.other),
        "card": name_of(name or ""),
        "tile": TILE_NAMES.get(name or "", name),
        "number": number,
        "count": number,
    }
    # A save may hold a happening that this version does not know. Nothing is said of it.
    tell = _NEWS.get("played-on" if aimed else happening.what)
    text = tell(**facts) if tell else ""
    if happening.what.startswith("rolled"):
        return News(text, f"die-{number}")
    if happening.what.startswith("played") and name in CARDS and not position.played:
        # A card whose effect is still to come is explained, since nobody else has read it.
        outcomes = (f"{name}.did", "cancelled", "no-effect")
        if not any(each.what in outcomes for each in position.happenings):
            text = joined([text, rules.what_it_does(name)])
    return News(text, name or _ART.get(happening.what))
