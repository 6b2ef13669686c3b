"""The Verdict, which is the checker's result for one answer."""

from dataclasses import dataclass, field
from html import escape
from typing import Literal, NamedTuple

import sympy

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.in_a_cell import direction
from tsq_widgets.language.sentences import Sentence, joined, say, shown, unbroken
from tsq_widgets.maths.errors import Span
from tsq_widgets.maths.reading.highlight import highlighted
from tsq_widgets.maths.reading.steps import Step
from tsq_widgets.maths.reading.sympy_objects import Symbols, as_written
from tsq_widgets.maths.reading.tree import Node

Status = Literal["hit", "miss", "illegal", "unreadable"]


class Written(NamedTuple):
    """The last side of an answer with letters, and the symbols that the question has for them."""

    node: Node
    symbols: Symbols


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """What the checker made of an answer.

    `status` is "hit", "miss", "illegal" or "unreadable". `reason` is a code for what went wrong, and
    `message` explains it to the pupil. docs/writing/python.md lists the other attributes.
    """

    text: str
    dice: tuple[int, ...] | None
    target: int | None
    status: Status
    message: str
    more: str = ""  # The message is `joined` to this ending, which a slow reader can leave until later.
    reason: str | None = None
    mistake: str | None = None  # This is the misunderstanding for which the answer is evidence.
    notes: tuple[str, ...] = ()
    value: sympy.Expr | None = None
    dice_used: tuple[int, ...] = ()
    reading: str = ""
    steps: tuple[str, ...] = ()
    # These are the steps of a legal answer as data, so that nothing has to read its text again.
    worked: tuple[Step, ...] = field(default=(), repr=False, compare=False)
    written: Written | None = field(default=None, repr=False, compare=False)
    # A right answer with letters shows that the pupil did not make these mistakes, though they could have.
    avoided: tuple[str, ...] = field(default=(), repr=False)
    span: Span | None = None
    picture: Drawing | None = None  # Only a miss has a picture.
    correction: str | None = None  # This is the answer that the message offers, and it always hits.
    missed_fact: tuple[int, int] | None = None  # These are the factors of the fact that a miss got wrong.

    @property
    def expression(self) -> sympy.Expr | None:
        """The answer's last step in SymPy, as it was written. It is None unless the answer is legal."""
        if self.written:
            return as_written(*self.written)
        return as_written(self.worked[-1].sum.node, {}) if self.worked else None

    @property
    def headline(self) -> str:
        """The start of the message, without the part that is in `more`."""
        whole, end = self.message, self.more
        start = whole.removesuffix(end).rstrip()
        if not (isinstance(whole, Sentence) and isinstance(end, Sentence)):
            return start if end else whole
        return Sentence(
            start, lambda language: whole.tell(language).removesuffix(end.tell(language)).rstrip()
        )

    def __bool__(self) -> bool:
        """A verdict is true for a hit, and for nothing else."""
        return self.status == "hit"

    def __str__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        lines = [f'<b style="font-size:1.15em">{escape(unbroken(shown(self.message)))}</b>']
        if parts := highlighted(self.text, self.span):
            before, trouble, after = map(escape, parts)
            marked = f'<u style="background-color:#ffd84d">{trouble or "&nbsp;"}</u>'
            lines.append(f'<bdi dir="ltr">{before}{marked}{after}</bdi>')
        if self.picture:
            facts = escape(shown(joined(self.picture.facts, ", ")))
            lines.append(f'<img src="{shown(self.picture.address)}" alt="{facts}">')
        if self.reading:
            # Translators: The pupil's answer follows, as the computer understood it.
            label = shown(say("I read:"))
            lines.append(f"{escape(label)} <b>{escape(shown(self.reading))}</b>")
        if self.steps:
            lines.append("<br>".join(escape(shown(step)) for step in self.steps))
        paper, edge = ("#dcf7d0", "#2f8a3c") if self.status == "hit" else ("#fff1cf", "#b87400")
        # tex2jax_ignore keeps MathJax from typesetting a $ that a pupil typed.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" dir="{direction()}" '
            'style="max-width:34em;padding:0.4em 1em;'
            f"border:2px solid {edge};border-radius:12px;background-color:{paper};color:#2b2140;"
            f'font-size:16px;overflow-wrap:anywhere">'
            + "".join(f'<div style="margin:0.5em 0">{line}</div>' for line in lines)
            + "</div>"
        )
