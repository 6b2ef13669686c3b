"""Breaks finished text into lines, for paper and plots, which know nothing of their reader's direction."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from tsq_widgets.language.languages import being_read
from tsq_widgets.language.notation import END, LEFT_TO_RIGHT, OWN_WAY, has_right_to_left

_RIGHT_TO_LEFT = "\u2067"
_ISOLATED = re.compile(f"[{LEFT_TO_RIGHT}{OWN_WAY}][^{END}]*{END}?")
_MARKS = re.compile(f"[{LEFT_TO_RIGHT}-{END}]")
_WORD_OR_SUM = re.compile(f"(?:{LEFT_TO_RIGHT}[^{END}]*{END}|[^ ])+ *")


def without_idle_marks(text: str) -> str:
    """Drops the marks that only a browser needs, and those of direction if all of it runs one way."""
    text = text.replace("\u2060", "")
    return text if has_right_to_left(text) else _MARKS.sub("", text)


def runs_leftwards(text: str) -> bool:
    """Returns whether the text as a whole is read from the right. A name inside it does not count."""
    if not has_right_to_left(text):
        return False
    ways = map(unicodedata.bidirectional, _ISOLATED.sub("", text))
    return being_read().is_right_to_left or next((way for way in ways if way in ("L", "R", "AL")), "L") != "L"


def directed(text: str) -> str:
    """Returns one line that keeps its direction wherever it is put."""
    return next(_directed([text], text))


def wrapped(text: str, room: float, width: Callable[[str], float]) -> list[str]:
    """Returns lines that each keep their direction. A sum or a word is broken only if no line can hold it."""
    lines = []
    for given in text.split("\n"):
        lines.append("")
        for piece in _pieces(given, lambda piece: width(piece.strip()) <= room):
            is_mark = unicodedata.category(piece[0]) in ("Mn", "Mc", "Me") or piece[0] == END
            if lines[-1] and not is_mark and width((lines[-1] + piece).strip()) > room:
                lines.append("")
            lines[-1] += piece
    return [*_directed([line.strip() for line in lines], text)]


def _pieces(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    for whole in _WORD_OR_SUM.findall(text):
        for word in [whole] if fits(whole) else re.findall("[^ ]+ *", whole):
            yield from [word] if fits(word) else word


def _directed(lines: list[str], whole: str) -> Iterator[str]:
    """A sum or a name that runs over the end of a line is closed there, and opened again on the next."""
    if not has_right_to_left(whole):
        yield from lines
        return
    still_open = [_RIGHT_TO_LEFT if runs_leftwards(whole) else LEFT_TO_RIGHT]
    for line in lines:
        start = "".join(still_open)
        for mark in _MARKS.findall(line):
            still_open = (still_open[:-1] or still_open) if mark == END else [*still_open, mark]
        yield start + line + END * len(still_open)
