import re

from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.pupil import (
    button,
    dice,
    hit,
    moving,
    play_to_the_end,
    roll,
    status,
    strengths,
    tap,
)
from tests.games.helpers import HEROES

SMALLEST = """root => Math.min(...[...root.querySelectorAll(".table button")].flatMap(each => {
    const [box, street] = [each, root.querySelector(".street")].map(one => one.getBoundingClientRect());
    return box.right > street.right || box.bottom > street.bottom ? [0] : [box.width, box.height];
}))"""


def test_transformation_to_a_win_and_its_replay(notebook):
    root = notebook("tsq.Transformation(seed=3, level='squares')").run_all()
    dealt = strengths(root)
    assert faults(root) == []
    play_to_the_end(root)
    expect(root).to_contain_text("You saved all four Heroes!")
    button(root, "Replay").click()
    expect(status(root)).to_contain_text("how the game began")
    assert strengths(root) == dealt
    button(root, "Next").click()
    expect(status(root)).to_contain_text("Red rolls")
    button(root, "Watch").click()
    expect(status(root)).to_contain_text("Red hits Zombie")
    button(root, "Pause").click()
    assert faults(root) == []
    button(root, "Close replay").click()
    expect(button(root, "Play again")).to_be_visible()


def test_outnumbered_to_a_win(notebook):
    root = notebook("tsq.Outnumbered(seed=3, level='squares', heroes=2, zombie_cards=14)").run_all()
    play_to_the_end(root)
    expect(root).to_contain_text("You beat every Zombie!")


def test_outnumbered_to_a_loss(notebook):
    root = notebook("tsq.Outnumbered(seed=3, heroes=2)").run_all()
    play_to_the_end(root, attacking=False)
    expect(root).to_contain_text("The Heroes all ran away!")
    expect(root.get_by_role("img", name=re.compile("Zombies not beaten by turn"))).to_be_visible()
    assert faults(root) == []


def test_six_heroes_and_a_whole_deck_both_fit(notebook):
    crowded = """game = tsq.new_game("transformation", seed=1)
for _ in range(12): game.roll(); game.end_turn()
tsq.Transformation(game=game)"""
    book = notebook("tsq.Outnumbered(heroes=6, deck=range(1, 41), hints=False)", crowded)
    root = book.run_all()
    roll(root)
    button(root, "End turn").click()
    for _ in range(2):
        moving(root, button(root, re.compile("^Face-down")).first.click)
    expect(root.get_by_role("group", name=re.compile("5 of 6 revealed, in danger"))).to_have_count(1)
    assert faults(root) == []
    assert len(strengths(book.widget(1))) == 59
    for each in (root, book.widget(1)):
        assert faults(each) == []
        assert each.evaluate(SMALLEST) >= 43.9
        assert each.bounding_box()["height"] < 520


def test_every_hero_and_the_walkie_talkie_by_touch_and_by_keyboard(notebook):
    seed = next(
        seed
        for seed in range(999)
        if (view := tsq.new_game("outnumbered", seed=seed, heroes=6, tables=[11], events=False).view())
        and "walkie_talkie" in [item["id"] for item in view["items"]]
        and 44 in [place["strength"] for place in view["places"] if place]
    )
    code = f"board = tsq.Outnumbered(seed={seed}, heroes=6, tables=[11], events=False)"
    book = notebook(f"{code}; board.game.roll([8, 3, 5, 6]); board", has_touch=True)
    root = book.run_all()
    assert {button(root, hero.title()).count() for hero in HEROES} == {1}
    for taps, said in [
        (("Baker", "Die 8", "Make it 16"), "rise to 16"),
        (("Builder", "Die 3", "Make it 9"), "built a 9"),
        (("Wizard", re.compile("^Zombie 44"), "Make it 40"), "rounded that Zombie to 40"),
        (("Pirate", "Die 5", "Make it 2 + 3"), "shared out"),
        (("Astronaut",), "more than 5 dice"),
        (("Walkie Talkie", "Call the Baker", "Die 6", "Make it 12"), "rise to 12"),
        (("Baker",), "helped once already"),
    ]:
        tap(root, *taps)
        expect(status(root)).to_contain_text(said)
    for name in ("Ninja", "Die 16", "Make it 8"):
        button(root, name).press("Enter")
    expect(status(root)).to_contain_text("halved")
    assert dice(root) == [8, 9, 2, 12, 3]


def test_a_class_plays_one_deal_from_its_code(notebook):
    book = notebook("tsq.Outnumbered(level='tables', heroes=3)", "tsq.Outnumbered()")
    teacher, pupil = book.run_all(), book.widget(1)
    dealt = strengths(teacher)
    button(teacher, "Game code").click()
    code = pupil.get_by_role("textbox", name="Game code")
    code.fill("BBBBBBB")
    code.press("Enter")
    expect(status(pupil)).to_contain_text("not quite right")
    assert faults(pupil) == faults(teacher) == []
    code.fill(teacher.locator(".code").inner_text().lower())
    code.press("Enter")
    expect(button(pupil, "Roll")).to_be_visible()
    assert strengths(pupil) == dealt


def test_the_browsers_backup_outlasts_the_kernel(notebook, tmp_path):
    book = notebook("board = tsq.Invasion(); board")
    root = book.run_all()
    root.get_by_role("textbox", name="Name of player 1").fill("Blue")
    for choice in ("Targeting Wheels", re.compile("^Tables"), "Start"):
        button(root, choice).click()
    roll(root)
    hit(root, str(tsq.best_turn(dice(root), strengths(root), tsq.Rules(powers=False))[0]))
    left = (dice(root), strengths(root))
    book.wait_until_kept("attack")

    book.stop_kernel()
    with book.page.expect_download() as download:
        button(root, "Save").click()
    download.value.save_as(tmp_path / "game.json")
    game = tsq.load_game(tmp_path / "game.json")
    assert (list(game.dice), list(game.targets)) == left

    root = book.open("tsq.Invasion()").run_all()
    button(root, re.compile("^Carry on as Blue")).click()
    expect(status(root)).to_contain_text("Welcome back")
    assert (dice(root), strengths(root), root.locator(".wheel").count()) == (*left, 0)
    button(root, "Undo").click()
    expect(button(root, re.compile(r"^Die \d+$"))).to_have_count(4)
