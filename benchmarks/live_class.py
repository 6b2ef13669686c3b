"""Measures a live class on one core: its memory, the wait for a reply, and the wait for the home page."""

import contextlib
import datetime
import gc
import itertools
import os
import random
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import sympy
from playwright.sync_api import Browser, Page, sync_playwright

import tsq_widgets as tsq
from benchmarks import class_log, home_page, in_jupyter
from tests.browser import chromium
from tests.browser.lab import Notebook, running_lab
from tests.live.binder import binder
from tests.live.pages import PICTURES, Projector, Pupil, Teacher
from tsq_widgets import cli
from tsq_widgets.classroom.tasks import tasks
from tsq_widgets.progress.journey.guidance import Focus

SECONDS_APART, SECONDS = 3, 45
SERVERS_CORE, *OTHER_CORES = sorted(os.sched_getaffinity(0))
ON_ONE_CORE = ("taskset", "--cpu-list", str(SERVERS_CORE))


class Player:
    """A simulated pupil who plays Invasion, and states a wrong result before each try at a hit."""

    def __init__(self, link: str, number: int) -> None:
        self.page, self._missed = Pupil(link).join(f"Otter {number}"), False
        self.page.ask("home", "go", tile="game/invasion")

    def _play(self, kind: str, **fields: object) -> None:
        self.page.ask("times_square", "play", move={"kind": kind, **fields})

    def get_ready(self) -> str:
        """Returns the next answer, once it has been previewed as a page would."""
        while True:
            game = self.page["times_square"]["game"]
            faces = [die["face"] for die in game["dice"] if not die["used"]]
            if game["outcome"]:
                self.page.ask("times_square", "press", button="play_again")
            elif len(faces) == len(game["dice"]) > 0:
                break
            else:
                self._play("end_turn" if game["dice"] else "roll")
        strengths = [card["strength"] for card in game["places"] if card]
        sums = (f"{a} {sign} {b}" for a, b in itertools.permutations(faces, 2) for sign in "*+")
        hit = next((each for each in sums if tsq.evaluate(each) in strengths), None)
        self._missed = not self._missed
        if not (self._missed or hit):
            self._play("end_turn")
            return self.get_ready()
        text = f"{faces[0]} * {faces[1]} = {faces[0] * faces[1] + 2}" if self._missed else str(hit)
        self.page.ask("times_square", "preview", text=text)
        return text

    def answer(self, text: str) -> float:
        start = time.perf_counter()
        self._play("attack", text=text)
        return time.perf_counter() - start

    def keep_pace(self) -> list[float]:
        waits, first = [], time.monotonic() + random.uniform(0, SECONDS_APART)
        for turn in range(SECONDS // SECONDS_APART):
            text = self.get_ready()
            time.sleep(max(first + turn * SECONDS_APART - time.monotonic(), 0))
            waits.append(self.answer(text))
            time.sleep(random.uniform(0.2, 0.6) * SECONDS_APART)
        return waits


@contextlib.contextmanager
def meanwhile(work: Callable[[], object], seconds_apart: float) -> Iterator[None]:
    def repeat() -> None:
        while not done.wait(seconds_apart):
            work()

    done = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(repeat)
        try:
            yield
        finally:
            done.set()
        running.result()


def heavy_work(link: str) -> Callable[[], None]:
    """Returns a function that asks for one pupil's plot and another's hardest kind of hint, by turns."""
    plotter, thinker = Pupil(link).join("Owl").start_practice(), Pupil(link).join("Wren")
    plotter.answer()
    plotter.ask("home", "go", tile="progress")
    darks, primes = itertools.cycle((False, True)), itertools.cycle(sympy.primerange(800, 1000))

    def work() -> None:
        assert plotter.ask("progress_view", "plot", kind="facts", dark=next(darks))["svg"]
        task = tasks.Task(
            kind="puzzles", title="Five", questions=f"Make {next(primes)} with 24, 23, 19, 16, 9"
        )
        thinker.ask("home", "task", link=tasks.packed(task))
        thinker.ask("home", "go", tile=f"task/{task.id}")
        if "pages" in thinker.screens:  # Otherwise the whole search found no solution.
            thinker.ask("pages", "hint")
        assert "pages" in thinker.screens or thinker["home"]["feedback"]
        thinker.ask("home", "go", tile=None)

    return work


def percentiles(players: list[Player], echo: float, pid: int) -> str:
    before = sum(psutil.Process(pid).cpu_times()[:2])
    with ThreadPoolExecutor(len(players)) as pool:
        waits = [wait / echo for each in pool.map(Player.keep_pace, players) for wait in each]
    marks, cost = (
        statistics.quantiles(waits, n=20),
        (sum(psutil.Process(pid).cpu_times()[:2]) - before) / len(waits),
    )
    return (
        f"median {marks[9]:.2f} echoes, 95th percentile {marks[-1]:.2f}; {cost / echo:.2f} of CPU an answer"
    )


def megabytes(pid: int) -> float:
    server = psutil.Process(pid)
    return sum(each.memory_info().rss for each in (server, *server.children(recursive=True))) / 1e6


def a_class(home: Path, size: int, echo: float, a_year: bool) -> None:
    gc.disable()  # This process's own pauses would count as the server's.
    if a_year:
        class_log.write_a_year(home / "records", size)
    else:
        tsq.Classroom(home / "records").add(f"Otter {number}" for number in range(size))
    room = tsq.Classroom(home / "records")
    for pupil in room.pupils:
        room.choose_secret(pupil.id, pupil.name, PICTURES)
    room.set_focus("", Focus((6, 7, 9)), datetime.date.today())
    with binder(home, before=ON_ONE_CORE) as server:
        link, projector = (teacher := Teacher(server.teachers_page)).open(), Projector(server.teachers_page)
        with meanwhile(teacher.view, 0.7), meanwhile(projector.view, 0.5):
            players: list[Player] = []
            for number in range(size):
                players.append(Player(link, number))
                for player in players[number % 30 :: 30]:  # A page that is silent for long is hung up on.
                    player.page.ask("home", "refresh")
            waits, work = percentiles(players, echo, server.pid), "a year's" if a_year else "no earlier"
            print(f"{size} pupils with {work} work: {waits}; {megabytes(server.pid):.0f} MB", flush=True)
            with meanwhile(heavy_work(link), SECONDS_APART):
                waits = percentiles(players, echo, server.pid)
            print(f"  Beside plots and five-dice hints: {waits}; {megabytes(server.pid):.0f} MB", flush=True)


def an_echo(browser: Browser, home: Path) -> float:
    with running_lab(home) as lab:
        (book := Notebook(browser, lab)).open(lab.write(in_jupyter.ECHO)).command("notebook:run-all-cells")
        waits = [in_jupyter.wait_for(book.page.locator(".echo"), str(turn), 100) for turn in range(40)]
        book.close()
    return statistics.median(waits)


def to_the_home_page(browser: Browser, home: Path) -> str:
    """Returns a line that compares the waits for the home page in a live class and in Voilà.

    Each visit is in a new browser, and the live class's time includes giving a name and pictures.
    """
    numbers = itertools.count()

    def join(page: Page) -> None:
        page.get_by_role("textbox").fill(f"Otter {next(numbers)}")
        for name in ("Let's go", "Robot", "Cake", "These are my pictures"):
            page.get_by_role("button", name=name).dispatch_event("click")
        home_page.at_home_page(page)

    cli.copy_lessons(home / "lessons")
    with binder(home, before=ON_ONE_CORE) as server, home_page.voila(home, "Newt", ON_ONE_CORE) as voila:
        link = Teacher(server.teachers_page).open()
        pages = {link: join, f"{voila}pupils-page.ipynb": home_page.at_home_page}
        rounds = [[home_page.wait(browser, *each) for each in pages.items()] for _ in range(8)]
    live, in_voila = map(statistics.median, zip(*rounds[1:], strict=True))
    return f"From the link to the home page: {live / in_voila:.2f} of Voilà's {in_voila:.1f} s"


def main(folder: Path) -> None:
    def place(name: str) -> Path:
        (folder / name).mkdir()
        return folder / name

    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        print(f"An echo: {1000 * (echo := an_echo(browser, place('echo'))):.1f} ms")
        print(to_the_home_page(browser, place("link")), flush=True)
    os.sched_setaffinity(0, OTHER_CORES or [SERVERS_CORE])
    for size, a_year in ((30, True), (150, False), (300, False)):
        a_class(place(f"{size}-{a_year}"), size, echo, a_year)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
