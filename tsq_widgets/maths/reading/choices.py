"""Treats each doubt about how to read an answer as a choice between two meanings."""

from collections import deque
from collections.abc import Iterator


class Doubts:
    """The choices of one reading, which takes the usual meaning except at the doubts listed in `unusual`."""

    def __init__(self, unusual: tuple[int, ...]) -> None:
        self.unusual = unusual
        self.met = 0

    def choose(self, usually: bool) -> bool:
        self.met += 1
        return usually != (self.met - 1 in self.unusual)


def every_set_of_choices() -> Iterator[Doubts]:
    """Yields each set of choices, likeliest first.

    The caller must finish one reading before asking for the next.
    """
    waiting: deque[tuple[int, ...]] = deque([()])
    while waiting:
        choices = Doubts(waiting.popleft())
        yield choices
        start = choices.unusual[-1] + 1 if choices.unusual else 0
        waiting.extend((*choices.unusual, doubt) for doubt in range(start, choices.met))
