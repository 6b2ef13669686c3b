"""Holds a sum as a tree that keeps each part's place in the text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import msgspec

from tsq_widgets.maths.errors import Span
from tsq_widgets.maths.values.surds import Value, invert, multiply, negate

NOWHERE: Span = (0, 0)


class Number(msgspec.Struct, eq=False):
    value: Value | None  # This is None if the number is carried on from a step that has no value.
    text: str
    span: Span = NOWHERE


class Letter(Number):
    """A number that is not known. Its text is the letter, and it has no value."""


class Brackets(msgspec.Struct, eq=False):
    inner: Node
    span: Span = NOWHERE


class Negative(msgspec.Struct, eq=False):
    inner: Node
    span: Span = NOWHERE


class Root(msgspec.Struct, eq=False):
    inner: Node
    span: Span = NOWHERE


class Power(msgspec.Struct, eq=False):
    inner: Node
    exponent: Node
    span: Span = NOWHERE


class Link(NamedTuple):
    sign: str
    node: Node
    span: Span = NOWHERE  # This is where the sign stands.


class Chain(msgspec.Struct, eq=False):
    """Terms or factors that are worked from left to right. The first link's sign is + or *."""

    links: tuple[Link, ...]
    span: Span = NOWHERE

    @property
    def is_product(self) -> bool:
        return self.links[0].sign == "*"


Node: TypeAlias = Number | Brackets | Negative | Root | Power | Chain


def bare(node: Node) -> Node:
    while isinstance(node, Brackets):
        node = node.inner
    return node


def bracketed(node: Node) -> Node:
    return Brackets(node) if isinstance(node, Chain) else node


def parts(node: Node) -> list[Node]:
    """Returns the nodes that a node works on. An exponent is not one of them."""
    if isinstance(node, Chain):
        return [link.node for link in node.links]
    return [] if isinstance(node, Number) else [node.inner]


def chain(links: Sequence[Link]) -> Node:
    return links[0].node if len(links) == 1 else Chain(tuple(links))


def join(left: Node, sign: str, right: Node) -> Chain:
    """Joins two sums with a sign, and puts them in brackets only where they need them."""
    product = sign in "*/"
    if isinstance(right, Chain) and (product or not right.is_product):
        right = Brackets(right)
    if isinstance(left, Chain) and left.is_product == product:
        return Chain((*left.links, Link(sign, right)))
    return Chain((Link("*", bracketed(left)) if product else Link("+", left), Link(sign, right)))


def numbers(node: Node) -> Iterator[Number]:
    """Yields the numbers that stand for dice or results, which leaves out exponents."""
    if isinstance(node, Number):
        yield node
    for part in parts(node):
        yield from numbers(part)


def every_node(node: Node) -> Iterator[Node]:
    """Yields a node and all that is inside it, exponents too."""
    yield node
    for part in (node.inner, node.exponent) if isinstance(node, Power) else parts(node):
        yield from every_node(part)


def plain_value(node: Node) -> Value | None:
    """Returns the value of `3`, `-3` or `(0.5)`, and None for anything that takes working out."""
    node = bare(node)
    if isinstance(node, Negative) and isinstance(node.inner, Number):
        return None if node.inner.value is None else negate(node.inner.value)
    return node.value if isinstance(node, Number) else None


def fraction_value(top: Link, bottom: Link) -> Value | None:
    """Returns the value of two neighbouring factors if they are written like `1/2`, or else None."""
    if (top.sign, bottom.sign) != ("*", "/"):
        return None
    above, below = plain_value(top.node), plain_value(bottom.node)
    return None if above is None or not below else multiply(above, invert(below))
