from hypothesis import given, settings
from hypothesis import strategies as st

import tsq_widgets as tsq
from tsq_widgets.maths import checker
from tsq_widgets.maths.plain import plain_hit

DICE = (1, 2, 2, 3, 6, 12)
EVERY_TARGET = range(1, 400)
RULES = [tsq.Rules(), tsq.Rules("+-/"), tsq.Rules(negatives=False), tsq.Rules(powers=False, fractions=False)]


def joined(parts):
    shapes = st.sampled_from(["{}{}{}", "({}{}{})", "{} {} {}", "( {}{} {} ) "])
    return st.builds(str.format, shapes, parts, st.sampled_from("+-−*x×/÷"), parts)


def agrees(text, rules):
    if not plain_hit(text, DICE, EVERY_TARGET, rules):
        return False
    assert checker.judge(text, DICE, EVERY_TARGET, rules) == checker.read_in_full(
        text, DICE, EVERY_TARGET, rules
    )
    return True


@settings(max_examples=1500)
@given(
    st.recursive(st.sampled_from(["1", "2", "3", "6", "12", "(2)"]), joined, max_leaves=5),
    st.sampled_from(RULES),
)
def test_the_short_cut_gives_the_full_readings_verdict(text, rules):
    if agrees(text, rules):
        value = tsq.evaluate(text)
        assert agrees(f"{text}={value}", rules) or len(text) > 44
        assert not agrees(f"{text}={value + 1}", rules)


def test_it_takes_ordinary_hits_and_leaves_the_rest():
    taken = ["2x2", "(2+2+6) x 12", "3/2*6 = 9", "1-3+6", "12/(1-3)/(2-6)x2", "6/3=2"]
    left = ["3x3", "2+3)", "(2+3", "2)+(3", "2+3)x(6", "1/(2-2)", "02+3", "2(3)", "1 2+3", "3/2", "2**3", "6"]
    assert [text for text in taken + left if agrees(text, tsq.Rules())] == taken
