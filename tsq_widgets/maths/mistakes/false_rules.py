"""Works a sum out again as a child with one misunderstanding would.

Each function takes a sum, and yields the sums that such a child would really be working out.
"""

import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple

import sympy
from msgspec.structs import replace

from tsq_widgets.maths.reading.tree import (
    Brackets,
    Chain,
    Link,
    Negative,
    Node,
    Number,
    Power,
    Root,
    bare,
    bracketed,
    chain,
    join,
    parts,
)
from tsq_widgets.maths.reading.working import value_of, whole_value

TABLE = range(2, 13)


class Change(NamedTuple):
    """One part of a sum, and what the child made of it."""

    written: Node
    meant: Node


class Rework(NamedTuple):
    """The whole sum that the child really worked out, and the change that led to it."""

    sum: Node
    change: Change


Reworker = Callable[[Node], Iterator[Rework]]


def wherever(rule: Reworker) -> Reworker:
    """Returns a reworker that applies the rule to each part of a sum in turn, then to all at once."""

    def once(node: Node) -> Iterator[Rework]:
        yield from rule(node)
        inner = parts(node)
        for at, part in enumerate(inner):
            for new, change in once(part):
                yield Rework(_with_parts(node, [*inner[:at], new, *inner[at + 1 :]]), change)

    def always(node: Node) -> Node:
        node = _with_parts(node, [always(part) for part in parts(node)])
        return next((rework.sum for rework in rule(node)), node)

    def rework(node: Node) -> Iterator[Rework]:
        slips = list(once(node))
        yield from slips
        if len(slips) > 1:
            # The message names one part, so it must not be a part such as 2², which comes out right.
            spoilt = (change for _, change in slips if value_of(change.written) != value_of(change.meant))
            yield Rework(always(node), next(spoilt, slips[0].change))

    return rework


def _with_parts(node: Node, new: list[Node]) -> Node:
    if isinstance(node, Number):
        return node
    if not isinstance(node, Chain):
        return replace(node, inner=bracketed(new[0]) if not isinstance(node, Brackets) else new[0])
    links = []
    for link, part in zip(node.links, new, strict=True):
        loose = isinstance(part, Chain) and (node.is_product or not part.is_product)
        links.append(link._replace(node=Brackets(part) if loose else part))
    return Chain(tuple(links))


def _becomes(written: Node, meant: Node) -> Rework:
    return Rework(meant, Change(written, meant))


def number(value: int) -> Number:
    return Number(sympy.Integer(value), str(value).replace("-", "−"))


def _squared(node: Node) -> Power:
    return Power(bracketed(node), number(2))


def square_as_double(node: Node) -> Iterator[Rework]:
    if isinstance(node, Power):
        yield _becomes(node, join(node.inner, "*", number(2)))


def root_as_half(node: Node) -> Iterator[Rework]:
    if isinstance(node, Root):
        yield _becomes(node, join(node.inner, "/", number(2)))


def power_as_added(node: Node) -> Iterator[Rework]:
    if isinstance(node, Power):
        yield _becomes(node, join(node.inner, "+", number(2)))


def power_as_digit(node: Node) -> Iterator[Rework]:
    if isinstance(node, Power) and isinstance(node.inner, Number) and (side := whole_value(node.inner)):
        yield _becomes(node, number(side * 10 + 2))


def square_as_root(node: Node) -> Iterator[Rework]:
    if isinstance(node, Power):
        yield _becomes(node, Root(node.inner))


def root_as_square(node: Node) -> Iterator[Rework]:
    if isinstance(node, Root):
        yield _becomes(node, _squared(node.inner))


def root_as_double(node: Node) -> Iterator[Rework]:
    if isinstance(node, Root):
        yield _becomes(node, join(node.inner, "*", number(2)))


def root_twice(node: Node) -> Iterator[Rework]:
    if isinstance(node, Root):
        yield _becomes(node, Root(node))


def power_left_out(node: Node) -> Iterator[Rework]:
    if isinstance(node, Power | Root):
        yield _becomes(node, node.inner)


def root_of_sum(node: Node) -> Iterator[Rework]:
    if isinstance(node, Root) and isinstance(terms := bare(node.inner), Chain) and not terms.is_product:
        yield _becomes(node, chain([link._replace(node=Root(bracketed(link.node))) for link in terms.links]))
    elif (
        isinstance(node, Chain)
        and not node.is_product
        and all(isinstance(each, Root) for each in parts(node))
    ):
        yield _becomes(
            node, Root(Brackets(chain([link._replace(node=parts(link.node)[0]) for link in node.links])))
        )


def square_of_sum(node: Node) -> Iterator[Rework]:
    if isinstance(node, Power) and isinstance(terms := bare(node.inner), Chain) and not terms.is_product:
        yield _becomes(node, chain([link._replace(node=_squared(link.node)) for link in terms.links]))
    elif isinstance(node, Chain) and not node.is_product:
        squares = [link for link in node.links if isinstance(link.node, Power)]
        for size in range(len(squares), 1, -1):
            for some in itertools.combinations(squares, size):
                if some[0].sign == "+":
                    meant = _squared(chain([link._replace(node=parts(link.node)[0]) for link in some]))
                    links = [Link("+", meant) if link is some[0] else link for link in node.links]
                    yield Rework(
                        chain([link for link in links if link not in some]), Change(Chain(some), meant)
                    )


def add_before_subtract(node: Node) -> Iterator[Rework]:
    return _doing_first(node, "+", "-")


def multiply_before_divide(node: Node) -> Iterator[Rework]:
    return _doing_first(node, "*", "/")


def _doing_first(node: Node, eager: str, waiting: str) -> Iterator[Rework]:
    if not isinstance(node, Chain) or waiting + eager not in "".join(link.sign for link in node.links):
        return
    groups: list[list[Link]] = []
    for link in node.links:
        if link.sign == eager and groups and groups[-1][0].sign == waiting:
            groups[-1].append(link)
        else:
            groups.append([link])
    links = [
        Link(first.sign, Brackets(Chain((Link(eager, first.node), *rest)))) if rest else first
        for first, *rest in groups
    ]
    passed_over = next(at for at, group in enumerate(groups) if len(group) > 1)
    yield Rework(chain(links), Change(chain(node.links[: passed_over + 1]), links[passed_over].node))


def left_to_right(node: Node) -> Iterator[Rework]:
    if isinstance(node, Negative) and isinstance(node.inner, Power):
        meant = _squared(Brackets(Negative(node.inner.inner)))
        yield Rework(meant, Change(node.inner, meant))
    if not isinstance(node, Chain):
        return
    first, *rest = _in_a_row(node)
    products = [link.node for link in node.links[1:] if isinstance(link.node, Chain)]
    powers = [link.node for link in rest if isinstance(link.node, Power)]
    # Some children know that a square comes first, and go from left to right through the rest.
    for squares_all, skipped in ((True, powers), (False, products)):
        so_far = first.node
        for sign, operand, _ in rest if skipped else ():
            if squares_all and isinstance(operand, Power):
                so_far = _squared(join(so_far, sign, operand.inner))
            else:
                so_far = join(so_far, sign, operand)
        if skipped:
            yield Rework(so_far, Change(skipped[0], parts(so_far)[0]))


def adding_first(node: Node) -> Iterator[Rework]:
    """Yields the sum with every + and − done before any × or ÷, so that 4 × 5 + 3 becomes 4 × 8."""
    if not isinstance(node, Chain) or node.is_product:
        return
    if not (product := next((each for each in parts(node) if isinstance(each, Chain)), None)):
        return
    signs, groups = ["*"], list[list[Link]]([[]])
    for link in _in_a_row(node):
        if link.sign in "*/":
            signs.append(link.sign)
            groups.append([])
        groups[-1].append(link if groups[-1] else link._replace(sign="+"))
    sums = [chain(group) for group in groups]
    meant = chain([Link(sign, bracketed(each)) for sign, each in zip(signs, sums, strict=True)])
    yield Rework(meant, Change(product, next(each for each in sums if isinstance(each, Chain))))


def _in_a_row(node: Chain) -> Iterator[Link]:
    for link in node.links:
        if isinstance(link.node, Chain):
            first, *rest = link.node.links
            yield from (link._replace(node=first.node), *rest)
        else:
            yield link


def swapped(node: Node) -> Iterator[Rework]:
    if not isinstance(node, Chain):
        return
    links = node.links
    for at, (sign, operand, _) in enumerate(links):
        if sign not in "-/":
            continue
        before, after = chain(links[:at]), links[at + 1 :]
        turned = join(operand, sign, before)
        yield Rework(Chain((*turned.links, *after)), Change(join(before, sign, operand), turned))
        if at > 1 and links[at - 1].sign in "+*":
            last = links[at - 1]
            pair = (last._replace(node=operand), Link(sign, last.node))
            change = Change(join(last.node, sign, operand), join(operand, sign, last.node))
            yield Rework(Chain((*links[: at - 1], *pair, *after)), change)


def table_slip(node: Node) -> Iterator[Rework]:
    if isinstance(node, Power):
        for change in _neighbours(node.inner, node.inner):
            yield Rework(change.meant, change)
    elif isinstance(node, Chain):
        for at, link in enumerate(node.links):
            for change in _neighbours(chain(node.links[:at]), link.node) if at and link.sign == "*" else ():
                yield Rework(chain([Link("*", Brackets(change.meant)), *node.links[at + 1 :]]), change)


def _neighbours(left: Node, right: Node) -> Iterator[Change]:
    a, b = whole_value(left), whole_value(right)
    if a is not None and b is not None and a in TABLE and b in TABLE:
        for c, d in ((a, b - 1), (a, b + 1), (a - 1, b), (a + 1, b)):
            yield Change(join(number(a), "*", number(b)), join(number(c), "*", number(d)))
