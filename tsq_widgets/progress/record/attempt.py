from dataclasses import dataclass

from tsq_widgets.maths.checking.verdict import Verdict


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """One answer that a pupil gave, as a widget tells its listeners of it."""

    player: str | None
    verdict: Verdict
    seconds: float  # since the move or answer before it
    hints: int = 0  # rungs climbed for this answer
    filled_in: bool = False  # the widget worked out the results, so the pupil did not
    wheels: tuple[int, ...] = ()  # the Strengths whose Wheels were showing
    occasion: str | None = None  # the same if a move is undone and made again
    skill: str | None = None
    typed: str | None = None  # what the pupil gave, which the verdict's text may state more fully
