"""Runs slow requests beside the server's event loop, so that they do not hold up a class."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tsq_widgets.activities.core.protocol import Effort
from tsq_widgets.progress.plots import game_plots

T = TypeVar("T")


class WorkerThreads:
    def __init__(self) -> None:
        self._pools: dict[Effort, ThreadPoolExecutor] = {
            "slow": ThreadPoolExecutor(3, "tsq-slow", _lower_priority),
            # Matplotlib has global settings, so one thread does all the drawing.
            "drawing": ThreadPoolExecutor(1, "tsq-drawing", _lower_priority),
        }
        self._pools["drawing"].submit(_load_matplotlib)

    async def run(self, effort: Effort, work: Callable[[], T]) -> T:
        """Returns the result of `work`, which runs in a thread unless it is quick."""
        if effort == "quick":
            return work()
        return await asyncio.get_running_loop().run_in_executor(self._pools[effort], work)


def _lower_priority() -> None:
    """Lets the event loop go first on a shared core. Only Linux gives each thread its own priority."""
    if sys.platform == "linux":
        os.nice(10)


def _load_matplotlib() -> None:
    """Loads it before the pupils arrive, because that takes most of a second."""
    while not game_plots.load_a_little():
        pass
