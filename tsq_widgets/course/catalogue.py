"""Every lesson, in order. Each is the file of its name in plans/."""

import importlib

from tsq_widgets import settings
from tsq_widgets.course.plan import Plan

NAMES = (
    *("start-here", "tables-and-arrays", "hit-a-zombie", "power-up-and-down"),
    *("invasion", "transformation", "outnumbered", "classic", "team", "cooperative", "my-progress"),
)


def plan(name: str) -> Plan:
    module = settings.one_of("lesson", name, NAMES).replace("-", "_")
    found: Plan = importlib.import_module(f"{__package__}.plans.{module}").PLAN
    return found


def plans() -> list[Plan]:
    return [plan(name) for name in NAMES]


def number(lesson: Plan) -> int:
    return NAMES.index(lesson.name)


def file_stem(lesson: Plan) -> str:
    return f"{number(lesson):02}-{lesson.name}"


def treating(reason: str) -> Plan | None:
    return next((each for each in plans() if reason in each.treats), None)
