"""Measures the wait for feedback, and a lesson's memory, in a real JupyterLab."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Locator, sync_playwright

from tests.browser import chromium
from tests.browser.lab import Lab, Notebook, running_lab
from tests.browser.pupil import best_answer, button, dice, end_turn, give_name, roll
from tsq_widgets.course import catalogue

TYPING_MS = 300
ECHO = '''
import anywidget, traitlets
class Echo(anywidget.AnyWidget):
    _esm = """export default {render({model, el}) {
        el.innerHTML = '<div class="echo" data-lm-suppress-shortcuts>'
            + '<input aria-label="Your answer"><p role="status"></p></div>';
        const [input, said] = el.firstChild.children;
        input.onkeydown = ({key}) => { if (key === "Enter") model.send(input.value) };
        model.on("change:text", () => { said.textContent = model.get("text") });
    }}"""
    text = traitlets.Unicode().tag(sync=True)
echo = Echo()
echo.on_msg(lambda widget, text, buffers: setattr(widget, "text", text))
echo'''

# This times from the key going down until the new words are in the page and laid out.
WATCH = """root => {
    window.waited = new Promise(resolve => root.addEventListener("keydown", ({timeStamp}) => {
        const said = () => root.querySelector("[role=status]").textContent, before = said();
        const watcher = new MutationObserver(() => {
            if (said() === before) return;
            watcher.disconnect();
            root.getBoundingClientRect();
            resolve((performance.now() - timeStamp) / 1000);
        });
        watcher.observe(root, {subtree: true, childList: true, characterData: true});
    }, {once: true, capture: true}));
}"""


@contextlib.contextmanager
def opened() -> Iterator[tuple[Browser, Lab]]:
    with (
        tempfile.TemporaryDirectory() as home,
        sync_playwright() as playwright,
        running_lab(Path(home)) as lab,
    ):
        yield chromium.launch(playwright), lab


def wait_for(root: Locator, text: str, thinking_ms: int) -> float:
    root.page.wait_for_timeout(thinking_ms)
    root.get_by_role("textbox").fill(text)
    root.page.wait_for_timeout(TYPING_MS)
    root.evaluate(WATCH)
    root.page.keyboard.press("Enter")
    return root.page.evaluate("window.waited")


def waits(browser: Browser, lab: Lab, turns: int = 20) -> tuple[list[float], list[float]]:
    """Returns the waits for a board's feedback and for an echo widget, taken by turns on a page with a plot.

    The board is given a miss and then a hit in each turn.
    """
    board = 'tsq.Invasion(seed=1, level="squares", deck=[*range(2, 40)] * 3, hints=False)'
    book = Notebook(browser, lab, viewport={"width": 1366, "height": 1900})
    book.open(lab.write(board, "tsq.ProgressView()", ECHO)).run_all()
    board, plot, echo = book.widget(0), book.widget(1), book.page.locator(".echo")
    plot.get_by_role("textbox").fill("Otter")
    button(plot, "Let's go").click()
    ours, theirs = [], []
    for turn in range(turns):
        roll(board)
        for text in ("{} + {} = 99".format(*dice(board)), best_answer(board)):
            # Some of these pauses end just as the plot is being drawn.
            thinking = 400 + 170 * (len(ours) % 9)
            ours.append(wait_for(board, text, thinking))
            theirs.append(wait_for(echo, f"{turn}: {text}", thinking))
        again = button(board, "Play again")
        again.click() if again.is_visible() else end_turn(board)
    plot.locator("img").first.wait_for()
    book.close()
    return ours, theirs


def waits_by_language(
    browser: Browser, lab: Lab, codes: tuple[str, ...], misses: int = 30
) -> list[list[float]]:
    """Returns the waits for feedback on the same misses, on a board in each language by turns."""
    book = Notebook(browser, lab, viewport={"width": 1366, "height": 700 * len(codes)})
    cells = [f"b = tsq.Invasion(seed=1, language={code!r}); b.game.roll([8, 2, 2, 6]); b" for code in codes]
    book.open(lab.write(*cells)).run_all()
    found: list[list[float]] = [[] for _ in codes]
    for claim in range(60, 60 + misses):
        for at, its in enumerate(found):
            its.append(wait_for(book.widget(at), f"8 + 6 = {claim}", 100))
    book.close()
    return found


def heaviest_lesson(browser: Browser, lab: Lab) -> tuple[float, str]:
    """Returns the megabytes and the name of the lesson whose kernel is largest.

    Each is measured with every cell run, an answer recorded and a plot drawn.
    """
    found = []
    for stem, lesson in catalogue.shipped().items():
        book = Notebook(browser, lab).open(f"{stem}.ipynb")
        give_name(book.run_all(), f"Otter {len(found)}")
        book.run("lesson.progress.record(tsq.check('7x8=56', [7, 8], 56))")
        progress = book.page.locator(".jp-OutputArea .root").filter(has=button(book.page, "Hand in")).first
        for _ in range(100):
            # A plot is drawn only while it is in view, and the widgets above it are still growing.
            progress.evaluate("each => each.scrollIntoView()")
            book.page.wait_for_timeout(300)
            if progress.locator("img").count():
                break
        progress.locator("img").first.wait_for()
        megabytes = book.run("import psutil; print(psutil.Process().memory_info().rss / 1e6)")
        found.append((float(megabytes), lesson.name))
        book.close()
    return max(found)
