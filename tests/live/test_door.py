"""A name that is in the class needs that pupil's device, their pictures, or the teacher's word."""

import pytest

from tests.live.pages import PICTURES
from tests.release.samples import DATA, LAST, sample
from tsq_widgets.activities.live import running_class
from tsq_widgets.activities.live.door import Door, GiveName, GivePictures

WRONG = ["pigeon", "pigeon"]


def as_(page, name):
    page.ask("door", "name", name=name)
    return page


def step(page):
    return page["door"]["step"]


def rule_on(teacher, let_in):
    ((door, name),) = teacher.view()["asking_to_join"]
    teacher.order("answer_join", door=door, let_in=let_in)
    return name


def test_their_own_device_or_their_pictures(teacher, arrive):
    stoat = arrive().join("Stoat").start_practice()
    assert as_(arrive(stoat.device), " STOAT ")["practice"] == stoat["practice"]
    other = as_(arrive(), "sto\u200bat")
    for pictures in (WRONG, PICTURES[::-1]):
        other.ask("door", "pictures", pictures=pictures)
        assert (step(other), [*other.screens]) == ("secret", ["door"])
    other.ask("door", "pictures", pictures=PICTURES)
    assert other["practice"] == stoat["practice"]
    assert len(teacher.view()["seats"]) == 1


def test_after_three_guesses_from_any_devices_only_the_teacher_will_do(teacher, arrive):
    stoat = arrive().join("Stoat").start_practice()
    guessers = [as_(arrive(), "Stoat") for _ in range(4)]
    for guesser in guessers[:3]:
        guesser.ask("door", "pictures", pictures=WRONG)
    guessers[2].ask("door", "pick", handle=None)
    (last := guessers[3]).ask("door", "pictures", pictures=PICTURES)
    assert step(last) == "waiting"
    assert rule_on(teacher, let_in=False) == "Stoat"
    assert "said no" in last.until(lambda page: step(page) == "name")["door"]["feedback"]["message"]
    assert step(as_(last, "Stoat")) == "waiting"
    rule_on(teacher, let_in=True)
    last.until(lambda page: step(page) == "new-secret").ask("door", "pictures", pictures=WRONG)
    assert last["practice"] == stoat["practice"]


def test_two_who_choose_one_new_name_at_once_do_not_share_it(arrive):
    first, second = as_(arrive(), "Stoat"), as_(arrive(), "stoat")
    for page in (first, second):
        page.ask("door", "pictures", pictures=PICTURES)
    assert (step(first), step(second)) == ("in", "name")


def test_a_second_pupil_on_one_device_has_their_own_work(teacher, arrive):
    (stoat := arrive().join("Stoat").start_practice()).answer()
    mole = arrive(stoat.device).join("Mole")
    assert [*mole.screens] == ["door", "home"]
    assert [(each["name"], each["answers"]) for each in teacher.view()["seats"]] == [
        ("Mole", 0),
        ("Stoat", 1),
    ]


def test_a_locked_class_takes_back_its_own_and_nobody_else(teacher, arrive):
    stoat = arrive().join("Stoat")
    teacher.order("set", locked=True)
    assert step(as_(arrive(stoat.device), "Stoat")) == "in"
    assert "locked" in as_(arrive(), "Mole")["door"]["feedback"]["message"]


def test_a_pupil_who_is_removed_keeps_their_work_and_needs_the_teachers_word(teacher, arrive):
    (stoat := arrive().join("Stoat").start_practice()).answer("4321")
    teacher.order("send_out", seat=teacher.row("Stoat")["id"])
    stoat.until(lambda page: [*page.screens] == ["door"])
    assert step(as_(stoat, "Weasel")) == "waiting"
    stoat.ask("door", "pick", handle=None)
    assert step(as_(stoat, "Stoat")) == "waiting"
    rule_on(teacher, let_in=True)
    stoat.until(lambda page: step(page) == "new-secret").ask("door", "pictures", pictures=PICTURES)
    stoat.ask("home", "go", tile="progress")
    assert "= 4321" in stoat.ask("progress_view", "download")["text"]


@pytest.mark.parametrize("name", ["", "  ", "\u202e", "a\nb" * 3, "\ud800"], ids=ascii)
def test_a_name_that_is_no_name_is_explained_or_tidied(teacher, arrive, name):
    door = arrive().join(name)["door"]
    assert [each["name"] for each in teacher.view()["seats"]] == ([door["name"]] if door["handle"] else [])
    assert door["name"].isprintable()


def test_a_full_class_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(running_class, "MAX_SEATS", 2)
    live = running_class.RunningClass(tmp_path, tmp_path)
    for name in ("Stoat", "Mole", "Newt"):
        door = Door(live, name)
        door.handle(None, GiveName(name))
        refused = door.feedback
        door.handle(None, GivePictures(tuple(PICTURES)))
    assert refused.message == "This class is full: it has 2 places."
    assert [seat.name for seat in live.seats.values()] == ["Stoat", "Mole"]


def test_a_released_class_knows_its_pupils_pictures_and_devices(teacher, arrive):
    for path in (DATA / "classes/v2.tsq-class.json", LAST / "live.tsq-class.json"):
        teacher.order("drop", files=[path.read_bytes()], names=[path.name])
    (zoe := arrive()).ask("door", "name", name="Zoë")
    assert zoe["door"]["step"] == "secret"
    zoe.ask("door", "pictures", pictures=["robot", "bakery"])
    device = sample(LAST / "browser-storage.json")["pupil in a live class"]["tsq-widgets/device"]
    (stoat := arrive(device)).ask("door", "name", name="Stoat")
    assert [(each["door"]["name"], each["door"]["step"]) for each in (zoe, stoat)] == [
        ("Zoë", "in"),
        ("Stoat", "in"),
    ]
