"""Take the bullets and the numbering off a list that was typed or pasted."""

import itertools
import re
from typing import NamedTuple

from tsq_widgets.language.sentences import say

# A sum goes on after these, so what comes before one is part of it: `(2) x 7`.
_GOES_ON = r"(?![+×÷*/=^²:]|x\b|x\d|[-−–]\s|times\b|plus\b|minus\b)"
_BULLET = r"[-–—*+·](?=\s)|[•◦▪▫‣⁃●○■►▶➢➤→✓☐](?!\s*[-+x×*/÷=])"
_NUMBERING = (
    r"(?:q|qu|question|no|#)\.? ?\d{1,3}[a-z]?(?:[.):]|\s+[-–](?=\s)|(?=\s))"
    r"|\d{1,3}[a-z]?(?:\)|\.\)|\.(?=\s|[^\W\d]|[£$€(√])|(?=\t))|\d{1,3}:(?=\s)(?!\s*\d+\s*=?\s*\??$)"
    r"|[(\[]\d{1,3}[a-z]?[)\]]\.?(?=\s)|[①-⑳]"
)
_LETTERING = r"\(?(?P<letter>[a-h]|[ivx]{1,4})(?:\)|\.(?=\s))"
_MARK = re.compile(rf"(?:(?P<bullet>{_BULLET})|{_NUMBERING}|{_LETTERING})\s*{_GOES_ON}(?=\S)", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad"))


class Item(NamedTuple):
    typed: str
    text: str  # without its bullet or number
    is_lettered: bool = False  # or has a bullet, as each of a question's choices might
    doubt: str | None = None


def items_in(text: str, most: int) -> list[Item]:
    lines = (line.translate(_INVISIBLE).strip() for line in text.splitlines())
    items = [_item(line) for line in itertools.islice(filter(None, lines), most)]
    marks = [_possible_mark(item.typed, number) for number, item in enumerate(items, 1)]
    # One `1.7 x 8` is a decimal. Lines that begin 1.7, 2.6 and 3.9 may as well be numbered.
    if len(items) > 1 and all(marks):
        return [
            item._replace(
                # Translators: The mark is the start of a line, such as "1.", which may only number it.
                doubt=say(
                    "It can be read in two ways: the “{mark}” may be part of the sum, or "
                    "may only mark the line. Remove it, or put the sum in brackets.",
                    mark=mark,
                )
            )
            for item, mark in zip(items, marks, strict=True)
        ]
    return items


def _item(line: str) -> Item:
    text, is_lettered = line, False
    for _ in range(2):  # A bullet may come before a number, and a number before a letter.
        if found := _MARK.match(text):
            text, is_lettered = text[found.end() :], bool(found["bullet"] or found["letter"])
    text = re.sub(r"\s*[(\[]\d+ (?:marks?|points?)[)\]]$", "", " ".join(text.split()))
    text = re.sub(r"(?i)’(?=(?:[stdm]|ll|re|ve)\b)", "'", text)  # Only English words are read.
    return Item(line, text.replace("**", "") if text[:2] == "**" else text, is_lettered)


def _possible_mark(line: str, number: int) -> str | None:
    """Returns the start of a line if it could be either a mark or a part of the sum."""
    found = re.match(rf"(?:-|{number}\.|{number} ?[-–] ?|{number} )(?=\d[\d.,]* ?[-+x×*/÷] ?\d)", line)
    return found[0].strip() if found else None
