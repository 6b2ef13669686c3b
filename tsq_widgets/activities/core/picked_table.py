"""The times table that a pupil picked in a lesson. Their record holds it, so every widget follows it."""

from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record.entries import Mark

_NAMES = {str(table): table for table in range(2, 13)}


def picked_table(record: Progress) -> int | None:
    picks = [
        line
        for line in record.lines
        if isinstance(line, Mark) and line.what == "table" and line.text in _NAMES
    ]
    return _NAMES[max(reversed(picks), key=lambda pick: pick.at).text] if picks else None
