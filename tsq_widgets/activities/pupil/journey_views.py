"""Builds the views of the city, the album and the end of a mission."""

from collections.abc import Mapping
from typing import Literal

import msgspec

from tsq_widgets.activities.words import WORDS, say
from tsq_widgets.progress.journey.journey import ALBUM, BADGES, Gains, Journey
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.questions.skills import Skill

_MOST_LISTED = 8


class StreetPlace(msgspec.Struct):
    tile: str
    stars: int | None  # There are three to win.


class StreetView(msgspec.Struct):
    name: str
    sign: str
    known: int
    begun: int  # This many have been right on only one day so far.
    total: int
    state: Literal["cleared", "here", "behind", "ahead"]
    places: list[StreetPlace]


class CityView(msgspec.Struct):
    streets: list[StreetView]
    people: list[int]
    album_size: int
    mission: Literal["new", "begun", "done"]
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
    pages: list[AlbumPage]
    badges: list[Badge]


class Gain(msgspec.Struct):
    text: str
    sums: list[str]


class GainsView(msgspec.Struct):
    people: list[int]
    badges: list[Badge]
    gains: list[Gain]


def streets(journey: Journey, stars: Mapping[str, int]) -> list[StreetView]:
    here = journey.street
    return [
        StreetView(
            say(f"street.{street.id}"),
            say(f"street.{street.id}.sign"),
            journey.known_in(at),
            sum(
                bool(each.streak) and each.standing == "used"
                for each in map(journey.memories.get, street.skills)
                if each
            ),
            len(street.skills),
            "cleared"
            if journey.is_cleared(at)
            else "here"
            if at == here
            else "behind"
            if at < here
            else "ahead",
            [StreetPlace(tile, stars.get(tile)) for tile in street.places],
        )
        for at, street in enumerate(STREETS)
    ]


def album(journey: Journey) -> AlbumView:
    earned = journey.badges
    return AlbumView(
        [AlbumPage(strength, facts, journey.still_needed(strength)) for strength, facts in ALBUM.items()],
        [_badge(name, name in earned) for name in BADGES],
    )


def _badge(name: str, earned: bool) -> Badge:
    return Badge(name, say(f"badge.{name}"), say(f"badge.{name}.sign"), earned)


def gains(gained: Gains, tried: int) -> GainsView:
    """Returns what a mission gained, with the best news first.

    If nothing was right, it names the questions that the pupil tried.
    """
    lines = [Gain(say("gain.street", name=say(f"street.{each}")), []) for each in gained.streets]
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
        lines or [Gain(WORDS.count("gain.tried", tried), [])],
    )


def _written(skill: Skill) -> str:
    kind, a, b = skill
    return WORDS.count(f"skill.{kind}", a, a=a, b=b, product=a * b, form=a + 1)
