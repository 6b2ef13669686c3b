"""What a pupil does at a widget, by the names that a screen reader would give."""

import re
from functools import partial

from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.keyboard import press, type_in

_REDRAWN = """async (root, before) => {
    const redrawn = () => root.querySelector("[data-revision]").dataset.revision !== before;
    for (let tries = 0; tries < 4000 && !redrawn(); tries++) await new Promise(done => setTimeout(done, 5));
    return redrawn();
}"""
UNUSED_DIE = re.compile(r"^Die \d+(, free)?$")


def button(root, name):
    return root.get_by_role("button", name=name, exact=isinstance(name, str))


def zombie(root, strength):
    return button(root, re.compile(rf"^Zombie {strength}\b"))


def status(root):
    return root.get_by_role("status")


def box(root):
    return root.get_by_role("textbox", name="Your answer")


def strengths(root):
    cards = button(root, re.compile(r"^Zombie \d")).evaluate_all("all => all.map(card => card.ariaLabel)")
    return [int(re.search(r"\d+", name)[0]) for name in cards]


def dice(root):
    names = button(root, UNUSED_DIE).evaluate_all("all => all.map(die => die.ariaLabel)")
    return [int(re.search(r"\d+", name)[0]) for name in names]


def give_name(root, name="Otter"):
    root.get_by_role("textbox", name="Your nickname").fill(name)
    button(root, "Let's go").click()
    expect(button(root, f"Not {name}?")).to_be_visible()


def first_move(root):
    """Whatever the game, or Practice."""
    first = button(root, re.compile("^(Roll|Start|Lay it|Tables 7.*|0)$")).first
    if first.text_content() == "0":
        answer(root, "0")
        expect(button(root, "Next")).to_be_visible()
    elif "Tables" in first.text_content():
        first.click()
        expect(root).to_contain_text("Question 1 of 10")
    else:
        moving(root, first.click)


def rules_shown(root):
    signs = {"+": "Plus", "-": "Minus", "*": "Times", "/": "Divide"}
    powers = button(root, re.compile("^Power up")).count() > 0
    return tsq.Rules("".join(sign for sign, name in signs.items() if button(root, name).count()), powers)


def best_answer(root):
    """For the dice on the screen. If nothing hits, a sum that misses."""
    rules = rules_shown(root)
    faces = dice(root)
    return str(next(iter(tsq.best_turn(faces, strengths(root), rules)), f"{faces[0]} + {faces[1]}"))


def play_a_turn(root):
    roll(root)
    moving(root, partial(answer, root, best_answer(root)))
    end_turn(root)


def roll(root):
    button(root, "Roll").click()
    expect(box(root)).to_be_enabled()


def throw(root, faces):
    root.get_by_role("textbox", name="Your dice").fill(faces)
    roll(root)


def answer(root, text):
    box(root).fill(text)
    box(root).press("Enter")


def hit(root, text):
    """Gives an answer, and waits until it has taken its dice."""
    unused = button(root, UNUSED_DIE)
    before = unused.count()
    answer(root, text)
    expect(unused).not_to_have_count(before)
    expect(status(root)).to_contain_text("Hit!")


def tap(root, *names):
    for name in names:
        button(root, name).first.tap()


def play_to_the_end(root, attacking=True):
    """By keyboard alone: types the best turn until the game is over, seeing only what is on the screen."""
    root.focus()
    while not button(root, "Play again").is_visible():
        rules = rules_shown(root)
        if root.locator(".card.open").count():
            moving(root, partial(press, root.locator(".card.open").last))
        elif button(root, "Roll").is_visible():
            moving(root, partial(press, button(root, "Roll")))
        elif attacking and (turn := tsq.best_turn(dice(root), strengths(root), rules)):
            moving(root, partial(type_in, box(root), str(turn[0])))
            expect(status(root)).to_contain_text("Hit!")
        else:
            moving(root, partial(press, button(root, "End turn")))


def moving(root, act):
    """Does something, and waits until the kernel's answer is drawn."""
    before = root.evaluate("root => root.querySelector('[data-revision]').dataset.revision")
    act()
    assert root.evaluate(_REDRAWN, before), "The kernel did not answer"


def end_turn(root):
    """Turns down the hint that is offered after a turn with no hit."""
    moving(root, button(root, "End turn").click)
    if "Would you like a hint?" in status(root).inner_text():
        moving(root, button(root, "End turn").click)


def choose(visitor, opener, file):
    with visitor.page.expect_file_chooser() as chooser:
        opener.click()
    chooser.value.set_files(file)
