"""Some answers can be read in more than one way. The reader meets each doubt as a choice between two."""

from collections import deque
from collections.abc import Iterator


class Doubts:
    """How one reading settles its doubts: in the usual way, but for those whose numbers are in `unusual`."""

    def __init__(self, unusual: tuple[int, ...]) -> None:
        self.unusual = unusual
        self.met = 0

    def choose(self, usually: bool) -> bool:
        self.met += 1
        return usually != (self.met - 1 in self.unusual)


def every_set_of_choices() -> Iterator[Doubts]:
    """The likeliest first. Each must be read to its end before the next is asked for."""
    waiting: deque[tuple[int, ...]] = deque([()])
    while waiting:
        choices = Doubts(waiting.popleft())
        yield choices
        start = choices.unusual[-1] + 1 if choices.unusual else 0
        waiting.extend((*choices.unusual, doubt) for doubt in range(start, choices.met))
