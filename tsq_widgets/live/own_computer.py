"""A class on the teacher's own computer. Jupyter listens only there, and pupils have a port of their own."""

import webbrowser
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlencode

from jupyter_client.localinterfaces import public_ips
from jupyter_server.serverapp import ServerApp
from tornado import httpserver, ioloop, netutil, web

from tsq_widgets.live import routes

_EVERY_ADDRESS = ("0.0.0.0", "::", "")


def serve(
    folder: Path, lessons: Path, ip: str | None, port: int, *, browser: bool, say: Callable[[str], None]
) -> None:
    """Until it is interrupted. Raises OSError if it cannot listen there."""
    shown = ip if ip and ip not in _EVERY_ADDRESS else next(iter(public_ips()), "127.0.0.1")
    sockets = netutil.bind_sockets(port, shown if ip is None else ip)
    address = f"http://{f'[{shown}]' if ':' in shown else shown}:{sockets[0].getsockname()[1]}/"
    jupyter = ServerApp.instance(
        ip="127.0.0.1", port=0, log_level="WARN", allow_root=True, open_browser=False
    )
    jupyter.initialize([], find_extensions=False)
    routes.add_to(jupyter.web_app)
    holder: routes.ClassServerHolder = jupyter.web_app.settings[routes.SETTING]
    (current := holder.class_server(address).current).open(folder, lessons)

    def announce() -> None:
        httpserver.HTTPServer(web.Application(routes.pupils_routes(holder)), max_body_size=1).add_sockets(
            sockets
        )
        query = urlencode({"folder": folder, "lessons": lessons, "token": jupyter.identity_provider.token})
        say(f"Teacher: {(teachers := f'{jupyter.connection_url}tsq/teacher?{query}')}")
        say(f"Pupils: {current.link}")
        if browser:
            webbrowser.open(teachers)

    ioloop.IOLoop.current().add_callback(announce)
    jupyter.start()
