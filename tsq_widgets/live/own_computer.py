"""A class on the teacher's own computer. Jupyter listens only there, and pupils have a port of their own."""

import contextlib
import socket
import webbrowser
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlencode

from jupyter_client.localinterfaces import public_ips
from jupyter_server.serverapp import ServerApp
from tornado import httpserver, ioloop, netutil, web

from tsq_widgets.live import routes

_EVERY_ADDRESS = ("0.0.0.0", "::", "")
_LOOPBACK = "127.0.0.1"
_NOWHERE = ("192.0.2.1", 9)  # This address is set aside for documentation.


def addresses() -> list[str]:
    """Returns this computer's addresses on networks. The one that its traffic leaves by comes first."""
    found: list[str] = [*public_ips()]
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)  # This only looks up a route, and sends nothing.
        found.insert(0, probe.getsockname()[0])
    return [*dict.fromkeys(found)]


def serve(
    folder: Path, lessons: Path, ip: str | None, port: int, *, browser: bool, echo: Callable[[str], None]
) -> None:
    """Until it is interrupted. Raises OSError if it cannot listen there."""
    shown, *others = [ip] if ip and ip not in _EVERY_ADDRESS else addresses() or [_LOOPBACK]
    sockets = netutil.bind_sockets(port, shown if ip is None else ip)
    address = f"http://{f'[{shown}]' if ':' in shown else shown}:{sockets[0].getsockname()[1]}/"
    jupyter = ServerApp.instance(log_level="WARN", allow_root=True, open_browser=False)
    # Only a command line outranks a jupyter_server_config.py, which could open Jupyter to the network.
    jupyter.initialize([f"--ip={_LOOPBACK}", "--port=0"], find_extensions=False)
    routes.add_to(jupyter.web_app)
    holder: routes.ClassServerHolder = jupyter.web_app.settings[routes.SETTING]
    (current := holder.class_server(address).current).open(folder, lessons)

    def announce() -> None:
        root = ("/", web.RedirectHandler, {"url": "/tsq/join", "permanent": False})
        pupils = web.Application([root, *routes.pupils_routes(holder)])
        httpserver.HTTPServer(pupils, max_body_size=1).add_sockets(sockets)
        query = urlencode({"folder": folder, "lessons": lessons, "token": jupyter.identity_provider.token})
        echo(f"Teacher: {(teachers := f'{jupyter.connection_url}tsq/teacher?{query}')}")
        echo(f"Pupils: {current.link}")
        if shown == _LOOPBACK != ip:
            echo("This computer is on no network, so the pupils' link opens only here.")
        elif others:
            echo(f"If pupils cannot open their link, start again with --ip and one of: {', '.join(others)}")
        if browser:
            webbrowser.open(teachers)

    ioloop.IOLoop.current().add_callback(announce)
    jupyter.start()
