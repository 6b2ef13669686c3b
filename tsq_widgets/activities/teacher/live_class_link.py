"""What a kernel shows for a live class: the way to the teacher's page, which the server itself holds."""

from pathlib import Path
from urllib.parse import urlencode

from tsq_widgets.activities.core import environment
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Request, View, Who
from tsq_widgets.language.sentences import say

TEACHERS_ROUTE = "tsq/teacher"


class LiveClassLinkView(View, kw_only=True):
    route: str | None  # This follows the server's base URL. It is None where there is no live class.


class LiveClassLinkActivity(Activity):
    is_for_teachers = True
    bundle = "live_class_link"
    requests = None
    title = say("Live class")

    def __init__(self, folder: Path, lessons: Path) -> None:
        super().__init__()
        self._route = f"{TEACHERS_ROUTE}?{urlencode({'folder': folder, 'lessons': lessons})}"

    def _handle(self, who: Who, request: Request) -> None:
        """It takes no request."""

    def _view(self, who: Who) -> LiveClassLinkView:
        return LiveClassLinkView(route=self._route if environment.has_a_server() else None)
