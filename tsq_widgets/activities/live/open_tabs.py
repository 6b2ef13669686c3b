"""Where a home page's choice is shown, on a page with no kernel."""

from collections.abc import Callable

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.menu import Tab


class OpenTabs:
    def __init__(self, make: Callable[[Tab], Activity]) -> None:
        self._make = make
        self._made: dict[object, Activity] = {}
        self.shown: list[Activity] = []  # one, or none

    def show(self, key: object, tab: Tab | None) -> None:
        if tab and tab.use and key not in self._made:
            self._made[key] = self._make(tab)
        self.shown = [self._made[key]] if tab and tab.use else []

    def discard(self, key: object) -> None:
        if activity := self._made.pop(key, None):
            activity.close()

    def close(self) -> None:
        for key in [*self._made]:
            self.discard(key)
