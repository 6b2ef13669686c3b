"""Rolls dice, or takes the faces of real ones, under the Events that rule the turn."""

import itertools
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.times_square import table_dice
from tsq_widgets.games.times_square.events import EVENTS, rules_now
from tsq_widgets.games.times_square.table.game_settings import DICE, GENTLE_DICE, Settings
from tsq_widgets.games.times_square.table.pieces import MAX_SIDES, Die
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.language.sentences import plural
from tsq_widgets.maths.solving.reach import reach
from tsq_widgets.storage.errors import IllegalMove

_GENTLE_TRIES = 100
_FREE_DIE_SIDES = 6

Faces = tuple[int, ...]


def sides_to_roll(position: Position, settings: Settings) -> tuple[int, ...]:
    return settings.sides + (_FREE_DIE_SIDES,) * sum(EVENTS[name].free_dice for name in position.coming)


def rolled(position: Position, settings: Settings, chance: Chance, real: Faces | None) -> Position:
    sides = sides_to_roll(position, settings)
    ruled = position.but(in_force=position.coming, coming=())
    in_hand = [Die(1, count, free=at >= DICE) for at, count in enumerate(sides)]
    for at, own in enumerate(table_dice.faces(position, settings) if real is None else ()):
        in_hand[at] = Die(1, MAX_SIDES, faces=own)

    def landing(faces: Faces) -> Position:
        # A real die that shows more than its sides must be a bigger die.
        dice = (
            replace(die, face=face, sides=die.sides if face <= die.sides else MAX_SIDES)
            for face, die in zip(faces, in_hand, strict=True)
        )
        landed = ruled.but(dice=tuple(dice))
        for name in landed.in_force:
            landed = EVENTS[name].after_roll(landed)
        return landed

    if real is None:
        landed = _roll(in_hand, chance, settings, landing)
        if position.coming and settings.gentle and not _is_gentle(landed, settings):
            # No roll can hit under these Events, and a gentle game promises one that can.
            for name in position.coming:
                position = position.telling("fizzled", card=name)
            return rolled(position.but(coming=()), settings, chance, None)
        return landed
    if len(real) == DICE:  # A class may have no fifth die.
        real += tuple(chance.roll(count) for count in sides[DICE:])
    return landing(_real_faces(real, len(sides)))


def rolled_again(
    position: Position, settings: Settings, chance: Chance, ids: Sequence[int], real: Faces | None
) -> Position:
    def landing(faces: Faces) -> Position:
        landed = zip(ids, faces, strict=True)
        return position.with_dice({at: replace(position.dice[at], face=face) for at, face in landed})

    if real is None:
        return _roll([position.dice[at] for at in ids], chance, settings, landing)
    return landing(_real_faces(real, len(ids)))


def _roll(
    dice: Sequence[Die], chance: Chance, settings: Settings, landing: Callable[[Faces], Position]
) -> Position:
    """Returns the position after a roll. A gentle game rolls again until the dice can hit something."""
    positions = map(landing, _rolls([die.every_face for die in dice], chance))
    first = next(positions)
    if not settings.gentle:
        return first
    return next((each for each in itertools.chain([first], positions) if _is_gentle(each, settings)), first)


def _is_gentle(position: Position, settings: Settings) -> bool:
    gentle = reach(settings.sides, rules_now(position, settings), GENTLE_DICE)
    return any(gentle.on_roll(position.faces, target) for target in position.targets)


def _rolls(dice: Sequence[Sequence[int]], chance: Chance) -> Iterator[Faces]:
    for _ in range(_GENTLE_TRIES):
        yield tuple(faces[chance.below(len(faces))] for faces in dice)
    # Random rolls have not hit, so every possible roll is tried.
    every_roll = itertools.product(*map(chance.shuffled, dice))
    yield from {tuple(sorted(faces)): faces for faces in every_roll}.values()


def _real_faces(faces: Faces, count: int) -> Faces:
    if len(faces) != count or not all(1 <= face <= MAX_SIDES for face in faces):
        raise IllegalMove(
            # Translators: The pupil is typing in what real dice show. {count} is how many dice there are.
            plural(
                "Give one number from 1 to {most} for each die. I need {count} in all.",
                "Give one number from 1 to {most} for each die. I need {count} in all.",
                count,
                most=MAX_SIDES,
            )
        )
    return faces
