import json
import re
from pathlib import Path

import pytest

import tsq_widgets as tsq

ROOT = Path(__file__).parents[1]
SOURCES = {".py", ".ts", ".tsx", ".ipynb"}
PAGES = {page: page.read_text(encoding="utf-8") for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]}


@pytest.mark.parametrize(
    "page", [page for page, text in PAGES.items() if "```python" in text], ids=lambda p: p.name
)
def test_the_code_on_a_page_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"tsq": tsq}
    for block in re.findall(r"```python\n(.*?)```", PAGES[page], re.DOTALL):
        exec(block, names)


def test_every_link_leads_somewhere():
    for page, text in PAGES.items():
        for name, heading in re.findall(r"\]\(([^)#]+)(?:#([^)]+))?\)", text):
            target = (page.parent / name).resolve()
            assert target.exists(), (page.name, name)
            headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert not heading or heading in anchors, (page.name, heading)


def test_each_example_of_a_finer_mistake_is_one():
    rows = re.findall(
        r"\| `([a-z-]+)` \| `([^`]+=\d+)` (?=\| `|\|$)",
        PAGES[ROOT / "docs/reference/mistakes.md"],
        re.MULTILINE,
    )
    assert len(rows) == 18
    assert [tsq.check(text).mistake for _, text in rows] == [mistake for mistake, _ in rows]


def test_each_example_of_a_miss_is_one():
    rows = re.findall(
        r"^\| `([a-z-]+)` \| `(.+)` \| (\d+) \|$", PAGES[ROOT / "docs/reference/mistakes.md"], re.MULTILINE
    )
    assert len(rows) == 13
    assert [tsq.check(text, None, int(target)).reason for _, text, target in rows] == [row[0] for row in rows]


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    listed = {(index.parent / name).resolve() for name in re.findall(r"\]\(([^)#]+)", PAGES[index])}
    assert set(ROOT.glob("docs/*/*.md")) - listed == set()


def test_every_page_that_the_code_names_exists():
    folders = ("tsq_widgets", "scripts", "benchmarks", "examples", "lessons")
    files = [each for folder in folders for each in (ROOT / folder).rglob("*") if each.suffix in SOURCES]
    named = {name for each in files for name in re.findall(r"docs/[\w/-]+\.md", each.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_every_path_on_the_developing_pages_exists():
    text = "".join(text for page, text in PAGES.items() if page.parent.name == "developing")
    paths = set(re.findall(r"`([\w.]+/[\w./-]*)`", text))
    known = {each.as_posix() for each in (ROOT / "tsq_widgets").rglob("*")}
    assert paths
    assert [
        path
        for path in sorted(paths)
        if not (ROOT / path).exists() and not any(each.endswith(f"/{path.rstrip('/')}") for each in known)
    ] == []


def test_the_changelog_starts_with_this_version():
    assert re.findall(r"^## (.*)", PAGES[ROOT / "CHANGELOG.md"], re.MULTILINE)[0] == tsq.__version__


def test_the_jupyterlab_extension_has_this_version():
    about = json.loads((ROOT / "tsq_widgets/static/jupyterlab/package.json").read_text("utf-8"))
    assert about["version"] == tsq.__version__
