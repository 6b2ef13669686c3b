"""One pupil's browser, which notes what goes wrong in it."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.servers import until

LAPTOP = {"width": 1366, "height": 768}
PATIENCE = 120_000
expect.set_options(timeout=45_000)
# This is the store of frontend/shared/shell/database.ts.
STORE = """(await new Promise(done => Object.assign(indexedDB.open("tsq-widgets"), {
    onupgradeneeded: ({target}) => target.result.createObjectStore("kept"),
    onsuccess: ({target}) => done(target.result),
}))).transaction("kept", "readwrite").objectStore("kept")"""
_KEPT = f"""async () => {{
    const store = {STORE};
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await new Promise(done => {{ store.transaction.oncomplete = done }});
    const text = value => typeof value === "string" ? value : JSON.stringify(value);
    const entries = keys.result.map((key, at) => [key, text(values.result[at])]);
    return {{...localStorage, ...Object.fromEntries(entries)}};
}}"""


class Visitor:
    def __init__(self, browser, **options):
        self.context = browser.new_context(**{"viewport": LAPTOP, **options})
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.errors, self.console, self.outside = [], [], []
        self.page.on("pageerror", self._failed)
        self.page.on("console", self._logged)
        self.page.on("request", self._requested)

    def _failed(self, error):
        self.console.append(error.message)
        # A widget's bundle runs from a blob. Jupyter has errors of its own when its kernel is stopped.
        if "blob:" in (error.stack or ""):
            self.errors.append(error.stack)

    def _logged(self, message):
        if message.type == "error":
            self.console.append(f"{message.text} {message.location['url']}")

    def _requested(self, request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            self.outside.append(request.url)

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def hold_time(self):
        """Stops the page's timers, so that what is shown for a moment stays however slow the machine is."""
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000") + 60)

    def kept(self):
        """Returns all that the browser keeps, in local storage and in its database, as text by key."""
        return self.page.evaluate(_KEPT)

    def wait_until_kept(self, text):
        assert until(lambda: text in "".join(self.kept().values())), f"The browser has not kept {text}"

    def widget(self, number=0):
        root = self.page.locator(".jp-OutputArea .root").nth(number)
        root.wait_for(state="attached")
        root.scroll_into_view_if_needed()
        return root

    def close(self):
        self.context.close()
