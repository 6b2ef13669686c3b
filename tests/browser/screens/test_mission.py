"""Today's mission on a phone, from the home page and back to it."""

import re

from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.pupil import answer, button, give_name, play_to_the_end, roll

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
COUNT_NOTES = """const start = OscillatorNode.prototype.start;
window.notes = 0;
OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when) }"""


def answer_questions(pupil, numbers):
    """As one who can add, but not yet multiply."""
    round_ = pupil.widget(1)
    for number in numbers:
        expect(round_).to_contain_text(f"Question {number} of 15")
        asked = round_.locator(".asked").inner_text()
        answer(round_, tsq.Puzzles([asked]).questions[0].answer if "+" in asked else "0")
        if "+" not in asked:
            button(round_, "Next").click()  # Taps this quick would be one double tap.


def test_a_mission_outlasts_a_reload_and_ends_in_what_was_gained(visit):
    def come_back():
        pupil.page.reload()
        button(pupil.widget(), "Carry on as Newt").tap()
        button(pupil.widget(), "Today's mission").tap()

    pupil = visit("pupils-page", **PHONE)
    pupil.page.evaluate(f"() => {{ {COUNT_NOTES} }}")
    give_name(home := pupil.widget(), "Newt")
    assert faults(home) == []
    button(home, re.compile("^The Invasion Begins Hit")).tap()
    roll(pupil.widget(1))
    pupil.wait_until_kept('"kind":"roll"')
    button(home, "Home").tap()
    button(home, "Today's mission").tap()
    expect(pupil.page.get_by_role("img", name="A ten frame with 7 counters")).to_be_visible()
    answer_questions(pupil, [1])
    pupil.page.wait_for_function("notes > 0")
    expect(pupil.widget(1)).to_contain_text("Question 2")
    button(pupil.widget(1), "Mute").tap()
    pupil.page.evaluate("notes = 0")
    answer_questions(pupil, [2, 3])
    assert pupil.page.evaluate("notes") == 0

    come_back()
    expect(button(pupil.widget(1), "Mute")).to_have_attribute("aria-pressed", "true")
    answer_questions(pupil, range(4, 16))
    button(pupil.page, "Roll").wait_for()
    assert faults(pupil.widget(1)) == []
    play_to_the_end(pupil.widget(1))
    expect(home.get_by_role("status")).to_contain_text("half way")
    assert faults(home) == []
    button(home, "Back to the city").tap()
    expect(home.get_by_role("img", name=re.compile("^Twos and Tens.*You are here"))).to_be_visible()

    button(home, re.compile("^Album")).tap()
    button(home, re.compile("^Zombie 12,")).tap()
    expect(home.get_by_role("status")).to_contain_text(re.compile("1 × 12.*2 × 6.*3 × 4"))
    assert faults(home) == []
    button(home, "Home").tap()
    button(home, re.compile("^The Invasion Begins Hit")).tap()
    expect(button(pupil.widget(1), re.compile("^Carry on as Newt"))).to_contain_text("1 move")
