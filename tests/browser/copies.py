"""What a teacher does at the class's bar, and what their browser then holds."""

import re

from tests.browser.pupil import button

# Each piece is gzip, which the browser can unpack by itself.
_LINES_KEPT = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  if (!(await indexedDB.databases()).length) return "";
  const database = await done(indexedDB.open("tsq-widgets"));
  const range = IDBKeyRange.bound("classes/pieces/", "classes/pieces/\\uffff");
  const pieces = await done(database.transaction("kept").objectStore("kept").getAll(range));
  database.close();
  const unpacked = (piece) => new Blob([piece]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await Promise.all(pieces.map((piece) => new Response(unpacked(piece)).text()))).join("");
}"""


def lines_kept(teacher):
    """Returns the text of every log in the browser's copies."""
    return teacher.page.evaluate(_LINES_KEPT)


def wait_for_copy(teacher, is_right):
    for _ in range(450):
        if is_right(text := lines_kept(teacher)):
            return
        teacher.page.wait_for_timeout(100)
    raise AssertionError(f"The browser's copy is not as it should be: {text[-2000:]}")


def downloaded(teacher, bar):
    with teacher.page.expect_download() as download:
        button(bar, "Download the class").click()
    return download.value


def toggle_panel(bar):
    button(bar, re.compile("name and copies$")).click()


def name_the_class(bar, name):
    toggle_panel(bar)
    bar.get_by_label("The class's name").fill(name)
    bar.get_by_label("The class's name").press("Enter")
    button(bar, f"{name}: name and copies").click()
