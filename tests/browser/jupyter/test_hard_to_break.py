import json

import pytest
from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.pupil import box, button, dice, hit, status, strengths
from tests.browser.servers import until
from tests.games.helpers import DECK

BOARD = f"board = tsq.Invasion(seed=1, deck={DECK}); board.game.roll([8, 2, 2, 6]); board"
# Timers fire in order, so a slow machine cannot change what this one sees.
SAID_IN_THREE_SECONDS = """input => new Promise(resolve => {
    const root = input.closest(".root");
    input.form.requestSubmit();
    setTimeout(() => resolve(root.querySelector("[role=status]").textContent), 3000);
})"""
SEND = """async ([id, messages]) => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    for (const data of messages) await kernel._comms.get(id).send(data).done;
}"""
TROUBLES = {
    "dead": lambda book: book.stop_kernel(),
    "busy": lambda book: book.page.evaluate(
        """() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({code: "import time; time.sleep(600)"}).done.catch(() => {}) }"""
    ),
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_silent_kernel_is_explained_and_the_work_can_be_downloaded(notebook, tmp_path, trouble):
    book = notebook("tsq.ProgressView()", BOARD)
    view, board = book.run_all(), book.widget(1)
    view.get_by_role("textbox").fill("Otter")
    button(view, "Let's go").click()
    hit(board, "8+6")
    assert until(lambda: sum("8+6" in each for each in book.kept().values()) == 2)

    TROUBLES[trouble](book)
    box(board).fill("2+2")
    assert "ask your teacher" in box(board).evaluate(SAID_IN_THREE_SECONDS).lower()

    def download(root, name):
        with book.page.expect_download() as file:
            button(root, name).click()
        file.value.save_as(tmp_path / name)
        return tmp_path / name

    assert tsq.load_game(download(board, "Save")).dice == (2, 2)
    button(view, "Hand in").click()
    assert [each.text for each in tsq.Progress(download(view, "Save my file")).attempts] == ["8+6"]


def test_two_views_agree_and_neither_a_double_click_nor_a_bad_message_moves_them(notebook):
    book = notebook(BOARD, "board")
    first, second = book.run_all(), book.widget(1)
    hit(first, "8+6")
    expect(status(second)).to_contain_text("Hit!")
    button(second, "End turn").dblclick()
    button(first, "Roll").dblclick()
    expect(box(second)).to_be_enabled()
    look = "print([move.kind for move, _ in board.game.history], board.game.view())"
    before = book.run(look)
    assert before.startswith("['roll', 'attack', 'end_turn', 'roll']")

    stale = {"id": "", "revision": 0, "request": {"type": "play", "move": {"kind": "end_turn"}}}
    contents = [None, 7, "{", "[" * 5000, stale, json.dumps(stale), json.dumps(stale | {"request": None})]
    messages = [{"method": "custom", "content": each} for each in contents]
    messages.append({"method": "update", "state": {"_state": "{"}, "buffer_paths": []})
    book.page.evaluate(SEND, [book.run("print(board.model_id)"), messages])
    assert book.run(look) == before
    assert (dice(first), strengths(first)) == (dice(second), strengths(second))
    button(first, "Undo").click()
    expect(button(second, "Roll")).to_be_visible()
