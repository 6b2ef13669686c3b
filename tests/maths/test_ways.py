import pytest

import tsq_widgets as tsq


def test_each_way_hits_and_none_is_another_in_a_new_order():
    plain = tsq.ways([2, 3, 4, 6], 12, tsq.Rules("+*", powers=False))
    assert {way.text for way in plain[:2]} == {"2 × 6", "3 × 4"}
    assert sorted(way.dice_used for way in plain) == [(2, 3, 6), (2, 4, 6), (2, 6), (3, 4)]
    found = tsq.ways([7, 3, 2, 5], 56)
    assert len(found) > 20
    assert all(tsq.check(way.text, [7, 3, 2, 5], 56).dice_used == way.dice_used for way in found)
    assert {len(way.dice_used) for way in tsq.ways([7, 3, 2, 5], 56, use_all=True)} == {4}
    assert tsq.ways([1, 1], 7) == []


def test_two_dice_reach_what_can_be_listed():
    assert tsq.reachable([3, 4], range(1, 145), rules=tsq.Rules(powers=False)) == [1, 3, 4, 7, 12]


@pytest.mark.parametrize("rules", [tsq.Rules(), tsq.Rules(powers=False), tsq.Rules("+-", negatives=False)])
@pytest.mark.parametrize(("dice", "use_all"), [([2, 3, 5], False), ([3, 3, 8, 8], True), ([], False)])
def test_a_target_is_reachable_just_when_it_can_be_solved(dice, use_all, rules):
    targets = range(-5, 60)
    solved = [each for each in targets if tsq.solve(dice, each, rules, use_all)]
    assert tsq.reachable(dice, targets, rules, use_all) == solved


def test_too_many_targets_are_refused():
    with pytest.raises(ValueError, match="targets must be"):
        tsq.reachable([2, 3], range(10**12))
