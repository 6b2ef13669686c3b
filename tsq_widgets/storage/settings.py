"""Checks on what a caller passes in. Each error names the setting and says what is allowed."""

import functools
import inspect
import itertools
import numbers
import os
import reprlib
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import ParamSpec, TypeVar

from tsq_widgets.language.sentences import plural, say
from tsq_widgets.storage import names
from tsq_widgets.storage.errors import SettingError

MAX_NAME = 60
P = ParamSpec("P")
T = TypeVar("T")


def refuse(name: str, allowed: str, given: object) -> SettingError:
    return SettingError(f"{name} must be {allowed}, not {reprlib.repr(given)}.")


def whole(name: str, given: object, least: int, most: int) -> int:
    if (
        type(given) is int and least <= given <= most
    ):  # The checks below are slow, and every answer comes here.
        return given
    if isinstance(given, bool) or not isinstance(given, numbers.Integral) or not least <= int(given) <= most:
        raise refuse(name, f"a whole number from {least} to {most}", given)
    return int(given)


def wholes(name: str, given: object, least: int, most: int, *, count: tuple[int, int]) -> tuple[int, ...]:
    fewest, at_most = count
    if isinstance(given, (list, tuple)) or (
        isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping)
    ):
        found = list(itertools.islice(given, at_most + 1))
        if fewest <= len(found) <= at_most:
            name = f"Each of {name}"
            return tuple([whole(name, each, least, most) for each in found])
    how_many = str(fewest) if fewest == at_most else f"{fewest} to {at_most}"
    raise refuse(name, f"a list of {how_many} whole numbers from {least} to {most}", given)


def amount(name: str, given: object, most: float) -> float:
    if isinstance(given, bool) or not isinstance(given, int | float) or not 0 < given <= most:
        raise refuse(name, f"a number above 0 and at most {most}", given)
    return float(given)


def flag(name: str, given: object) -> bool:
    if not isinstance(given, bool):
        raise refuse(name, "True or False", given)
    return given


def path(name: str, given: object, of: str = "a file") -> Path:
    if not isinstance(given, str | os.PathLike) or "\0" in str(given):
        raise refuse(name, f"the path of {of}", given)
    return Path(os.path.expanduser(given))  # noqa: PTH111 (Path's own raises for a name such as ~4a.)


def one_of(name: str, given: object, allowed: Collection[str]) -> str:
    if not isinstance(given, str) or given not in allowed:
        raise refuse(name, "one of " + ", ".join(map(repr, allowed)), given)
    return given


def known_keywords(owner: str, given: Iterable[str], allowed: Collection[str]) -> None:
    for keyword in given:
        if keyword not in allowed:
            import difflib  # Only a mistake needs it.

            guess = "".join(
                f" Did you mean {near!r}?" for near in difflib.get_close_matches(keyword, allowed, 1)
            )
            raise SettingError(f"{owner} has no setting {keyword!r}.{guess} It takes: {', '.join(allowed)}.")


def strict_keywords(function: Callable[P, T]) -> Callable[P, T]:
    """Python names a misspelt keyword but does not list the right ones."""
    allowed = [name for name in inspect.signature(function).parameters if name != "self"]
    owner = function.__qualname__.removesuffix(".__init__")

    @functools.wraps(function)
    def checked(*args: P.args, **keywords: P.kwargs) -> T:
        if keywords:
            known_keywords(owner, keywords, allowed)
        return function(*args, **keywords)

    return checked


def checked_name(setting: str, given: object) -> str:
    """Returns the name as `names.tidy` leaves it. Raises SettingError if it is no name."""
    name = names.tidy(given) if isinstance(given, str) else ""
    if isinstance(given, str) and not name:
        raise SettingError(
            # Translators: setting is what was typed, such as "Your name". It may stand first, before a colon.
            say("{setting} must be something that people can see. Type some letters.", setting=setting)
        )
    if not 1 <= len(name) <= MAX_NAME or any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise SettingError(
            # Translators: setting is what was typed, such as "Your name". It may stand first, before a colon.
            plural(
                "{setting} must be text of 1 to {count} letter, not {given}.",
                "{setting} must be text of 1 to {count} letters, not {given}.",
                MAX_NAME,
                setting=setting,
                given=reprlib.repr(given),
            )
        )
    return name
