"""Holds the record that a kernel's widgets share when they are given none."""

import threading
import weakref
from collections.abc import Callable

from tsq_widgets.activities.core.desk import Desk, Records
from tsq_widgets.activities.core.entrance import Entrance
from tsq_widgets.activities.core.environment import browser_may_keep, folder, lessons, log_out, logged_in
from tsq_widgets.activities.core.reader import Reader
from tsq_widgets.progress.progress import Progress
from tsq_widgets.pupils.identity import id_by_name
from tsq_widgets.storage import settings


class _Kernel(threading.local):
    """A kernel has one record, so that a game and a ProgressView find each other.

    marimo runs each visitor's kernel in a thread of one process, so each thread has its own.
    """

    def __init__(self) -> None:
        self.record = Progress()
        self.entrance = Entrance(self.record, takes_turns=True)
        if login := logged_in():
            self.record.claim(login, id_by_name(login))
            self.record.keep_in(folder())
        self.desk = Desk(self.record, in_class=True)  # It only says who is here.
        self.reader = Reader(self._tell_followers)
        self._followers: list[weakref.WeakMethod[Callable[[], None]]] = []

    def follow_the_reader(self, follower: Callable[[], None]) -> None:
        """`follower` is a widget's method, which is called when its language may have changed."""
        self._followers = [*(each for each in self._followers if each()), weakref.WeakMethod(follower)]

    def _tell_followers(self) -> None:
        for each in self._followers:
            if follower := each():
                follower()


KERNEL = _Kernel()


def keep() -> None:
    """Keeps the kernel's record in a file, so that it carries on from one lesson to the next."""
    KERNEL.record.keep_in(folder())


def desk_for(progress: Records | None, *, asks_name: bool = False) -> Desk:
    """Returns a desk for these records, or for the kernel's own. Given a record, it asks whose it is."""
    takes_turns = (progress is None or progress is KERNEL.record) and not logged_in()
    return Desk(
        KERNEL.record if progress is None else progress,
        asks_name=asks_name or progress is not None,
        can_hand_over=takes_turns,
        entrance=KERNEL.entrance if takes_turns else None,
        backs_up=browser_may_keep(),
        log_out=log_out(),
        lessons=lessons(),
    )


def desk_for_one(progress: object, *, asks_name: bool = False) -> Desk:
    if progress is not None and not isinstance(progress, Progress):
        raise settings.refuse("progress", "a tsq.Progress", progress)
    return desk_for(progress, asks_name=asks_name)
