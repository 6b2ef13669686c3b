"""The JupyterLite site on a static server, with as much of Pyodide beside it as npm and PyPI have."""

import contextlib
import hashlib
import json
import shutil
import sys
from pathlib import Path

from tests.browser.servers import call, free_port, run, serving

CHECKOUT = Path(__file__).parents[2]
# Only Pyodide's own host has their compiled parts.
MISSING = {"matplotlib", "jinja2", "reportlab"}
# PyPI has these for the browser, though not in Pyodide's versions.
NEAREST = {"msgspec"}


def needed(packages, names):
    found = set(names) - MISSING
    return found.union(*(needed(packages, map(plain, packages[name]["depends"])) for name in found))


def plain(name):
    return name.lower().replace("_", "-")


def stock(site, url):
    """Puts PyPI's wheels in place of Pyodide's."""
    path = site / "packages/pyodide-lock.json"
    lock = json.loads(path.read_text())
    packages, about = lock["packages"], lock["info"]
    names = needed(packages, ["tsq-widgets", "micropip", "jedi"])
    names = [name for name in names if packages[name]["file_name"].startswith(url)]
    run(
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
        *("--dest", site / "pyodide", "--python-version", about["python"]),
        f"--platform=pyemscripten_{about['abi_version']}_wasm32",
        *(name if name in NEAREST else f"{name}=={packages[name]['version']}" for name in names),
    )
    for wheel in (site / "pyodide").glob("*.whl"):
        packages[plain(wheel.name.split("-")[0])] |= {
            "file_name": f"{url}pyodide/{wheel.name}",
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        }
    ours = packages["tsq-widgets"]
    assert {*ours["depends"]} >= MISSING
    ours["depends"] = [name for name in ours["depends"] if name not in MISSING]
    path.write_text(json.dumps(lock))


@contextlib.contextmanager
def running_site(folder):
    """Below the server's root, as on most static hosts."""
    site, port = folder / "maths", free_port()
    url = f"http://127.0.0.1:{port}/maths/"
    run(
        CHECKOUT / ".venv/site/bin/python",
        "-m",
        "scripts.site",
        site,
        f"--pyodide={url}pyodide",
        cwd=CHECKOUT,
    )
    shutil.copytree(CHECKOUT / "node_modules/pyodide", site / "pyodide")
    stock(site, url)
    command = [sys.executable, "-m", "http.server", "--bind=127.0.0.1", str(port)]
    with serving(command, lambda: call(url), folder / "site.log", cwd=folder):
        yield url
