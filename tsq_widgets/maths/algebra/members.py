"""Takes an expression apart into its terms or its factors, as they were written."""

from typing import NamedTuple

from tsq_widgets.maths.reading.tree import Chain, Link, Negative, Node, bare


class Member(NamedTuple):
    undone: bool  # The term is taken away, or the factor is divided by.
    node: Node


def is_sum(node: Node) -> bool:
    return isinstance(node := bare(node), Chain) and not node.is_product


def terms(node: Node) -> list[Member]:
    """A minus sign at the front of a term counts as taking it away."""
    node = bare(node)
    links = node.links if isinstance(node, Chain) and not node.is_product else [Link("+", node)]
    return [_unsigned(link.sign == "-", link.node) for link in links]


def _unsigned(minus: bool, node: Node) -> Member:
    inner = bare(node)
    if isinstance(inner, Negative):
        return _unsigned(not minus, inner.inner)
    if isinstance(inner, Chain) and inner.is_product and isinstance(first := inner.links[0].node, Negative):
        return _unsigned(not minus, Chain((Link("*", first.inner), *inner.links[1:]), inner.span))
    return Member(minus, node)


def factors(node: Node, divides: bool = False) -> list[Member]:
    """Brackets round a product make no difference."""
    node = bare(node)
    if not (isinstance(node, Chain) and node.is_product):
        return [Member(divides, node)]
    return [each for link in node.links for each in factors(link.node, divides != (link.sign == "/"))]
