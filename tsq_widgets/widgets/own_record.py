"""The record that widgets share when they are given none, and where lessons keep it."""

import os
from pathlib import Path

from tsq_widgets.progress.record import Progress


def folder() -> Path:
    return Path(os.environ.get("TSQ_RECORDS") or "records").expanduser().absolute()


def logged_in() -> str | None:
    """A school's server says who the pupil is. JUPYTERHUB_USER will not do: Binder makes one up."""
    return os.environ.get("TSQ_PUPIL") or None


# One for the kernel, so that a game and a ProgressView find each other.
KERNELS_OWN = Progress(pupil=logged_in())


def keep() -> None:
    """In a file, which is how it gets from one lesson's kernel to the next."""
    KERNELS_OWN._keep_in(folder())


if logged_in():
    keep()
