"""A page with no Jupyter in it, on which the committed bundles talk to the real widgets."""

import json
import re
from pathlib import Path

from tests.browser.stand_in.kernel import Kernel
from tests.browser.visitor import Visitor

# Playwright answers every request for this address itself, so nothing listens there.
ADDRESS = "http://127.0.0.1/"
FRONT_PAGES = {"pupils-page": "tsq.PupilsPage()", "teachers-page": "tsq.TeachersPage()"}
_SCRIPT = Path(__file__).with_name("host.js").read_text(encoding="utf-8")
_PAGE = """<!doctype html><html lang="en" {attribute}><meta charset="utf-8"><title>Widgets</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>body {{ margin: 0 }} {style}</style>
<main class="jp-OutputArea"></main><script type="module">{script}</script>"""
# JupyterLab's file list and prompts leave about this much room for a cell, on a tablet and on a laptop.
_IN_A_NOTEBOOK = """main > div { margin: 8px }
@media (min-width: 700px) { main { margin-left: 300px } }
@media (min-width: 1000px) { main { margin: 0 50px 0 370px } }"""


class _Host(Visitor):
    def __init__(self, browser, folder, variables=None, **options):
        super().__init__(browser, **{"reduced_motion": "reduce"} | options)
        self.folder, self.kernel = folder, None
        self._variables, self._heard = variables or {}, 0
        self.page.route(re.compile(f"^{re.escape(ADDRESS)}"), self._serve)
        self.page.expose_function("kernel", self._exchange)

    def run(self, code):
        """Runs code in the kernel, and returns what it prints."""
        self.settle()
        printed = self.kernel.run(code)
        self.settle()
        return printed

    def settle(self):
        """Waits until the page has heard the answer to everything that it has sent."""
        self.page.evaluate("host.settle()")

    def stop_kernel(self):
        self.page.evaluate("async () => { await host.settle(); host.stop() }")

    def close(self):
        super().close()
        self.kernel.stop()

    def _new_kernel(self):
        if self.kernel:
            self.kernel.stop()
        self.kernel = Kernel(self.folder, self._variables)

    def _exchange(self, message, first):
        if message and any(each["id"] == message[0] for each in self.kernel.messages):
            self.kernel.deliver(*message)
        news, self._heard = self.kernel.messages[0 if first else self._heard :], len(self.kernel.messages)
        return json.dumps(news)


class Notebook(_Host):
    """Cells, whose widgets are drawn one below another. Its kernel outlasts a reload."""

    def __init__(self, browser, folder, whole_page=False, **options):
        """With `whole_page`, the widgets fill the window, as they do in Voilà and in a live class."""
        self._whole_page = whole_page
        super().__init__(browser, folder, **options)

    def open(self, *cells):
        """Opens these cells in a new kernel. The browser keeps its storage."""
        self._cells = cells
        self._new_kernel()
        self.page.goto(ADDRESS)
        return self

    def run_all(self):
        for cell in self._cells:
            self.kernel.run(cell, show=True)
        self.settle()
        return self.widget()

    def _serve(self, route):
        route.fulfill(body=_html(self._whole_page), content_type="text/html")


class FrontPage(_Host):
    """The pupils' page or the teacher's. As in Voilà, each load starts a new kernel."""

    def open(self, name):
        self.page.goto(f"{ADDRESS}voila/render/{name}.ipynb")
        return self

    def _serve(self, route):
        self._new_kernel()
        self.kernel.run(
            next(cell for name, cell in FRONT_PAGES.items() if name in route.request.url), show=True
        )
        route.fulfill(body=_html(whole_page=True), content_type="text/html")


class EmptyPage(Visitor):
    """A page with no kernel, for `host.show` to draw recorded views on."""

    def __init__(self, browser, whole_page, **options):
        super().__init__(browser, reduced_motion="reduce", **options)
        self.page.route(
            ADDRESS, lambda route: route.fulfill(body=_html(whole_page), content_type="text/html")
        )
        self.page.add_init_script("window.kernel = () => '[]'")


def _html(whole_page):
    attribute, style = ("data-tsq-page", "") if whole_page else ("", _IN_A_NOTEBOOK)
    return _PAGE.format(attribute=attribute, style=style, script=_SCRIPT)
