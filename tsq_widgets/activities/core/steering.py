"""How a teacher's focus changes the games and the practice that a pupil opens."""

from typing import Any

from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.progress.journey.guidance import Focus

_BOARDS = {"Invasion": "invasion", "Transformation": "transformation", "Outnumbered": "outnumbered"}
# A lesson that has one of these settings is about one deal, or about cards of its own.
_FIXING = frozenset({"seed", "code", "deck", "weights", "sides", "rules", "zombie_cards", "real_dice"})
_ON_TABLES = (None, "facts", "divisions", "missing", "dice")  # These are modes of Practice.


def level_for(focus: Focus, level: str) -> str:
    """Returns the level, or a higher one if the focus needs its signs."""
    least = "squares" if focus.squares else "tables" if focus else level
    return max(level, least, key=[*LEVELS].index)


def deal_for(focus: Focus, scenario: str, level: str) -> dict[str, Any]:
    """Returns the settings that put the focus on a board. The Adding level has no tables to choose."""
    if "tables" not in SCENARIOS[scenario].setting_names or "*" not in LEVELS[level].rules.operations:
        return {}
    if focus.tables:
        return {"tables": list(focus.tables), "table_dice": True}
    has_a_deck = focus.squares and scenario == "invasion" and LEVELS[level].rules.powers
    return {"deck": "squares", "table_dice": False} if has_a_deck else {}


def in_a_lesson(focus: Focus, use: WidgetCall) -> WidgetCall:
    """Returns a lesson's game or practice on the focus. Its puzzles stay as they were written."""
    given = use.settings
    if not focus.tables or given.keys() & _FIXING:
        return use
    if use.widget == "Practice" and given.get("mode") in _ON_TABLES and not use.takes_any_table:
        return WidgetCall(use.widget, given | {"tables": list(focus.tables)})
    if use.widget in _BOARDS and given.get("level") in LEVELS:
        return WidgetCall(use.widget, given | deal_for(focus, _BOARDS[use.widget], given["level"]))
    return use
