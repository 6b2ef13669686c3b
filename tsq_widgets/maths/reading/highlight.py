"""Cuts an answer, as it was typed, around the place that a message is about."""

from tsq_widgets.maths.errors import Span

_CONTEXT = 40


def highlighted(text: str, span: Span | None) -> tuple[str, str, str] | None:
    """Returns the text just before the span, the text in it, and the text just after it."""
    if span is None:
        return None
    before, trouble, after = text[: span[0]], text[slice(*span)], text[span[1] :]
    if len(before) > _CONTEXT:
        before = "…" + before[-_CONTEXT:]
    return _printable(before), _printable(_cut(trouble)), _printable(_cut(after))


def _cut(text: str) -> str:
    return text if len(text) <= _CONTEXT else text[:_CONTEXT] + "…"


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " if each.isspace() else "\ufffd" for each in text)
