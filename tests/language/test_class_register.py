"""A teacher chooses the language of a pupil, of a group, and of the class."""

import contextlib
from types import SimpleNamespace

import pytest

import tsq_widgets as tsq
from tests.activities.computers import ask
from tests.classroom.test_week import seat
from tests.language.false_language import english_in
from tsq_widgets.activities.core import connection
from tsq_widgets.activities.core.reader import Reader, ShowClassLanguage
from tsq_widgets.activities.live.current_class import CurrentClass
from tsq_widgets.activities.live.teachers_view import LiveActivity
from tsq_widgets.activities.teacher.class_register import RegisterActivity
from tsq_widgets.classroom.roster.roster import LANGUAGE
from tsq_widgets.language.languages import being_read, reading
from tsq_widgets.live.visits import ProjectorsVisit


@pytest.fixture
def room(tmp_path, false):
    room = tsq.Classroom(tmp_path / "4a")
    _, blue, green = room.add(["Red", "Blue", "Green"])
    room.keep_group("Newcomers")
    for each in (blue, green):
        room.put_in_group(each, "Newcomers")
    return room


def languages_in(room):
    return [Reader().language(seat(room, at).desk).code for at in range(3)]


def test_a_pupils_own_language_wins_over_their_groups_until_it_is_unset(room):
    register, green = RegisterActivity(room), room.pupils[2]
    ask(register, "support", group="Newcomers", part="language", value="he")
    ask(register, "support", key=green.id, part="language", value="en")
    assert languages_in(room) == ["en", "he", "en"]
    ask(register, "support", key=green.id, part="language", value=None)
    assert languages_in(room) == ["en", "he", "he"]


def test_a_pupil_keeps_their_language_and_can_switch_to_that_of_the_class(room):
    register = RegisterActivity(room)
    assert register.view(None).taught_in == "en"
    ask(register, "taught_in", code="he")
    assert RegisterActivity(tsq.Classroom(room.folder)).view(None).taught_in == "he"
    assert languages_in(room) == ["en"] * 3
    reader, desk = Reader(), seat(room, 0).desk
    reader.hear(ShowClassLanguage(on=True), desk)
    assert reader.language(desk).code == "he"


def test_the_projector_shows_the_language_of_the_class(room, tmp_path):
    with contextlib.closing(CurrentClass("http://school.example")) as current:
        ask(LiveActivity(current, room.folder, tmp_path), "open", server="")
        with contextlib.closing(ProjectorsVisit(SimpleNamespace(current=current))) as wall:
            for code in ("he", "en"):
                ask(RegisterActivity(current.live.room), "taught_in", code=code)
                with wall.reading():
                    assert being_read().code == code


@pytest.mark.parametrize("code", ["xx", "", "../names"])
def test_a_language_that_is_not_shipped_is_refused(room, code):
    ask(register := RegisterActivity(room), "taught_in", code=code)
    assert "language must be" in register.feedback.message
    ask(register := RegisterActivity(room), "support", group="Newcomers", part="language", value=code)
    assert register.feedback.tone == "refusal"
    assert (room.roster.language, room.roster.plans.set_for("Newcomers").language) == (None, None)


def test_a_language_from_a_later_version_is_shown_as_english(room):
    room.choose(LANGUAGE, "xx")
    assert RegisterActivity(room).view(None).taught_in == "en"


def test_the_streets_and_the_news_are_translated(room, false):
    ask(register := RegisterActivity(room), "group", name="Newcomers", wanted=False)
    with reading(false):
        view = connection.as_data(register.view(None))
    shown = [view["title"], view["feedback"]["message"], *view["streets"].values()]
    assert english_in(" ".join(shown)) == ["Newcomers"]
