"""The one door, as kernels on a shared folder have it. Each `Tab` is a page with a kernel of its own."""

import datetime
import itertools
import secrets

import pytest

import tsq_widgets as tsq
from tests.activities.computers import ask
from tests.progress.helpers import answering
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.live.open_tabs import OpenTabs
from tsq_widgets.activities.registry import open_activity, open_tab
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.pupils.door import PICTURES

MINE, WRONG = ["robot", "bakery"], ["bakery", "robot"]


class Tab:
    def __init__(self, folder, device=None):
        self.record, self.device = tsq.Progress(), device or secrets.token_hex(16)
        self.record.keep_in(folder)
        desk = Desk(self.record, can_hand_over=True)
        display = OpenTabs(lambda tab: open_tab(tab, desk))
        self.home = open_activity("PupilsPage", desk, display=display, lessons=folder)
        self.follow()

    def follow(self, **fields):
        return ask(self.home, "follow_tabs", device=self.device, **fields)

    @property
    def door(self):
        return self.home.view(None).desk.door

    @property
    def step(self):
        return self.door.step if self.door else "in"

    def say(self, name, **fields):
        ask(self.home, "name", pupil=name, **fields)
        return self

    def pick(self, pupil):
        return self.say("", pupil_id=pupil.id)

    def tap(self, pictures=MINE):
        ask(self.home, "pictures", pictures=pictures)
        return self

    def log_out(self):
        ask(self.home, "hand_over")
        return self


@pytest.fixture
def room(tmp_path):
    room = tsq.Classroom(tmp_path / "4a")
    room.add(["Wren", "Wren", "Red", "Blue", "Mole"])
    return room


def texts(room):
    return {
        each.label: [line.text for line in each.progress.attempts] for each in room.pupils if each.has_work
    }


def test_namesakes_pick_their_own_picture_and_get_their_own_work_and_task(room):
    first, second, *_ = room.pupils
    room.set_task(Task(kind="practice", choice="facts"), pupils=[second.id])
    tabs = [Tab(room.folder), Tab(room.folder)]
    wrens = [each.picture for each in tabs[0].door.names if each.pupil == "Wren"]
    assert len({*wrens}) == 2
    for tab, pupil, text in zip(tabs, (first, second), ("2x3", "4x5"), strict=True):
        answering(tab.pick(pupil).tap().record, text)
    assert texts(room) == {"Wren": ["2x3"], "Wren (2)": ["4x5"]}
    assert [len(tab.home.view(None).tasks) for tab in tabs] == [0, 1]
    assert [tab.record.picture for tab in tabs] == wrens


@pytest.mark.parametrize(
    ("typed", "step"), [("Red B", "new-secret"), ("R", "new-secret"), (" r\u200bED", "which")]
)
def test_nobody_is_greeted_as_someone_whose_name_is_like_theirs(room, typed, step):
    tab = Tab(room.folder).say(typed)
    assert tab.step == step
    answering(tab.say(typed, namesake=True).tap().record, "2x3")
    assert [each.listed for each in room.pupils if each.has_work] == [False]


def test_a_namesakes_file_never_makes_one_pupil_of_two(room, tmp_path):
    one, other = (Tab(room.folder).pick(each).tap().record for each in room.pupils[:2])
    files = answering(one, "2x3").as_file(), answering(other, "4x5").as_file()
    with pytest.raises(tsq.FileError, match="another Wren in your class"):
        one.merge_content(files[1], "wren.jsonl")
    at_home = tsq.Progress()  # No class is there to tell the two apart.
    for each in files:
        at_home.merge_content(each, "wren.jsonl")
    room.merge_file(at_home.as_file(), "wren.jsonl")
    assert texts(room) == {"Wren": ["2x3"], "Wren (2)": ["4x5"]}


def test_a_name_that_is_typed_is_not_shown_on_the_list(room):
    answering(Tab(room.folder).say("Rude").tap().record, "2x3")
    assert "Rude" not in [each.pupil for each in Tab(room.folder).door.names]
    assert Tab(room.folder).say("rude").step == "which"


def test_a_device_remembers_through_a_reload_and_forgets_at_log_out_and_after_the_lesson(room, calendar):
    blue = room.pupils[3]
    tab = Tab(room.folder).pick(blue).tap()
    for _ in range(3):
        calendar.time += datetime.timedelta(minutes=30)
        ask(tab.home, "level", level="adding")
    other = Tab(room.folder, tab.device)
    assert other.record.pupil == "Blue"
    other.log_out()
    ask(tab.home, "picture", strength=12)
    assert (tab.step, tab.pick(blue).step, texts(room)) == ("name", "secret", {})
    tab.tap()
    calendar.next_day()
    ask(tab.home, "go", tile="mission")
    assert (tab.step, Tab(room.folder, tab.device).pick(blue).step, texts(room)) == ("name", "secret", {})


def test_a_guesser_locks_out_only_themselves(room):
    red = room.pupils[2]
    Tab(room.folder).pick(red).tap()
    guesser = Tab(room.folder).pick(red)
    assert [guesser.tap(WRONG).step for _ in range(3)] == ["secret", "secret", "waiting"]
    assert Tab(room.folder, guesser.device).pick(red).tap().step == "waiting"
    assert Tab(room.folder).pick(red).tap(WRONG).tap().step == "in"


def test_guessing_from_new_browsers_or_at_every_name_tries_few_of_the_pairs(room):
    def tries(tab, pupil):
        tab.pick(pupil)
        return len([*itertools.takewhile(lambda _: tab.step == "secret" and tab.tap(WRONG), range(99))])

    for pupil in room.pupils:
        Tab(room.folder).pick(pupil).tap()
    one = Tab(room.folder)
    assert sum(tries(one, pupil) for pupil in room.pupils[1:]) == 5
    assert sum(tries(Tab(room.folder), room.pupils[0]) for _ in range(12)) == 11 < len(PICTURES) ** 2 / 10


def test_a_pupil_whose_pictures_the_teacher_clears_chooses_again(room):
    red = room.pupils[2]
    answering((impostor := Tab(room.folder).pick(red).tap()).record, "2x3")
    ask((tab := Tab(room.folder).pick(red)).home, "ask_to_join")
    room.choose_secret(red.id, red.name, ())
    for each in (tab, impostor):
        each.follow()
    assert (impostor.step, tab.step, len(tab.tap(WRONG).record.attempts)) == ("name", "new-secret", 1)


def test_two_who_pick_one_free_name_at_once_do_not_share_it(room):
    tabs = [Tab(room.folder).pick(room.pupils[2]) for _ in range(2)]
    assert [tab.tap().step for tab in tabs] == ["in", "name"]


def test_one_device_cannot_take_many_names_but_a_class_can_take_turns_at_it(room, calendar):
    tab = Tab(room.folder)
    for pupil in room.pupils:
        tab.pick(pupil).tap().log_out()
    assert sum(bool(each.secret) for each in room.pupils) == 3
    calendar.time += datetime.timedelta(minutes=6)
    assert tab.pick(room.pupils[4]).tap().step == "in"


@pytest.mark.parametrize("has_list", [True, False])
def test_a_rename_and_an_erasure_reach_an_open_page(tmp_path, has_list):
    room = tsq.Classroom(tmp_path / "4a")
    listed = room.add(["Red"] * has_list) if has_list else []
    tab = Tab(room.folder).pick(*listed).tap() if has_list else Tab(room.folder).say("Red")
    answering(tab.record, "2x3")
    room.rename(red := room.pupils[0], "Robin")
    ask(tab.home, "refresh")
    assert tab.record.pupil == "Robin"
    assert [each.pupil_id for each in Tab(room.folder).say("Robin").door.names] == [red.id]
    room.erase(room.pupils[0])
    ask(tab.home, "go", tile="mission")
    assert ("out of the class" in tab.door.notice, [*room.folder.glob("*.tsq.jsonl")]) == (True, [])
    assert tab.follow(kept=[red.id, "another"])["erased"] == [red.id]
    assert tab.say("Red", pupil_id=red.id).step == "name"


def test_a_pupil_who_is_playing_when_the_list_arrives_plays_on(tmp_path):
    answering((tab := Tab(tmp_path / "4a").say("Red")).record, "2x3")
    tsq.Classroom(tmp_path / "4a").add(["Red", "Blue"])
    ask(tab.home, "refresh")
    assert (tab.step, [each.pupil for each in tab.log_out().door.names]) == ("in", ["Blue", "Red"])


def test_a_pupil_who_chose_pictures_before_the_list_came_keeps_them_and_their_work(tmp_path):
    room = tsq.Classroom(tmp_path / "4a")
    room.choose_secret("abc123", "Red", MINE)
    answering(room.pupils[0].progress, "2x3")
    (red,) = room.add(["Red"])
    answering((tab := Tab(room.folder).pick(red).tap()).record, "4x5")
    assert texts(room) == {"Red": ["2x3", "4x5"]}
    assert tab.log_out().pick(red).step == "secret"


def test_a_record_that_only_the_browser_has_comes_into_the_class(room):
    otter = answering(tsq.Progress(pupil="Otter"), "2x3")
    tab = Tab(room.folder).say("otter", known=[{"pupil_id": otter.pupil_id, "pupil": "Otter", "picture": 1}])
    assert tab.step == "which"
    tab.say("Otter", pupil_id=otter.pupil_id).tap()
    ask(tab.home, "name", otter.as_file().decode(), pupil="Otter", pupil_id=otter.pupil_id)
    assert texts(room) == {"Otter": ["2x3"]}


def test_with_no_class_a_new_turn_in_another_tab_is_followed(tmp_path):
    tab = Tab(tmp_path).say("Red")
    blue = {"pupil_id": "b", "pupil": "Blue", "picture": 1}
    seen = []
    for turn, who in (("", blue), ("1", None), ("2", blue), ("2", None)):
        tab.follow(turn=turn, who=who)
        seen.append(tab.record.pupil)
    assert seen == ["Red", None, "Blue", "Blue"]


@pytest.mark.parametrize("look", [Tab.follow, lambda tab: ask(tab.home, "refresh")], ids=["told", "asking"])
def test_work_from_another_tab_and_a_new_day_reach_the_home_page(tmp_path, calendar, look):
    def is_drawn_again():
        before = home.home.revision
        look(home)
        return home.home.revision > before and home.home.view(None)

    home = Tab(tmp_path).say("Red")
    for tile in ("mission", None):
        ask(home.home, "go", tile=tile)
    assert (home.home.view(None).city.mission, is_drawn_again()) == ("begun", False)
    answering(Tab(tmp_path).say("Red", pupil_id=home.record.pupil_id).record, "2x3")
    assert is_drawn_again().desk.records[0].count == 2
    calendar.next_day()
    assert is_drawn_again().city.mission == "new"
