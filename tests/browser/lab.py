"""A real JupyterLab, started by `tsq lab`, and a notebook open in it."""

import contextlib
import itertools
import json
import os
import secrets
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
from playwright.sync_api import expect

LAPTOP = {"width": 1366, "height": 768}
PATIENCE = 60_000
expect.set_options(timeout=20_000)
_numbers = itertools.count()


class Lab:
    def __init__(self, folder, url, token):
        self.folder, self.url, self.token = folder, url, token

    def write(self, *cells):
        name = f"test-{next(_numbers)}.ipynb"
        sources = ["import tsq_widgets as tsq\n" + cells[0], *cells[1:]]
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.folder / name)
        return name


@contextlib.contextmanager
def running_lab(home, tsq=(sys.executable, "-m", "tsq_widgets"), path=None):
    """Jupyter keeps everything under `home`, so your own settings are neither read nor changed."""
    token = secrets.token_hex(16)
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = os.environ | {name: str(home / name) for name in folders} | {"JUPYTER_TOKEN": token}
    env["PATH"] = path or f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    options = [
        "--no-browser",
        "--ip=127.0.0.1",
        "--port=0",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    settings = home / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    with (home / "lab.log").open("w") as log:
        server = subprocess.Popen(
            [*tsq, "lab", "lessons", *options], cwd=home, env=env, stdout=log, stderr=log
        )
    try:
        yield Lab(home / "lessons", _address(home, server), token)
    finally:
        server.terminate()
        server.wait(60)


def _address(home, server):
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        for file in (home / "JUPYTER_RUNTIME_DIR").glob("jpserver-*.json"):
            with contextlib.suppress(ValueError):
                return json.loads(file.read_text())["url"]
        time.sleep(0.1)
    raise AssertionError((home / "lab.log").read_text())


class Notebook:
    """One pupil's browser, with one notebook."""

    def __init__(self, browser, lab, **options):
        self.lab = lab
        self.context = browser.new_context(**{"viewport": LAPTOP, **options})
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.errors, self.outside = [], []
        self.page.on("pageerror", self._failed)
        self.page.on("request", self._requested)

    def _failed(self, error):
        # JupyterLab has errors of its own. A widget's bundle runs from a blob.
        if "blob:" in (error.stack or ""):
            self.errors.append(error.stack)

    def _requested(self, request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            self.outside.append(request.url)

    def open(self, name=None):
        """With no name, whatever `tsq lab` opens."""
        path = f"lab/workspaces/w{next(_numbers)}/tree/{name}" if name else ""
        self.page.goto(f"{self.lab.url}{path}?token={self.lab.token}")
        self.wait_for_kernel()
        return self

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name, **arguments):
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments])

    def run_all(self):
        self.command("notebook:run-all-cells")
        return self.widget()

    def widget(self, number=0):
        root = self.page.locator(".jp-OutputArea .root").nth(number)
        root.wait_for(state="attached")
        root.scroll_into_view_if_needed()
        return root

    def run(self, code):
        """Runs code in the notebook's kernel, and returns what it prints."""
        return self.page.evaluate(_RUN, code).strip()

    def cells(self):
        return self.page.evaluate(
            "[...jupyterapp.shell.currentWidget.model.cells].map(c => c.sharedModel.source)"
        )

    def stop_kernel(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")

    def close(self):
        self.context.close()
        self._stop_kernels()

    def _stop_kernels(self):
        def call(path, method="GET"):
            request = Request(self.lab.url + path, method=method, headers=headers)
            with build_opener(ProxyHandler({})).open(request) as reply:
                return reply.read()

        headers = {"Authorization": f"token {self.lab.token}"}
        for session in json.loads(call("api/sessions")):
            call(f"api/sessions/{session['id']}", "DELETE")


_RUN = """async code => {
    const future = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code});
    let printed = "";
    future.onIOPub = ({content}) => { printed += content.text ?? content.evalue ?? "" };
    await future.done;
    return printed;
}"""
