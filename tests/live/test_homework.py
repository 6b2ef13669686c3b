"""A class that stays open between lessons, and the short code that lasts for one."""

import datetime
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.activities.computers import ask
from tests.live.pages import PICTURES
from tests.live.test_keeping_itself import ADDRESS, Tablet, start, texts  # noqa: F401
from tests.live.test_routes import status_of
from tsq_widgets.activities.core import environment
from tsq_widgets.live.short_codes import ShortCodes
from tsq_widgets.pupils.door import PICTURES as EVERY_PICTURE
from tsq_widgets.pupils.door import TRIES_IN_ALL


@pytest.fixture
def evening(start, calendar):  # noqa: F811
    """Red came to the lesson, and Blue was away."""
    current = start("4a")
    current.live.room.add(["Red", "Blue"])
    current.live.keep_up()
    Tablet(current, "school").join("Red").practise("1")
    current.stay_open(stays=True)
    current.link_in_class = current.link
    current.end()
    return current


def test_homework_is_in_the_class_after_a_restart_on_another_day(evening, start, calendar, tmp_path):  # noqa: F811
    assert Tablet(evening, "school").door.seat is None
    for _ in range(3):
        calendar.next_day()
    again = start()
    Tablet(again, "home").join("red").practise("2")
    assert (again.link, again.in_a_lesson, again.live.code) == (evening.link_in_class, None, None)
    assert texts(tmp_path / "4a") == {"Red": ["1", "2"], "Blue": []}
    again.open(tmp_path / "4a", tmp_path, ADDRESS)
    assert (again.link, Tablet(again, "home").door.seat) == (evening.link_in_class, None)
    again.close()
    assert start().live is None


@pytest.mark.parametrize(
    "said", [{"pupil": "Stranger"}, {"pupil": "Blue"}, {"pupil": "Red", "namesake": True}]
)
def test_between_lessons_the_door_lists_nobody_and_nobody_chooses_pictures(evening, said):
    door = Tablet(evening, "home").door
    assert door.view(None).door.names == []
    ask(door, "name", **said)
    ask(door, "name", pupil="Blue", pupil_id=evening.live.room.pupils[1].id)
    ask(door, "pictures", pictures=PICTURES)
    assert (door.seat, [bool(each.secret) for each in evening.live.room.pupils]) == (None, [True, False])


def test_between_lessons_the_door_shows_no_name_that_was_not_typed(evening):
    evening.live.room.rename(red := evening.live.room.pupils[0], "Scarlet Fox")
    evening.live.keep_up()
    door = Tablet(evening, "home").door
    for said in ({}, {"pupil_id": red.id}):
        ask(door, "name", pupil="Red", **said)
        assert "Scarlet" not in str(door.view(None))
    assert Tablet(evening, "home").join("scarlet fox").door.seat.id == red.id


def test_a_game_begun_at_home_waits_there_through_a_lesson(evening, start, tmp_path):  # noqa: F811
    (red := Tablet(evening, "home").join("Red")).do("go", tile="game/invasion")
    red.do("play", move={"kind": "roll"})
    left = red.last.game.view()
    evening.open(tmp_path / "4a", tmp_path, ADDRESS)
    assert Tablet(evening, "school").join("Red").last.bundle == "home"
    evening.end()
    red = Tablet(start(), "home").join("Red")
    assert red.last.game.view() == left
    red.do("go", 1, tile="practice")
    assert Tablet(start(), "home").last.bundle == "home"


def test_between_lessons_wrong_pictures_are_counted_for_a_day(evening, calendar):
    def gets_in(device, pictures):
        ask(door := Tablet(evening, device).door, "name", pupil="Red")
        ask(door, "pictures", pictures=pictures)
        return bool(door.seat)

    for number in range(TRIES_IN_ALL):
        calendar.time += datetime.timedelta(hours=1)
        assert not gets_in(f"guesser {number}", [EVERY_PICTURE[0], EVERY_PICTURE[number]])
    assert not gets_in("home", PICTURES)
    calendar.next_day()
    assert gets_in("home", PICTURES)


@pytest.mark.parametrize("stays", [True, False])
def test_a_lesson_that_nobody_ends_stops_listing_names(start, calendar, stays):  # noqa: F811
    (current := start("4a")).stay_open(stays=stays)
    for hours, is_on in ((2, True), (2, False)):
        calendar.time += datetime.timedelta(hours=hours)
        current.end_if_lapsed()
        assert bool(current.in_a_lesson) == is_on
    assert bool(current.live) == stays


def test_binder_does_not_offer_to_stay_open(teacher):
    teacher.order("stay_open", stays=True)
    assert (teacher["live_class"]["feedback"]["tone"], teacher.view()["stays_open"]) == ("refusal", False)


def test_a_short_code_leads_to_the_link_until_the_lesson_ends(teacher):
    invitation = teacher.view()["invitation"]
    page, code = invitation["joining_page"], invitation["code"]
    with build_opener(ProxyHandler({})).open(f"{page}?code={code[:3].lower()}+{code[3:]}") as arrived:
        assert arrived.url == teacher.link
    assert (status_of(page), status_of(f"{page}?code={code[:-1]}"), status_of(f"{page}?code=%C3%A9")) == (
        200,
        404,
        404,
    )
    teacher.order("end")
    assert (teacher.open(), status_of(f"{page}?code={code}")) == (teacher.link, 404)


def test_short_codes_cannot_be_tried_at_speed(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: now)
    now, tries = 0, 0
    guard = ShortCodes()
    for now in range(0, 3600, 5):  # noqa: B007
        while not guard.is_resting:
            tries += not guard.fits("222222", "BCDFGH")
    assert 3600 < tries <= 3660


@pytest.mark.parametrize(
    ("variables", "has_a_server", "needs_sign_in"),
    [
        ({"VOILA_REQUEST_URL": "x"}, False, False),
        ({environment.SERVER: "1"}, True, True),
        (
            {environment.SERVER: "1", "VOILA_REQUEST_URL": "x", "JUPYTERHUB_SERVICE_PREFIX": "/user/a/"},
            True,
            False,
        ),
    ],
)
def test_a_link_is_offered_only_where_it_would_open(monkeypatch, variables, has_a_server, needs_sign_in):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert (environment.has_a_server(), environment.needs_sign_in()) == (has_a_server, needs_sign_in)


def test_a_link_on_binder_keeps_to_one_host(monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/school/widgets/main")
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    assert environment.pupils_page().startswith("https://2i2c.mybinder.org/v2/gh/school/widgets/main?")
