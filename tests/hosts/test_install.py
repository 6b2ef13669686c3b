"""Installs the package as a teacher would: outside the checkout, and with no Node."""

import os
import re
import shutil
import sys
import sysconfig
import zipfile
from importlib import resources
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.home import INVASION, tile
from tests.browser.lab import Notebook, running, running_lab
from tests.browser.pupil import button, give_name, roll
from tests.browser.servers import at_home, run
from tests.browser.visitor import Visitor

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files as they stand, committed or not."""
    clone = tmp_path_factory.mktemp("clone")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=CHECKOUT).splitlines():
        if (CHECKOUT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, clone / name)
    identity = ("-c", "user.name=Red", "-c", "user.email=red@example.invalid", "-c", "commit.gpgsign=false")
    for words in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run("git", *identity, *words, cwd=clone)
    return clone


def wheel(clone, folder):
    run(sys.executable, "-m", "build", "--outdir", folder, clone)
    (built,) = folder.glob("*.whl")
    assert not [name for name in zipfile.ZipFile(built).namelist() if "frontend" in name]
    return built


def git_url(clone, folder):
    return f"git+{clone.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_tsq_lab_opens_a_lesson_that_plays(source, clone, browser, tmp_path):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    (venv / "bin/git").symlink_to(shutil.which("git"))
    for tool in ("uname", "sed", "basename"):  # git's own scripts call these
        (venv / "bin" / tool).symlink_to(shutil.which(tool))
    path = str(venv / "bin")
    assert shutil.which("node", path=path) is None
    pip = (sys.executable, "-m", "pip", "--python", venv / "bin/python")
    run(*pip, "install", "--no-deps", source(clone, tmp_path), env=os.environ | {"PATH": path})
    # The dependencies are borrowed from this environment, which saves minutes of downloads.
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    for pattern in (
        "share/jupyter/lab",
        "share/jupyter/kernels",
        "share/jupyter/labextensions/*",
        "etc/*/*/*",
    ):
        for theirs in Path(sys.prefix).glob(pattern):
            if "tsq" not in theirs.name:
                (ours := venv / theirs.relative_to(sys.prefix)).parent.mkdir(parents=True, exist_ok=True)
                ours.symlink_to(theirs)

    with running_lab(tmp_path, [venv / "bin/tsq"], path) as lab:
        book = Notebook(browser, lab).open()
        button(book.page, "Press here to play").first.click()
        give_name(book.widget())
        root = book.widget(4)
        assert book.run("print(tsq.__file__)").startswith(str(packages))
        button(root, "Start").click()
        roll(root)
        book.close()


def test_repo2docker_accepts_the_binder_folder(clone):
    recipe = run(sys.executable, "-m", "repo2docker", "--no-build", clone)
    assert "binder/postBuild" in recipe
    assert "py-2d3-2e12" in recipe  # Python 3.12, escaped in a file name


def binders_pins():
    """The Jupyter that an image has before `postBuild` runs, from repo2docker's own lock file."""
    lock = resources.files("repo2docker") / "buildpacks/conda/environment.py-3.12-linux-64.lock"
    names = r"notebook|jupyterlab\w*|jupyter_\w+|ipy(?:kernel|widgets|thon)|widgetsnb\w+|traitlets|tornado"
    return [f"{name}=={version}" for name, version in re.findall(rf"/({names})-([\d.]+)-", lock.read_text())]


def test_binders_steps_on_its_own_pins_give_a_lesson_and_a_pupils_page(clone, browser, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    env = at_home(tmp_path, f"{tmp_path / 'venv/bin'}{os.pathsep}{os.environ['PATH']}")
    # Compiling every file would take longer than the rest of the test.
    installing = {"cwd": clone, "env": env | {"PIP_NO_COMPILE": "0"}}
    assert any(pin.startswith("jupyterlab==") for pin in binders_pins())
    run("python", "-m", "pip", "install", *binders_pins(), **installing)
    run("bash", "binder/postBuild", **installing)
    run("python", "-m", "pip", "check", **installing)
    with running([tmp_path / "venv/bin/jupyter-lab", "--allow-root"], tmp_path, clone, env) as lab:
        book = Notebook(browser, lab).open()
        button(book.page, "Press here to play").first.click()
        expect(book.page.locator(".jp-OutputArea .root").nth(4)).to_be_attached()
        expect(book.page.get_by_role("textbox", name="Your nickname").first).to_be_in_viewport()
        give_name(book.widget())
        button(book.widget(4), "Start").click()
        roll(book.widget(4))

        pupil = Visitor(browser)
        pupil.page.goto(f"{lab.url}voila/render/lessons/pupils-page.ipynb?token={lab.token}")
        give_name(pupil.widget(), "Wren")
        tile(pupil.widget(), INVASION).click()
        roll(pupil.widget(1))
        assert (pupil.console, pupil.outside) == ([], [])
        pupil.close()
        book.close()
