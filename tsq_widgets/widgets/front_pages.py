"""The two pages with no code in sight: one for pupils, and one for their teacher."""

from collections.abc import Callable
from typing import Any

import ipywidgets
import traitlets

from tsq_widgets.activities.core import environment
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.bundles import bundle
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import Menu, Tab, TabDisplay
from tsq_widgets.activities.pupil.home import PupilsHome
from tsq_widgets.activities.registry import Screen, screen_for
from tsq_widgets.activities.teacher.home import TeachersHome
from tsq_widgets.widgets import kernels_desk
from tsq_widgets.widgets.base import MimeBundle, Widget


class _ScreenWidget(Widget[Activity]):
    def __init__(self, screen: Screen) -> None:
        self._esm = bundle(screen.bundle)
        super().__init__(screen.activity)
        if screen.traits:
            self.add_traits(
                **{name: traitlets.Any(each).tag(sync=True) for name, each in screen.traits.items()}
            )


class _WidgetTabs:
    """Makes what the menu opens, and shows it below the menu."""

    def __init__(self, page: ipywidgets.VBox, desk: Desk) -> None:
        self._page, self._desk = page, desk
        self.made: dict[object, _ScreenWidget] = {}

    def show(self, key: object, tab: Tab | None) -> None:
        if tab and tab.use and key not in self.made:
            self.made[key] = _ScreenWidget(screen_for(tab, self._desk))
        self._page.children = [self._page.children[0], *([self.made[key]] if tab and tab.use else [])]

    def discard(self, key: object) -> None:
        if widget := self.made.pop(key, None):
            widget.close()


class _FrontPage(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, drawn_by: str, desk: Desk, menu: Callable[[TabDisplay], Menu]) -> None:
        self._tabs = _WidgetTabs(self, desk)
        self._menu = _ScreenWidget(Screen(drawn_by, menu(self._tabs)))
        super().__init__([self._menu])

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _repr_mimebundle_(self, **options: Any) -> MimeBundle:
        found: MimeBundle = super()._repr_mimebundle_(**options)
        return found | {"text/html": self._menu._stand_in()}

    def close(self) -> None:
        for key in list(self._tabs.made):
            self._tabs.discard(key)
        self._menu.close()
        super().close()


class PupilsPage(_FrontPage):
    """A pupil's home page, with their tasks, today's mission, an album, and every lesson and game."""

    def __init__(self) -> None:
        kernels_desk.keep()
        desk = kernels_desk.desk_for(None, asks_name=True)
        super().__init__("home", desk, lambda stage: PupilsHome(desk, stage, environment.lessons()))


class TeachersPage(_FrontPage):
    """The teacher's home page, with the class, tasks, the report, demonstrations and lesson notes."""

    def __init__(self) -> None:
        desk, lessons, folder = kernels_desk.desk_for(None), environment.lessons(), environment.folder()
        super().__init__("menu", desk, lambda stage: TeachersHome(desk, stage, lessons, folder))
