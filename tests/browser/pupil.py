"""What a pupil does at a widget, by the names that a screen reader would give."""

import re
from pathlib import Path

from playwright.sync_api import expect

import tsq_widgets as tsq

UNUSED_DIE = re.compile(r"^Die \d+(, free)?$")
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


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


def faults(root):
    """What axe-core finds against WCAG 2.2 AA, once everything has stopped moving."""
    if not root.page.evaluate("'axe' in window"):
        root.page.evaluate(AXE.read_text(encoding="utf-8"))
    return root.evaluate(
        """async root => {
            const moving = root.getAnimations({subtree: true});
            const finite = moving.filter(a => a.effect.getTiming().iterations === 1);
            await Promise.allSettled(finite.map(a => a.finished));
            const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
            const {violations} = await axe.run(root.getRootNode().host, {runOnly: tags});
            return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.html.slice(0, 120)}`));
        }"""
    )


def tap(root, *names):
    for name in names:
        button(root, name).first.tap()


def play_to_the_end(root):
    """Types the best turn until the game is over, seeing only what is on the screen."""
    again = button(root, "Play again")
    while not again.is_visible():
        roll(root)
        for solution in tsq.best_turn(dice(root), strengths(root)):
            hit(root, str(solution))
        if not again.is_visible():
            button(root, "End turn").click()
            expect(button(root, "Roll").or_(again)).to_be_visible()
