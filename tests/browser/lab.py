"""A real JupyterLab, started by `tsq lab`, and a notebook open in it."""

import contextlib
import itertools
import json
import secrets
import sys
from urllib.error import HTTPError
from urllib.parse import urlsplit

import nbformat

from tests.browser.servers import at_home, call, serving
from tests.browser.visitor import STORE, Visitor

OPTIONS = (
    "--no-browser",
    "--ip=127.0.0.1",
    "--LabApp.expose_app_in_browser=True",
    "--JupyterNotebookApp.expose_app_in_browser=True",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
_numbers = itertools.count()


class Lab:
    def __init__(self, folder, url, token):
        self.folder, self.url, self.token = folder, url, token

    @property
    def port(self):
        return urlsplit(self.url).port

    def write(self, *cells):
        name = f"test-{next(_numbers)}.ipynb"
        sources = ["import tsq_widgets as tsq\n" + cells[0], *cells[1:]]
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.folder / name)
        return name

    def kernels(self):
        return call(f"{self.url}api/kernels", self.token)


@contextlib.contextmanager
def running_lab(home, tsq=(sys.executable, "-m", "tsq_widgets"), path=None, port=0):
    with running([*tsq, "lab", "lessons"], home, home, at_home(home, path), port) as lab:
        yield lab


@contextlib.contextmanager
def running(command, home, folder, env, port=0):
    def address():
        files = (home / "JUPYTER_RUNTIME_DIR").glob("jpserver-*.json")
        url = next((json.loads(file.read_text())["url"] for file in files), None)
        return url and call(f"{url}api") and url  # The file is written before it listens.

    token = secrets.token_hex(16)
    env = env | {"JUPYTER_TOKEN": token}
    with serving(
        [*command, *OPTIONS, f"--port={port}"], address, home / "lab.log", cwd=folder, env=env
    ) as url:
        yield Lab(folder / "lessons", url, token)


class Notebook(Visitor):
    """One pupil's browser, with one notebook."""

    def __init__(self, browser, lab, **options):
        super().__init__(browser, **options)
        self.lab = lab

    def open(self, name=None, app=None):
        """With no name, whatever `tsq lab` opens."""
        path = f"{app or f'lab/workspaces/w{next(_numbers)}/tree'}/{name}" if name else ""
        self.page.goto(f"{self.lab.url}{path}?token={self.lab.token}")
        self.wait_for_kernel()
        return self

    def open_here(self, name):
        """In the JupyterLab that is loaded already."""
        self.command("docmanager:open", path=name)
        self.wait_for_kernel()
        self.errors, self.console, self.outside = [], [], []
        return self

    def forget(self):
        self.page.evaluate(_FORGET)

    def command(self, name, **arguments):
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments])

    def save(self):
        """Returns the notebook's name."""
        self.command("docmanager:save")
        return self.page.evaluate("jupyterapp.shell.currentWidget.context.path")

    def run_all(self):
        self.page.evaluate(_RUN_ALL)
        return self.widget()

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
        super().close()
        for kernel in self.lab.kernels():
            with contextlib.suppress(HTTPError):  # A Voilà page's kernel stops by itself.
                call(f"{self.lab.url}api/kernels/{kernel['id']}", self.lab.token, "DELETE")


# JupyterLab goes on scrolling to the last cell after the run, which can part a press from its button.
_RUN_ALL = """async () => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.scrollToItem = async () => {};
    await jupyterapp.commands.execute("notebook:run-all-cells");
    delete notebook.scrollToItem;
}"""
_FORGET = """async () => {
    for (const each of [...jupyterapp.shell.widgets("main")]) if (each.context) each.dispose();
    await jupyterapp.serviceManager.sessions.refreshRunning();
    await jupyterapp.serviceManager.sessions.shutdownAll();
    localStorage.clear();
    STORE.clear();
}""".replace("STORE", STORE)
_RUN = """async code => {
    const future = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code});
    let printed = "";
    future.onIOPub = ({content}) => { printed += content.text ?? content.evalue ?? "" };
    await future.done;
    return printed;
}"""
