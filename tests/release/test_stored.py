"""What people stored with a release opens whole. The browser's backups are opened in tests/browser."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import tsq_widgets as tsq
from tests.classroom.helpers import gradebook
from tests.release.surface import first_chance
from tests.widgets.helpers import ask, exported, state
from tsq_widgets.activities.live.door import Door, GiveName, GivePictures
from tsq_widgets.activities.live.running_class import RunningClass

DATA = Path(__file__).parents[1] / "data"


def sample(name):
    return json.loads((DATA / "release-0.1" / name).read_text(encoding="utf-8"))


def undated(text):
    """Without the columns that need a diary, which texts before format 3 do not have."""
    rows = list(csv.reader(text.splitlines()))
    return [row[: rows[0].index("Group")] for row in rows]


def as_released(now, then):
    """`now` without the fields that have been added since, and with its sentences as they were."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_released(*pair) for pair in zip(now, then, strict=True)]
    return then if isinstance(now, str) and isinstance(then, str) and then.endswith((".", "!", "?")) else now


@pytest.mark.parametrize("deal", sample("codes.json"), ids=lambda deal: deal["code"][:11])
def test_a_released_code_keeps_its_deal(deal):
    game = tsq.game_from_code(deal["code"])
    assert as_released(game.view(), deal["view"]) == deal["view"]
    assert first_chance(game) == deal["first"]


@pytest.mark.parametrize("save", sample("save-views.json"), ids=lambda save: save["name"])
def test_a_released_save_shows_what_it_showed(save):
    game = tsq.load_game(DATA / "saves" / save["name"])
    if decision := save["view"].get("decision"):
        del decision["can_stop"]  # The release let a player stop before any Zombie had moved.
    assert as_released(game.view(), save["view"]) == save["view"]


def test_a_released_record_keeps_every_line_and_can_be_added_to(tmp_path):
    path = Path(shutil.copy(DATA / "records/v1.tsq.jsonl", tmp_path))
    before = path.read_text(encoding="utf-8")
    tsq.Progress(path).record(tsq.check("9x9=81"))
    record = tsq.Progress(path)
    assert {line.id for line in (*record.attempts, *record.games)} > {
        json.loads(line)["id"] for line in before.splitlines()
    }
    assert (path.read_text(encoding="utf-8").startswith(before), record.notices) == (True, ())


def test_a_released_hand_in_text_reports_what_its_record_does(tmp_path):
    shutil.copy(DATA / "records/v1.tsq.jsonl", tmp_path)
    tsq.ClassReport(tmp_path).save(tmp_path / "record.csv")
    pasted = tsq.ClassReport()
    ask(pasted, "paste", text=(DATA / "records/v1-results.txt").read_text(encoding="utf-8"))
    pasted.save(tmp_path / "text.csv")
    text, record = (
        undated((tmp_path / name).read_text(encoding="utf-8")) for name in ("text.csv", "record.csv")
    )
    assert (text[1][0], text) == ("Red", record)


def test_the_samples_of_format_2_open_whole(tmp_path):
    record = tsq.Progress(shutil.copy(DATA / "records/v2.tsq.jsonl", tmp_path))
    assert (record.pupil, len(record.lines), len(record.attempts), record.notices) == ("Otter", 14, 11, ())
    pasted = tsq.ClassReport()
    ask(pasted, "paste", text=(DATA / "records/v2-results.txt").read_text(encoding="utf-8"))
    assert undated(exported(pasted, "csv")) == undated(exported(tsq.ClassReport(tmp_path), "csv"))
    for name, board, option in [("invasion", tsq.Invasion(), "hints"), ("team", tsq.ZombiesJr(), "wheels")]:
        ask(board, "open", [(DATA / f"saves/v2-{name}.json").read_bytes()], name=name)
        assert (board.game.players[0], state(board)["moves"], state(board)["options"][option]) == (
            "Otter",
            4,
            False,
        )


def test_the_sample_class_file_opens_whole(tmp_path):
    ask(
        report := tsq.ClassReport(tmp_path),
        "drop",
        [(DATA / "classes/v1.tsq-class.json").read_bytes()],
        names=["a"],
    )
    form = tsq.SetWork(folder=tmp_path)
    assert (form.code, [each.name for each in form.pupils]) == ("E8QBGGWMM", ["Otter", "Zoë", "Red"])
    assert [(each.pupil, each.answers) for each in report._activity.report().pupils] == [
        ("Otter", 11),
        ("Red", 5),
    ]


def test_a_class_file_of_format_2_and_a_text_of_format_3_open_whole(tmp_path):
    content = (DATA / "classes/v2.tsq-class.json").read_bytes()
    ask(report := tsq.ClassReport(tmp_path), "drop", [content], names=["a"])
    ask(
        pasted := tsq.ClassReport(),
        "paste",
        text=(DATA / "records/v3-results.txt").read_text(encoding="utf-8"),
    )
    rows = gradebook(report)
    assert {name: row["Group"] for name, row in rows.items()} == {"Otter": "Reds", "Zoë": "Blues"}
    for each in (report, pasted):
        otter = each._activity.report().pupils[0]
        assert [(check.right, check.asked) for check in otter.checks] == [(21, 25)]
        assert [(day.answers, day.hits) for day in otter.diary] == [(25, 21)]
    tasks = state(tsq.SetWork(folder=tmp_path))["tasks"]
    assert {each["name"]: (each["done"], each["out_of"]) for each in tasks} == {
        "Tables check": (1, 1),
        "Sevens": (0, 1),
    }
    door = Door(RunningClass(tmp_path, tmp_path), device="another")
    door.handle(None, GiveName("Zoë"))
    assert door.view(None).step == "secret"
    door.handle(None, GivePictures(("robot", "bakery")))
    assert door.seat.name == "Zoë"
