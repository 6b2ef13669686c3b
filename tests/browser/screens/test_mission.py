"""Today's mission on a phone by touch and on a laptop by keyboard, from the home page to its end."""

import re

from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.pupil import box, button, dice, give_name, rules_shown, status, tap

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
COUNT_NOTES = """const start = OscillatorNode.prototype.start;
window.notes = 0;
OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when) }"""
SIGNS = {"+": "Plus", "−": "Minus", "×": "Times", "÷": "Divide"}


def begin(visit, screen):
    pupil = visit("pupils-page", **screen)
    pupil.page.clock.install()
    give_name(pupil.widget(), "Newt")
    return pupil


def asked(mission, place):
    expect(mission).to_contain_text(place)
    return mission.locator(".asked").inner_text()


def right_answer(mission, place):
    sum_ = asked(mission, place)
    if faces := dice(mission):
        return tsq.solve(faces, int(sum_), rules_shown(mission)).text
    return tsq.Puzzles([sum_]).questions[0].answer


def fits(pupil):
    return pupil.page.evaluate(
        "({ scrollWidth, scrollHeight }) => scrollWidth <= innerWidth && scrollHeight <= innerHeight",
        pupil.page.evaluate_handle("document.documentElement"),
    )


def test_by_touch_a_miss_comes_nearer_outlasts_a_reload_and_is_put_right(visit):
    def give(number):
        for digit in number:
            button(mission, digit).tap()
        button(mission, "OK").tap()

    pupil = begin(visit, PHONE)
    pupil.page.evaluate(f"() => {{ {COUNT_NOTES} }}")
    button(pupil.widget(), "Today's mission").tap()
    mission = pupil.widget(1)
    give(right_answer(mission, "Zombie 1 of 15"))
    pupil.page.wait_for_function("notes > 0")
    right = right_answer(mission, "Zombie 2 of 15")
    far = mission.locator(".walker").bounding_box()["x"]
    button(mission, "Mute").tap()
    pupil.page.evaluate("notes = 0")
    give("987")
    expect(mission.locator(".feedback.miss")).to_be_visible()
    near = mission.locator(".walker").bounding_box()["x"]
    assert (near < far, pupil.page.evaluate("notes"), fits(pupil), faults(mission)) == (True, 0, True, [])
    assert mission.evaluate("root => root.getAnimations({ subtree: true }).length") == 0
    pupil.wait_until_kept("987")

    pupil.page.reload()
    button(pupil.widget(), "Carry on as Newt").tap()
    button(pupil.widget(), "Today's mission").tap()
    assert right_answer(mission, "Zombie 2 of 15") == right
    assert mission.locator(".walker").bounding_box()["x"] == near
    give(right)
    for number in range(3, 16):
        asked(mission, f"Zombie {number} of 15")
        button(mission, "Pass").click()
        button(mission, "Next").click()  # Taps this quick would be one double tap.
    button(mission, "Roll").click()
    first, sign, second = right_answer(mission, "Shield 1 of 3").split()
    assert (fits(pupil), faults(mission)) == (True, [])
    tap(mission, f"Die {first}", SIGNS[sign])
    button(mission, f"Die {second}").last.tap()
    for number in (2, 3):
        asked(mission, f"Shield {number} of 3")
        button(mission, "Pass").click()
        button(mission, "Next").click()
    expect(status(mission)).to_contain_text(re.compile("Mission done!.*2 of 18.*left a cake stall"))
    assert (fits(pupil), faults(mission), mission.locator(".gift").count()) == (True, [], 1)


def test_by_keyboard_the_first_keys_count_and_a_run_goes_on_into_the_next_mission(visit):
    def give(place):
        text, stars = right_answer(mission, place), mission.locator(".goal > b")
        before = int(stars.inner_text())
        pupil.page.keyboard.type(text)
        pupil.page.keyboard.press("Enter")
        expect(stars).to_have_text(str(before + 1))
        pupil.page.clock.run_for(2000)

    pupil = begin(visit, LAPTOP)
    button(pupil.widget(), "Today's mission").click()
    mission = pupil.widget(1)
    for number in range(1, 16):
        give(f"Zombie {number} of 15")
    expect(button(mission, "Roll")).to_be_focused()
    pupil.page.keyboard.press("Enter")
    expect(box(mission)).to_be_focused()
    for number in (1, 2, 3):
        give(f"Shield {number} of 3")
    expect(status(mission)).to_contain_text(re.compile("You won the cup!.*18 of 18.*You saved Chef Chomp"))
    assert (fits(pupil), faults(mission)) == (True, [])
    pupil.page.keyboard.press("Enter")
    asked(mission, "Zombie 1 of 15")
    button(mission, "Mute").click()  # The keys still reach the keypad.
    give("Zombie 1 of 15")
    expect(mission.locator(".run")).to_have_text(re.compile(r"In a row 19\s*Best 19"))
