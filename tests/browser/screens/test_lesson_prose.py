"""A lesson's words and pictures on the pupils' page."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.home import tile
from tests.browser.pupil import button, give_name, status
from tests.browser.screens.test_help import LISTEN
from tests.browser.visitor import LAPTOP
from tests.course.test_marked_up_words import HALF
from tests.course.test_prose import lesson_of

PHONE = {"width": 390, "height": 720}
SPILLS = "root => root.scrollWidth > root.clientWidth || document.documentElement.scrollWidth > innerWidth"


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_idea_is_shown_with_its_pictures(visit, viewport):
    menu = visit("pupils-page", viewport=viewport).widget()
    give_name(menu)
    tile(menu, "Lesson 0").click()
    button(menu, "The idea").click()
    expect(menu).to_contain_text("Zombies have wandered into Times Square")
    pictures = menu.locator(".prose img")
    assert pictures.evaluate_all("all => Promise.all(all.map(each => each.decode()))")
    assert faults(menu) == []
    assert not menu.evaluate(SPILLS)


def test_a_board_fits_on_a_laptop_below_the_lessons_sentence(visit):
    pupil = visit("pupils-page")
    give_name(menu := pupil.widget())
    tile(menu, "Lesson 3").click()
    button(menu, "Play").click()
    end_turn = button(pupil.widget(1), "End turn")
    end_turn.wait_for()
    pupil.page.evaluate("scrollTo(0, 0)")
    expect(end_turn).to_be_in_viewport(ratio=1)


def test_a_teachers_html_runs_no_script_and_loads_nothing(visit, tmp_path):
    lesson_of(
        tmp_path,
        "## Think\n\n1 < 2 <script>window.ran = true</script>"
        '<img src="/cat.png" alt="A cat" onerror="window.ran = true"> [More](javascript:window.ran=true)',
    )
    pupil = visit("pupils-page")
    requests = []
    pupil.page.on("request", lambda request: requests.append(request.url))
    give_name(menu := pupil.widget())
    tile(menu, "mine").click()
    expect(menu.locator(".prose")).to_contain_text("1 < 2 This picture cannot be shown here. A cat More")
    expect(menu.locator(".prose").locator("a, img, script")).to_have_count(0)
    assert pupil.page.evaluate("window.ran") is None
    assert [url for url in requests if "cat.png" in url] == []


def test_latex_is_drawn_and_spoken_in_prose_questions_choices_and_replies(visit, tmp_path):
    lesson_of(tmp_path, "## Think\n\nHats cost $7 and $8.\n\n$$(n+1)^2 = n^2+2n+1$$", questions=[HALF])
    pupil = visit("pupils-page")
    give_name(menu := pupil.widget())
    pupil.page.evaluate(LISTEN)
    tile(menu, "mine").click()
    expect(menu.locator(".prose")).to_contain_text("Hats cost $7 and $8.")
    button(menu.locator(".prose"), "Read it to me").last.click()
    assert pupil.page.evaluate("window.said") == "n plus 1, all squared, equals n squared plus 2 n plus 1."

    button(menu, "Puzzles").click()
    button(puzzles := pupil.widget(1), "Read it to me").first.click()
    assert pupil.page.evaluate("window.said") == "Which is the same as 2 over 4? 1 over 2. 1 over 4."
    top, bottom = (each.bounding_box() for each in puzzles.locator(".question mn").all())
    assert top["y"] + top["height"] <= bottom["y"]
    button(puzzles, "1/2").click()
    expect(status(puzzles).locator("mfrac")).to_have_text("12")
    assert "$" not in puzzles.inner_text()
    assert faults(puzzles) == []
