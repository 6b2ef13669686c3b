"""What the checker made of an answer."""

from dataclasses import dataclass
from typing import Literal

import sympy

from tsq_widgets.maths.trouble import Span

Status = Literal["hit", "miss", "illegal", "unreadable"]


@dataclass(frozen=True, kw_only=True)
class Verdict:
    text: str
    dice: tuple[int, ...] | None
    target: int | None
    status: Status
    message: str
    reason: str | None = None
    notes: tuple[str, ...] = ()
    value: sympy.Expr | None = None
    dice_used: tuple[int, ...] = ()
    reading: str = ""
    steps: tuple[str, ...] = ()
    span: Span | None = None

    def __str__(self) -> str:
        return self.message
