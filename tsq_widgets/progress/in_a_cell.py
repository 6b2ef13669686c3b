"""Gives a record to a notebook, as a drawing and as the rows of a table."""

import datetime
import math
from collections import Counter
from collections.abc import Sequence

from tsq_widgets.art import charts
from tsq_widgets.art.in_a_cell import image, sheet
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.language.sentences import say, wording
from tsq_widgets.progress.analysis import facts
from tsq_widgets.progress.plots.record_plots import LOOKS
from tsq_widgets.progress.record.entries import Answer

_COUNTS = {
    # Translators: These three count facts. {mark} is the sign that the grid has for them.
    "known": wording("{mark} Known: {count}"),
    "used": wording("{mark} Used: {count}"),
    "missed": wording("{mark} Missed: {count}"),
}


def as_html(pupil: str | None, answers: Sequence[Answer], games: int) -> str:
    standings = facts.standings(answers)
    looks = {order: LOOKS[standing] for fact, standing in standings.items() for order in (fact, fact[::-1])}
    counts = Counter(standings.values())
    hits = sum(answer.status == "hit" for answer in answers)
    return sheet(
        pupil or say("My times tables"),
        [image(charts.table_grid(TABLES, looks), say("My times tables"))],
        [
            say(
                "Answers: {answers}. Hits: {hits}. Games: {games}.",
                answers=len(answers),
                hits=hits,
                games=games,
            )
        ],
        [_COUNTS[standing](mark=mark, count=counts[standing]) for standing, (_, mark) in LOOKS.items()],
    )


def as_row(pupil: str, pupil_id: str, answer: Answer) -> dict[str, object]:
    """No cell is None and each column has one type, because Polars guesses a type from the first rows."""
    return {
        "pupil": pupil,
        "pupil_id": pupil_id,
        "at": answer.at.astimezone(datetime.UTC),
        "day": answer.at.date(),
        "text": answer.text,
        "dice": " ".join(map(str, answer.dice or ())),
        "target": math.nan if answer.target is None else float(answer.target),
        "status": answer.status,
        "hit": answer.status == "hit",
        "reason": answer.reason or "",
        "mistake": answer.mistake or "",
        "facts": "; ".join(f"{a} × {b}" for a, b, _ in answer.facts),
        "hints": answer.hints,
        "seconds": math.nan if answer.seconds is None else float(answer.seconds),
        "together": answer.together,
    }
