"""A year's class in the teacher's browser: copied, downloaded with no server, and carried on from.

Give a number of pupils as an argument to measure another size.
"""

import contextlib
import re
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.class_log import write_a_year
from tests.browser import chromium
from tests.browser.copies import downloaded
from tests.browser.live import screen
from tests.browser.pupil import button
from tests.browser.visitor import Visitor
from tests.live.binder import Server, binder
from tests.live.proxy import Proxy

PATIENCE_MS = 1_800_000
BYTES_COPIED = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const store = (await done(indexedDB.open("tsq-widgets"))).transaction("kept").objectStore("kept");
  const under = (start) => done(store.getAll(IDBKeyRange.bound(start, start + "\\uffff")));
  const runs = (await under("classes/heads/")).flatMap((head) => head.runs);
  return runs.reduce((sum, run) => sum + run.end[0], 0);
}"""


@contextlib.contextmanager
def timed(step: str, server: Server | None = None) -> Iterator[None]:
    began = time.monotonic()
    yield
    status = Path(f"/proc/{server.pid}/status").read_text() if server else ""
    peak = "".join(
        f"; the server's peak is {int(kb) / 1000:.0f} MB" for kb in re.findall(r"VmHWM:\s*(\d+)", status)
    )
    print(f"  {step}: {time.monotonic() - began:.1f} s{peak}", flush=True)


def lines_in(folder: Path) -> int:
    return sum(each.read_bytes().count(b"\n") for each in folder.glob("*.tsq.jsonl"))


def measure(pupils: int, home: Path, teacher: Visitor) -> None:
    write_a_year(records := home / "first/records", pupils)
    size = sum(each.stat().st_size for each in records.glob("*.jsonl"))
    print(f"{pupils} pupils, {lines_in(records):,} answers, {size / 1e6:.0f} MB of lines")
    teacher.page.set_default_timeout(PATIENCE_MS)
    with contextlib.ExitStack() as stack:
        with binder(home / "first") as server:
            network = stack.enter_context(Proxy(server.url))
            with timed("The first copy", server):
                teacher.page.goto(network.address_of(server.teachers_page))
                expect(bar := screen(teacher, 0)).to_contain_text("Not yet downloaded", timeout=PATIENCE_MS)
                while teacher.page.evaluate(BYTES_COPIED) < size:
                    teacher.page.wait_for_timeout(200)
        usage = teacher.page.evaluate("async () => (await navigator.storage.estimate()).usage")
        print(f"  The browser uses {usage / 1e6:.1f} MB.")
        network.stop_as_binder_does()
        expect(teacher.page.locator("#notice")).to_contain_text("The server has stopped")
        with timed("Download, with no server"):
            file = Path(downloaded(teacher, bar).path())
        with zipfile.ZipFile(file) as archive:
            same = sum(archive.read(each.name) == each.read_bytes() for each in records.glob("*.jsonl"))
        print(f"  The file is {file.stat().st_size / 1e6:.1f} MB, and has {same} of {pupils + 1} logs whole.")
        with binder(home / "second") as server:
            network.mend(server.url)
            teacher.page.goto(network.address_of(server.teachers_page))
            button(bar, re.compile("^Carry on with")).wait_for()
            with timed("Carry on, on an empty server", server):
                button(bar, re.compile("^Carry on with")).click()
                expect(bar).to_contain_text(f"is here, with {pupils} pupils", timeout=PATIENCE_MS)
            print(f"  That server has {lines_in(server.records):,} answers.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as place, sync_playwright() as playwright:
        measure(int(sys.argv[1]) if sys.argv[1:] else 30, Path(place), Visitor(chromium.launch(playwright)))
