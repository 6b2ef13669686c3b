import re

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.pupil import answer, box, button, hit, status, tap, zombie

ROLLED = "board = tsq.Invasion(seed=1, deck=[80, 14, 12, 64]); board.game.roll([8, 2, 2, 6]); board"
LISTEN = "() => { speechSynthesis.speak = (utterance) => { window.said = utterance.text } }"


def test_a_miss_is_one_sentence_and_a_picture_and_can_be_heard(notebook):
    book = notebook(ROLLED)
    root = book.run_all()
    zombie(root, 12).click()
    answer(root, "6^2")
    expect(root.get_by_role("img", name="6² = 36, 6 × 2 = 12")).to_be_visible()
    expect(root.get_by_text("Maybe you doubled")).to_be_hidden()
    assert status(root).evaluate("box => box.scrollHeight <= box.clientHeight")
    assert faults(root) == []
    button(root, "Show me").click()
    expect(root.get_by_text("Maybe you doubled")).to_be_visible()
    book.page.evaluate(LISTEN)
    button(root, "Read it to me").click()
    assert book.page.evaluate("said").startswith("6 squared means 6 times 6, not 6 times 2.")


def test_a_hint_is_offered_climbs_and_a_better_turn_is_shown(notebook):
    root = notebook(ROLLED).run_all()
    button(root, "End turn").click()
    expect(status(root)).to_contain_text("Would you like a hint?")
    for rung in (1, 2, 3):
        button(root, "Hint").click()
        expect(status(root)).to_contain_text(f"Hint {rung} of 3")
    expect(root.locator(".pointed").get_by_role("button")).to_have_accessible_name(re.compile("^Zombie 12,"))
    expect(zombie(root, 12)).to_have_attribute("aria-pressed", "false")
    assert faults(root) == []
    hit(root, "2x6")
    button(root, "End turn").click()
    button(root, "A better turn?").click()
    expect(status(root)).to_contain_text("would have done more")


def test_the_first_turn_is_taught_by_pointing(notebook):
    root = notebook("tsq.Invasion(seed=7, level='adding', deck=[10, 1])", has_touch=True).run_all()
    hand = """root => [...root.querySelectorAll("*")]
        .filter(each => getComputedStyle(each, "::after").backgroundImage.includes("svg"))
        .map(each => each.className)"""
    for pointed, said, taps in [
        ("roll", "Tap Roll", ["Roll"]),
        ("tray", "ring round it", ["Die 7"]),
        ("signs", "tap a sign", ["Plus"]),
        ("tray", "another die", ["Die 3"]),
        (None, "then OK", ["1", "0", "OK"]),  # A hand here would cover a key.
        ("end", "End turn", ["End turn"]),
    ]:
        expect(status(root)).to_contain_text(said)
        assert [pointed in each.split() for each in root.evaluate(hand)] == [True] * bool(pointed)
        tap(root, *taps)
    expect(root).to_contain_text("Turn 2")
    assert root.evaluate(hand) == []


def test_a_challenge_collects_ways_by_typing_and_tapping(notebook):
    root = notebook("tsq.Challenge(dice=[2, 3, 6, 1], target=5)", has_touch=True).run_all()
    answer(root, "2+3")
    expect(box(root)).to_have_value("")
    tap(root, "Die 3", "Plus", "Die 2", "Attack")
    expect(status(root)).to_contain_text("same way as 2 + 3")
    tap(root, "Die 6", "Minus", "Die 1", "Attack")
    expect(root).to_contain_text("2 ways found")
    assert faults(root) == []


def test_a_wheel_hides_its_pairs_until_they_are_guessed(notebook):
    book = notebook("wheel = tsq.TargetingWheel(36, hidden=True); wheel")
    root = book.run_all()
    expect(root).not_to_contain_text("6 × 6")
    button(root, "Show pair 3").click()
    square = root.get_by_role("img", name="6 rows of 6 dots")
    expect(square.locator("circle")).to_have_count(36)
    assert abs(square.bounding_box()["width"] - square.bounding_box()["height"]) < 1
    assert faults(root) == []
    strength = root.get_by_role("textbox", name="Strength")
    for text, said in [("lots", "from 1 to 999"), ("49", "make 49")]:
        strength.fill(text)
        strength.press("Enter")
        expect(status(root)).to_contain_text(said)
    assert book.run("print(wheel.strength)") == "49"
