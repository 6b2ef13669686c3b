"""A mistake is named only where there is evidence of it, and every word about it is true."""

import random
import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest

import tsq_widgets as tsq
from tests.games.helpers import invasion
from tsq_widgets.maths.mistakes.advice import advice_on, name_of
from tsq_widgets.maths.mistakes.kinds import CODES, MISTAKES
from tsq_widgets.maths.mistakes.messages import MESSAGES

FINER = {
    "adding-first": ["4x5+3=32", "2x7-3=8", "3x2+4x2=36"],
    "one-and-zero": ["9÷1=1", "6÷6=0", "7x0=7", "8x1=1", "0÷5=5"],
    "remainder": ["7÷2=3", "23÷5=5"],
    "smaller-from-larger": ["42-17=35", "13-7=14", "140-21=121"],
    "division-slip": ["56÷8=8", "42÷6=6"],
    "counting-slip": ["9+4=14", "12-5=8", "38+25=62"],
    "power-as-added": ["5²=7", "1+5²=8"],
    "power-as-digit": ["5²=52", "12²=122"],
    "root-as-square": ["√4=16", "√9=81"],
    "root-as-double": ["√25=50", "√36=72"],
    "square-as-root": ["9²=3"],
    "root-twice": ["√81=3"],
    "root-of-sum": ["√(9+16)=7", "√9+√16=5"],
    "power-left-out": ["7²=7", "√49=49", "1²+3²+7²=11"],
    "digits-reversed": ["7x8=65", "9+6=51"],
    "tens-slip": ["27+15=32", "27+15=312", "42-17=15"],
    "part-multiplied": ["14x3=22", "14x3=32", "23x12=206"],
    "place-value": ["30x4=12", "60÷3=200"],
}
SHAPES = [
    "{}+{}",
    "{}-{}",
    "{}x{}",
    "{}/{}",
    "{}²",
    "{}²+{}",
    "{}+{}x{}",
    "({}+{})x{}",
    "{}-{}+{}",
    "{}x{}-{}/{}",
]
EQUATION = re.compile(r"[(√−]*\d[\d()²√ +−×÷/]*(?: = [(√−]*\d(?:[\d()²√ +−×÷/]*[\d)²])?)+(?!\.\d)")


def value(text):
    return eval(
        re.sub(r"\d+", r"Fraction(\g<0>)", text).replace("x", "*").replace("²", "**2"), {"Fraction": Fraction}
    )


@pytest.mark.parametrize(
    ("mistake", "text"), [(kind, text) for kind, texts in FINER.items() for text in texts]
)
def test_a_finer_mistake_is_named_and_drawn_and_the_reason_keeps_a_released_code(mistake, text):
    verdict = tsq.check(text)
    assert (verdict.mistake, verdict.reason in FINER) == (mistake, False)
    assert ElementTree.fromstring(verdict.picture.svg).tag.endswith("svg")
    assert "1² is not" not in verdict.message


def test_every_kind_has_a_name_and_something_to_teach():
    assert [code for code in CODES if name_of(code) == code or not advice_on(code)] == []
    assert [each.code for each in MISTAKES if each.code not in MESSAGES] == []


def test_every_equation_in_an_explanation_or_its_picture_is_true():
    chance, said = random.Random(1), set()
    for _ in range(2500):
        text = chance.choice([*SHAPES[:5], *SHAPES, "√{}"]).format(*(chance.randint(0, 14) for _ in range(4)))
        verdict = tsq.check(f"{text}={chance.randint(0, 30)}")
        if verdict.status == "miss" and not verdict.correction:
            said |= {*EQUATION.findall(verdict.message), *(verdict.picture.facts if verdict.picture else ())}
    exact = [each for each in said if "…" not in each]
    assert len(exact) > 200
    assert [each for each in exact if len({tsq.evaluate(side) for side in each.split("=")}) > 1] == []


def random_attack(chance, stated):
    game = tsq.new_game("invasion", seed=chance.randrange(100), level="squares")
    text = chance.choice(SHAPES).format(*game.roll([chance.randint(1, 12) for _ in range(4)]))
    picked = chance.choice([None, *game.targets]) if stated else None
    return game.attack(f"{text}={value(text)}" if stated else text, picked)


@pytest.mark.parametrize("stated", [True, False])
def test_no_true_result_and_no_guessed_target_counts_against_a_pupil(stated, tmp_path):
    chance, record = random.Random(2), tsq.Progress(tmp_path / "otter.tsq.jsonl", "Otter")
    verdicts = [random_attack(chance, stated) for _ in range(400)]
    for verdict in verdicts:
        record.record(verdict)
    misses = [verdict for verdict in verdicts if verdict.status == "miss"]
    assert len(misses) > 200
    assert {(each.mistake, each.missed_fact) for each in verdicts} == {(None, None)}
    assert ("missed" in record.facts.values(), record.weights()) == (False, {})
    if stated:
        assert all(
            re.match(r"\S+ is right, but", each.message) and each.reason == "off-target" for each in misses
        )
    else:
        assert all(each.reason == "off-target" or "Were you going for" in each.headline for each in misses)
    tsq.ClassReport(tmp_path).save(tmp_path / "class.csv")
    assert ",0,,,,0,0,," in (tmp_path / "class.csv").read_text(encoding="utf-8")


def test_a_result_that_was_restated_truly_is_not_blamed_for_what_follows():
    verdict = tsq.check("3x4+2=12+2=17")
    assert (verdict.mistake, verdict.missed_fact, "12 + 2 makes 14" in verdict.message) == (None, None, True)
    assert tsq.check("6x8=48=54").missed_fact is None


def test_a_right_sum_hits_any_open_zombie_whichever_was_picked():
    game = invasion(deck=[32, 12, 18])
    game.roll([8, 6, 2, 3])
    verdict = game.attack("6x2", card=0)
    assert (verdict.status, verdict.target, game.targets) == ("hit", 12, (32, 18))
    assert game.attack("8x3", 32).mistake == "table-slip"


@pytest.mark.parametrize("text", ["7÷2=3", "7÷2=6"])
def test_a_division_with_some_left_over_is_said_not_to_share_equally(text):
    assert tsq.check(text).message.startswith("7 does not share equally")
