"""Every strategy is true, for every fact, whatever a pupil knows."""

import itertools
import random
import re

import pytest

import tsq_widgets as tsq
from tsq_widgets.maths.strategies import Knowledge, best_strategy, strategies_for

PAIRS = list(itertools.product(range(1, 13), repeat=2))
FACTS = [(a, b) for a, b in PAIRS if a <= b]
# What a child gets by doing as each sentence says, from the numbers in it.
OBEYED = {
    r"There is just one row of (\d+)\.": lambda size: size,
    r"Ten rows of \d+ make (\d+) tens\.": lambda tens: tens * 10,
    r"Double (\d+)\.": lambda size: size * 2,
    r".* = (\d+), and double it\.": lambda first: first * 2,
    r".* = (\d+), and halve it\.": lambda first: first / 2,
    r".* = (\d+), and add one more (\d+)\.": lambda first, size: first + size,
    r".* = (\d+), and add two more (\d+)s\.": lambda first, size: first + 2 * size,
    r".* = (\d+), and take away one (\d+)\.": lambda first, size: first - size,
    r".* = (\d+), and take away two (\d+)s\.": lambda first, size: first - 2 * size,
}


def obeyed(sentence):
    (result,) = (
        rule(*map(int, found.groups()))
        for pattern, rule in OBEYED.items()
        if (found := re.fullmatch(pattern, sentence))
    )
    return result


def value(sum_):
    return eval(sum_.translate(str.maketrans("×÷−", "*/-")))


def false_sums(text):
    stated = re.findall(r"(\d+ [×÷+−] \d+) (?:=|is only|is) (\d+)", text)
    return [sum_ for sum_, result in stated if value(sum_) != int(result)]


def some_pupils():
    chance = random.Random(1)
    yield Knowledge()
    for known in (10, 40):
        facts = chance.sample(FACTS, 60)
        yield Knowledge(facts[:known], facts[known:])


def test_doing_as_any_strategy_says_gives_the_product():
    ways = [way for pair in PAIRS for way in strategies_for(*pair)]
    assert len({way.name for way in ways}) == 11
    for way in ways:
        product = way.rows * way.size
        assert obeyed(way.sentence) == product, way
        assert value(way.last_step or str(product)) == product
        assert false_sums(" ".join([way.sentence, *way.panel.facts])) == []
        assert way.panel.facts[-1] == f"{way.rows} × {way.size} = {product}"
        assert ("square" in way.sentence) <= (way.start == way.size)


@pytest.mark.parametrize("knowledge", [*some_pupils()])
def test_no_hint_but_the_last_gives_a_product_away(knowledge):
    for a, b in PAIRS:
        *hints, last = tsq.Question(f"{a} × {b}").kind.hints_for(knowledge)
        assert last.text == f"It is {a * b}."
        assert obeyed(re.sub(r"^Turn it round to .*?\. ", "", hints[0].text)) == a * b
        for hint in hints:
            shown = " | ".join([hint.text, *re.findall(r'(?:>|aria-label=")([^<"]+)', hint.picture.svg)])
            assert false_sums(shown) == []
            assert 1 in (a, b) or str(a * b) not in re.findall(r"\d+", shown), shown


@pytest.mark.parametrize("knowledge", [*some_pupils()])
def test_a_division_a_gap_and_a_root_get_true_help_that_leaves_the_answer_to_find(knowledge):
    asked = [(f"{a * b} ÷ {a}", a, b) for a, b in PAIRS] + [(f"√{a * a}", a, a) for a in range(1, 13)]
    for sum_, size, answer in [*asked, ("7 × ? = 42", 7, 6), ("? × 9 = 72", 9, 8)]:
        hints = tsq.Question(sum_).kind.hints_for(knowledge)[:-1]
        assert hints
        for hint in hints:
            shown = " | ".join([hint.text, *re.findall(r">([^<]+)<", hint.picture.svg)])
            assert false_sums(shown) == []
            assert "? ×" in shown
            assert not re.search(rf"\b{answer} × {size}\b", shown), shown


@pytest.mark.parametrize(
    ("sum_", "hint"),
    [
        ("4 × 7", "Start from 2 × 7 = 14, and double it."),
        ("6 × 7", "Start from 5 × 7 = 35, and add one more 7."),
        ("9 × 7", "Start from 10 × 7 = 70, and take away one 7."),
        ("7 × 2", "Turn it round to 2 × 7. Double 7."),
        ("7²", "7² means 7 × 7. Start from 5 × 7 = 35, and add two more 7s."),
        ("56 ÷ 7", "How many rows of 7 make 56?"),
        ("3 + 8", "Start at 8, and count on 3."),
        ("2 + 3 × 4", "Do one step at a time. Start with 3 × 4."),
    ],
)
def test_a_newcomer_gets_the_usual_strategy(sum_, hint):
    assert tsq.Question(sum_).hints()[0].text == hint


def test_a_strategy_starts_from_a_fact_that_the_pupil_knows_and_not_from_one_that_they_miss():
    assert best_strategy((8, 7), Knowledge([(7, 7)])).sentence == (
        "Start from the square 7 × 7 = 49, and add one more 7."
    )
    assert best_strategy((8, 7), Knowledge([(4, 7)])).sentence == "Start from 4 × 7 = 28, and double it."
    assert best_strategy((6, 7), Knowledge(missed=[(5, 7)])).first_fact != (5, 7)
    assert tsq.check("7x9=64").more == "Start from 10 × 7 = 70, and take away one 7."
