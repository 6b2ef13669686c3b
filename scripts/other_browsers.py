"""Plays a game of each family in Firefox and in WebKit, by real clicks and keys. Run by `make browsers`."""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import town
from tests.browser.lab import Lab, running_lab

PICTURES = Path("test-results")
FIND = """const [selector, name] = arguments;
const root = [...document.querySelectorAll(".jp-OutputArea div")].find(each => each.shadowRoot)?.shadowRoot;
return [...root?.querySelectorAll(selector) ?? []]
    .find(each => (each.getAttribute("aria-label") ?? each.textContent).startsWith(name));"""
RUN = """const [code, done] = arguments;
const future = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code});
let printed = "";
future.onIOPub = ({content}) => { printed += content.text ?? "" };
future.done.then(() => done(printed));"""
LINES_UP = """const [town, last] = [".town > svg", ".columns b:last-child"]
    .map(each => arguments[0].querySelector(each).getBoundingClientRect());
return Math.abs(town.right - last.right) < 2;"""
IDLE = "return window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
BOARDS = {
    "invasion": "tsq.Invasion(seed=3, level='squares', hints=False)",
    "town": "tsq.ZombiesJr('classic', seed=24)",
}


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(
        f"{name} is not on PATH. See docs/developing/building-and-testing.md."
    )


def firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> Any:
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver"))
    )


class Pupil:
    def __init__(self, driver: Any, lab: Lab, name: str) -> None:
        self.driver = driver
        notebook = lab.write(f"board = {BOARDS[name]}; board")
        workspace = notebook.removesuffix(".ipynb")
        driver.get(f"{lab.url}lab/workspaces/{workspace}/tree/{notebook}?token={lab.token}")
        self.until(
            lambda: driver.execute_script(IDLE) and not driver.find_elements("id", "jupyterlab-splash")
        )
        driver.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')")
        self.find(".board")

    def until(self, found: Callable[[], Any]) -> Any:
        return WebDriverWait(self.driver, 60, 0.05).until(lambda _: found())

    def find(self, selector: str, name: str = "") -> Any:
        return self.until(lambda: self.driver.execute_script(FIND, selector, name))

    def click(self, control: Any) -> None:
        # The first press is elsewhere, or two moves on one spot would be a double click.
        ActionChains(self.driver, 0).click(self.find(".title")).click(control).perform()

    def advice(self) -> Any:
        return json.loads(self.driver.execute_async_script(RUN, town.ADVISE))

    def make(self, move: dict[str, Any]) -> None:
        before = self.find(".board").get_attribute("data-revision")
        if move["kind"] == "attack":
            self.click(self.find("input:enabled", "Your answer"))
            ActionChains(self.driver, 0).send_keys(move["text"], Keys.ENTER).perform()
        elif move["kind"] == "end_turn":
            self.click(self.find("button:enabled", "End turn"))
        else:
            for each in town.buttons(move, partial(self.driver.execute_script, FIND, "button:enabled")):
                self.click(each)
        self.until(lambda: self.find(".board").get_attribute("data-revision") != before)


def photograph(driver: Any, name: str) -> None:
    time.sleep(1.5)  # The cards need this long to land.
    driver.save_screenshot(PICTURES / name)


def play(browser: Callable[[], Any], lab: Lab, name: str) -> None:
    with browser() as driver:
        driver.set_window_size(1366, 900)
        pupil, moves = Pupil(driver, lab, name), 0
        while move := pupil.advice():
            pupil.make(move)
            if (moves := moves + 1) == 8:
                photograph(driver, f"{browser.__name__}-{name}.png")
        pupil.find("button", "Play again")
        if name == "town":
            assert driver.execute_script(LINES_UP, pupil.find(".chart")), "The town is off its grid"
        pupil.find(".plot img")
        photograph(driver, f"{browser.__name__}-{name}-end.png")
        print(f"{browser.__name__} {driver.capabilities['browserVersion']}: {name} ended after {moves} moves")


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, running_lab(Path(home)) as lab:
        for browser in (firefox, webkit):
            for name in BOARDS:
                play(browser, lab, name)
