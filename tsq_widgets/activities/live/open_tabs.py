"""Where a home page's choice is shown, on a page with no kernel."""

from collections.abc import Callable

from tsq_widgets.activities.core.menu import Tab
from tsq_widgets.activities.registry import Screen


class OpenTabs:
    def __init__(self, make: Callable[[Tab], Screen]) -> None:
        self._make = make
        self._made: dict[object, Screen] = {}
        self.shown: list[Screen] = []  # one, or none

    def show(self, key: object, tab: Tab | None) -> None:
        if tab and tab.use and key not in self._made:
            self._made[key] = self._make(tab)
        self.shown = [self._made[key]] if tab and tab.use else []

    def discard(self, key: object) -> None:
        if screen := self._made.pop(key, None):
            screen.activity.close()

    def close(self) -> None:
        for key in [*self._made]:
            self.discard(key)
