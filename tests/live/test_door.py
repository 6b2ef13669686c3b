"""The door of a live class, over real sockets. The door's own rules are tried in tests/pupils."""

import json

import pytest

import tsq_widgets as tsq
from tests.live.pages import PICTURES, HungUp, Teacher
from tests.live.test_routes import status_of
from tests.release.samples import DATA, LAST
from tsq_widgets.activities.core.door_protocol import GivePictures, SignIn
from tsq_widgets.activities.live import running_class
from tsq_widgets.activities.live.door import LiveDoor
from tsq_widgets.classroom.log.events import APART

WRONG = ["pigeon", "pigeon"]


def doorstep(teacher):
    return teacher.view()["doorstep"]


def rule_on(teacher, page, let_in):
    teacher.order("answer_join", number=page.door["number"], let_in=let_in)
    return page.until(lambda page: page.step != "waiting")


def at_the_door(page):
    return page.until(lambda page: page.door).door


def names(page):
    return [each["pupil"] for each in page.door["names"]]


def texts(folder):
    return {
        each.label: [line.text.split()[-1] for line in each.progress.attempts]
        for each in tsq.Classroom(folder).pupils
    }


def test_a_device_remembers_its_pupil_until_they_log_out_in_any_tab(teacher, arrive):
    blue = arrive().join("Blue").start_practice()
    assert arrive(blue.device)["practice"] == blue["practice"]
    red = arrive(blue.device, leaving=True)
    assert at_the_door(blue)["step"] == red.step == "name"
    assert red.say("Blue").step == "secret"
    red.ask("door", "back_to_names")
    red.join("Red")
    assert blue.until(lambda page: not page.door)["home"]["desk"]["records"][0]["who"]["pupil"] == "Red"


def test_the_next_lesson_has_the_same_link_and_every_tablet_has_forgotten(teacher, arrive):
    (blue := arrive().join("Blue").start_practice()).answer("4321")
    teacher.order("end")
    assert status_of(teacher.link) == 404
    assert teacher.open() == teacher.link
    red = arrive(blue.device)
    assert (names(red), red.say("Blue").step) == (["Blue"], "secret")
    assert (red.tap().step, teacher.row("Blue")["answers"]) == ("in", 0)


def test_a_link_that_is_changed_opens_nothing(teacher, arrive):
    stoat, old = arrive().join("Stoat").start_practice(), teacher.link
    teacher.order("change_link")
    with pytest.raises(HungUp):
        stoat.until(lambda page: False)
    teacher.link = teacher.view()["invitation"]["link"]
    assert (status_of(old), arrive(stoat.device).step) == (404, "in")
    teacher.order("end")
    assert teacher.open() == teacher.link != old


def test_the_teacher_can_tell_a_guesser_from_the_pupil(teacher, arrive):
    stoat = arrive().join("Stoat").start_practice()
    guesser, forgetful = arrive().say("Stoat"), arrive().say("Stoat")
    for _ in range(3):
        guesser.tap(WRONG)
    assert arrive().join("Stoat").step == "in"
    forgetful.ask("door", "ask_to_join")
    assert [
        (each["number"], each["wrong_tries"], each["is_connected"]) for each in doorstep(teacher)["requests"]
    ] == [
        (guesser.door["number"], 3, True),
        (forgetful.door["number"], 0, True),
    ]
    assert guesser.door["number"] != forgetful.door["number"]
    assert "said no" in rule_on(teacher, guesser, let_in=False).door["notice"]
    guesser.join("Mole")
    assert doorstep(teacher)["wrong_tries"] == [{"name": "Stoat", "tries": 3, "user": "Mole"}]
    assert rule_on(teacher, forgetful, let_in=True).tap(WRONG)["practice"] == stoat["practice"]
    assert (at_the_door(stoat)["step"], doorstep(teacher)["wrong_tries"]) == ("name", [])


def test_one_device_makes_three_pupils_and_the_teacher_clears_them_at_once(teacher, arrive, tmp_path):
    tsq.Classroom(tmp_path).add(["Red", "Blue"])
    page = arrive()
    for number in range(6):
        page = arrive(page.device, leaving=True).join(f"Rude {number}")
    assert (page.step, names(arrive())) == ("waiting", ["Blue", "Red"])
    strangers = doorstep(teacher)["strangers"]
    assert [each["name"] for each in strangers] == ["Rude 0", "Rude 1", "Rude 2"]
    everyone = [each.id for each in tsq.Classroom(tmp_path).pupils]
    teacher.order("erase_strangers", ids=everyone)
    assert (teacher.view()["seats"], [*texts(tmp_path)]) == ([], ["Red", "Blue"])


def test_a_pupil_who_is_removed_leaves_the_door_and_needs_the_teachers_word(teacher, arrive, tmp_path):
    (rude := arrive().join("Rude").start_practice()).answer("4321")
    teacher.order("send_out", seat=teacher.row("Rude")["id"])
    assert "taken you out" in at_the_door(rude)["notice"]
    assert (rude.say("Weasel").step, arrive().say("Rude").step) == ("waiting", "waiting")
    teacher.order("end")
    teacher.open()
    assert (names(arrive()), texts(tmp_path)) == ([], {"Rude": ["4321"]})


def test_an_impostor_goes_and_the_listed_pupil_stays(teacher, arrive, tmp_path):
    tsq.Classroom(tmp_path).add(["Red"])
    (impostor := arrive().join("Red").start_practice()).answer("666")
    teacher.order("impostor", seat=teacher.row("Red")["id"])
    assert (at_the_door(impostor)["step"], impostor.say("Red").step) == ("name", "waiting")
    arrive().say("Red").tap(WRONG).start_practice().answer("1")
    assert texts(tmp_path) == {"Red": ["1"]}


def test_removing_an_impostor_never_erases_what_may_be_the_real_pupils(teacher, arrive, tmp_path):
    tsq.Classroom(tmp_path).add(["Red"])
    (red := arrive().join("Red").start_practice()).answer("1")
    impostor = arrive().join("Red")
    teacher.order("impostor", seat=teacher.row("Red")["id"])
    at_the_door(impostor), at_the_door(red)
    assert (impostor.say("Red").step, red.say("Red").step) == ("waiting", "waiting")
    assert (rule_on(teacher, red, let_in=True).tap(WRONG).step, texts(tmp_path)) == ("in", {"Red": ["1"]})


def test_a_locked_class_takes_back_its_own_and_nobody_else(teacher, arrive):
    arrive().join("Stoat")
    teacher.order("set", locked=True)
    assert arrive().join("Stoat").step == "in"
    assert "locked" in arrive().say("Mole")["door"]["feedback"]["message"]


def test_a_pupil_who_is_renamed_or_erased_hears_of_it_on_their_open_page(teacher, arrive, tmp_path):
    (stoat := arrive().join("Stoat").start_practice()).answer()
    room = tsq.Classroom(tmp_path)
    room.rename(room.pupils[0], "Weasel")
    assert teacher.row("Weasel")["answers"] == 1
    stoat.until(lambda page: page["home"]["desk"]["records"][0]["who"]["pupil"] == "Weasel")
    room.erase(room.pupils[0])
    stoat.answer()
    assert ("out of the class" in at_the_door(stoat)["notice"], texts(tmp_path)) == (True, {})


def test_a_pupil_who_comes_before_the_class_file_is_asked_about_and_the_link_stays(
    teacher, arrive, tmp_path, tmp_path_factory
):
    last_week = tsq.Classroom(tmp_path_factory.mktemp("last-week"))
    (listed,) = last_week.add(["Red"])
    listed.progress.record(tsq.check("7x8", target=56))
    for letter in "abcdef":
        last_week.choose("link", letter * 20)
    last_week.save(file := last_week.folder / "4a.zip")
    red = arrive().join("Red")
    tsq.Classroom(tmp_path).merge(file, same_class=True)
    (query,) = doorstep(teacher)["unsure"]
    assert ["Red", listed.id] in query["answers"]
    teacher.order("say_who", pupil_id=query["pupil_id"], to=listed.id)
    red.until(lambda page: page.ask("home", "refresh") or page["home"]["desk"]["records"][0]["count"])
    red.start_practice().answer("1")
    assert (texts(tmp_path), doorstep(teacher)["unsure"]) == ({"Red": ["7x8", "1"]}, [])
    teacher.order("end")
    assert teacher.open() == teacher.link


def test_two_pupils_who_were_merged_by_mistake_each_keep_their_own_answers(teacher, arrive, tmp_path):
    (red := arrive().join("Red").start_practice()).answer("1")
    blue = arrive().say("Blue").tap(WRONG).start_practice()
    blue.answer("2")
    reds, blues = (each.id for each in tsq.Classroom(tmp_path).pupils)
    teacher.order("say_who", pupil_id=blues, to=reds)
    # Only the newer pictures open the merged pupil's record, so Red's tablet goes back to the door.
    assert at_the_door(red)["step"] == "name"
    blue = arrive().say("Blue").tap(WRONG)
    blue.ask("home", "go_to", tile=None)
    blue.start_practice().answer("3")
    teacher.order("say_who", pupil_id=blues, to=APART)
    assert at_the_door(blue)["step"] == "name"
    assert texts(tmp_path) == {"Red": ["1"], "Blue": ["2", "3"]}
    assert arrive().say("Blue").tap(WRONG)["home"]["desk"]["records"][0]["count"] == 2


def test_the_page_names_the_class_that_is_open(server, teacher, tmp_path, tmp_path_factory):
    other = Teacher(f"{server.teachers_page}&folder={tmp_path_factory.mktemp('5B', numbered=False)}")
    assert (other.view()["name"], other.view()["chosen_instead"]) == (tmp_path.name, "5B")
    assert teacher.view()["chosen_instead"] is None
    other.close()


@pytest.mark.parametrize("name", ["", "  ", "\u202e", "\u3164", "\u2800", "\ud800"], ids=ascii)
def test_a_name_that_is_no_name_gets_no_seat(teacher, arrive, name):
    assert (arrive().join(name).step, teacher.view()["seats"]) == ("name", [])


def test_a_full_class_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(running_class, "MAX_SEATS", 2)
    live = running_class.RunningClass(tmp_path, tmp_path)
    for name in ("Stoat", "Mole", "Newt"):
        door = LiveDoor(live, name)
        door.handle(None, SignIn(name))
        refused = door.feedback
        door.handle(None, GivePictures(tuple(PICTURES)))
    assert refused.message == "This class is full: it has 2 places."
    assert [seat.name for seat in live.seats.values()] == ["Stoat", "Mole"]


@pytest.mark.parametrize(
    ("path", "name"), [(DATA / "classes/v2.tsq-class.json", "Zoë"), (LAST / "live.tsq-class.json", "Stoat")]
)
def test_a_released_class_knows_its_pupils_pictures(teacher, arrive, tmp_path, path, name):
    tsq.Classroom(tmp_path).merge(path)
    pupil = arrive().say(name)
    assert (pupil.step, pupil.tap(PICTURES[::-1]).step, pupil.tap().step) == ("secret", "secret", "in")
    assert name in json.dumps(pupil["home"]["desk"], ensure_ascii=False)
