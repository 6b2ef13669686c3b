"""Builds the views of the city, the album and the end of a mission."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import msgspec

from tsq_widgets.activities.pupil.places import IN_STREET
from tsq_widgets.activities.words import WORDS
from tsq_widgets.activities.words import say as old_say
from tsq_widgets.language.sentences import plural, say
from tsq_widgets.progress.journey import mission_score
from tsq_widgets.progress.journey.journey import ALBUM, BADGES, Gains, Journey
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.progress.record.files import Line
from tsq_widgets.questions.generators import STEPS
from tsq_widgets.questions.skills import Skill

_MOST_LISTED = 8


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
        StreetView(
            id_,
            old_say(f"street.{id_}"),
            old_say(f"street.{id_}.sign"),
            0,
            0,
            0,
            "ahead",
            with_stars(tiles, stars),
        )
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
    return Badge(name, old_say(f"badge.{name}"), old_say(f"badge.{name}.sign"), earned)


def gains(gained: Gains, tried: int) -> GainsView:
    """Returns what a mission gained, with the best news first.

    If nothing was right, it names the questions that the pupil tried.
    """
    lines = [Gain(say("You cleared {name}!", name=old_say(f"street.{each}")), []) for each in gained.streets]
    for name in ("known", "begun", "kept"):
        if skills := getattr(gained, name):
            lines.append(
                Gain(
                    WORDS.count(f"gain.{name}", len(skills)),
                    [*map(_written, skills[:_MOST_LISTED]), *"…" * (len(skills) > _MOST_LISTED)],
                )
            )
    return GainsView(
        gained.people,
        [_badge(name, True) for name in gained.badges],
        lines
        or [
            Gain(
                plural(
                    "You had a go at 1 question. It will come back, to help it stick.",
                    "You had a go at {count} questions. They will come back, to help them stick.",
                    tried,
                ),
                [],
            )
        ],
    )


def _written(skill: Skill) -> str:
    kind, a, b = skill
    example = STEPS[a].format(a=3, b=4, c=2, ab=12, big=20, near=16) if kind == "steps" else ""
    return WORDS.count(f"skill.{kind}", a, a=a, b=b, product=a * b, example=example)
