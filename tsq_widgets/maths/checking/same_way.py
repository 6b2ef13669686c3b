"""Tells whether two answers are the same way, which means the same dice and sum in any order or steps."""

from collections import Counter
from typing import TypeAlias

from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.reading.tree import (
    Brackets,
    Chain,
    Negative,
    Node,
    Number,
    Power,
    fraction_value,
    plain_value,
)
from tsq_widgets.maths.values.surds import Value, is_whole

# A die is ("die", its text). The others are ("+", terms), ("*", factors) and ("√", one term), where each
# term or factor is (whether it is taken away or divided by, its form).
Structure: TypeAlias = tuple[str, "str | tuple[tuple[bool, Structure], ...]"]
Way: TypeAlias = tuple[tuple[int, ...], Structure]


def way_of(hit: Verdict) -> Way:
    """Returns a key that is equal for two hits that are the same way."""
    forms = _Forms(hit.dice_used)
    for step in hit.worked:
        form = forms.of(step.sum.node)
        forms.unused.append((step.result, form))
    return hit.dice_used, form


def _gathered(sign: str, members: list[tuple[bool, Structure]]) -> Structure:
    """Returns one form for these terms or factors, whatever their order and their inner brackets."""
    flat: list[tuple[bool, Structure]] = []
    for undone, (kind, inner) in members:
        if kind == sign and not isinstance(inner, str):
            flat += [(undone != inner_undone, form) for inner_undone, form in inner]
        else:
            flat.append((undone, (kind, inner)))
    return sign, tuple(sorted(flat))


class _Forms:
    """Builds the form of each step, and puts an earlier step's form in the place of its result."""

    def __init__(self, dice: tuple[int, ...]) -> None:
        self.dice: Counter[Value | None] = Counter(dice)
        self.unused: list[tuple[Value | None, Structure]] = []
        self.latest: dict[Value | None, Structure] = {}

    def of(self, node: Node) -> Structure:
        if isinstance(node, Number):
            return self._made(node.value) or self._die(node)
        if isinstance(node, Brackets):
            return self.of(node.inner)
        if isinstance(node, Chain):
            return self._chain(node)
        if isinstance(node, Negative):
            return self._made(plain_value(node)) or _gathered("+", [(True, self.of(node.inner))])
        inner = (False, self.of(node.inner))
        return _gathered("*", [inner, inner]) if isinstance(node, Power) else ("√", (inner,))

    def _chain(self, node: Chain) -> Structure:
        links, members = list(node.links), []
        while links:
            link = links.pop(0)
            fraction = fraction_value(link, links[0]) if links else None
            if fraction is not None and not is_whole(fraction) and (made := self._made(fraction)):
                members.append((False, made))
                del links[0]
            else:
                members.append((link.sign in "-/", self.of(link.node)))
        return members[0][1] if len(members) == 1 else _gathered(node.links[0].sign, members)

    def _made(self, value: Value | None) -> Structure | None:
        if found := next((each for each in self.unused if each[0] == value), None):
            self.unused.remove(found)
            self.latest[value] = found[1]
            return found[1]
        # If no die is left with this value, it is the second half of a Power up written as 7 × 7.
        return None if self.dice[value] > 0 else self.latest.get(value)

    def _die(self, number: Number) -> Structure:
        self.dice[number.value] -= 1
        self.latest[number.value] = ("die", str(number.value))
        return self.latest[number.value]
