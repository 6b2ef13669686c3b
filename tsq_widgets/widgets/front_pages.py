"""The two pages with no code in sight: one for pupils, and one for their teacher."""

from typing import Any

import ipywidgets
import traitlets

from tsq_widgets.activities.core import environment
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import Tab
from tsq_widgets.activities.registry import open_activity, open_tab
from tsq_widgets.storage import settings
from tsq_widgets.widgets import kernels_desk
from tsq_widgets.widgets.base import MimeBundle, Widget


class _ActivityWidget(Widget[Activity]):
    """Shows any activity. No cell holds it, so it needs none of a public widget's properties."""

    def __init__(self, activity: Activity, language: str | None) -> None:
        super().__init__(activity, language=language)
        if values := activity.browser_values:
            self.add_traits(**{name: traitlets.Any(each).tag(sync=True) for name, each in values.items()})


class _WidgetTabs:
    """Makes what the menu opens, and shows it below the menu."""

    def __init__(self, page: "_FrontPage", desk: Desk) -> None:
        self._page, self._desk = page, desk
        self.made: dict[object, _ActivityWidget] = {}

    def show(self, key: object, tab: Tab | None) -> None:
        if tab and tab.use and key not in self.made:
            activity, menu = open_tab(tab, self._desk), self._page._menu
            activity.is_for_teachers |= menu._activity.is_for_teachers  # It is read by whoever opened it.
            self.made[key] = _ActivityWidget(activity, menu._given_language)
        self._page.children = [self._page.children[0], *([self.made[key]] if tab and tab.use else [])]

    def discard(self, key: object) -> None:
        if widget := self.made.pop(key, None):
            widget.close()


class _FrontPage(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, name: str, desk: Desk, language: str | None = None, **given: Any) -> None:
        self._tabs = _WidgetTabs(self, desk)
        self._menu = _ActivityWidget(open_activity(name, desk, display=self._tabs, **given), language)
        super().__init__([self._menu])

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _repr_mimebundle_(self, **options: Any) -> MimeBundle:
        found: MimeBundle = super()._repr_mimebundle_(**options)
        with self._menu._reading():
            return found | {"text/html": self._menu._stand_in()}

    def close(self) -> None:
        if hasattr(self, "_menu"):  # This also runs when a page that refused its settings is collected.
            for key in list(self._tabs.made):
                self._tabs.discard(key)
            self._menu.close()
        super().close()


class PupilsPage(_FrontPage):
    """A pupil's home page, with their tasks, today's mission, an album, and every lesson and game."""

    @settings.strict_keywords
    def __init__(self, *, language: str | None = None) -> None:
        kernels_desk.keep()
        desk = kernels_desk.desk_for(None, asks_name=True)
        super().__init__("PupilsPage", desk, language, lessons=environment.lessons())


class TeachersPage(_FrontPage):
    """The teacher's home page, with the class, tasks, the report, demonstrations and lesson notes."""

    @settings.strict_keywords
    def __init__(self, *, language: str | None = None) -> None:
        desk, lessons, folder = kernels_desk.desk_for(None), environment.lessons(), environment.folder()
        super().__init__("TeachersPage", desk, language, lessons=lessons, folder=folder)
