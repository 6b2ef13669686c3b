"""The pupils' link gives a seat and nothing else, and the teacher's routes need Jupyter's sign-in."""

import contextlib
import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from websocket import WebSocketBadStatusException

from tests.browser.servers import call
from tests.live.binder import binder
from tests.live.pages import HungUp, connect


def status_of(address):
    try:
        call(address)
    except HTTPError as error:
        return error.code
    return 200


def refusal(address, **options):
    with pytest.raises(WebSocketBadStatusException) as refused:
        connect(address, **options)
    return refused.value.status_code


def test_there_is_no_way_in_until_a_class_is_open(server):
    link = f"{server.url}tsq/class/{'a' * 20}"
    assert (status_of(link), refusal(link)) == (404, 404)


@pytest.mark.parametrize("mark", ["/", ".", "/.", ")."])
def test_a_link_still_opens_with_the_mark_that_followed_it(teacher, mark):
    with build_opener(ProxyHandler({})).open(teacher.link + mark) as page:
        assert (page.status, page.url) == (200, teacher.link)


def test_no_other_page_may_frame_the_teachers(server):
    with build_opener(ProxyHandler({})).open(server.teachers_page) as page:
        assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]


def test_a_link_opens_nothing_once_its_class_has_ended(teacher, arrive):
    pupil, old = arrive().join("Stoat"), teacher.link
    assert (status_of(old), status_of(old[:-1]), refusal(old[:-1])) == (200, 404, 404)
    teacher.order("end")
    with pytest.raises(HungUp, match="4000"):
        pupil.until(lambda page: False)
    assert (status_of(old), refusal(old)) == (404, 404)


def test_the_pupils_secret_opens_nothing_of_jupyters(server, teacher):
    secret = teacher.link.rpartition("/")[2]
    with build_opener(ProxyHandler({})).open(teacher.link) as page:
        assert server.token not in page.read().decode()
        assert "Set-Cookie" not in page.headers
    for token in ("", secret):
        for route in ("api/contents", "api/kernels", "api/sessions", "api/terminals"):
            assert status_of(f"{server.url}{route}?token={token}") == 403
        for route in ("teacher", "projector"):
            assert b"password_input" in call(f"{server.url}tsq/{route}?token={token}")
            assert refusal(f"{server.url}tsq/{route}?token={token}") == 403


def test_another_site_can_drive_neither_page(server, teacher):
    for address in (server.teachers_page, teacher.link):
        assert refusal(address, origin="http://elsewhere.invalid") == 403


@pytest.mark.slow
def test_someone_signed_in_who_may_not_run_code_is_no_teacher(tmp_path):
    (tmp_path / "reader.py").write_text(
        "from jupyter_server.auth import Authorizer\n"
        "class Reader(Authorizer):\n"
        "    def is_authorized(self, handler, user, action, resource): return action == 'read'\n"
    )
    with binder(tmp_path, "--ServerApp.authorizer_class=reader.Reader") as server:
        assert status_of(f"{server.url}api/contents?token={server.token}") == 200
        assert (status_of(server.teachers_page), refusal(server.teachers_page)) == (403, 403)


def test_a_pupil_moves_only_their_own_seat(teacher, arrive):
    stoat, mole = arrive().join("Stoat").start_practice(), arrive().join("Mole").start_practice()
    mole.ask("practice", "give", channel=stoat.screens["practice"], text="5")
    for channel in (teacher.screens["live_class"], *mole.screens.values()):
        mole.ask("door", "set", channel=channel, paused=True)
    assert teacher.row("Stoat")["answers"] == teacher.row("Mole")["answers"] == 0
    assert not teacher.view()["paused"]

    stoat.answer("4321")
    mole.ask("home", "go", tile="progress")
    everything = json.dumps([mole.states, mole.ask("progress_view", "download")])
    assert "Mole" in everything
    assert "= 4321" not in everything
    assert teacher.row("Stoat")["id"] not in everything


def test_another_pupils_id_is_no_use_without_their_device(arrive):
    stoat = arrive().join("Stoat").start_practice()
    (other := arrive()).ask(
        "door",
        "name",
        **{key: stoat["home"]["desk"]["records"][0]["who"][key] for key in ("pupil", "pupil_id")},
    )
    assert ([*other.screens], other.step) == (["door"], "secret")
    assert arrive(stoat.device)["practice"] == stoat["practice"]


@pytest.mark.parametrize(
    "content",
    [
        "",
        "[" * 100_000,
        b"\xff\x00",
        '{"type": "hello", "device": "0123456789abcdef0123456789abcdef", "visit": ""}',
        '{"type": "send", "channel": 7, "text": ""}',
        '{"type": "send", "channel": "CHANNEL", "text": "{", "files": []}',
        '{"type": "send", "channel": "CHANNEL", "text": "{}", "files": ["not base 64"]}',
        *(
            json.dumps({"type": "send", "channel": "CHANNEL", "text": json.dumps(text)})
            for text in (
                {"id": "", "revision": 2, "request": each} for each in (None, {"type": "give"}, [[]])
            )
        ),
    ],
    ids=range(10),
)
def test_a_malformed_message_changes_nothing(teacher, arrive, content):
    pupil = arrive().join("Stoat").start_practice()
    before = dict(pupil.states)
    if isinstance(content, bytes):
        pupil.socket.send_binary(content)
    else:
        pupil.socket.send(content.replace("CHANNEL", pupil.screens["practice"]))
    pupil.socket.send('{"type": "beat"}')
    while pupil.take_a_frame():
        pass
    assert pupil.states == before
    pupil.answer()
    assert teacher.row("Stoat")["answers"] == 1


@pytest.mark.parametrize(
    ("messages", "code"), [([" " * 1_000_001], "1009"), (["{}"] * 5000, "1008")], ids=["size", "rate"]
)
def test_a_page_past_a_limit_is_hung_up_on_and_may_come_back(teacher, arrive, messages, code):
    stoat, mole = arrive().join("Stoat").start_practice(), arrive().join("Mole").start_practice()
    with contextlib.suppress(OSError):
        for message in messages:
            stoat.socket.send(message)
    # If the rest was still on its way, the connection is reset before its last frame can be read.
    with pytest.raises((HungUp, OSError), match=f"{code}|reset|pipe"):
        stoat.until(lambda page: False)
    mole.answer()
    arrive(stoat.device).answer()
    assert [each["answers"] for each in teacher.view()["seats"]] == [1, 1]


def test_a_seat_has_only_its_newest_three_pages(arrive):
    first = arrive().join("Stoat")
    others = [arrive(first.device) for _ in range(3)]
    others[0].start_practice()
    with pytest.raises(HungUp, match="4001"):
        first.until(lambda page: False)
    assert others[2].until(lambda page: "practice" in page.screens).step == "in"


def test_a_pupils_page_keeps_binder_awake(server, arrive):
    pupil = arrive()
    before = call(f"{server.url}api/status", server.token)["last_activity"]
    pupil.socket.send('{"type": "beat"}')
    pupil.take_a_frame()
    assert call(f"{server.url}api/status", server.token)["last_activity"] > before
