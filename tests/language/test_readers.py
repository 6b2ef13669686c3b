"""Whose language a page is shown in, in a kernel and in a live class."""

import asyncio
import json
import secrets
from concurrent.futures import Future
from unittest import mock

import pytest

import tsq_widgets as tsq
from tests.language.false_language import CODE, english_in, falsified
from tests.live import pages
from tests.widgets.helpers import ask, state
from tsq_widgets.activities.pupil import places
from tsq_widgets.language import languages
from tsq_widgets.live import html_page, workers
from tsq_widgets.live.class_server import ClassServer
from tsq_widgets.progress.analysis import counting
from tsq_widgets.progress.journey.guidance import Support
from tsq_widgets.widgets.kernels_desk import KERNEL


@pytest.fixture(autouse=True)
def _no_earlier_widgets(false):
    KERNEL._followers.clear()


def code_of(widget):
    return json.loads(widget._language)["code"]


def choose(widget, code, by="pupil"):
    ask(widget, "language", wanted=[code], by=by)


def home(**given):
    return tsq.PupilsPage(**given).children[0]


def test_a_kernels_widgets_start_from_the_browsers_language():
    practice, wheel = tsq.Practice(), tsq.TargetingWheel()
    ask(practice, "language", wanted=["xx", f"{CODE}-IL", "en"], by="browser")
    assert (code_of(practice), code_of(wheel)) == (CODE, CODE)
    assert state(wheel)["title"] == falsified("Targeting Wheel")


@pytest.mark.parametrize(
    "name",
    [
        *("Invasion", "Transformation", "Outnumbered", "ZombiesJr", "Challenge", "Practice", "ProgressView"),
        *("PowerUp", "TargetingWheel", "SetWork", "ClassReport", "LiveClass", "PupilsPage", "TeachersPage"),
    ],
)
def test_a_widget_takes_a_language(name):
    made = getattr(tsq, name)(language=CODE)
    assert code_of(made.children[0] if name.endswith("Page") else made) == CODE
    with pytest.raises(ValueError, match="language must be one of 'en'"):
        getattr(tsq, name)(language="Klingon")


def test_a_page_passes_on_its_language_until_the_pupil_chooses_another():
    page = tsq.PupilsPage(language=CODE)
    choose(menu := page.children[0], "en", by="browser")
    ask(menu, "name", pupil="Wren")
    ask(menu, "go", tile="practice")
    assert [*map(code_of, page.children)] == [CODE, CODE]
    choose(menu, "en")
    assert [*map(code_of, page.children)] == ["en", "en"]


def test_a_choice_at_the_door_stays_with_that_pupil_and_is_not_work():
    choose(menu := home(), CODE)
    ask(menu, "name", pupil="Wren")
    first = KERNEL.record.pupil_id
    assert code_of(menu) == CODE
    assert {*map(counting.is_work, KERNEL.record.lines)} == {False}
    ask(menu, "hand_over")
    assert code_of(menu) == "en"
    ask(menu, "name", pupil="Wren", namesake=True)
    assert code_of(menu) == "en"
    ask(menu, "hand_over")
    ask(menu, "name", pupil="Wren", pupil_id=first)
    assert code_of(menu) == CODE


def test_a_choice_that_is_made_in_a_task_is_no_part_of_it():
    desk = tsq.Practice(tsq.Progress(pupil="Wren"))._activity.desk
    for _ in range(2):
        desk.for_task("abc").choose_language(CODE)
    assert [line.task for line in desk.record.lines] == [None]


def test_a_teachers_page_and_a_pupil_keep_their_own_languages():
    teachers, pupils, wheel = tsq.TeachersPage(), home(), tsq.TargetingWheel()
    ask(teachers.children[0], "go", tile="squaring")
    ask(pupils, "name", pupil="Wren")
    choose(pupils, CODE)
    assert [*map(code_of, (*teachers.children, wheel))] == ["en", "en", CODE]
    choose(pupils, "en")
    choose(teachers.children[0], CODE, by="teacher")
    assert [*map(code_of, (*teachers.children, wheel, pupils))] == [CODE, CODE, "en", "en"]


def test_pressing_a_class_with_no_name_makes_no_new_class():
    menu = tsq.TeachersPage(language=CODE).children[0]
    before = state(menu)["copies"]["classes"]
    ask(menu, "class", name=falsified("My class"))
    assert state(menu)["copies"]["classes"] == before


def test_the_city_and_the_album_have_no_english():
    ask(menu := home(language=CODE), "name", pupil="Wren")
    ask(menu, "visit", place="album")
    view, tiles = state(menu), places.practice() | places.games(lambda _: {})
    named = [*view["city"]["streets"], *view["album"]["badges"]]
    texts = [each[part] for each in named for part in ("name", "sign")]
    for shelf in view["shelves"]:
        own = [each for each in shelf["tiles"] if each["id"] in tiles and "/" not in each["id"]]
        texts += [shelf["heading"], *(each[part] for each in own for part in ("name", "about"))]
    assert english_in(" ".join(texts)) == []


def test_english_loads_no_other_language():
    languages.language_of.cache_clear()
    with mock.patch.object(languages, "_built", wraps=languages._built) as built:
        choose(menu := home(), "en-GB", by="browser")
        ask(menu, "name", pupil="Wren")
    assert {each.args[0] for each in built.call_args_list} <= {"names"}
    assert json.loads(menu._language)["in_browsers"] == {}


@pytest.mark.parametrize("write", [html_page.ask_for_the_code, lambda to: html_page.write(to, is_open=False)])
def test_a_page_with_no_script_follows_the_browsers_header(write):
    handler = mock.Mock()
    handler.request.headers = {"Accept-Language": f"xx-YY, {CODE};q=0.9, en;q=0.8"}
    write(handler)
    page = handler.finish.call_args.args[0]
    assert f'<html lang="{CODE}" dir="rtl"' in page
    assert not any(each in page for each in ("Times Square", "Join", "teacher", "board"))


class InProcess:
    """Stands in for a page's socket, so that the server has the false language too."""

    def __init__(self, school, connect, device=None, wanted=()):
        self.socket, self._loop, self.frames = self, school.loop, []
        self.screens, self.states, self.device = {}, {}, device or secrets.token_hex(16)
        self.client = connect(self)
        self.send(
            json.dumps(
                {"type": "hello", "device": self.device, "visit": secrets.token_hex(8), "languages": wanted}
            )
        )

    def write_message(self, text):
        self.frames.append(frame := json.loads(text))
        if "screens" in frame:
            self.screens = {bundle: channel for channel, bundle, _ in frame["screens"]}
        if "language" in frame:
            self.language = json.loads(frame["language"])
        self.states |= frame.get("states", {})
        return Future()

    def send(self, message):
        async def heard():
            await self.client.hear(message)
            await asyncio.gather(*self.client._waiting)
            for each in [*self.client._server.clients]:
                each.catch_up()

        self._loop.run_until_complete(heard())

    @property
    def code(self):
        self.send('{"type": "beat"}')
        return self.language["code"]

    def choose(self, code):
        self.ask("door", "language", wanted=[code], by="pupil")
        return self


class Pupil(InProcess, pages.Pupil):
    pass


class Teacher(InProcess, pages.Teacher):
    pass


class School:
    def __init__(self, folder):
        self.folder, self.loop = folder, asyncio.new_event_loop()
        self.start()

    def start(self):
        self.server = ClassServer(lambda: None, None, None)
        self.server.tell_everyone = lambda: None  # Every page catches up after each message.
        self.teacher = Teacher(self, lambda page: self.server.for_the_teacher(page, self.folder, self.folder))
        self.teacher.order("open", server="http://localhost/")
        self.room = self.server.current.live.room

    def arrive(self, **given):
        return Pupil(self, self.server.for_a_pupil, **given)


@pytest.fixture
def school(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_load_matplotlib", lambda: None)  # Its thread would race later tests.
    school = School(tmp_path)
    yield school
    school.server.current.close()
    school.loop.close()


def test_a_live_page_is_sent_only_its_own_language_and_every_state_again(school):
    english, other = school.arrive(wanted=["en-GB"]).join("Otter"), school.arrive(wanted=[CODE])
    assert (english.language["in_browsers"], other.code, "in_python" in other.language) == ({}, CODE, False)
    assert not english_in(" ".join(each["name"] for each in other.say("Wren").door["pictures"]))
    english.start_practice()
    school.teacher.order("set", paused=True)
    frame = english.choose(CODE).frames[-1]
    assert frame["states"].keys() == {*english.screens.values()}
    assert english["practice"]["title"] == falsified("Practice")


def test_a_live_choice_follows_its_pupil_to_any_tab_or_device_and_through_a_restart(school):
    wren = school.arrive().choose(CODE).join("Wren")
    tab = school.arrive(device=wren.device)
    assert (wren.code, tab.code, school.arrive().join("Wren").code) == (CODE, CODE, CODE)
    assert school.teacher.row("Wren")["answers"] == 0
    tab.choose("en")
    assert wren.code == "en"
    tab.choose(CODE)
    school.start()
    assert school.arrive().join("Wren").code == CODE


def test_a_choice_in_one_tab_does_not_wait_there_for_the_next_child(school):
    first = school.arrive().choose(CODE)
    second = school.arrive(device=first.device).join("Wren")
    assert (first.code, second.code) == (CODE, CODE)
    second.client.visit.door.door.leave()
    assert first.code == "en"
    first.ask("door", "name", pupil="Wren", namesake=True)
    assert (first.tap().step, first.code) == ("in", "en")


def test_the_later_of_the_teachers_choice_and_the_pupils_wins(school):
    wren = school.arrive().join("Wren").choose("en")
    school.room.support(Support(language=CODE), pupil=school.room.pupils[0])
    assert wren.code == CODE
    assert wren.choose("en").code == "en"


def test_a_language_that_the_teacher_sets_again_wins_but_other_support_changes_nothing(school):
    wren, room = school.arrive().join("Wren"), school.room
    pupil = room.pupils[0]
    room.support(Support(language=CODE), pupil=pupil)
    wren.choose("fr")
    room.support(Support(language=CODE, time="extra"), pupil=pupil)
    assert (wren.code, room.own_languages()) == ("fr", {pupil.id: "fr"})
    for code in ("en", CODE):
        room.support(Support(language=code), pupil=pupil)
    assert (wren.code, room.own_languages()) == (CODE, {pupil.id: CODE})
    assert wren.choose("fr").code == "fr"


def test_one_tap_shows_the_feedback_in_the_classs_language(school):
    school.room.choose("language", CODE)
    wren = school.arrive()
    assert wren.language["of_the_class"] == CODE
    wren.join("Wren")
    school.room.hide("practice")
    wren.ask("home", "go", tile="practice")
    said = "Your teacher is keeping that for later."
    for on, shown in ((True, falsified(said)), (False, said)):
        wren.ask("home", "class_language", on=on)
        assert (wren["home"]["feedback"]["message"], wren.language["own"]) == (shown, "en")


def test_a_teacher_reads_a_pupils_screen_in_their_own_language(school):
    wren, teacher = school.arrive(wanted=[CODE]).join("Wren"), school.teacher
    wren.ask("home", "go", tile="mission")
    wren.ask("mission", "give", text="999")
    teacher.watch("Wren")
    theirs, ours = (each["mission"]["feedback"]["message"] for each in (wren, teacher))
    assert ours.startswith("Not yet.")
    assert theirs.startswith(falsified("Not yet."))
    assert teacher.row("Wren")["doing"] == "Today's mission"


def test_what_the_teacher_sends_reaches_each_pupil_in_their_own_language(school):
    otter, wren = school.arrive().join("Otter"), school.arrive(wanted=[CODE]).join("Wren")
    school.teacher.vote_on("What is √36?")
    titles = [each[[*each.screens][-1]]["title"] for each in (otter, wren)]
    assert titles == ["Class vote", falsified("Class vote")]
    school.teacher.order("end_exercise")
    school.teacher.watch("Wren").order("send_easier")
    assert wren[[*wren.screens][-1]]["title"] == falsified("From your teacher")
    assert school.teacher.row("Wren")["doing"] == "From your teacher"


def test_a_teacher_in_another_language_starts_a_vote_and_shares_a_miss(school):
    otter, teacher = school.arrive().join("Otter"), school.teacher
    ids = [id_ for id_, _ in teacher["live_class"]["votes"]]
    teacher.ask("menu", "language", wanted=[CODE], by="teacher")
    assert [id_ for id_, _ in teacher["live_class"]["votes"]] == ids
    teacher.order("vote", question=ids[-1])
    part = [*otter.screens][-1]
    assert otter[part]["title"] == "Class vote"
    teacher.order("ask", line="7 x 8")
    otter.ask(part, "give", text="54")
    teacher.order("watch", seat=teacher.row("Otter")["id"])
    teacher.order("share_miss", miss=teacher.view()["watched"]["miss"])
    assert "Someone got 54" in json.dumps(otter[part])
