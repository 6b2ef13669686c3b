"""The Rules, which say what a teacher allows in an answer."""

from dataclasses import dataclass

from tsq_widgets.storage import settings

_SPELLINGS = str.maketrans("xX×÷:−", "***//-", " ,")


@dataclass(frozen=True, init=False)
class Rules:
    """What an answer may use.

    `operations` is a string of the allowed signs, such as "+-". `powers` allows squaring and square roots.
    `negatives` and `fractions` allow such numbers to appear in the working.
    """

    operations: str
    powers: bool
    negatives: bool
    fractions: bool

    @settings.strict_keywords
    def __init__(
        self, operations: str = "+-*/", powers: bool = True, negatives: bool = True, fractions: bool = True
    ) -> None:
        signs = operations.translate(_SPELLINGS) if isinstance(operations, str) else None
        if signs is None or set(signs) - set("+-*/"):
            raise settings.refuse("operations", "a string of signs from '+-*/'", operations)
        object.__setattr__(self, "operations", "".join(sign for sign in "+-*/" if sign in signs))
        for name, given in (("powers", powers), ("negatives", negatives), ("fractions", fractions)):
            object.__setattr__(self, name, settings.flag(name, given))


DEFAULT_RULES = Rules()


def rules_or_default(given: object) -> Rules:
    if given is None:
        return DEFAULT_RULES
    if not isinstance(given, Rules):
        raise settings.refuse("rules", "a Rules, such as Rules(operations='+-')", given)
    return given
