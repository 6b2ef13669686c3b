"""Builds the views of the city, the album and the end of a mission."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import msgspec

from tsq_widgets.activities.pupil.places import HELIPAD, IN_STREET
from tsq_widgets.language.sentences import counting, plural, say
from tsq_widgets.progress.journey import mission_score
from tsq_widgets.progress.journey.journey import ALBUM, BADGES, Gains, Journey
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.progress.record.files import Line
from tsq_widgets.questions.generators import STEPS
from tsq_widgets.questions.skills import Skill

_MOST_LISTED = 8
# Each of these has a name and a sign.
_STREETS = {street.id: (street.name, street.sign) for street in STREETS} | {
    HELIPAD: (
        # Translators: This place on the map is for chance and coordinates.
        say("Helipad Park"),
        # Translators: This is a chance, on a small street sign.
        say("1 in 6"),
    )
}
_BADGES = {
    # Translators: This badge is for making a Zombie's number from the dice.
    "hit": (say("Hit a Zombie"), "!"),
    "every-die": (say("Use every die in one hit"), "4"),
    # Translators: This is a badge. Power up is the game's name for squaring.
    "power-up": (say("Hit with Power up"), "n²"),
    # Translators: This is a badge. Power down is the game's name for the square root.
    "power-down": (say("Hit with Power down"), "√"),
    # Translators: This badge is for a sum that has brackets.
    "brackets": (say("Hit with brackets"), "( )"),
    # Translators: This badge is for three different sums from one roll of the dice.
    "three-ways": (say("Find three ways for one roll"), "3"),
    "put-right": (say("Put a mistake right"), "✓"),
    "win": (say("Win a game"), "★"),
    # Translators: This is a badge. A fact is one product from the times tables, such as 7 × 8.
    "ten-facts": (say("Know ten facts"), "10"),
}
_GAINS = {
    # Translators: This counts facts, such as 7 × 8, which are listed below it.
    "known": counting("You know 1 more!", "You know {count} more!"),
    # Translators: This counts facts that are half learnt, which are listed below it.
    "begun": counting(
        "1 is half way. Get it right on another day!", "{count} are half way. Get them right on another day!"
    ),
    # Translators: This counts facts, such as 7 × 8, which are listed below it.
    "kept": counting("You still know this one.", "You still know these {count}."),
}


class StreetPlace(msgspec.Struct):
    tile: str
    stars: int | None  # There are three to win.


class StreetView(msgspec.Struct):
    id: str
    name: str
    sign: str
    known: int
    begun: int  # This many have been right on only one day so far.
    total: int
    state: Literal["cleared", "here", "behind", "ahead"]
    places: list[StreetPlace]
    here: bool = False  # The pupil stays in the last street when it is cleared.


class Trophies(msgspec.Struct):
    missions: int  # The boss of each has left a gift in the pupil's street.
    cups: int
    best: int  # This is the longest run.


class CityView(msgspec.Struct):
    trophies: Trophies
    streets: list[StreetView]
    people: list[int]
    album_size: int
    mission: Literal["new", "begun", "done"]
    games: list[StreetPlace]
    lessons: list[StreetPlace]
    own_lessons: list[StreetPlace]  # The teacher wrote these.


class Badge(msgspec.Struct):
    id: str
    name: str
    sign: str
    earned: bool


class AlbumPage(msgspec.Struct):
    strength: int
    facts: list[tuple[int, int]]
    needed: list[tuple[int, int]]


class AlbumView(msgspec.Struct):
    trophies: Trophies
    pages: list[AlbumPage]
    badges: list[Badge]


class Gain(msgspec.Struct):
    text: str
    sums: list[str]


class GainsView(msgspec.Struct):
    people: list[int]
    badges: list[Badge]
    gains: list[Gain]


def with_stars(tiles: Iterable[str], stars: Mapping[str, int]) -> list[StreetPlace]:
    return [StreetPlace(tile, stars.get(tile)) for tile in tiles]


def streets(journey: Journey, stars: Mapping[str, int]) -> list[StreetView]:
    """Returns the streets in the order that they are cleared, and then the Helipad."""
    views = [
        StreetView(id_, *_STREETS[id_], 0, 0, 0, "ahead", with_stars(tiles, stars))
        for id_, tiles in IN_STREET.items()
    ]
    here = journey.street
    for at, (view, street) in enumerate(zip(views, STREETS, strict=False)):
        memories = filter(None, map(journey.memories.get, street.skills))
        view.begun = sum(bool(each.streak) and each.standing == "used" for each in memories)
        view.known, view.total = journey.known_in(at), len(street.skills)
        view.here = at == here
        view.state = (
            "cleared"
            if journey.is_cleared(at)
            else "here"
            if at == here
            else "behind"
            if at < here
            else "ahead"
        )
    return views


def trophies(lines: Sequence[Line]) -> Trophies:
    won = mission_score.past(lines)
    return Trophies(won.finished, won.cups, won.run.best)


def album(journey: Journey, won: Trophies) -> AlbumView:
    earned = journey.badges
    return AlbumView(
        won,
        [AlbumPage(strength, facts, journey.still_needed(strength)) for strength, facts in ALBUM.items()],
        [_badge(name, name in earned) for name in BADGES],
    )


def _badge(name: str, earned: bool) -> Badge:
    return Badge(name, *_BADGES[name], earned)


def gains(gained: Gains, tried: int) -> GainsView:
    """Returns what a mission gained, with the best news first.

    If nothing was right, it names the questions that the pupil tried.
    """
    # Translators: name is a street on the map, whose questions the pupil has now learnt.
    lines = [Gain(say("You cleared {name}!", name=_STREETS[each][0]), []) for each in gained.streets]
    for name, sentence in _GAINS.items():
        if skills := getattr(gained, name):
            sums = [*map(_written, skills[:_MOST_LISTED]), *"…" * (len(skills) > _MOST_LISTED)]
            lines.append(Gain(sentence(count=len(skills)), sums))
    had_a_go = plural(
        "You had a go at 1 question. It will come back, to help it stick.",
        "You had a go at {count} questions. They will come back, to help them stick.",
        tried,
    )
    return GainsView(
        gained.people, [_badge(name, True) for name in gained.badges], lines or [Gain(had_a_go, [])]
    )


def _written(skill: Skill) -> str:
    kind, a, b = skill
    match kind:
        case "groups":
            # Translators: size is how many things are in each group.
            return plural("1 group of {size}", "{count} groups of {size}", a, size=b)
        case "steps":
            # Translators: example is a calculation, such as 3 + 4 × 2.
            return say("Sums like {example}", example=STEPS[a].format(a=3, b=4, c=2, ab=12, big=20, near=16))
        case "puzzle":
            return plural("Dice puzzles with 1 step", "Dice puzzles with {count} steps", a)
    sums = {"fact": f"{a} × {b}", "division": f"{a * b} ÷ {a}", "square": f"{a}²", "root": f"√{a * b}"}
    return (sums | dict.fromkeys(("adding", "bond"), f"{a} + {b}"))[kind]
