"""The recipe in docs/hosting/homework.md, with a real Caddy and its own certificate, on this machine only."""

import os
import shutil
import ssl
import sys
from pathlib import Path
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest
from jupyter_server.auth import passwd
from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.live import come_from_home, join, open_the_class, screen
from tests.browser.pupil import answer, button
from tests.browser.servers import at_home, call, free_port, serving
from tests.browser.visitor import Visitor

EXAMPLE = Path(__file__).parents[2] / "examples/Caddyfile"
CADDY = shutil.which("caddy", path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
# These keep Caddy on loopback, and out of the machine's list of trusted certificates.
PRIVATE = (
    "{\n\tadmin off\n\tskip_install_trust\n\tauto_https disable_redirects\n\tdefault_bind 127.0.0.1\n}\n"
)
OPTIONS = ("--ServerApp.allow_remote_access=True", "--ServerApp.trust_xheaders=True")


@pytest.mark.skipif(not CADDY, reason="Caddy is not installed")
def test_homework_is_done_over_https_with_no_teacher_there(browser, tmp_path):
    site, port = f"https://127.0.0.1:{free_port()}", free_port()
    (tmp_path / "Caddyfile").write_text(PRIVATE + EXAMPLE.read_text())
    env = at_home(tmp_path) | {"TSQ_SITE": site, "TSQ_JUPYTER": f"127.0.0.1:{port}"}
    env |= dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    command = [
        *(
            sys.executable,
            "-m",
            "jupyter_server",
            "--allow-root",
            "--ip=127.0.0.1",
            f"--port={port}",
            *OPTIONS,
        ),
        f"--PasswordIdentityProvider.hashed_password={passwd('seven eights')}",
    ]

    def jupyter():
        ready = lambda: call(f"http://127.0.0.1:{port}/api")  # noqa: E731
        return serving(command, ready, tmp_path / "jupyter.log", cwd=tmp_path, env=env)

    def is_secure():
        trusted = ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")
        return (
            b"Type the code"
            in build_opener(ProxyHandler({}), HTTPSHandler(context=trusted)).open(site).read()
        )

    teacher, in_class, at_the_kitchen_table = visitors = [
        Visitor(browser, reduced_motion="reduce", ignore_https_errors=True) for _ in range(3)
    ]
    caddy = [CADDY, "run", "--adapter=caddyfile", f"--config={tmp_path / 'Caddyfile'}"]
    with jupyter(), serving(caddy, is_secure, tmp_path / "caddy.log", env=env):
        teacher.page.goto(f"{site}/tsq/teacher")
        teacher.page.locator("#password_input").fill("seven eights")
        teacher.page.keyboard.press("Enter")
        link = open_the_class(view := screen(teacher))
        assert link.startswith(f"{site}/tsq/class/")
        assert teacher.context.request.get(f"{site}/api/kernels").status == 404
        join(in_class, link, "Stoat")
        for name in ("Keep this link open for homework", "End the lesson", "OK"):
            button(view, name).click()
        expect(view).to_contain_text("is open for homework")
        teacher.page.goto("about:blank")
    with jupyter(), serving(caddy, is_secure, tmp_path / "caddy.log", env=env):
        button(screen(come_from_home(at_the_kitchen_table, link, "Stoat")), "Today's mission").click()
        expect(mission := screen(at_the_kitchen_table)).to_contain_text("Zombie 1 of")
        answer(mission, "987")
        expect(mission).to_contain_text("Not yet")
    for each in visitors:
        each.close()
        assert (each.errors, each.outside) == ([], [])
    assert [len(each.progress.attempts) for each in tsq.Classroom(tmp_path / "records").pupils] == [1]
