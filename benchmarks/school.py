"""Measures thirty pupils on one JupyterHub, each in their own browser.

`make bench-school` runs it as root.
"""

import statistics
import sys
import time

import psutil
from playwright.sync_api import Locator, sync_playwright

from tests.browser import chromium
from tests.browser.home import INVASION, tile
from tests.browser.pupil import best_answer, box, end_turn, roll
from tests.hosts.school import School, can_run, running_school

PUPILS = 30

# This sends the answer at a set moment, and notes how long the kernel's reply takes to be drawn.
ANSWER_AT = """(input, moment) => {
    const board = input.closest("[data-revision]");
    window.answered = new Promise(resolve => setTimeout(() => {
        const watcher = new MutationObserver(() => resolve(Date.now() - moment));
        watcher.observe(board, {attributeFilter: ["data-revision"]});
        input.form.requestSubmit();
    }, moment - Date.now()));
}"""


def turn(boards: list[Locator], seconds_apart: float) -> list[float]:
    for board in boards:
        roll(board)
        box(board).fill(best_answer(board))
    start = time.time() + 8
    for place, board in enumerate(boards):
        box(board).evaluate(ANSWER_AT, round(1000 * (start + place * seconds_apart)))
    time.sleep(max(start + len(boards) * seconds_apart + 3 - time.time(), 0))
    waits = [board.page.evaluate("window.answered") for board in boards]
    for board in boards:
        end_turn(board)
    return waits


def megabytes(school: School) -> float:
    """Returns the mean memory of a pupil's server and kernel, with shared pages divided among them."""
    ids = {school.id_of(name) for name, groups in school.accounts.items() if "pupils" in groups}
    theirs = [each for each in psutil.process_iter(["uids"]) if each.info["uids"].real in ids]
    return sum(each.memory_full_info().pss for each in theirs) / 1e6 / len(ids)


def main() -> None:
    accounts = {f"pupil{number}": ["pupils", "class-4b"] for number in range(PUPILS)}
    with sync_playwright() as playwright, running_school(accounts | {"green": ["teachers"]}) as school:
        browser, boards = chromium.launch(playwright), []
        for name in accounts:
            pupil = school.log_in(browser, name, reduced_motion="reduce")
            tile(pupil.widget(), INVASION).click()
            boards.append(pupil.widget(1))
        for name, apart in (("Half a second apart", 0.5), ("All at once", 0)):
            waits = turn(boards, apart)
            print(f"{name}: median {statistics.median(waits):.0f} ms, worst {max(waits):.0f} ms")
        print(f"Memory per pupil after two turns: {megabytes(school):.0f} MB")
        for board in boards:
            tile(board.page, "My progress").click()
            board.page.locator(".root img").first.wait_for()
        print(f"Memory per pupil after a plot: {megabytes(school):.0f} MB")
        print(f"Records written: {len(list(school.records.rglob('*.tsq.jsonl')))}")
        browser.close()


if __name__ == "__main__":
    main() if can_run() else sys.exit("JupyterHub needs root on Linux.")
