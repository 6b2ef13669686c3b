import random
import re

import pytest
import sympy
from sympy.abc import a, b, n, x

import tsq_widgets as tsq
from tests.maths.test_cases import cases


@pytest.mark.parametrize("case", cases("letters"), ids=lambda case: ascii(case["text"][:30]))
def test_each_case_gets_its_verdict(case):
    verdict = tsq.check(case["text"], target=case["target"], form=case["form"] or None)
    assert verdict.status == case["status"]
    assert not case["reason"] or verdict.reason == case["reason"]


@pytest.mark.parametrize(
    ("target", "form", "right", "equal"),
    [
        ("3(a+2)", "expanded", "3a+6 | 6+3A | 3 x a + 6 | three a plus six", "3(a+2) | 3(a+1)+3"),
        ("(2n)^2", "expanded", "4n² | 4nn | 4 n squared", "(2n)²"),
        ("2(x+3)", None, "2 x x + 6 | 2×x+6 | 2 x (x+3) | x+x+6 | (2x²+6x)/x", ""),
        ("3x(x+2)", None, "3x²+6x | 3 x (x+2)", ""),
        ("n/2+1000", None, "0,5n+1,000 | ½n+1000 | (n+2000)÷2", ""),
        (
            "2n²-8",
            "factorised",
            "2(n+2)(n-2) | (2-n)(n+2)(-2) | -2(2-n)(2+n)",
            "2(n²-4) | (2n+4)(n-2) | 4(n/2+1)(n-2)",
        ),
        ("n²+2n+1", "factorised", "(n+1)² | (1+n)(n+1)", "n(n+2)+1 | (n+2-1)²"),
        ("a²b+ab", "factorised", "ab(a+1)", "a(ab+b) | b(a²+a)"),
        ("n²+1", "factorised", "n²+1 | (1+n²)", "n²+2-1"),
        ("n²/4-1", "factorised", "(n/2-1)(n/2+1) | (n-2)(n+2)/4", "(n²-4)/4"),
        ("3 × a × 2 × a", "simplest", "6a² | a² × 6", "6aa | 3×2a² | 12a²/2 | 6a²+0 | 6a²/1"),
        ("(2n+2)/4", "simplest", "(n+1)/2 | n/2+1/2 | 0.5n+0.5 | ½n+½", "(2n+2)/4 | 2n/4+1/2"),
        ("(n²-1)/(n-1)", "simplest", "n+1", "(n²-1)/(n-1) | (n+1)(n-1)/(n-1)"),
        ("6ab/(4b)", "simplest", "3a/2 | 1.5a | (3/2)a", "6a/4 | 3ab/(2b)"),
        ("a-a", "simplest", "0", "0a | a-a"),
        ("2n+1", "a²-b²", "(n+1)²-n² | -n²+(1+n)^2", "2n+1"),
        ("n²-6n+5", "(a+b)²+c", "(n-3)²-4 | -4+(3-n)²", "(n-1)(n-5)"),
        (399, "(a+b)(a-b)", "(20+1)(20-1) | (20-1)x(1+20) | (20+1)(20-1)=399", "(19+2)(20-1) | 21x19"),
        (40, a**2 - b**2, "11^2-9^2 | 40=7²-3² | 7²-3²=49-9=40", "40 | 6²+2² | 49-9"),
        (12, "factorised", "2x2x3 | 2²x3", "4x3 | 12"),
    ],
)
def test_an_equal_answer_hits_in_the_form_and_is_told_it_is_equal_in_any_other(target, form, right, equal):
    assert [text for text in right.split("|") if not tsq.check(text, target=target, form=form)] == []
    for text in filter(None, equal.split("|")):
        verdict = tsq.check(text, target=target, form=form)
        assert (verdict.status, verdict.reason, verdict.mistake) == ("miss", "wrong-form", None), text
        assert "is equal" in verdict.message


@pytest.mark.parametrize(
    ("text", "target", "mistake"),
    [
        ("n²-9", "(n-3)²", "square-of-sum"),
        ("a²+b²", (a + b) ** 2, "square-of-sum"),
        ("(n+3)²", "n²+9", "square-of-sum"),
        ("a²+b²+2", "(a+1)²+(b+1)²", "square-of-sum"),
        ("2n+3", "n×n+3", "square-as-double"),
        ("n²", "2n", "square-as-double"),
        ("3a+2", "3(a+2)", "half-multiplied"),
        ("3(a+6)", "3a+6", "half-multiplied"),
        ("n²+6", "(n+2)(n+3)", "half-multiplied"),
        ("5ab", "2a+3b", "unlike-terms"),
        ("9a", "3(a+2)", "unlike-terms"),
        ("12-n", "10-(n+2)", "sign-lost"),
        ("-2n-6", "-2(n-3)", "sign-lost"),
        ("7a", "5a-2a", "sign-lost"),
        ("x=7", "2x+3=11", "wrong-inverse"),
        ("2x=8, x=16", "2x+3=11", "wrong-inverse"),
        ("2", "x/3=6", "wrong-inverse"),
        ("3x+2=12, x=10/3", "3(x+2)=12", "half-multiplied"),
    ],
)
def test_a_false_rule_is_named_and_drawn(text, target, mistake):
    verdict = tsq.check(text, target=target)
    assert (verdict.status, verdict.mistake) == ("miss", mistake)
    assert "Maybe" in verdict.message
    assert "Try " in verdict.message
    assert verdict.picture.svg.count("<rect") > 1


def test_a_miss_gets_a_small_number_that_shows_it():
    assert (
        "Try n = 3. Yours makes 10, and (n + 1)² makes 16." in tsq.check("n²+1", target=(n + 1) ** 2).message
    )
    assert tsq.check("3n", target="n²").message == "Try n = 4. Yours makes 12, and n² makes 16."
    assert tsq.check("1/(n-3)", target="n").message.startswith("Try n = 4.")


def test_the_first_wrong_line_is_marked():
    text = "(n+1)² = (n+1)(n+1)\n= n²+n+1\n= n²+n+2"
    verdict = tsq.check(text, target="(n+1)²")
    assert (text[slice(*verdict.span)], verdict.reason) == ("n²+n+1", "wrong-result")
    assert verdict.headline.startswith("Lines 1 to 2 are right.")
    assert "Your answer is right" in tsq.check("11-3=8/2=4", target="2x+3=11").message
    assert "Your answer is right" in tsq.check("n²+1 = n²+2n+1", target="(n+1)²").message
    assert tsq.check("3×a=3a, 3×2=6, 3a+6", target="3(a+2)")
    assert tsq.check("3×2=5, 3a+5", target="3(a+2)").span == (4, 5)


@pytest.mark.parametrize(
    ("equation", "right", "unfinished", "wrong"),
    [
        (
            "2x + 3 = 11",
            "4|x=4|4=X|2x=8, x=4|x=8/2=4|11-3=8; 8÷2=4|2x=8 so x=4",
            "2x=8|8/2|x=8/2",
            "5|-4|2x=9,x=4",
        ),
        (sympy.Eq(2 * x, 9), "4.5|x=4,5|9/2|4½", "2x=9", "4|4,6"),
        ("n² = 49", "7|-7|n=7 or n=-7", "n×n=49", "24.5|7, 8"),
        ("12/a = 3", "4", "12=3a", "0|36"),
    ],
)
def test_an_equation_is_solved_in_one_line_or_several(equation, right, unfinished, wrong):
    for texts, reasons in (
        (right, {None}),
        (unfinished, {"wrong-form"}),
        (wrong, {"off-target", "wrong-result"}),
    ):
        assert [
            each for each in texts.split("|") if tsq.check(each, target=equation).reason not in reasons
        ] == []


def test_sympy_goes_in_and_comes_out():
    big = sympy.Symbol("N", positive=True)
    assert tsq.check("n²-2n+1", target=(big - 1) ** 2).expression == big**2 - 2 * big + 1
    assert tsq.check((n + 3) * (n - 3), target=n**2 - 9, form="factorised").text == "(n − 3)(n + 3)"
    assert str(tsq.check("2n+3n", target="5n").expression) == "2*n + 3*n"
    assert str(tsq.check("7x8").expression) == "7*8"
    assert tsq.check("7x").expression is None
    assert tsq.check(0.1 * n, target="n/10")
    solution = tsq.solve([7, 3, 2, 5], 56)
    assert sympy.sympify(solution) == solution.expression != 56
    assert solution.expression.doit() == 56
    assert tsq.check(solution.expression, [7, 3, 2, 5], sympy.Integer(56)).dice_used == solution.dice_used


def test_x_is_still_times_with_no_letter_in_the_target():
    assert tsq.check("7x8", target="8 x 7")
    assert tsq.check("2x-3", target=-6)
    assert tsq.check("n+1", target=4).reason == "unknown-symbol"


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("", "empty"),
        ("n2", "missing-sign"),
        ("1/2n", "ambiguous"),
        ("n/(n-n)", "divide-by-zero"),
        ("n^9^9^9", "too-big"),
        ("(n+a+b+1)^20", "too-big"),
        ("((n^20)^20)^20", "too-big"),
        ("1/(n+a+b)^8", "too-big"),
        ("2^n", "too-big"),
        ("n" * 501, "too-big"),
        ((n + 1) ** 10**6, "too-big"),
        (sympy.Add(*(n**each for each in range(300))), "too-big"),
        (sympy.sin(n), "unknown-symbol"),
        (sympy.Symbol("__import__('os')"), "unknown-symbol"),
        (x, "unknown-symbol"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_bad_or_huge_answers_are_refused(answer, reason):
    assert tsq.check(answer, target="n+a+b").reason == reason


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"target": "n+"}, "number after"),
        ({"target": "hello"}, "hello"),
        ({"target": "x = x"}, "Every number"),
        ({"target": "n", "form": "factorized"}, "'factorised'"),
        ({"target": "n", "dice": [1]}, "dice"),
    ],
)
def test_a_bad_target_or_form_is_named(given, named):
    with pytest.raises(ValueError, match=named):
        tsq.check("n", **given)


def products(count):
    chance = random.Random(1)

    def bracket():
        return chance.randint(1, 4) * chance.choice([n, n, a]) + chance.choice([-1, 1]) * chance.choice(
            [*range(1, 10), b]
        )

    for _ in range(count):
        first = bracket()
        other = chance.choice([first, bracket(), bracket(), n, sympy.Integer(chance.choice([-3, -2, 2, 5]))])
        yield chance, f"({other})({first})", other * first


def typed(expression):
    return str(expression).replace("**", "^").replace("*", "")


def test_sympys_own_answers_hit_and_no_others_do():
    for chance, text, product in products(80):
        expanded, factorised = sympy.expand(product), sympy.factor(product)
        for spelt in (typed, lambda each: each):
            assert tsq.check(spelt(expanded), target=text, form="simplest"), text
            assert tsq.check(spelt(factorised), target=spelt(expanded), form="factorised"), text
        assert tsq.check(text, target=expanded, form="expanded").reason == "wrong-form"
        assert bool(tsq.check(expanded, target=text, form="factorised")) == (expanded == factorised), text
        wrong = expanded + chance.choice([-2, -1, 1, 3]) * chance.choice([1, *expanded.free_symbols])
        verdict = tsq.check(typed(wrong), target=text)
        assert (verdict.status, verdict.reason == "wrong-form") == ("miss", False)
        assert sympy.expand(verdict.expression) == verdict.value == wrong
        numbers = dict(re.findall(r"([a-z]) = (\d+)", verdict.message))
        assert f"Yours makes {wrong.subs(numbers)}, ".replace("-", "−") in verdict.message


def test_few_random_wrong_answers_are_given_a_cause():
    misses = []
    for chance, text, product in products(250):
        terms = sympy.expand(product).as_coefficients_dict()
        changed = chance.choice([*terms])
        near = sum(
            each * (chance.randint(-12, 12) if each == changed else times) for each, times in terms.items()
        )
        misses.append(tsq.check(near, target=text))
        times, plus, root = chance.randint(1, 9), chance.randint(1, 12), chance.randint(1, 12)
        misses.append(
            tsq.check(str(chance.randint(0, 30)), target=f"{times}x + {plus} = {times * root + plus}")
        )
    for kind in (misses[::2], misses[1::2]):
        causes = [each.mistake for each in kind if each.status == "miss"]
        assert len(causes) > 200
        assert sum(map(bool, causes)) < 0.05 * len(causes)
