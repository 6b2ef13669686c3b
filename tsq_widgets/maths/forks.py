"""Some answers can be read in more than one way. Try the likeliest first."""

from collections import deque
from collections.abc import Iterator

MAX_READINGS = 32


class Forks:
    """The choices of one reading: the usual way at every fork but those in `turns`."""

    def __init__(self, turns: tuple[int, ...]) -> None:
        self.turns = turns
        self.met = 0

    def choose(self, usually: bool) -> bool:
        self.met += 1
        return usually != (self.met - 1 in self.turns)


def every_way() -> Iterator[Forks]:
    """Fewest unusual turns first. Each is read to its end before the next is asked for."""
    waiting: deque[tuple[int, ...]] = deque([()])
    for _ in range(MAX_READINGS):
        if not waiting:
            return
        forks = Forks(waiting.popleft())
        yield forks
        start = forks.turns[-1] + 1 if forks.turns else 0
        waiting.extend((*forks.turns, turn) for turn in range(start, forks.met))
