"""What the host says about itself through environment variables. See docs/hosting/choosing-a-host.md."""

import os
from pathlib import Path
from urllib.parse import urlencode

SERVER = "TSQ_IN_JUPYTER_SERVER"  # The live class's extension sets this, and kernels inherit it.


def folder() -> Path:
    return Path(os.environ.get("TSQ_RECORDS") or "records").expanduser().absolute()


def lessons() -> Path:
    """Where a teacher's own lessons are. A kernel starts in its notebook's folder."""
    return Path(os.environ.get("TSQ_LESSONS") or ".").expanduser().absolute()


def notebook() -> str:
    """Returns the file name of the kernel's notebook, which Jupyter Server gives it, if it has one."""
    return Path(os.environ.get("JPY_SESSION_NAME", "")).name


def logged_in() -> str | None:
    """A school's server says who the pupil is. JUPYTERHUB_USER will not do: Binder makes one up."""
    return os.environ.get("TSQ_PUPIL") or None


def browser_may_keep() -> bool:
    """On a school's server the files are safe, and the next person at this browser must not find a copy."""
    return not (logged_in() or os.environ.get("TSQ_TEACHER"))


def log_out() -> str | None:
    server = os.environ.get("JUPYTERHUB_SERVICE_PREFIX")
    return f"{server}logout" if server and not browser_may_keep() else None


def has_a_server() -> bool:
    """Returns False in a Voilà that runs by itself, which has no live class."""
    return SERVER in os.environ or "VOILA_REQUEST_URL" not in os.environ


def needs_sign_in() -> bool:
    """Returns whether only the teacher can open this server's notebooks. On a hub, pupils have their own."""
    return SERVER in os.environ and (on_binder() or "JUPYTERHUB_SERVICE_PREFIX" not in os.environ)


def on_binder() -> bool:
    return "BINDER_REQUEST" in os.environ


def pupils_page() -> str | None:
    """On Binder, the address that starts a server of their own for a pupil."""
    if on_binder():
        host = os.environ.get("BINDER_LAUNCH_HOST", "").rstrip("/")
        # The plain address picks another host each day, and each has its own storage in the browser.
        launch = f"{host.replace('//mybinder.org', '//2i2c.mybinder.org')}/{os.environ['BINDER_REQUEST']}"
        return f"{launch}?{urlencode({'urlpath': 'voila/render/lessons/pupils-page.ipynb'})}"
    return None
