"""Pages and sockets for the teacher, behind Jupyter's sign-in, and for pupils, behind a secret."""

import functools
import hashlib
import os
import secrets
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from jupyter_server.auth.decorator import allow_unauthenticated, authorized, ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado import web, websocket

from tsq_widgets.live import html_page

if TYPE_CHECKING:
    from tsq_widgets.activities.live.running_class import RunningClass
    from tsq_widgets.live.class_server import ClassServer
    from tsq_widgets.live.clients import Client
    from tsq_widgets.live.short_codes import ShortCodes

PUPILS_MOST_BYTES, TEACHERS_MOST_BYTES = 1_000_000, 16_000_000  # in one message
SETTING = "tsq_live"
Method = TypeVar("Method", bound=Callable[..., Any])


def _for_the_teacher(method: Method) -> Method:
    """A teacher's page reads and writes files as a kernel can, so it needs the same right."""
    return cast(Method, authorized(action="execute", resource="kernels")(method))


class ClassServerHolder:
    """Holds the class server, once there is a need for one."""

    def __init__(self, report_activity: Callable[[], None], note: Path) -> None:
        """`note` is a file that is there while a class is open, and so after the server has been killed."""
        self._report_activity, self._note = report_activity, note
        self._server: ClassServer | None = None

    def class_server(self, address: str | None = None) -> "ClassServer":
        from tsq_widgets.live.class_server import ClassServer

        note = None if address else self._note  # `tsq class` is told which class to open.
        self._server = self._server or ClassServer(self._report_activity, address, note)
        return self._server

    @property
    def live(self) -> "RunningClass | None":
        if not (self._server or self._note.exists()):
            return None
        (current := self.class_server().current).end_if_lapsed()
        return current.live

    @functools.cached_property
    def short_codes(self) -> "ShortCodes":
        from tsq_widgets.live.short_codes import ShortCodes

        return ShortCodes()

    def is_open_to(self, secret: str) -> bool:
        live = self.live
        return live is not None and secrets.compare_digest(secret.lower().encode(), live.secret.encode())


class _Socket(websocket.WebSocketHandler):
    holder: ClassServerHolder
    client: "Client | None" = None

    def initialize(self, holder: ClassServerHolder) -> None:
        self.holder = holder

    def check_origin(self, origin: str) -> bool:
        """Tornado's own rule. Binder lets any site call the server, and no other site may drive a class."""
        return websocket.WebSocketHandler.check_origin(self, origin)

    async def on_message(self, message: str | bytes) -> None:
        if self.client:
            await self.client.hear(message)

    def on_close(self) -> None:
        if self.client:
            self.client.close()


class PupilsPageHandler(web.RequestHandler):
    def initialize(self, holder: ClassServerHolder) -> None:
        self.holder = holder

    @allow_unauthenticated
    def get(self, secret: str) -> None:
        html_page.write(self, is_open=self.holder.is_open_to(secret))


class JoiningHandler(web.RequestHandler):
    def initialize(self, holder: ClassServerHolder) -> None:
        self.holder = holder

    @allow_unauthenticated
    def get(self) -> None:
        if (typed := self.get_query_argument("code", None)) is None:
            html_page.ask_for_the_code(self)
        elif (short_codes := self.holder.short_codes).is_resting:
            html_page.ask_for_the_code(self, 429)
        elif short_codes.fits(typed, live.code if (live := self.holder.live) else None) and live:
            self.redirect(f"class/{live.secret}")
        else:
            html_page.ask_for_the_code(self, 404)


class PupilsSocket(_Socket):
    max_message_size = PUPILS_MOST_BYTES

    @allow_unauthenticated
    async def get(self, *given: Any, **named: Any) -> None:
        if not self.holder.is_open_to(given[0]):
            raise web.HTTPError(404)
        await super().get(*given, **named)

    def open(self, *given: str, **named: str) -> None:
        self.set_nodelay(True)
        if self.holder.is_open_to(given[0]):
            self.client = self.holder.class_server().for_a_pupil(self)
        else:
            self.close()


class TeachersPageHandler(JupyterHandler):
    @web.authenticated
    @_for_the_teacher
    def get(self) -> None:
        html_page.write(self, base_url=self.base_url)


class TeachersSocket(_Socket, JupyterHandler):
    max_message_size = TEACHERS_MOST_BYTES

    async def prepare(self) -> None:  # type: ignore[override]
        await JupyterHandler.prepare(self, _redirect_to_login=False)

    def check_origin(self, origin: str = "") -> bool:
        return _Socket.check_origin(self, origin or self.request.headers.get("Origin", ""))

    @ws_authenticated
    @_for_the_teacher
    async def get(self, *given: Any, **named: Any) -> None:
        await super().get(*given, **named)

    def open(self, *given: str, **named: str) -> None:
        self.set_nodelay(True)
        folder, lessons = (self.get_query_argument(name, None) for name in ("folder", "lessons"))
        self.client = self.holder.class_server().for_the_teacher(
            self, *(Path(each) if each else None for each in (folder, lessons))
        )


class ProjectorsSocket(TeachersSocket):
    def open(self, *given: str, **named: str) -> None:
        self.client = self.holder.class_server().for_the_projector(self)


class TidyLinkHandler(web.RequestHandler):
    """A link that is copied from a sentence often brings the mark that followed it."""

    @allow_unauthenticated
    def get(self, secret: str) -> None:
        self.redirect("../" * self.request.path.rpartition(secret)[2].count("/") + secret)


def pupils_routes(holder: ClassServerHolder, base_url: str = "/") -> list[Any]:
    route = url_path_join(base_url, r"tsq/class/(\w+)")
    return [
        (route, PupilsPageHandler, {"holder": holder}),
        (f"{route}/socket", PupilsSocket, {"holder": holder}),
        (f"{route}[/.,;:!)]+", TidyLinkHandler),
        (url_path_join(base_url, "tsq/join"), JoiningHandler, {"holder": holder}),
    ]


def add_to(application: Any) -> None:
    def report_activity() -> None:
        """Binder stops a server that has had no kernel and none of this for ten minutes."""
        application.settings["last_activity_times"]["tsq-widgets"] = datetime.now(UTC)

    server = application.settings["serverapp"]
    os.environ["TSQ_IN_JUPYTER_SERVER"] = "1"  # See activities/core/environment.py.
    which = hashlib.sha256(os.fsencode(f"{server.root_dir} {server.base_url}")).hexdigest()[:12]
    note = Path(server.data_dir, f"tsq-open-class-{which}.json")
    holder = application.settings[SETTING] = ClassServerHolder(report_activity, note)
    base_url, routes = application.settings["base_url"], list[Any]()
    for name, socket in (("teacher", TeachersSocket), ("projector", ProjectorsSocket)):
        page = url_path_join(base_url, "tsq", name)
        routes += [(page, TeachersPageHandler), (f"{page}/socket", socket, {"holder": holder})]
    application.add_handlers(".*$", [*routes, *pupils_routes(holder, base_url)])
