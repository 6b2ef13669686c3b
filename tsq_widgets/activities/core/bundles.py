"""The scripts that draw the activities, as `make bundles` built them."""

import functools
from importlib import resources


@functools.cache
def bundle(name: str) -> str:
    # As text, because anywidget leaks a file watcher for each instance that is given a Path.
    return resources.files("tsq_widgets").joinpath(f"static/{name}.js").read_text(encoding="utf-8")
