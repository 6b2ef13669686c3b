import os
import re
import signal
import socket
import sys
from unittest import mock

import psutil
import pytest
from click.testing import CliRunner

import tsq_widgets as tsq
from tests.browser.servers import at_home, call, serving
from tests.live.binder import binder
from tests.live.pages import Pupil, Teacher
from tests.live.test_routes import refusal, status_of
from tests.widgets.helpers import state
from tsq_widgets import cli
from tsq_widgets.live import own_computer


@pytest.mark.slow
def test_a_killed_server_comes_back_by_itself_with_every_answer_and_the_game(tmp_path):
    with binder(tmp_path) as server:
        # The extension has loaded nothing yet.
        assert not any("msgspec" in each.path for each in psutil.Process(server.pid).memory_maps())
        route = (link := Teacher(server.teachers_page).open()).removeprefix(server.url)
        (pupil := Pupil(link).join("Stoat").start_practice()).answer("4321")
        pupil.ask("home", "go", tile="game/invasion")
        pupil.ask("times_square", "play", move={"kind": "roll"})
        os.kill(server.pid, signal.SIGKILL)
    with binder(tmp_path) as server:
        assert (
            Pupil(server.url + route, pupil.device)["times_square"]["game"] == pupil["times_square"]["game"]
        )
        teacher = Teacher(server.teachers_page)
        assert (teacher["live_class"]["needs_address"], teacher.row("Stoat")["answers"]) == (True, 1)
        teacher.order("address", server=server.url)
        assert teacher.view()["invitation"]["link"] == server.url + route


@pytest.mark.slow
def test_on_a_teachers_own_computer_pupils_reach_only_the_class(tmp_path):
    def links():
        found = re.findall(r"^(?:Teacher|Pupils): (\S+)$", log.read_text(), re.MULTILINE)
        return len(found) == 2 and found

    log, variables = tmp_path / "class.log", at_home(tmp_path) | {"JUPYTER_CONFIG_DIR": str(tmp_path)}
    (tmp_path / "jupyter_server_config.py").write_text("c.ServerApp.ip = '127.0.0.2'")
    command = [
        sys.executable,
        "-m",
        "tsq_widgets",
        "class",
        "4b",
        "--ip=127.0.0.1",
        "--port=0",
        "--no-browser",
    ]
    with serving(command, links, log, cwd=tmp_path, env=variables) as (teachers, link):
        assert teachers.startswith("http://127.0.0.1:")
        Pupil(link).join("Stoat").start_practice().answer()
        teacher = Teacher(teachers)
        assert (teacher.row("Stoat")["answers"], teacher.view()["invitation"]["link"]) == (1, link)
        pupils_port, token = link.partition("tsq/")[0], teachers.rpartition("token=")[2]
        assert not teachers.startswith(pupils_port)
        assert b"Type the code" in call(pupils_port)
        for route in ("api", "api/contents", "login", "tsq/teacher"):
            assert status_of(f"{pupils_port}{route}?token={token}") == 404
        assert refusal(f"{pupils_port}tsq/teacher?token={token}") == 404
    assert len([*(tmp_path / "4b").glob("*.tsq.jsonl")]) == 1


@pytest.mark.parametrize(
    ("adapters", "route", "expected"),
    [
        (["virtual", "wireless"], ("wireless", 1), ["wireless", "virtual"]),
        (["wired"], OSError(), ["wired"]),
        ([], OSError(), []),
    ],
)
def test_the_pupils_address_is_the_one_that_has_a_route(monkeypatch, adapters, route, expected):
    monkeypatch.setattr(own_computer, "public_ips", lambda: adapters)
    monkeypatch.setattr(own_computer, "socket", sockets := mock.MagicMock())
    sockets.socket.return_value.__enter__.return_value.getsockname.side_effect = [route]
    sockets.socket.return_value.__exit__.return_value = False
    assert own_computer.addresses() == expected


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = CliRunner().invoke(cli.main, ["class", str(tmp_path), "--ip=127.0.0.1", f"--port={port}"])
    assert done.exit_code == 1
    assert f"Can't listen on port {port} of 127.0.0.1" in done.output


@pytest.mark.parametrize("name", ["4b", "Year 4 & 5"])
def test_a_cell_leads_to_the_teachers_page_on_its_folder(server, tmp_path, name):
    route = state(tsq.LiveClass(tmp_path / name))["route"]
    teacher = Teacher(f"{server.url}{route}&token={server.token}")
    Pupil(teacher.open()).join("Stoat")
    teacher.order("end")
    assert [each.name for each in tsq.Classroom(tmp_path / name).pupils] == ["Stoat"]
