"""A Jupyter server started as Binder starts one, but on this machine only."""

import contextlib
import json
import secrets
import sys
from pathlib import Path
from typing import NamedTuple

from tests.browser.servers import at_home, call, serving

BASE_URL = "/user/times-square-x7k2/"


class Server(NamedTuple):
    url: str
    token: str
    pid: int
    records: Path

    @property
    def teachers_page(self):
        return f"{self.url}tsq/teacher?token={self.token}"


@contextlib.contextmanager
def binder(home, *options, before=(), token=None, base_url=BASE_URL, lasting=False, port=0):
    """A `lasting` server is started in the same way, but does not think that it is on Binder."""

    def started():
        found = next((json.loads(file.read_text()) for file in runtime.glob("jpserver-*.json")), None)
        return found and call(f"{found['url']}api") and found  # The file is written before it listens.

    runtime, token = home / "JUPYTER_RUNTIME_DIR", token or secrets.token_hex(16)
    for stale in runtime.glob("jpserver-*.json"):
        stale.unlink()
    env = at_home(home) | ({} if lasting else {"BINDER_REQUEST": "v2/gh/school/widgets/main"})
    command = [
        *before,
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        f"--port={port}",
        f"--ServerApp.base_url={base_url}",
        f"--IdentityProvider.token={token}",
        "--ServerApp.trust_xheaders=True",
        "--ServerApp.allow_origin=*",
        "--ServerApp.allow_origin_pat=.*",
        "--ServerApp.shutdown_no_activity_timeout=600",
        *options,
    ]
    with serving(command, started, home / "server.log", cwd=home, env=env) as found:
        yield Server(found["url"], token, found["pid"], home / "records")
    assert "Traceback" not in (log := (home / "server.log").read_text()), log
