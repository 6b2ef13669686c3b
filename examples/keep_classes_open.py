"""A JupyterHub service that starts the server of each teacher whose class stays open for homework.

The example config runs it. A server is then back within seconds of a log-out, or of the hub's own start.
"""

import contextlib
import grp
import json
import os
import pwd
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

SECONDS_APART = 5


def ask_the_hub(route: str, method: str = "GET") -> Any:
    signed = {"Authorization": f"token {os.environ['JUPYTERHUB_API_TOKEN']}"}
    with urlopen(
        Request(f"{os.environ['JUPYTERHUB_API_URL']}/{route}", headers=signed, method=method)
    ) as reply:
        return json.loads(reply.read() or "null")


def teachers_with_homework() -> Iterator[str]:
    teachers = grp.getgrnam("teachers")
    for account in pwd.getpwall():
        is_a_teacher = account.pw_name in teachers.gr_mem or account.pw_gid == teachers.gr_gid
        if is_a_teacher and any(
            Path(account.pw_dir, ".local/share/jupyter").glob("tsq-open-class-*.stays-open")
        ):
            yield account.pw_name


if __name__ == "__main__":
    while True:
        for name in teachers_with_homework():
            with contextlib.suppress(OSError):  # The hub may be starting, and it logs any other cause.
                if not (user := ask_the_hub(f"users/{name}"))["server"] and not user["pending"]:
                    ask_the_hub(f"users/{name}/server", "POST")
        time.sleep(SECONDS_APART)
