"""Measures how well the report finds the simulated pupils who need help. See docs/reference/figures.md."""

import datetime
import itertools
import math
import random
import re
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple
from unittest import mock

import tsq_widgets as tsq
from benchmarks.missions import FIRST_DAY
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.pupil.mission_round import MissionRound
from tsq_widgets.activities.pupil.practice import GiveTimed, NextQuestion
from tsq_widgets.progress.analysis.evidence import slips_in
from tsq_widgets.progress.record import days
from tsq_widgets.questions.question import Question

WEEK, GAME_DAYS = 5, (0, 2, 4)
MOST_TURNS, TRIES_A_TURN = 15, 4
HOLDS, SLIPS = 0.8, (0.1, 0.2, 0.3)
STATES_RESULT = PICKS_ZOMBIE = 0.5

Thinking = Callable[..., float]
# These are the sums that a pupil considers, with their true values. None of this uses the package's
# arithmetic.
SUMS: dict[str, Thinking] = {
    "{}+{}": lambda a, b: a + b,
    "{}-{}": lambda a, b: a - b,
    "{}x{}": lambda a, b: a * b,
    "{}/{}": lambda a, b: a / b,
    "{}²": lambda a: a * a,
    "√{}": math.sqrt,
    "{}²+{}": lambda a, b: a * a + b,
    "{}+{}x{}": lambda a, b, c: a + b * c,
    "{}x{}+{}": lambda a, b, c: a * b + c,
    "({}+{})x{}": lambda a, b, c: (a + b) * c,
    "{}-{}+{}": lambda a, b, c: a - b + c,
}


def next_door(a: int, b: int) -> int:
    return a * (b + (min(a, b) > 1))


# A pupil with each misunderstanding gives these values to some of those sums.
MISUNDERSTANDINGS: dict[str, dict[str, Thinking]] = {
    "square-as-double": {"{}²": lambda a: a * 2, "{}²+{}": lambda a, b: a * 2 + b},
    "power-as-added": {"{}²": lambda a: a + 2, "{}²+{}": lambda a, b: a + 2 + b},
    "root-as-half": {"√{}": lambda a: a / 2},
    "left-to-right": {"{}+{}x{}": lambda a, b, c: (a + b) * c},
    "adding-first": {"{}x{}+{}": lambda a, b, c: a * (b + c)},
    "brackets-ignored": {"({}+{})x{}": lambda a, b, c: a + b * c},
    "add-before-subtract": {"{}-{}+{}": lambda a, b, c: a - (b + c)},
    "swapped": {"{}-{}": lambda a, b: abs(a - b), "{}/{}": lambda a, b: max(a, b) / min(a, b)},
    "table-slip": {
        "{}x{}": next_door,
        "{}+{}x{}": lambda a, b, c: a + next_door(b, c),
        "{}x{}+{}": lambda a, b, c: next_door(a, b) + c,
        "({}+{})x{}": lambda a, b, c: next_door(a + b, c),
        "{}²": lambda a: next_door(a, a),
        "{}²+{}": lambda a, b: next_door(a, a) + b,
    },
    "counting-slip": {"{}+{}": lambda a, b: a + b - 1, "{}-{}": lambda a, b: a - b + (a > b)},
    "remainder": {"{}/{}": lambda a, b: a // b},
}


class Pupil(NamedTuple):
    seed: int
    holds: str | None = None
    slips: float = 0


def _thinking(pupil: Pupil, shape: str, chance: random.Random) -> Thinking:
    believed = MISUNDERSTANDINGS.get(pupil.holds or "", {}) if chance.random() < HOLDS else {}
    return believed.get(shape, SUMS[shape])


def _slip(pupil: Pupil, chance: random.Random) -> int:
    size = chance.choice([-1, 1]) * chance.choice([1, 1, 1, 2, 2, 3, 4, 5, 10])
    return size * (chance.random() < pupil.slips)


def idea(
    pupil: Pupil, dice: tuple[int, ...], targets: tuple[int, ...], chance: random.Random
) -> tuple[str, int] | None:
    """Returns a sum that the pupil believes to hit, after trying each shape of sum in a random order."""
    for shape in chance.sample(list(SUMS), len(SUMS)):
        thinking, slip = _thinking(pupil, shape, chance), _slip(pupil, chance)
        choices = list(itertools.permutations(dice, shape.count("{}")))
        for faces in chance.sample(choices, len(choices)):
            if (value := thinking(*faces) + slip) in targets:
                return shape.format(*faces), int(value)
    return None


def _stated(found: tuple[str, int], chance: random.Random) -> str:
    return "{}={}".format(*found) if chance.random() < STATES_RESULT else found[0]


def reply(pupil: Pupil, question: Question, chance: random.Random) -> str | None:
    """Returns the pupil's answer to a mission's question. They misunderstand only the shapes in SUMS."""
    if dice := question.settings.dice:
        found = idea(pupil, dice, question.settings.target or (), chance)
        return _stated(found, chance) if found else None
    text = question.settings.text.translate(str.maketrans("×÷−", "x/-", " "))
    shape, numbers = re.sub(r"\d+", "{}", text), [*map(int, re.findall(r"\d+", text))]
    slip = _slip(pupil, chance)
    if shape not in SUMS:
        return str(int(question.answer) + slip)
    value = _thinking(pupil, shape, chance)(*numbers) + slip
    return question.answer if value == SUMS[shape](*numbers) else str(int(value))


def _play_a_mission(pupil: Pupil, record: tsq.Progress, chance: random.Random) -> None:
    (desk := Desk(record)).mark("mission", text="round")
    mission = MissionRound(desk, chance.randrange(10**9))
    while question := mission.round and mission.round.question:
        if text := reply(pupil, question, chance):
            mission.handle(None, GiveTimed(text, 3))
        mission.handle(None, NextQuestion())
    mission.close()


def _play_a_game(pupil: Pupil, record: tsq.Progress, chance: random.Random) -> None:
    game = tsq.new_game("invasion", seed=chance.randrange(10**9), level="squares")
    while not game.outcome and game.turn <= MOST_TURNS:
        game.roll()
        for _ in range(TRIES_A_TURN):
            if game.outcome or not (found := idea(pupil, game.dice, game.targets, chance)):
                break
            text = _stated(found, chance)
            record.record(game.attack(text, found[1] if chance.random() < PICKS_ZOMBIE else None))
        if not game.outcome:
            game.end_turn()


def needs_help_with(pupil: Pupil, missions: bool = True) -> set[str]:
    """Returns every mistake that the report names at the end of any day of a school week."""
    chance, record, flagged = random.Random(pupil.seed), tsq.Progress(pupil="Otter"), set()
    for day in range(WEEK):
        with mock.patch.object(days, "now", lambda day=day: FIRST_DAY + datetime.timedelta(day)):
            if missions:
                _play_a_mission(pupil, record, chance)
            if day in GAME_DAYS:
                _play_a_game(pupil, record, chance)
            flagged |= {slips.mistake for slips in slips_in(record.attempts) if slips.needs_help}
    return flagged


def named_by_chance(count: int, wrong: Callable[[random.Random, int], int]) -> float:
    """Returns the share of random wrong results that the checker names as a known mistake."""
    chance, named = random.Random(1), []
    while len(named) < count:
        shape = chance.choice(list(SUMS))
        faces = [chance.randint(2, 12) for _ in range(shape.count("{}"))]
        value = SUMS[shape](*faces)
        if value == int(value) > 0 and (claim := wrong(chance, int(value))) != value:
            named.append(tsq.check(f"{shape.format(*faces)}={claim}").mistake is not None)
    return sum(named) / count


def main(each: int = 20) -> None:
    seeds = itertools.count()
    holders = [Pupil(next(seeds), kind) for kind in MISUNDERSTANDINGS for _ in range(each)]
    slippers = [Pupil(next(seeds), slips=rate) for rate in SLIPS for _ in range(each * 2)]
    perfect = [Pupil(next(seeds)) for _ in range(each * 2)]
    with ProcessPoolExecutor(2) as pool:
        everyone = [*holders, *slippers, *perfect]
        flagged = dict(zip(everyone, pool.map(needs_help_with, everyone, chunksize=10), strict=True))
        in_games = [*pool.map(needs_help_with, holders, [False] * len(holders), chunksize=10)]
    found = Counter(pupil.holds for pupil in holders if pupil.holds in flagged[pupil])
    print(f"Found, with the right mistake: {found.total()} of {len(holders)}")
    for kind in MISUNDERSTANDINGS:
        print(f"  {kind}: {found[kind]} of {each}")
    hits = sum(pupil.holds in kinds for pupil, kinds in zip(holders, in_games, strict=True))
    print(f"Found from the games alone, with no missions: {hits} of {len(holders)}")
    print(f"Also flagged with another: {sum(bool(flagged[pupil] - {pupil.holds}) for pupil in holders)}")
    for name, group in (("only slip", slippers), ("never err", perfect)):
        print(f"Flagged, of those who {name}: {sum(bool(flagged[pupil]) for pupil in group)} of {len(group)}")
    anywhere = named_by_chance(5000, lambda chance, value: chance.randint(1, 144))
    near = named_by_chance(5000, lambda chance, value: chance.randint(max(value - 20, 0), value + 20))
    print(f"Random wrong results that are named: {anywhere:.1%} from 1 to 144, and {near:.1%} within 20")


if __name__ == "__main__":
    main()
