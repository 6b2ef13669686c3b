"""Builds what an activity's feedback box shows."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from tsq_widgets.games.core.views import News
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.reading.highlight import highlighted

Tone = Literal["hit", "miss", "illegal", "unreadable", "news", "refusal", "prompt", "hint", "offer"]


class ShownPicture(msgspec.Struct):
    address: str
    facts: tuple[str, ...]


class Feedback(msgspec.Struct, omit_defaults=True):
    tone: Tone
    message: str
    more: str | None = None  # With a picture, this and the steps wait behind "Show me".
    picture: ShownPicture | None = None
    art: str | None = None  # This names the card that the message is about.
    news: list[News] = []
    reading: str = ""
    steps: list[str] = []
    marked: tuple[str, str, str] | None = None  # This is the text before the trouble, in it, and after it.
    aside: str | None = None
    warning: str | None = None
    # A hint has a place on its ladder, and may point at a card, some dice or an Item.
    rung: int | None = None
    rungs: int | None = None
    card: int | None = None
    dice: list[int] | None = None  # These are the ids of the dice.
    help: str | None = None


def news(message: str) -> Feedback:
    return Feedback("news", message)


def refusal(message: str) -> Feedback:
    return Feedback("refusal", message)


def warned(told: Feedback | None, warning: str) -> Feedback:
    return msgspec.structs.replace(told or refusal(""), warning=warning)


def of_move(happened: Sequence[News], verdict: Verdict | None = None) -> Feedback | None:
    told = [each for each in happened if each.text]
    if verdict is not None:
        return msgspec.structs.replace(on_answer(verdict), news=told if verdict.status == "hit" else [])
    return Feedback("news", told[0].text, art=told[0].art, news=told[1:]) if told else None


def on_answer(verdict: Verdict) -> Feedback:
    marked = highlighted(verdict.text, verdict.span)
    told = Feedback(
        verdict.status, verdict.message, reading=verdict.reading, steps=[*verdict.steps], marked=marked
    )
    if picture := verdict.picture:
        # A slow reader gets one sentence and the picture. The rest waits behind "Show me".
        told.message, told.more = verdict.headline, verdict.more
        told.picture = ShownPicture(picture.address, picture.facts)
    return told


def on_question(verdict: Verdict) -> Feedback:
    """Returns the feedback on any answer but one with dice. A hit has no working to show."""
    has_more = verdict.picture or verdict.span or (verdict.written and not verdict)
    return on_answer(verdict) if has_more else Feedback(verdict.status, verdict.message)
