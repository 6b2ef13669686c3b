"""Works out the exact odds of a fight."""

import sympy

from tsq_widgets.storage import settings

WINNING_ROLL = 4
SIDES = 6
MOST_TOKENS = 1000


@settings.strict_keywords
def fight_risk(brains: int = 3, pows: int = 2) -> sympy.Rational:
    """Returns the exact chance that one fight ends in a restart.

    The player starts with these tokens, and spends POWs whenever that wins the fight.
    """
    return risk(
        settings.whole("brains", brains, 1, MOST_TOKENS), settings.whole("pows", pows, 0, MOST_TOKENS)
    )


def risk(brains: int, pows: int, bonus: int = 0) -> sympy.Rational:
    """Returns the chance of losing every Brain, when each roll that POWs cannot save costs one.

    `bonus` is added to the first roll only.
    """
    return _beyond_saving(pows + bonus) * _beyond_saving(pows) ** (brains - 1) if brains else sympy.Integer(1)


def _beyond_saving(help_: int) -> sympy.Rational:
    return sympy.Rational(max(WINNING_ROLL - 1 - help_, 0), SIDES)
