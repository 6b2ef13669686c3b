"""The name of a thing that can be practised, as a record holds it."""

from typing import NamedTuple


class Skill(NamedTuple):
    """7 × 8 is ("fact", 7, 8), and 56 ÷ 7 is ("division", 7, 8). `generators` has each kind."""

    kind: str
    a: int
    b: int

    @property
    def fact(self) -> tuple[int, int]:
        return self.a, self.b

    def __str__(self) -> str:
        return f"{self.kind}/{self.a}/{self.b}"
