"""Defines what the players see of Times Square. A field that is UNSET is left out."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from tsq_widgets.games.core.views import GameView
from tsq_widgets.games.times_square.table.moves import Choose, Reveal, UseAbility, UseItem

Layout = Literal["grid", "covered-items", "sieges"]


class DieView(Struct):
    id: int
    face: int
    sides: int
    used: bool
    free: bool
    of_tables: bool = False  # It is a table die.


class ZombieCard(Struct):
    id: int
    strength: int
    printed: int  # This is the Strength before any Item changed it.
    wheel: list[tuple[int, int]]
    square: bool
    bond: tuple[int, int] | None = None  # The Adding level shows this in a ten frame, in place of the Wheel.


class NamedCard(Struct):
    id: str
    name: str
    does: str


class EventView(NamedCard):
    now: bool  # The Event is in force this turn, and does not wait for the next roll.


class HelpView(NamedCard, kw_only=True):
    """An Item, or a Hero's ability."""

    on: Literal["turn", "die", "dice", "zombie", "hero"]
    by_chance: bool
    spent: bool
    covered: bool
    why_not: str | None
    uses: list[UseItem | UseAbility]
    calls: "list[HelpView]"  # These are the Heroes whom the Item can call.


class HeroView(HelpView, kw_only=True):
    state: Literal["human", "zombie", "fled"]
    items: tuple[str, ...]
    revealed: int | UnsetType = UNSET
    can_flee: bool | UnsetType = UNSET


class TableGuide(Struct, kw_only=True):
    """The sentences that explain one scenario to its players."""

    goal: str
    unused_dice: str
    helps: str


class TableView(GameView, kw_only=True):
    layout: Layout
    guide: TableGuide
    level: str
    tables: tuple[int, ...]
    operations: str
    powers: bool
    gentle: bool
    sides: tuple[int, ...]
    table_dice: tuple[tuple[int, ...], ...]  # These are the faces of any table dice in the next roll.
    left_out: tuple[int, ...]
    notice: str | None
    dice: list[DieView]
    places: list[ZombieCard | None]
    deck_size: int
    graveyard: list[int]
    hits: int
    barricaded: bool
    items: list[HelpView]
    heroes: list[HeroView]
    cost: int
    cost_in_words: str
    full: bool
    bonus_seconds: int
    # Only Transformation has this field.
    relapse: bool | UnsetType = UNSET
    hero_places: list[int] | UnsetType = UNSET
    # Only Outnumbered has this field.
    face_down: list[int] | UnsetType = UNSET
    reveals: int | UnsetType = UNSET
    event: NamedCard | UnsetType | None = UNSET
    choices: list[Reveal | Choose] | UnsetType = UNSET
    events: list[EventView] | UnsetType = UNSET
    safe: bool | UnsetType = UNSET


class Switch(Struct):
    """One scenario's own setting, as a start screen offers it."""

    setting: str
    value: bool | str
    text: str
