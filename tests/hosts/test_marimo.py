from playwright.sync_api import expect

from tests.browser.pupil import answer, button, play_a_turn, status
from tests.browser.servers import at_home, call, free_port, serving
from tests.browser.visitor import Visitor

NOTEBOOK = """import marimo

app = marimo.App()

@app.cell
def _():
    import tsq_widgets as tsq
    return (tsq,)

@app.cell
def _(tsq):
    board = tsq.Invasion(seed=1)
    board
    return

@app.cell
def _(tsq):
    puzzles = tsq.Puzzles([tsq.Question("What is $(n+1)^2$ when $n = 4$?", answer=25), "7 x 8"])
    puzzles
    return
"""


def test_a_board_and_puzzles_play_in_marimo(browser, tmp_path):
    (tmp_path / "lesson.py").write_text(NOTEBOOK)
    url = f"http://127.0.0.1:{(port := free_port())}/"
    command = ["marimo", "run", "lesson.py", "--headless", "--host=127.0.0.1", f"--port={port}"]
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"), str(tmp_path))
    env = at_home(tmp_path) | homes | {"MARIMO_SKIP_UPDATE_CHECK": "1"}
    with serving(command, lambda: call(url), tmp_path / "marimo.log", cwd=tmp_path, env=env):
        pupil = Visitor(browser, reduced_motion="reduce")
        pupil.page.goto(url)
        board, puzzles = (pupil.page.locator("marimo-anywidget .root").nth(at) for at in range(2))
        play_a_turn(board)

        expect(puzzles.locator("math")).to_have_count(2)
        answer(puzzles, "17")
        expect(status(puzzles)).to_contain_text("Not yet")
        answer(puzzles, "25")
        button(puzzles, "Next").click()
        expect(puzzles).to_contain_text("7 × 8")
        expect(puzzles.get_by_role("img", name="1 of 2 stars")).to_be_visible()
        assert (pupil.errors, pupil.outside) == ([], [])

        (other := Visitor(browser)).page.goto(url)
        expect(other.page.get_by_role("img", name="0 of 2 stars")).to_be_visible()
        for each in (pupil, other):
            each.close()
