"""Builds a JupyterLite site of the lessons, for any static host. Run by `make site`."""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path
from typing import Any

import pkginfo
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_VERSION
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PYODIDE = ROOT / "node_modules/pyodide"
FRONT_END_ONLY = {"jupyterlab-widgets", "widgetsnbextension"}
FIRST_PAGE = "notebooks/index.html?path=pupils-page.ipynb"


def pip(*words: str | Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *words], check=True
    )


def fetch(need: Requirement, folder: Path) -> Path:
    """Downloads a wheel, in the installed version if there is one.

    A widget library's Python has to match the front end that Lite copies from this environment.
    """
    installed = next(iter(metadata.distributions(name=need.name)), None)
    wanted = f"{need.name}=={installed.version}" if installed else f"{need.name}{need.specifier}"
    before = set(folder.iterdir())
    pip("download", "--no-deps", "--only-binary=:all:", "--platform=any", "--dest", folder, wanted)
    (wheel,) = set(folder.iterdir()) - before
    return wheel


def add(wheel: Path, lock: dict[str, Any]) -> None:
    """Adds a wheel to Pyodide's lock file, with all that it needs and Pyodide lacks.

    Pyodide then installs it when a cell imports it.
    """
    about, python = pkginfo.Wheel(str(wheel)), lock["info"]["python"]
    browser = {"sys_platform": "emscripten", "python_version": python.rpartition(".")[0], "extra": ""}
    needs = {
        canonicalize_name(need.name): need
        for need in map(Requirement, about.requires_dist)
        if canonicalize_name(need.name) not in FRONT_END_ONLY
        and (not need.marker or need.marker.evaluate(browser))
    }
    name = canonicalize_name(about.name)
    lock["packages"][name] = {
        "name": name,
        "version": about.version,
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "depends": list(needs),
        "imports": [name.replace("-", "_")],
        "install_dir": "site",
        "package_type": "package",
    }
    for name, need in needs.items():
        if name not in lock["packages"]:
            add(fetch(need, wheel.parent), lock)
        elif (version := lock["packages"][name]["version"]) not in need.specifier:
            sys.exit(f"{about.name} needs {need}, but Pyodide has {version}.")


def pack(folder: Path, pyodide: str) -> None:
    if json.loads((PYODIDE / "package.json").read_text())["version"] != PYODIDE_VERSION:
        sys.exit(f"JupyterLite's kernel needs Pyodide {PYODIDE_VERSION}. Name that in package.json.")
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text())
    for package in lock["packages"].values():
        package["file_name"] = f"{pyodide}/{package['file_name']}"
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    add(next(folder.glob("*.whl")), lock)
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))


def copy_lessons(folder: Path) -> None:
    shutil.copytree(ROOT / "lessons", folder, ignore=shutil.ignore_patterns("records", ".*"))
    for path in folder.glob("*.ipynb"):
        notebook = json.loads(path.read_text(encoding="utf-8"))
        notebook["metadata"]["kernelspec"] = {
            "name": "python",
            "display_name": "Python",
            "language": "python",
        }
        # Lite has no server to sign notebooks, and the play button works only in a trusted one.
        for cell in notebook["cells"]:
            cell["metadata"]["trusted"] = True
        path.write_text(json.dumps(notebook), encoding="utf-8")


def open_on_the_pupils_page(site: Path) -> None:
    """Makes the site's front page lead to the pupils' page, and passes on the query, which may hold a task.

    Lite's own setting can name an app but no notebook. Only one line of index.html is replaced, because
    Lite's apps read the rest.
    """
    index = site / "index.html"
    before, _, after = index.read_text(encoding="utf-8").rpartition("await import('./config-utils.js')")
    index.write_text(
        f"{before}location.replace('{FIRST_PAGE}' + location.search.replace('?', '&')){after}",
        encoding="utf-8",
    )


def build(site: Path, pyodide: str) -> None:
    if site.is_dir() and any(site.iterdir()) and not (site / "jupyter-lite.json").exists():
        sys.exit(f"{site} holds something other than a site. Name another folder.")
    kernel = {
        "pyodideUrl": f"{pyodide}/pyodide.mjs",
        "loadPyodideOptions": {"lockFileURL": "packages/pyodide-lock.json"},
        "disablePyPIFallback": True,
    }
    config = {
        "appName": "Times Square",
        "exposeAppInBrowser": True,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        pack(work / "packages", pyodide)
        copy_lessons(work / "files")
        (work / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": config}))
        lite = [sys.executable, "-m", "jupyterlite_core", "build", "--no-sourcemaps", "--output-dir=built"]
        lite.append(f"--LiteBuildConfig.federated_extensions={ROOT / 'tsq_widgets/static/jupyterlab'}")
        if (done := subprocess.run(lite, cwd=work, capture_output=True, text=True)).returncode:
            sys.exit(done.stdout + done.stderr)
        open_on_the_pupils_page(work / "built")
        shutil.move(work / "packages", work / "built")
        shutil.rmtree(site, ignore_errors=True)
        shutil.move(work / "built", site)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, default=ROOT / "site")
    parser.add_argument("--pyodide", default=PYODIDE_CDN_URL, help="The address of a full copy of Pyodide")
    given = parser.parse_args()
    build(given.site.resolve(), given.pyodide.rstrip("/"))
    print(f"The site is in {given.site}.")
