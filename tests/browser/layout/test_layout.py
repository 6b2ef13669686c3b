"""No screen has text that is cut off, or that runs into other text, in any of the windows."""

import os
import re
from pathlib import Path

import pytest

import tsq_widgets as tsq
from tests.browser.layout.gallery import OTHER, WINDOWS, Window, record
from tests.browser.layout.scenes import SCENES, TYPED
from tests.language import false_language
from tsq_widgets.activities.core.bundles import bundle
from tsq_widgets.course import curriculum

pytestmark = pytest.mark.usefixtures("false")
# A longer language is drawn where there is least room. TSQ_WINDOWS narrows a run, as in "phone:he".
DRAWN = [each.split(":") for each in os.environ.get("TSQ_WINDOWS", "").split()] or [
    *((size, "en") for size in WINDOWS),
    *((size, OTHER) for size in ("phone", "notebook")),
]
SPILLS = """root => [...root.querySelectorAll(".stage > *, .beside > *, .faces li")].some((each) => {
    const { top, bottom } = each.getBoundingClientRect();
    return top < 0 || bottom > innerHeight;
})"""


@pytest.fixture(scope="module")
def windows(browser):
    yield (opened := {name: Window(browser, name) for name in WINDOWS})
    for each in opened.values():
        each.close()


def english_on(window, recording):
    """Capitals alone are codes. A lesson's notes quote two English curricula."""
    quoted = [repr(each) for each in curriculum.LINKS.values()] if recording.name.endswith("Notes") else []
    return [
        each for each in false_language.english_in(window.words(), [*TYPED, *quoted]) if not each.isupper()
    ]


@pytest.mark.parametrize("scene", SCENES)
def test_all_the_text_can_be_read_and_is_translated(scene, windows, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    recordings, found = list(SCENES[scene]()), []
    assert recordings
    folder = Path(os.environ.get("TSQ_PICTURES") or tmp_path)
    for size, code in DRAWN:
        window = windows[size]
        for recording in recordings:
            window.draw(recording if code == "en" else recording.in_the_other_language())
            faults = window.faults() + window.console + window.outside
            window.console, window.outside = [], []
            if code == false_language.CODE and (left := english_on(window, recording)):
                faults.append(f"English is left: {' '.join(left)}")
            found += [f"{size}, {code}, {recording.name}: {fault}" for fault in faults]
            if faults or os.environ.get("TSQ_PICTURES"):
                name = re.sub(r"\W+", "-", f"{scene} {recording.name} {size} {code}")
                window.page.screenshot(path=folder / f"{name}.png", full_page=True)
    assert not found, "\n".join([f"The pictures are in {folder}.", *found])


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
def test_nothing_runs_off_a_projector(size, browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(WINDOWS, "small", (*size, True))
    window, spilt = Window(browser, "small"), []
    for recording in SCENES["projector"]():
        window.draw(recording)
        if window.faults() or window.widget().evaluate(SPILLS):
            spilt.append(recording.name)
        if folder := os.environ.get("TSQ_PICTURES"):
            window.page.screenshot(path=Path(folder, f"wall-{size[0]}-{recording.name}.png"))
    window.close()
    assert spilt == []


def test_every_bundle_is_in_a_scene(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    drawn = {part["_esm"] for scene in SCENES.values() for each in scene() for part in each.parts}
    shipped = {path.stem for path in (Path(tsq.__file__).parent / "static").glob("*.js")}
    assert {name for name in shipped if bundle(name) not in drawn} == {"live_page"}  # It draws the others.


@pytest.mark.parametrize(
    ("css", "fault"),
    [
        (".title { flex: 0 0 2em; overflow: hidden }", "is cut off by .title"),
        (".title { height: 0.3em; overflow: hidden }", "is cut off by .title"),
        (".frame { width: 3000px; max-width: none !important; text-align: end }", "runs off the page"),
        (".title, [role=status] { position: fixed; inset: 0 auto auto 0 }", "overlaps"),
        (".bar { position: fixed; inset: 0; z-index: 99 }", "is under .bar"),
        ("button { max-width: 1em; white-space: nowrap; background: red }", "spills out of"),
        (".frame { display: none !important }", "No text is drawn"),
    ],
)
def test_a_broken_style_is_noticed(css, fault, windows):
    (window := windows["laptop"]).draw(record("", tsq.Challenge(dice=[8, 2, 2, 6], target=80)))
    assert window.faults() == []
    window.widget().evaluate(
        "(root, css) => root.before(Object.assign(document.createElement('style'), {textContent: css}))", css
    )
    assert fault in "\n".join(window.faults())
