"""Tasks reach the pupils that they are for, and the teacher sees who has done them."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tsq_widgets as tsq
from tests.classroom.helpers import Pupil, key_of, register_of, tool
from tests.widgets.helpers import ask, message, play, printed, state
from tsq_widgets.classroom.tasks import task_files, tasks
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.course import catalogue
from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.levels import LEVELS

GROUPS = {"Otter": "Reds", "Wren": "Blues", "Newt Reed": "Greens"}
SEVENS = {"kind": "puzzles", "title": "Sevens", "questions": "7 x 8\n7 x ? = 42"}


@pytest.fixture
def folder(tmp_path, calendar):
    return tmp_path / "records"


def done(form):
    ask(form, "refresh")
    return {each["name"]: (each["done"], each["out_of"]) for each in state(form)["tasks"]}


def link_of(form, address="https://school.example/pupils-page.ipynb"):
    return ask(form, "share", id=state(form)["tasks"][0]["id"], address=address)


def carried(link):
    return parse_qs(urlsplit(link).query)["task"][0]


def test_each_group_finds_only_its_own_work_waiting(folder):
    register, form = register_of(GROUPS), tool("work")
    ask(form, "set", task={"kind": "check"}, groups=["Reds"])
    ask(form, "set", task=SEVENS, groups=["Blues"])
    ask(form, "set", task={"kind": "game", "day": "2026-03-03"}, pupils=[key_of(register, "Newt Reed")])
    ask(form, "set", task={"kind": "missions"})
    otter, wren, newt, stranger = (Pupil(name, folder) for name in (*GROUPS, "Mole"))
    assert [[*each.tasks()] for each in (otter, wren, newt, stranger)] == [
        ["A mission", "Tables check"],
        ["A mission", "Sevens"],
        ["A mission", "The Invasion Begins"],
        ["A mission"],
    ]
    otter.open_task("Tables check").answer_a_round(right=21)
    ask(wren.open_task("Sevens").opened, "give", text="56")
    assert (state(otter.home)["task_done"], state(wren.home)["task_done"]) == (True, False)
    newt.open_task("The Invasion Begins").finish_the_game()
    ask(stranger.home, "go", tile="mission")
    stranger.answer_a_round()
    ask(stranger.opened, "boss")
    stranger.answer_a_round()
    assert done(form) == {
        "A mission": (1, 4),
        "The Invasion Begins": (1, 1),
        "Sevens": (0, 1),
        "Tables check": (1, 1),
    }
    page = state(tool("report"))["html"]
    for said in (
        "Otter</bdi>: done on 2 Mar, 21 of 25 right",
        "Wren</bdi>: begun, 1 of 1 right",
        "21 of 25 (2 Mar)",
    ):
        assert said in page
    ask(form, "withdraw", id=state(form)["tasks"][0]["id"])
    assert otter.tasks() == {"Tables check": True}


def test_the_same_work_set_again_is_waiting_again_and_asked_afresh(folder, calendar):
    form, otter = tool("work"), Pupil("Otter", folder)
    for _ in range(2):
        ask(form, "set", task=SEVENS)
        puzzles = otter.open_task("Sevens").opened
        assert state(puzzles)["stars"] == [False, False]
        ask(puzzles, "give", text="56")
        ask(puzzles, "step", forward=True)
        ask(puzzles, "give", text="6")
        calendar.next_day()
    assert (otter.tasks(), state(tool("report"))["html"].count("2 of 2 right")) == ({}, 2)


def test_another_game_or_round_does_not_pass_for_the_task(folder):
    form, otter = tool("work"), Pupil("Otter", folder)
    ask(form, "set", task={"kind": "game"})
    ask(form, "set", task={"kind": "practice", "choice": "facts", "tables": [7]})
    ask(otter.open_task("The Invasion Begins").opened, "start", choices={"level": "adding"}, options={})
    otter.finish_the_game()
    ask(otter.open_task("Practise tables: 7").opened, "begin", mode="facts", tables=[2])
    otter.answer_a_round()
    assert set(otter.tasks().values()) == {False}


def test_a_game_with_a_time_limit_is_done_when_its_time_is_up(folder):
    form, otter = tool("work"), Pupil("Otter", folder)
    ask(form, "work", minutes=5, hints=False)
    ask(form, "set", task={"kind": "game"})
    play(board := otter.open_task("The Invasion Begins").opened, "roll")
    board._activity.game.clock.minutes = 1e-9
    play(board, "end_turn")
    assert otter.tasks() == {"The Invasion Begins": True}


def test_a_task_travels_by_link_or_code_and_comes_back_in_a_text(folder):
    ask(form := tool("work"), "set", task={"kind": "practice", "choice": "divisions", "tables": [6, 7]})
    shared, (row,) = link_of(form), state(form)["tasks"]
    otter, wren = Pupil("Otter"), Pupil("Wren")
    for _ in range(2):
        ask(otter.home, "task", link=carried(shared["link"]))
    assert (otter.tasks(), len(otter.record.lines)) == ({"Practise dividing: 6 and 7": False}, 1)
    otter.open_task(row["name"]).answer_a_round(right=8)
    ask(wren.home, "code", code=row["code"].lower())
    wren.answer_a_round()
    ask(report := tool("report"), "paste", text=otter.text() + wren.text())
    assert (done(form), "8 of 10 right" in state(report)["html"]) == ({row["name"]: (2, 2)}, True)
    assert shared["qr"].startswith("data:image/svg+xml")


def test_on_binder_the_link_starts_a_new_server_and_has_no_token(folder, monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/red/maths/HEAD")
    ask(form := tool("work"), "set", task=SEVENS)
    address = urlsplit(link_of(form, state(form)["address"] + "&token=secret")["link"])
    ((name, (page,)),) = parse_qs(address.query).items()
    assert (address.path, name, urlsplit(page).path) == (
        "/v2/gh/red/maths/HEAD",
        "urlpath",
        "voila/render/lessons/pupils-page.ipynb",
    )
    assert (tasks.unpacked(carried(page)).title, state(form)["school_class"]["on_binder"]) == ("Sevens", True)


def test_a_link_that_is_cut_or_changed_says_so_or_is_the_same_task():
    text = tasks.packed(task := Task(**SEVENS))
    for at in range(len(text)):
        for damaged in (text[:at], text[:at] + text[at + 1 :], text[:at] + "Q" + text[at + 1 :]):
            try:
                found = tasks.unpacked(damaged)
            except ValueError as error:
                found = task if "changed" in str(error) else None
            assert found == task
    ask((otter := Pupil("Otter")).home, "task", link=text[:-5])
    assert ("cut short" in message(otter.home), otter.record.lines) == (True, [])


@given(
    st.sampled_from([*SCENARIOS]),
    st.sampled_from([None, (12,), (2, 5, 10), tuple(range(1, 13))]),
    st.sampled_from([None, 5, 30]),
    st.booleans(),
    st.sampled_from([*LEVELS]),
)
def test_a_games_code_has_ten_characters_at_most(scenario, tables, minutes, hints, level):
    settings = {"hints": int(hints), "wheels": 1, "level": [*LEVELS].index(level)}
    settings |= {"minutes": minutes} if minutes else {}
    settings |= {"tables": sum(1 << each - 1 for each in tables)} if tables else {}
    deal = codes.Deal(SCENARIOS[scenario].code_number, codes.SHORT_SEEDS - 1, settings)
    code = codes.with_board_settings(codes.write(deal), {})
    assert (len(code) <= 10, codes.read(code)) == (True, deal)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_forms_code_is_short_and_opens_on_any_board(scenario):
    ask(form := tsq.SetWork(), "work", scenario=scenario, level="tables", tables=[7, 8], minutes=30)
    assert (len(form.code) <= 10, tsq.game_from_code(form.code).scenario) == (True, scenario)
    assert tasks.from_code(f" {form.code.lower()} ").id == form.code


@pytest.mark.parametrize(
    "task",
    [
        Task(kind="check", tables=tuple(range(1, 13)), number=tasks.NUMBERS - 1),
        Task(kind="missions", count=5),
        *(Task(kind="practice", choice=mode, tables=(7,), number=9) for mode in tasks.PRACTICE_MODES),
        *(
            Task(kind="lesson", choice=each.name, title=each.opening.title)
            for each in catalogue.shipped().values()
        ),
    ],
    ids=lambda task: task.name,
)
def test_any_other_code_has_ten_characters_at_most(task):
    assert (len(task.code) <= 10, tasks.from_code(task.code)) == (True, task)


def test_a_line_that_is_no_question_is_named_and_nothing_is_set(folder):
    ask(form := tool("work"), "set", task=SEVENS | {"questions": "7 x 8\n7 x"})
    assert ("2" in message(form), state(form)["tasks"]) == (True, [])


def test_a_pupils_own_folder_gets_their_tasks_and_no_name_or_group(folder):
    register_of(GROUPS)
    for login in ("otter", "newt.reed"):
        (folder / login).mkdir()
    ask(form := tool("work"), "set", task=SEVENS, groups=["Greens"])
    ask(form, "set", task={"kind": "check"}, groups=["Reds"])
    theirs = (folder / "newt.reed" / task_files.NAME).read_text()
    assert [each for each in ("Otter", "Reds", "Greens", "check") if each in theirs] == []
    assert [each.title for each in task_files.tasks_of(folder / "newt.reed", "anyone")] == ["Sevens"]
    assert (folder / task_files.NAME).stat().st_mode & 0o007 == 0


@pytest.mark.parametrize("task", [{"kind": "game"}, {"kind": "check"}, SEVENS], ids=lambda task: task["kind"])
def test_a_double_press_sets_one_task_and_a_withdrawn_one_can_be_put_back(folder, task):
    register_of(GROUPS)
    for form in (tool("work"), tool("work")):
        ask(form, "set", task=task, groups=["Reds"])
        ask(form, "set", task=task, groups=["Reds"])
    (row,) = state(form)["tasks"]
    ask(form, "withdraw", id=row["id"])
    assert (state(form)["tasks"], state(form)["withdrawn"]) == ([], [row])
    ask(form, "withdraw", id=row["id"], withdrawn=False)
    assert (state(form)["tasks"], state(form)["withdrawn"]) == ([row], [])


def test_the_code_on_the_screen_is_the_tasks(folder):
    register_of(GROUPS)
    code = state(form := tool("work"))["code"]
    ask(form, "set", task={"kind": "game"}, groups=["Reds"])
    assert state(form)["code"] == state(form)["tasks"][0]["code"] == state(tool("work"))["code"] == code
    ask(form, "set", task={"kind": "game"}, groups=["Blues"])
    assert [each["code"] for each in state(form)["tasks"]] == [state(form)["code"], code]
    assert (state(form)["code"] != code, "a new one" in message(form)) == (True, True)
    seed = state(form)["form"]["seed"]
    ask(form, "work", hints=False)
    assert state(form)["form"]["seed"] != seed


def test_a_day_that_has_passed_where_the_teacher_is_is_refused(folder):
    ask(form := tool("work"), "set", task={"kind": "check", "day": "2026-03-01"})
    assert (message(form), state(form)["tasks"]) == ("1 Mar has passed. Choose today or a later day.", [])
    form._activity.set_zone(-10 * 60)
    ask(form, "set", task={"kind": "check", "day": "2026-03-01"})
    assert len(state(form)["tasks"]) == 1


def test_worksheets_follow_the_group_the_tables_and_todays_names(folder):
    ask(
        register := tool("register"), "names", text="Name,Tables,Group\nOtter,2,Reds\nWren,,Reds\nMole,,Blues"
    )
    ask(register, "add_list")
    for name in ("Otter", "Wren"):
        ask(register, "group", name="Reds")
        ask(register, "put", key=key_of(register, name), group="Reds")
    ask(register, "rename", key=key_of(register, "Wren"), name="Jenny")

    def tables_on(page):
        products = re.findall(r"(\d+) × (\d+) =\s+_", page)
        return set.intersection(*({*each} for each in products))

    for tables, otters, jennys in (([], {"2"}, set()), ([7], {"7"}, {"7"})):
        otter, jenny, key = printed(tool("work"), "facts", groups=["Reds"], tables=tables)[0]
        assert ("Otter" in otter, "Jenny" in jenny, "Otter" in key, "Jenny" in key) == (True,) * 4
        assert (tables_on(otter), tables_on(jenny)) == (otters, jennys)
