"""The one hint ladder. Each press climbs a rung, and the rungs climbed are counted for the record."""

from collections.abc import Callable, Sequence

from tsq_widgets.activities.core.feedback import Feedback
from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.games.times_square.table.pieces import places_of
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.solving import hinting
from tsq_widgets.maths.solving.solver import Solution
from tsq_widgets.storage.errors import IllegalMove


class HintLadder:
    def __init__(self) -> None:
        self.start_again()

    def start_again(self) -> None:
        """Forgets the hints and their count, for a new question."""
        self.taken = 0
        self.put_away()

    def put_away(self) -> None:
        """Forgets hints that no longer fit the table, but keeps the count of those that were taken."""
        self.rungs: Sequence[Hint] = ()
        self._at = 0

    @property
    def reached(self) -> Hint | None:
        """The highest rung that has been climbed."""
        return self.rungs[self._at - 1] if self._at else None

    def climb(self, make_rungs: Callable[[], Sequence[Hint]]) -> Feedback | None:
        """Returns the next hint, or None if there are none.

        The rungs are made at the first press, because making them takes a search.
        """
        self.rungs = self.rungs or make_rungs()
        if not self.rungs:
            return None
        if self._at < len(self.rungs):
            self._at, self.taken = self._at + 1, self.taken + 1
        text, card, dice, help_, _ = self.rungs[self._at - 1]
        return Feedback(
            "hint", text, rung=self._at, rungs=len(self.rungs), card=card, dice=[*dice], help=help_
        )


def rungs_to(way: Solution, dice: tuple[int, ...]) -> list[Hint]:
    """Returns the hints that lead to one way of solving a dice puzzle."""
    return [Hint(rung.text, dice=places_of(rung.dice, dice, ())) for rung in hinting.ladder(way, dice)]


def check_allowed(hints: bool) -> None:
    if not hints:
        raise IllegalMove(say("Hints are off in this game."))
