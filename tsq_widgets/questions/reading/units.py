"""Money and measures: the units, and the amounts that a text gives in them."""

import re
from typing import NamedTuple

import sympy

from tsq_widgets.maths.checking.checker import evaluate
from tsq_widgets.questions.reading.numbers import NUMBER


class Unit(NamedTuple):
    form: str  # how an amount of it is written
    measure: str  # Units of one measure convert into each other.
    size: int
    spellings: str  # a pattern for what may follow a number

    @property
    def is_currency(self) -> bool:
        return (self.measure, self.size) == ("money", 100)


_METRES = {"mm": (1, "milli"), "cm": (10, "centi"), "km": (10**6, "kilo"), "m": (1000, "")}


def _powers_of_length(power: int, sign: str, measure: str, before: str, after: str) -> list[Unit]:
    return [
        Unit(
            f"{{}} {short}{sign}",
            measure,
            size**power,
            rf"{short}(?:{sign}|\^?{power}(?![\d.]| ?[cm]m))|(?:{prefix}met(?:re|er)s?|{short}) {after}"
            rf"|(?:{before}) (?:{prefix}met(?:re|er)s?|{short})",
        )
        for short, (size, prefix) in _METRES.items()
    ]


OF_AREA_OR_SPACE = (
    *_powers_of_length(2, "²", "area", r"square|sq\.?", "squared"),
    *_powers_of_length(3, "³", "space", "cubic", "cubed"),
)
PER_CENT = Unit("{}%", "share", 1, r"%|per ?cent(?:age)?")
UNITS = (
    PER_CENT,
    Unit("£{}", "money", 100, "£"),
    Unit("${}", "money", 100, r"\$|dollars?"),
    Unit("€{}", "money", 100, "€|euros?"),
    Unit("{} pounds", "money", 100, "pounds?"),  # It may be a weight, so it is not written as £.
    Unit("{}p", "money", 1, "pence|penny|pennies|p"),
    Unit("{}c", "money", 1, "cents?|c|¢"),
    Unit("{}°C", "degrees", 1, "(?:°|degrees?) ?c(?:elsius)?"),
    Unit("{}°", "degrees", 1, "°|degrees?"),
    # These come before the lengths, so that 24 cm² is never the square of 24 cm.
    *OF_AREA_OR_SPACE,
    Unit("{} mm", "length", 1, "millimet(?:re|er)s?|mm"),
    Unit("{} cm", "length", 10, "centimet(?:re|er)s?|cm"),
    Unit("{} km", "length", 10**6, "kilomet(?:re|er)s?|km"),
    Unit("{} m", "length", 1000, "met(?:re|er)s?|m"),
    Unit("{} kg", "mass", 1000, "kilo(?:gram(?:me)?)?s?|kg"),
    Unit("{} g", "mass", 1, "gram(?:me)?s?|g"),
    Unit("{} ml", "volume", 1, "millilit(?:re|er)s?|ml"),
    Unit("{} l", "volume", 1000, "lit(?:re|er)s?|l"),
    Unit("{} s", "time", 1, "sec(?:ond)?s?|(?<= )s"),  # With no space, `7s` means sevens.
    Unit("{} min", "time", 60, "min(?:ute)?s?"),
    Unit("{} h", "time", 3600, "hours?|hrs?|h"),
    Unit("{} days", "time", 86_400, "days?"),
    Unit("{} weeks", "time", 604_800, "weeks?"),
)
UNIT = rf"(?:{'|'.join(unit.spellings for unit in UNITS)})(?![a-zà-öø-ÿ]|'[a-zà-öø-ÿ]{{2}})"
AMOUNT = re.compile(
    rf"(?P<sign>[£$€] ?)?(?P<number>{NUMBER}|\?)(?: ?(?P<unit>{UNIT}))?"
    rf"(?:(?<![\d?])(?: and|,)? ?(?P<rest>\d+)(?: ?(?P<small>{UNIT}))?(?![\d.]))?"
    rf"(?: ?(?:and )?(?P<pence>(?<= )\d\d?) ?[pc]\b)?"
)


class Amount(NamedTuple):
    value: sympy.Rational | None  # None for a missing number
    unit: Unit | None

    def converted(self, unit: Unit) -> sympy.Rational | None:
        """Returns its value in another unit, or None if that unit measures something else."""
        if self.value is None or not self.unit or self.unit.measure != unit.measure:
            return None
        return self.value * self.unit.size / unit.size


def unit_called(name: str) -> Unit:
    return next(unit for unit in UNITS if re.search(f"^ (?:{unit.spellings})$", f" {name.strip()}"))


def amount_of(found: re.Match[str]) -> Amount | None:
    """Returns what a match of AMOUNT says, or None if its two parts do not make one amount."""
    named = found["sign"] or found["unit"]
    unit = unit_called(named) if named else None
    value = None if found["number"] == "?" else evaluate(found["number"])
    if not (rest := found["rest"] or found["pence"]):
        return Amount(value, unit)
    if not unit or value is None:
        return None
    if found["small"]:
        extra = Amount(sympy.Integer(rest), unit_called(found["small"])).converted(unit)
    else:  # As in `7 pounds 50` and `1 hour 30`.
        extra = sympy.Rational(int(rest), 100 if unit.is_currency else 60)
        extra = extra if unit.is_currency or unit.size == 3600 else None
    return None if extra is None else Amount(value + extra, unit)


def amounts_in(text: str) -> list[Amount]:
    """Returns each amount with a unit in a text whose numbers have been respelt."""
    found = (amount_of(each) for each in AMOUNT.finditer(text) if each["sign"] or each["unit"])
    return [each for each in found if each]
