"""A focus, the week that is drafted on it, each pupil's support, and the page of before and after."""

import datetime
import itertools
import re
from types import SimpleNamespace

import pytest

import tsq_widgets as tsq
from benchmarks import missions
from tests.activities.computers import Computer, ask
from tests.live.pages import PICTURES
from tests.widgets.helpers import printed
from tsq_widgets.activities.core.menu import GoTo
from tsq_widgets.activities.live.class_exercises import Horde
from tsq_widgets.activities.live.class_questions import votes_on
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.activities.pupil.home import SentTo
from tsq_widgets.activities.registry import open_activity
from tsq_widgets.activities.teacher.class_register import RegisterActivity
from tsq_widgets.activities.teacher.class_report import ReportActivity
from tsq_widgets.activities.teacher.set_work import SetWorkActivity
from tsq_widgets.classroom.tasks import week
from tsq_widgets.progress.journey import guidance
from tsq_widgets.progress.journey.guidance import Focus, Support
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.progress.record import days

MONDAY = datetime.date(2027, 3, 1)
SEVENS, EASY = Focus((6, 7, 9), squares=True), Focus((2, 5))


@pytest.fixture
def room(tmp_path, calendar):
    calendar.time = datetime.datetime(2027, 3, 1, 12, tzinfo=datetime.UTC)
    room = tsq.Classroom(tmp_path / "4a")
    *_, green = room.add(["Red", "Red", "Blue", "Green"])
    room.keep_group("Catch-up")
    room.put_in_group(green, "Catch-up")
    room.set_focus("", SEVENS, MONDAY)
    room.set_focus("Catch-up", EASY, MONDAY)
    return room


def seat(room, at):
    """As the pupil would find it on another device, after a restart."""
    pupil = tsq.Classroom(room.folder).pupils[at]
    return Seat(pupil.progress, pupil.label, room.folder, pupil.id)


def opened(at_a_seat, tile):
    at_a_seat.home.handle(None, GoTo(tile))
    return at_a_seat.screens(paused=False)[-1]


def set_a_week(room, group="", first=MONDAY):
    ask(form := SetWorkActivity(room), "draft", period=f"{first}/{group}")
    ask(form, "finish_draft", keep=True)


def tasks_of(room, at):
    return [each for each in room.roster.tasks if room.roster.is_for(each, room.pupils[at])]


def page(room, group="", first=MONDAY):
    room.refresh()
    found = room.before_and_after(f"{first}/{group}", days.now().date())
    rows = {each.member.name: found.cells(each) for each in found.outcomes}
    return found.headlines, {name: [*row[:3], *row[4:6]] for name, row in rows.items()}


def waiting(at_a_seat):
    return [each for each in at_a_seat.home.view(None).tasks if not each.done]


def do(at_a_seat, name, right=99):
    """Does a waiting round, with so many of its first answers right."""
    (task, *_) = (each for each in waiting(at_a_seat) if each.name.startswith(name))
    practice = opened(at_a_seat, f"task/{task.id}")
    for number in range(practice.round.length):
        ask(practice, "give", text=practice.round.question.answer if number < right else "1", seconds=2)
        if practice.round.mode != "check":
            ask(practice, "next")


def test_a_focus_steers_each_pupils_games_practice_and_horde(room):
    for at, focus in ((0, SEVENS), (3, EASY)):
        for tile in ("game/invasion", "game/outnumbered"):
            assert opened(seat(room, at), tile).game.settings.tables == focus.tables
        assert opened(seat(room, at), "practice").view(None).tables == focus.tables
        board = Horde(5).activity_for(seat(room, at)).table.board
        assert (board.game.settings.tables, board.game.settings.rules.powers) == (focus.tables, focus.squares)
    (red := seat(room, 0)).home.handle(None, GoTo("transformation"))
    games = [tab.use.settings for tab in red.home._tabs if tab.use and tab.use.widget == "Transformation"]
    assert [each["tables"] for each in games] == [[6, 7, 9]]


@pytest.mark.parametrize("focus", [Focus(squares=True), Focus((1,)), Focus((12,), squares=True)])
def test_every_game_opens_on_any_focus(room, focus):
    room.set_focus("", focus, MONDAY)
    red = seat(room, 0)
    for tile in red.home._shelves["play"]:
        assert opened(red, tile).game.to_move


@pytest.mark.parametrize(("right", "least"), [(True, 9), (False, 2)])
def test_a_mission_is_mostly_on_the_focus_unless_the_pupil_is_struggling(room, right, least):
    mission = opened(seat(room, 0), "mission")
    for number in range(15):
        missions.answer(mission, mission.round.question, right or number % 2 == 0)
    on_it = sum(SEVENS.covers(each.skill) for each in mission.round.asked)
    assert least <= on_it <= (15 if right else 7)


def test_votes_and_worksheets_follow_the_focus(room):
    assert {"What is 7 × 8?", "What is 11²?"} <= {guess.text for _, guess in votes_on(SEVENS)}
    assert all(guess.answer in guess.settings.choices for _, guess in votes_on(Focus(tuple(range(1, 13)))))
    *sheets, _ = printed(SimpleNamespace(_activity=SimpleNamespace(room=room)), "facts")[0]
    for sheet, focus in ((sheets[0], SEVENS), (sheets[3], EASY)):
        products = [{*map(int, each)} for each in re.findall(r"(\d+)\s×\s(\d+)", sheet)]
        assert {bool(each & {*focus.tables}) for each in products} == {True}


def test_a_focus_waits_for_its_day_and_a_groups_gives_way_when_it_is_ended(room, calendar):
    room.set_focus("", Focus((8,)), MONDAY + datetime.timedelta(1))
    room.set_focus("Catch-up", Focus(), MONDAY + datetime.timedelta(2))
    red, green, seen = seat(room, 0), seat(room, 3), []
    for _ in range(3):
        seen.append((red.desk.focus.tables, green.desk.focus.tables))
        calendar.next_day()
    assert seen == [((6, 7, 9), (2, 5)), ((8,), (2, 5)), ((8,), (8,))]


@pytest.mark.parametrize("focus", [SEVENS, EASY, Focus(squares=True), Focus(tuple(range(1, 13)), True)])
@pytest.mark.parametrize("later", [0, 3, 5])
def test_a_draft_has_five_school_days_homework_between_and_a_check_at_each_end(focus, later):
    tasks = week.draft(focus, MONDAY + datetime.timedelta(later), itertools.count(1))
    starts = sorted({each.start for each in tasks})
    assert (len(starts), {day.weekday() for day in starts}) == (5, {0, 1, 2, 3, 4})
    assert [(each.start, each.day) for each in tasks if each.homework] == [*itertools.pairwise(starts)]
    assert (tasks[0].name, tasks[0].start, tasks[-2].start) == (tasks[-2].name, starts[0], starts[-1])
    assert [each.checked().code is None for each in tasks] == [False] * len(tasks)


def test_a_draft_outlasts_a_reload_can_be_changed_and_reaches_nobody_until_it_is_set(room, calendar):
    ask(SetWorkActivity(room), "draft", period=f"{MONDAY}/")
    form = SetWorkActivity(tsq.Classroom(room.folder))
    assert waiting(seat(room, 0)) == []
    ask(form, "change_draft", at=1, start=None)
    ask(form, "set", task={"kind": "missions", "start": "2027-03-02"}, to_the_draft=True)
    ask(form, "change_draft", at=1, start="2027-03-02")
    for _ in range(2):
        ask(form, "finish_draft", keep=True)
    assert [each.name for each in waiting(seat(room, 0))] == ["Tables check: 6, 7 and 9"]
    assert waiting(seat(room, 3)) == []
    calendar.next_day()
    tuesday = waiting(seat(room, 0))
    assert ("A mission" in [each.name for each in tuesday], sum(each.homework for each in tuesday)) == (
        True,
        2,
    )


def test_a_draft_that_was_left_until_its_day_had_passed_is_not_set(room, calendar):
    ask(form := SetWorkActivity(room), "draft", period=f"{MONDAY}/")
    calendar.next_day()
    ask(form, "finish_draft", keep=True)
    assert ("1 Mar has passed" in form.feedback.message, room.roster.tasks) == (True, [])


def test_a_pupil_who_moves_group_on_wednesday_keeps_mondays_work_and_gets_the_groups(room, calendar):
    for group in ("", "Catch-up"):
        set_a_week(room, group)
    for _ in range(2):
        calendar.next_day()
    room.put_in_group(blue := room.pupils[2], "Catch-up")
    theirs = {
        (each.task.start.day, each.week.group) for each in room.roster.tasks if room.roster.is_for(each, blue)
    }
    assert theirs == {(1, ""), (2, ""), (3, "Catch-up"), (4, "Catch-up"), (5, "Catch-up")}


def test_what_is_hidden_opens_only_when_the_teacher_sends_a_pupil_there(room):
    ask(SetWorkActivity(room), "hide", tile="game/classic", hidden=True)
    red = seat(room, 0)
    assert "game/classic" not in [tile.id for shelf in red.home.view(None).shelves for tile in shelf.tiles]
    assert (opened(red, "game/classic"), red.home.feedback.tone) == (red.home, "refusal")
    ask(red.home, "sent_to", tile="game/classic")
    assert red.home.inside is None
    red.home.handle(None, SentTo("game/classic"))
    assert red.screens(paused=False)[-1].bundle == "zombies_jr"


def test_support_is_for_one_namesake_and_their_own_wins_over_their_groups(room):
    register, (first, second, _, green) = RegisterActivity(room), room.pupils
    for whose, part, value in (
        ({"key": second.id}, "time", "extra"),
        ({"key": second.id}, "aloud", True),
        ({"group": "Catch-up"}, "time", "none"),
        ({"group": "Catch-up"}, "street", "middle-tables"),
        ({"key": green.id}, "street", "counting"),
        ({"key": first.id}, "street", "nowhere"),
    ):
        ask(register, "support", **whose, part=part, value=value)
    assert "street must be" in register.feedback.message
    expected = [Support(), Support(time="extra", aloud=True), Support(), Support("counting", time="none")]
    assert [seat(room, at).desk.guidance.support for at in range(4)] == expected
    assert [opened(seat(room, at), "practice").view(None).seconds for at in range(4)] == [6, 12, 6, None]
    room.erase(second, keep_name=True)
    assert room.roster.plans.support_of(room.pupils[-1]) == expected[1]
    assert second.id not in (room.folder / guidance.NAME).read_text()


def test_support_changes_the_street_the_level_the_clock_and_the_pictures(room):
    ask(form := SetWorkActivity(room), "work", scenario="invasion", minutes=5, wheels=False)
    ask(form, "set", task={"kind": "game"})
    room.support(Support("squares", "adding", "extra", pictures=True), pupil=room.pupils[1])
    room.support(Support(time="none"), pupil=room.pupils[2])
    boards = [opened(seat(room, at), f"task/{form.code}").view(None) for at in range(3)]
    assert [(each.clock and each.clock.minutes, each.options.wheels) for each in boards] == [
        (5, False),
        (10, True),
        (None, False),
    ]
    helped = seat(room, 1)
    assert (STREETS[helped.home.street].id, helped.home.view(None).levels) == ("squares", ())
    assert opened(helped, "game/invasion").game.settings.level == "adding"
    for at, pictures in ((0, 0), (1, 1)):
        ask(practice := opened(seat(room, at), "practice"), "begin", mode="facts")
        assert len(practice.view(None).round.question.picture) == pictures


def test_a_board_that_is_handed_round_has_the_support_of_whoever_is_at_it(room):
    ask(form := SetWorkActivity(room), "work", scenario="invasion", minutes=5, wheels=False)
    ask(form, "set", task={"kind": "game"})
    room.support(Support(time="extra", pictures=True), pupil=room.pupils[1])
    room.support(Support(time="none"), pupil=room.pupils[2])
    board, found = open_activity("Invasion", Computer(room.folder).desk(), code=form.code), []
    for pupil in (room.pupils[at] for at in (1, 0, 2, 3)):
        ask(board, "name", pupil=pupil.name, pupil_id=pupil.id)
        ask(board, "pictures", pictures=PICTURES)
        found.append(((view := board.view(None)).clock and view.clock.minutes, view.options.wheels))
        ask(board, "hand_over")
    assert found == [(10, True), (5, False), (None, False), (5, False)]


def test_on_a_hub_a_pupils_folder_has_only_their_own_support(room):
    for name in ("blue", "green"):
        (room.folder / name).mkdir()
    room.support(Support(time="extra"), pupil=room.pupils[2])
    blue, green = (guidance.guidance_in(room.folder / name, "anyone") for name in ("blue", "green"))
    assert (blue.support.time, green.focus_on(MONDAY)) == ("extra", EASY)
    assert "extra" not in (room.folder / "green" / guidance.NAME).read_text()


def test_fridays_page_compares_only_those_who_took_both_checks_and_counts_late_homework(room, calendar):
    room.support(Support(time="extra"), pupil=room.pupils[1])
    for group in ("", "Catch-up"):
        set_a_week(room, group)
    for at, right in ((0, 10), (1, 13), (3, 5)):
        do(seat(room, at), "Tables check", right)
    do(seat(room, 0), "Practise tables")
    for _ in range(4):
        calendar.next_day()
    for at, right in ((0, 20), (1, 22), (2, 25), (2, 2), (3, 15)):
        do(seat(room, at), "Tables check", right)

    friday = page(room)
    assert friday == (
        ["2 pupils took both checks, on different days. Their mean score went from 11.5 to 21.0, out of 25."],
        {
            "Blue": ["2 of 25 (5 Mar)", "25 of 25", "–", "1", "0 of 4"],
            "Red": ["10 of 25", "20 of 25", "–", "2", "1 of 4"],
            "Red (2)": ["13 of 25 (extra time)", "22 of 25 (extra time)", "–", "2", "0 of 4"],
        },
    )
    assert page(room, "Catch-up")[1] == {"Green": ["5 of 25", "15 of 25", "–", "2", "0 of 4"]}
    for _ in range(3):
        calendar.next_day()
    room.set_focus("", Focus((8,)), calendar.time.date())
    room.put_in_group(room.pupils[0], "Catch-up")
    do(seat(room, 2), "Practise")
    friday[1]["Blue"][-1] = "1 of 4"
    assert page(room) == friday


@pytest.fixture
def friday(room, calendar):
    """Blue was away for the last check."""
    for group in ("", "Catch-up"):
        set_a_week(room, group)
    for at in range(4):
        do(seat(room, at), "Tables check", 10)
    for _ in range(4):
        calendar.next_day()
    for at in (0, 1, 3):
        do(seat(room, at), "Tables check", 20)
    return {group: page(room, group) for group in ("", "Catch-up")}


def test_a_weeks_page_outlasts_the_next_focus_and_week_and_any_change_of_group(room, friday, calendar):
    def is_as_it_was():
        return {group: page(room, group) for group in friday} == friday

    room.set_focus("", Focus((8,)), today := calendar.time.date())
    room.set_focus("Catch-up", Focus((3,)), today)
    assert (is_as_it_was(), page(room, first=today)[1]["Red"][:2]) == (True, ["", ""])
    set_a_week(room, first=today)
    assert is_as_it_was()
    for _ in range(3):
        calendar.next_day()
    room.put_in_group(room.pupils[0], "Catch-up")
    room.keep_group("Catch-up", kept=False)
    assert is_as_it_was()
    assert min(each.first_day for each in tasks_of(room, 3) if not each.week.group) == calendar.time.date()


def test_a_second_week_on_one_focus_has_a_page_of_its_own_and_a_check_can_be_made_up(room, friday, calendar):
    for _ in range(3):
        calendar.next_day()
    room.put_in_group(room.pupils[0], "Catch-up")
    assert page(room) == friday[""]
    do(seat(room, 2), "Tables check", 15)
    set_a_week(room)
    monday = calendar.time.date()
    assert [each.id for each in ReportActivity(room).view(None).focuses][:1] == [f"{monday}/"]
    assert {name: row[:2] for name, row in page(room)[1].items()} == {
        "Blue": ["10 of 25", "15 of 25 (8 Mar)"],
        "Red": ["10 of 25", "20 of 25"],
        "Red (2)": ["10 of 25", "20 of 25"],
    }
    assert [row[0] for row in page(room, first=monday)[1].values()] == ["not taken"] * 2


def test_a_focus_that_is_put_right_takes_its_week_and_its_draft_with_it(room):
    for group in ("", "Catch-up"):
        set_a_week(room, group)
    ask(form := SetWorkActivity(room), "draft", period=f"{MONDAY}/")
    ask(form, "focus", group="", focus={"tables": [8]})
    assert ("withdrawn" in form.feedback.message, form.view(None).plan.draft) == (True, None)
    assert {each.week.group for each in room.roster.tasks} == {"Catch-up"}
    for _ in range(2):
        set_a_week(room)
    assert [each.name for each in waiting(seat(room, 0)) if "check" in each.name] == ["Tables check: 8"]


def test_a_pupil_whose_work_is_erased_keeps_the_tasks_of_their_group(room, friday):
    before = tasks_of(room, 3)
    room.erase(room.pupils[3], keep_name=True)
    assert (room.pupils[-1].groups, tasks_of(room, -1)) == (("Catch-up",), before)


def test_a_big_class_is_still_one_page(room):
    room.add([f"Otter {number}" for number in range(60)])
    (sheet,), _ = printed(SimpleNamespace(_activity=SimpleNamespace(room=room)), "focus", focus=f"{MONDAY}/")
    assert ("Otter 59" in sheet, "Green" in sheet) == (True, False)


def test_the_report_on_one_table_counts_only_its_products_and_divisions(room):
    for text in ("7 x 8 = 56", "6 x 7 = 41", "3 x 4 = 11", "56 / 7 = 8", "2 + 5 = 7"):
        room.pupils[2].progress.record(tsq.check(text))
    room.refresh()
    ask(report := ReportActivity(room), "narrow", table=7)
    (blue,) = report.report().pupils
    assert (blue.hits, blue.asked, blue.having("missed")) == (2, 3, [(6, 7)])
    ask(report, "narrow", table=11)
    assert (report.report().pupils[0].asked, "Blue" in report.report().missing) == (0, False)
    assert "11 times table" in report.view(None).html


def test_a_check_on_some_tables_asks_each_fact_once_whatever_was_missed_before(room):
    for _ in range(2):
        ask(check := opened(seat(room, 0), "practice"), "begin", mode="check")
        for _ in range(25):
            ask(check, "give", text="1", seconds=2)
        assert len({each.skill for each in check.round.asked}) == 25


def test_what_hints_start_from_follows_new_answers_and_older_ones_that_are_merged(calendar, tmp_path):
    older, record = tsq.Progress(tmp_path / "older.tsq.jsonl", "Red"), tsq.Progress(pupil="Red")
    older.record(tsq.check("7 x 8 = 54"))
    older.record(tsq.check("6 x 7 = 41"))
    for known in (set(), {(7, 8)}):
        calendar.next_day()
        record.record(tsq.check("7 x 8 = 56"))
        assert record.knowledge == (known, set())
    record.merge(older.path)
    assert record.knowledge == ({(7, 8)}, {(6, 7)})
