"""A page that comes back on a new socket carries on, and what it sends again is done once."""

import contextlib

import pytest
from websocket import ABNF

from tests.live.pages import PICTURES, HungUp, Teacher


def come_back(arrive, pupil):
    return arrive(pupil.device, pupil.visit)


@pytest.mark.parametrize("arrived", [True, False], ids=["the reply was lost", "the request was lost"])
def test_an_answer_that_is_sent_again_counts_once(teacher, arrive, arrived):
    stoat = arrive().join("Stoat").start_practice()
    answer = stoat.message("practice", "give", text="0", seconds=2)
    if arrived:
        stoat.send(answer)
    stoat.close()
    (stoat := come_back(arrive, stoat)).send(answer)
    assert stoat["practice"]["round"]["answered"]
    assert teacher.row("Stoat")["answers"] == 1


def test_wrong_pictures_that_are_sent_again_are_one_try(arrive):
    arrive().join("Stoat")
    pupil = arrive().say("Stoat")
    wrong = pupil.message("door", "pictures", pictures=PICTURES[::-1])
    for _ in range(4):
        pupil.send(wrong)
        pupil = come_back(arrive, pupil)
        assert pupil.step == "secret"
    pupil.ask("door", "pictures", pictures=PICTURES)
    assert pupil.step == "in"


def test_a_new_socket_replaces_one_that_died_unnoticed(teacher, arrive):
    first = arrive().join("Stoat")
    second = come_back(arrive, first)
    with pytest.raises(HungUp, match="1000"):
        first.until(lambda page: False)
    assert second.screens == first.screens
    assert teacher.row("Stoat")["here"]
    second.close()
    teacher.until(lambda page: not page.row("Stoat")["here"])


def test_the_teachers_order_outlasts_a_drop_and_no_pupil_can_take_up_their_visit(teacher, arrive):
    with contextlib.closing(Teacher(teacher.address)) as window:
        pause = window.message("live_class", "set", paused=True)
    (pupil := arrive(window.device, window.visit)).send(pause)
    assert ([*pupil.screens], pupil.covered) == (["door"], False)
    with contextlib.closing(Teacher(teacher.address, window.device, window.visit)) as back:
        back.send(pause)
    assert teacher.view()["paused"]


def test_a_heartbeat_does_not_wait_behind_a_slow_request(arrive):
    stoat = arrive().join("Stoat").start_practice()
    stoat.answer()
    stoat.ask("home", "go", tile="progress")
    # Both go in one packet, so that the request cannot be over before the heartbeat is sent.
    frames = [stoat.message("progress_view", "plot", kind="facts", dark=False), '{"type": "beat"}']
    stoat.socket.sock.sendall(b"".join(ABNF.create_frame(each, ABNF.OPCODE_TEXT).format() for each in frames))
    while frame := stoat.take_a_frame():
        assert "reply" not in frame
    while "reply" not in frame:
        frame = stoat.take_a_frame()
    assert "<svg" in frame["reply"][1]
