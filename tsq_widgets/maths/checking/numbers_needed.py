"""Works out which numbers a sum needs. There may be options: `3x3` needs two 3s, or one 3 Powered up."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tsq_widgets.maths.errors import Span
from tsq_widgets.maths.reading.tree import (
    Brackets,
    Chain,
    Link,
    Negative,
    Node,
    Number,
    Power,
    bare,
    fraction_value,
    plain_value,
)
from tsq_widgets.maths.values.surds import Value, is_whole

# These bound the work on a long answer that may use any numbers. Five dice never reach them.
MAX_OPTIONS = 40
MAX_FRACTION_CHOICES = 8


class Needs(NamedTuple):
    numbers: tuple[int, ...]  # There is one code for each number that is needed, in rising order.
    banned_times: Span | None = None  # This is where a × is forbidden and cannot be a Power up.


NOTHING = Needs(())


class NeedsFinder:
    """Finds what each step of one answer needs.

    The caller updates `available` and `results` between steps.
    """

    def __init__(self, *, pairs: bool, times: bool) -> None:
        self.pairs, self.times = pairs, times
        self.available: Counter[int] = Counter()  # This is the most of each number that there could be.
        self.results: set[Value | None] = set()
        self.unlimited: set[int] = set()
        self._codes: dict[object, int] = {}
        self._shapes: dict[Node, int] = {}
        self._options: dict[Node, list[Needs]] = {}

    def code(self, thing: object) -> int:
        """Returns a small integer that stands for a value or a shape, which are slow to compare and sort."""
        return self._codes.setdefault(thing, len(self._codes))

    def options(self, node: Node) -> list[Needs]:
        """Returns each set of numbers from which this part of a sum could be made."""
        node = bare(node)
        if node not in self._options:
            self._options[node] = self._best(self._each_option(node))
        return self._options[node]

    def _each_option(self, node: Node) -> Iterator[Needs]:
        if isinstance(node, Number):
            yield Needs((self.code(node.value),))
        elif not isinstance(node, Chain):
            yield from self.options(node.inner)
            if isinstance(node, Negative) and (value := plain_value(node)) is not None:
                yield from [Needs((self.code(value),))] if value in self.results else []
        elif node.is_product:
            for factors in self._factorings(node):
                yield from self._product(factors)
        else:
            yield from self._together(self.options(link.node) for link in node.links)

    def _best(self, options: Iterable[Needs]) -> list[Needs]:
        possible = {
            Needs(self._capped(needs.numbers), needs.banned_times)
            for needs in options
            if all(
                needs.numbers.count(n) <= self.available[n] or n in self.unlimited for n in set(needs.numbers)
            )
        }
        ranked = sorted(
            possible, key=lambda needs: (needs.banned_times or (), -len(needs.numbers), needs.numbers)
        )
        return ranked[:MAX_OPTIONS]

    def _capped(self, numbers: tuple[int, ...]) -> tuple[int, ...]:
        """Drops the copies of an unlimited number that could use up no earlier result."""
        if not self.unlimited:
            return numbers
        return tuple(n for at, n in enumerate(numbers) if at - numbers.index(n) < self.available[n])

    def _together(self, parts: Iterable[list[Needs]]) -> list[Needs]:
        total = [NOTHING]
        for options in parts:
            total = self._best(
                Needs(tuple(sorted(a.numbers + b.numbers)), a.banned_times or b.banned_times)
                for a in total
                for b in options
            )
        return total

    def _product(self, factors: list[Link]) -> Iterator[Needs]:
        groups: dict[int, list[Link]] = defaultdict(list)
        for link in factors:
            if link.sign == "*":
                groups[self._shape(link.node)].append(link)
        divisors = [self.options(link.node) for link in factors if link.sign == "/"]
        first, *others = groups.values()
        count = len(first)
        if not self.times and not others and (count == 1 or (self.pairs and count.bit_count() == 1)):
            yield from self._together([self.options(first[0].node), *divisors])
        banned = None
        if not self.times and (others or count > 1):
            banned = (others[0][0] if others else first[-1]).span
        copies = [self._copies(group) for group in groups.values()]
        yield from self._together([[Needs((), banned)], *copies, *divisors])

    def _copies(self, equal_factors: list[Link]) -> list[Needs]:
        """Returns what equal factors could need. Squaring again and again makes 2, 4 or 8 from one number."""
        most = len(equal_factors)
        fewest = most.bit_count() if self.pairs else most
        total, found = [NOTHING], []
        for count, link in enumerate(equal_factors, 1):
            total = self._together([total, self.options(link.node)])
            if count >= fewest:
                found += total
        return found

    def _factorings(self, product: Chain) -> Iterator[list[Link]]:
        flat = _without_idle_brackets(product.links)
        ways = [flat]
        if self.pairs:
            if (kept := self._with_twins_kept(product)) != flat:
                ways.append(kept)
            if isinstance(first := flat[0].node, Negative):  # −3×3 is also −(3×3)
                ways.append([Link("*", first.inner), *flat[1:]])
        for factors in ways:
            yield from itertools.islice(self._with_fractions(factors), MAX_FRACTION_CHOICES)

    def _with_twins_kept(self, product: Chain) -> list[Link]:
        """Returns the factors with inner brackets removed, except for equal pairs such as (6/2)×(6/2).

        Removing those brackets would hide the Power up, because divisors never count as a pair.
        """
        factors = list(product.links)
        while True:
            shapes = Counter(self._shape(link.node) for link in factors if link.sign == "*")
            lone = [
                (len(_without_idle_brackets([link])), at, inner)
                for at, link in enumerate(factors)
                if (inner := _inner_product(link)) and shapes[self._shape(inner)] == 1
            ]
            if not lone:
                return factors
            _, at, inner = max(lone, key=lambda each: each[:2])
            factors[at : at + 1] = [inner.links[0]._replace(span=factors[at].span), *inner.links[1:]]

    def _with_fractions(self, factors: list[Link]) -> Iterator[list[Link]]:
        """Yields each way to take fractions as single numbers, such as `1/2` in `12x1/2` after `2/4=1/2`."""
        fractions = {
            at: value
            for at, pair in enumerate(itertools.pairwise(factors))
            if (value := fraction_value(*pair)) is not None and value in self.results and not is_whole(value)
        }
        for count in range(len(fractions), -1, -1):
            for chosen in itertools.combinations(fractions, count):
                yield [
                    link._replace(node=Number(fractions[at], "")) if at in chosen else link
                    for at, link in enumerate(factors)
                    if at - 1 not in chosen
                ]

    def _shape(self, node: Node) -> int:
        """Returns a code that is equal for the same calculation on the same numbers, in any order."""
        node = bare(node)
        if node not in self._shapes:
            if isinstance(node, Number):
                shape: object = node.value
            elif isinstance(node, Chain):
                links = _without_idle_brackets(node.links)
                shape = tuple(sorted((link.sign, self._shape(link.node)) for link in links))
            else:
                exponent = self._shape(node.exponent) if isinstance(node, Power) else None
                shape = (type(node), self._shape(node.inner), exponent)
            self._shapes[node] = self.code(shape)
        return self._shapes[node]


def _inner_product(link: Link) -> Chain | None:
    inner = bare(link.node)
    return inner if link.sign == "*" and isinstance(inner, Chain) and inner.is_product else None


def _without_idle_brackets(links: Iterable[Link]) -> list[Link]:
    """Returns the links without the brackets that make no difference, as in a × (b ÷ c) or a + (b − c)."""
    opened = []
    for link in links:
        inner = bare(link.node)
        if isinstance(link.node, Brackets) and isinstance(inner, Chain) and inner.links[0].sign == link.sign:
            opened += _without_idle_brackets([inner.links[0]._replace(span=link.span), *inner.links[1:]])
        else:
            opened.append(link)
    return opened
