"""The tiles that both home pages have."""

import functools
from collections.abc import Callable, Collection
from typing import Any

from tsq_widgets.activities.core.menu import HomeTile, Tab
from tsq_widgets.course import catalogue
from tsq_widgets.course.lesson import LessonPlan, ProseSection
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.language.sentences import say


def tool(name: str, about: str, art: int | str, use: Callable[[], WidgetCall]) -> HomeTile:
    return HomeTile(name, about, art, lambda: [Tab(name, use())])


def tile_id(stem: str, lesson: LessonPlan) -> str:
    return lesson.name if stem in catalogue.shipped() else f"own/{stem}"


def lesson_tiles(
    found: catalogue.FoundLessons, tabs: Callable[[LessonPlan], list[Tab]]
) -> dict[str, HomeTile]:
    return {
        tile_id(stem, lesson): HomeTile(
            lesson.opening.title,
            lesson.opening.topic,
            lesson.opening.mascot,
            functools.partial(tabs, lesson),
            lesson.number,
        )
        for stem, lesson in found.lessons.items()
    }


def lesson_tabs(lesson: LessonPlan, without: Collection[str] = ()) -> list[Tab]:
    """Returns a tab for each section of a lesson, leaving out the widgets that are named in `without`."""
    tabs = []
    for section in lesson.sections:
        if isinstance(section, ProseSection):
            tabs.append(Tab(section.heading, prose=section.prose))
        elif section.use.widget == "Lesson" and ("Lesson" in without or not lesson.opening.goals):
            # With no goals it only asks for a name, which the home page has done. Its words are still shown.
            tabs += [Tab(section.heading, prose=section.lead)] * bool(section.lead)
        elif section.use.widget not in without:
            tabs.append(Tab(section.heading, section.use, section.lead))
    tabs = tabs or [Tab(each.heading, each.use) for each in lesson.parts if each.use.widget not in without]
    return [each._replace(lesson=lesson.name) for each in tabs]


def challenge_tile() -> HomeTile:
    # Translators: In a Challenge, a pupil finds as many ways as they can to make one number from the dice.
    return tool(say("Challenge"), say("How many ways?"), "lucky_coin", lambda: WidgetCall("Challenge"))


def game_tile(game: type[AnyGame], deal: Callable[[], dict[str, Any]]) -> HomeTile:
    """Ready to play, from a code or at a level. Its New game button has the other choices."""

    def tabs() -> list[Tab]:
        given = deal()
        given = game.for_practice(given["level"]) | given if "level" in given else given
        if "maths_fights" in game.setting_names:
            given |= {"bots": max(game.player_counts[0] - 1, 1)} | (
                {} if "code" in given else {"maths_fights": True}
            )
        return [Tab(titles.title, WidgetCall("Board", {"scenario": game.scenario, **given}))]

    titles = game.titles()
    return HomeTile(titles.title, titles.about, game.art, tabs)
