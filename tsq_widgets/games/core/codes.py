"""Writes and reads game codes, which hold a scenario, its settings and its seed in a few letters."""

import re
import unicodedata
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from tsq_widgets.language.sentences import say
from tsq_widgets.storage.errors import SettingError
from tsq_widgets.storage.settings import refuse

# There are no vowels, so that no code spells a word, and nothing that looks like 0 or 1.
LETTERS = "23456789BCDFGHJKMNPQRSTVWXYZ"
MAX_LENGTH = 20_000
_CHECKS = len(LETTERS) ** 2
_GROUP = 5
# A code holds places in this list, so it may only grow at the end.
SETTINGS = (
    *("level", "tables", "sides", "heroes", "relapse", "hard", "events"),
    *("zombie_cards", "gentle", "rules", "deck", "weights", "hidden_hands", "maths_fights"),
    *("hints", "wheels", "minutes", "table_dice"),
)
BOARD_SETTINGS = ("hints", "wheels", "minutes")  # These belong to a board, so a game ignores them.
# The short form has ten characters at most, and holds places in these lists, so they can never change.
SHORT_SEEDS = 400
_SCENARIOS = 8
_MARKS: dict[str, dict[str, int]] = {"E": {}, "A": {"table_dice": 1}}  # The first letter stands for these.
_USUAL: dict[str, Sequence[int | None]] = {
    "level": (None, 0, 1, 2, 3),
    "tables": (None, *range(1, 4096)),
    # The number stands for two 12-sided and two 6-sided dice.
    "sides": (None, 12 + 12 * 13 + 6 * 13**2 + 6 * 13**3),
    "heroes": (None, 4),
    "maths_fights": (None, 1),
    "hints": (0, 1),
    "wheels": (0, 1),
    "minutes": (None, 5, 10, 15, 20, 30),
}


class Deal(NamedTuple):
    scenario: int  # This is the scenario's `code_number`.
    seed: int
    settings: dict[str, int]  # Each game packs its own settings into whole numbers.


def write(deal: Deal) -> str:
    fields = [deal.scenario]
    for name, value in sorted(deal.settings.items()):
        fields += [SETTINGS.index(name) + 1, value]
    number = deal.seed
    for field in reversed([*fields, 0]):
        number = _pushed(number, field)
    return "-".join(re.findall(f".{{1,{_GROUP}}}", _spelt(number)))


def read(code: object) -> Deal:
    """Returns the deal that a code stands for. Letter case, spaces and dashes make no difference."""
    if (mark := (letters := letters_of(code))[:1]) in _MARKS:
        (scenario, *choices), seed = read_short(letters, (_SCENARIOS, *map(len, _USUAL.values())))
        chosen = {name: _USUAL[name][at] for name, at in zip(_USUAL, choices, strict=True)}
        given = {name: each for name, each in chosen.items() if each is not None}
        return Deal(scenario, seed, given | _MARKS[mark])
    number = _number(letters)
    try:
        number, scenario = _popped(number)
        settings = {}
        while (popped := _popped(number))[1]:
            number, settings[SETTINGS[popped[1] - 1]] = _popped(popped[0])
        return Deal(scenario, popped[0], settings)
    except IndexError:
        raise SettingError(
            say("That game code is mistyped, or is from a newer version of Times Square Widgets.")
        ) from None


def with_board_settings(code: str, given: dict[str, int]) -> str:
    """Returns the code with a board's settings added, in the short form if the settings and seed allow it."""
    scenario, seed, settings = read(code)
    settings |= given
    others = {name: each for name, each in settings.items() if name not in _USUAL}
    mark = next((mark for mark, marked in _MARKS.items() if marked == others), None)
    usual = all(settings.get(name) in _USUAL[name] for name in _USUAL)
    if not (mark and usual and seed < SHORT_SEEDS and scenario < _SCENARIOS):
        return write(Deal(scenario, seed, settings))
    choices = [(each.index(settings.get(name)), len(each)) for name, each in _USUAL.items()]
    return write_short(mark, [(scenario, _SCENARIOS), *choices], seed)


def write_short(mark: str, choices: Sequence[tuple[int, int]], number: int) -> str:
    """Returns a short code that starts with `mark`, a letter that no other kind of code has.

    Each of `choices` is an index, with the number of things that there are to choose from.
    """
    for choice, count in reversed(choices):
        number = number * count + choice
    return mark + _spelt(number, mark)


def read_short(letters: str, counts: Sequence[int]) -> tuple[list[int], int]:
    number, choices = _number(letters[1:], letters[0]), []
    for count in counts:
        number, choice = divmod(number, count)
        choices.append(choice)
    return choices, number


def is_short(code: str) -> bool:
    """Returns whether a code is in one of the short forms that a teacher's page writes."""
    return letters_of(code)[:1] not in LETTERS


def letters_of(code: object) -> str:
    if not isinstance(code, str) or len(code) > MAX_LENGTH:
        raise refuse("code", "a game code", code)
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", code)).upper()


def board_settings(code: str) -> dict[str, int]:
    return {name: value for name, value in read(code).settings.items() if name in BOARD_SETTINGS}


def _spelt(number: int, mark: str = "") -> str:
    number, letters = number * _CHECKS + _check(number, mark), ""
    while number or len(letters) < _GROUP:
        number, at = divmod(number, len(LETTERS))
        letters += LETTERS[at]
    return letters


def _number(letters: str, mark: str = "") -> int:
    if stray := next((letter for letter in letters if letter not in LETTERS), None):
        raise SettingError(say("A code cannot have “{letter}” there. Check it, and try again.", letter=stray))
    number = 0
    for letter in reversed(letters):
        number = number * len(LETTERS) + LETTERS.index(letter)
    number, check = divmod(number, _CHECKS)
    if len(letters) < _GROUP or check != _check(number, mark):
        raise SettingError(say("That game code is not quite right. Check each letter and number."))
    return number


def _check(number: int, mark: str) -> int:
    return zlib.crc32(f"tsq{mark}{number:x}".encode()) % _CHECKS


def _pushed(number: int, field: int) -> int:
    """Appends a field to a number.

    Each hex digit holds three bits, and a flag that says whether more follow.
    """
    for at, digit in enumerate(f"{field:o}"):
        number = number * 16 + int(digit) + (8 if at else 0)
    return number


def _popped(number: int) -> tuple[int, int]:
    field, shift, more = 0, 0, 1
    while more:
        number, digit = divmod(number, 16)
        more, bits = divmod(digit, 8)
        field, shift = field | bits << shift, shift + 3
    return number, field
