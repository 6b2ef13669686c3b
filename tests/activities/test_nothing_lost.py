"""What happens between features: signing in, handing over, carrying on and handing in."""

import datetime
import json
from pathlib import Path

import pytest

import tsq_widgets as tsq
from tests.progress.helpers import answering
from tests.widgets.helpers import ask, message, open_file, play, press, state
from tsq_widgets.activities.boards.board import AWAY_SECONDS
from tsq_widgets.games.core.clock import Clock
from tsq_widgets.progress.analysis import summary
from tsq_widgets.progress.record import files
from tsq_widgets.widgets.kernels_desk import KERNEL

DATA = Path(__file__).parents[1] / "data"


def signed_in(name):
    lesson = tsq.Lesson()
    ask(lesson, "hand_over")
    ask(lesson, "name", pupil=name, namesake=True)
    return lesson


def reopened(board, on):
    ask(on, "open", [ask(board, "download")["text"].encode()], name="game")
    return on


def handed_in(record):
    return record.as_text()[0]


@pytest.mark.parametrize("name", ["Otter", "Blue"])
@pytest.mark.parametrize("scenario", ["classic", "team", "cooperative"])
def test_a_pawn_has_its_pupils_name_and_its_save_opens(scenario, name):
    signed_in(name)
    board = tsq.ZombiesJr(scenario, bots=1, seed=3)
    while board.game.turn < 4:
        board.game.play(tsq.bot_move(board.game))
    again = reopened(board, tsq.ZombiesJr())
    assert [pawn.name for pawn in again.game.pawns] == list(again.game.players)
    assert (again.game.players[0], again.game.view()) == (name, board.game.view())


def test_a_save_that_the_release_spoilt_with_a_nickname_opens(tmp_path):
    save, path = json.loads((DATA / "saves/v1-classic.json").read_bytes()), tmp_path / "game.json"
    players = ["Otter", *save["players"][1:]]
    path.write_text(json.dumps(save | {"players": players}))
    assert [pawn.name for pawn in tsq.load_game(path).pawns] == players


def test_a_save_keeps_the_teachers_options():
    ask(form := tsq.SetWork(), "work", hints=False, wheels=False)
    board = tsq.Invasion(code=form.code, real_dice=True)
    play(board, "roll", faces=[3, 4, 1, 1])
    shown = state(reopened(board, tsq.Invasion()))
    assert [shown["options"][each] for each in ("hints", "wheels", "real_dice")] == [False, False, True]
    assert shown["code"] == form.code


def test_new_game_starts_from_the_settings_in_hand():
    board = tsq.Invasion(level="squares", tables=[3, 7], players=["Otter", "Wren"])
    town = tsq.ZombiesJr("cooperative", players=["Otter", "Wren"], bots=["Wren"], maths_fights=True)
    for each in (board, town):
        press(each, "new_game")
    table, jr = (state(each)["start"]["choices"] for each in (board, town))
    assert (table["level"], table["tables"], table["names"]) == ("squares", [3, 7], ["Otter", "Wren"])
    assert (jr["scenario"], jr["maths_fights"], jr["names"], jr["bots"]) == (
        "cooperative",
        True,
        ["Otter", "Wren"],
        [1],
    )


def test_handing_over_puts_away_the_board_and_the_round():
    signed_in("Otter")
    board, practice = tsq.Invasion(deck=[12, 14]), tsq.Practice(mode="facts")
    play(board, "roll")
    ask(practice, "give", text="1")
    signed_in("Wren")
    assert (board.game.players, board.game.history, state(practice)["round"]["marks"]) == (("Wren",), [], [])
    assert KERNEL.record.attempts == ()


def test_a_new_nickname_keeps_the_record_and_the_game():
    lesson = signed_in("Otter")
    board = tsq.Invasion(deck=[12, 14])
    board.game.roll([3, 4, 1, 1])
    board.game.attack("3x4")
    ask(lesson, "rename", pupil="Stoat")
    assert (board.game.players, len(board.game.history)) == (("Stoat",), 2)
    again = tsq.Progress(KERNEL.record.path)
    assert (again.pupil, [each.text for each in again.attempts]) == ("Stoat", ["3x4"])


def test_a_stale_board_never_writes_over_a_newer_save(tmp_path):
    path = tmp_path / "game.json"
    stale = tsq.Invasion(seed=1, hints=False, save_to=path)
    play(stale, "roll")
    ahead = tsq.Invasion(save_to=path)
    press(ahead, "carry_on")
    for kind in ("end_turn", "roll", "end_turn"):
        play(ahead, kind)
    press(stale, "pause")
    assert (len(tsq.load_game(path).history), len(stale.game.history)) == (4, 4)
    assert "another window" in message(stale)


def test_the_stopwatch_does_not_count_time_with_the_page_closed(monkeypatch):
    board = tsq.Invasion(seed=1)
    play(board, "roll")
    ask(board, "clock")
    later = Clock.seconds.fget
    with monkeypatch.context() as away:
        away.setattr(
            Clock, "seconds", property(lambda clock: later(clock) + 10 * AWAY_SECONDS * clock.running)
        )
        clock = ask(board, "clock")
    assert (clock["running"], clock["seconds"] < AWAY_SECONDS) == (False, True)


def test_one_seed_at_two_levels_is_two_games():
    record = tsq.Progress(pupil="Otter")
    for level in ("adding", "tables"):
        board = tsq.Invasion(seed=5, level=level, progress=record)
        while not board.game.outcome:
            board.game.play(tsq.bot_move(board.game))
    assert summary.summarise("Otter", record.in_order()).games == 2


def test_a_skipped_puzzle_is_recorded_and_comes_back():
    record = tsq.Progress(pupil="Otter")
    practice = tsq.Practice(record, mode="dice", seed=1)
    skipped = state(practice)["round"]["question"]["target"]
    ask(practice, "next")
    assert [(line.what, line.fact[0] * line.fact[1]) for line in record.lines] == [("skip", skipped)]
    later, asked = tsq.Practice(record, mode="facts", seed=2), []
    for _ in range(5):
        asked.append(product := int(tsq.evaluate(state(later)["round"]["question"]["sum"])))
        ask(later, "give", text=str(product))
        ask(later, "next")
    assert skipped in asked


def test_work_merged_between_two_hand_ins_counts_once(calendar):
    older = answering(tsq.Progress(pupil="Otter"), *["3x4=12"] * 10)
    newer = answering(tsq.Progress(pupil="Otter"), *["3x5=15"] * 10)
    first = handed_in(newer)
    newer.merge_content(older.as_file(), "older")
    report = tsq.ClassReport()
    ask(report, "paste", text=f"{first}\n{handed_in(newer)}")
    assert [each.answers for each in report._activity.report().pupils] == [20]


def test_a_text_saved_as_a_file_is_read_and_an_empty_file_is_refused():
    report, text = tsq.ClassReport(), handed_in(answering(tsq.Progress(pupil="Otter"), "3x4=12"))
    assert text.startswith("Otter: 1 answer.")
    assert open_file(report, text.encode("utf-16"), "otter.txt")["hand_ins"] == state(report)["count"] == 1
    assert open_file(report, b"", "none.jsonl")["problems"] == ["none.jsonl is empty."]


def test_a_record_that_is_moved_while_open_is_written_whole_again(tmp_path):
    record = answering(tsq.Progress(path := tmp_path / "otter.tsq.jsonl"), *["3x4"] * 5)
    path.rename(tmp_path / "elsewhere")
    answering(record, "3x5")
    assert len(tsq.Progress(path).attempts) == 6


def test_a_record_with_its_start_zeroed_keeps_every_whole_line(tmp_path):
    answering(tsq.Progress(path := tmp_path / "otter.tsq.jsonl"), *["3x4"] * 6)
    path.write_bytes(bytes(200) + path.read_bytes()[200:])
    with pytest.warns(UserWarning, match=path.name):
        assert len(tsq.Progress(path).attempts) == 5


def test_a_record_saved_as_windows_1252_is_whole(tmp_path):
    answering(tsq.Progress(path := tmp_path / "zoe.tsq.jsonl", "Zoë"), "3×4", "6²")
    path.write_bytes(path.read_text(encoding="utf-8").encode("cp1252"))
    again = tsq.Progress(path)
    assert (again.pupil, [each.text for each in again.attempts], again.notices) == ("Zoë", ["3×4", "6²"], ())


def test_two_files_that_differ_after_a_dot_are_two_pupils(tmp_path):
    for name in ("otter.b", "otter.k"):
        answering(tsq.Progress(tmp_path / f"{name}.tsq.jsonl"), "3x4")
    assert state(tsq.ClassReport(tmp_path))["count"] == 2


def test_a_line_dated_in_the_future_does_not_outweigh_the_others(calendar):
    today, record = calendar.time, tsq.Progress(pupil="Otter")
    calendar.time += datetime.timedelta(days=3650)
    answering(record, "7x8=54")
    calendar.time = today
    for _ in range(3):
        calendar.next_day()
        answering(record, "7x8=56")
    assert record.facts[7, 8] == "known"


def test_a_day_is_the_pupils_own(calendar):
    calendar.time = calendar.time.replace(hour=20)
    practice = tsq.Practice(record := tsq.Progress(pupil="Otter"))
    practice._activity.set_zone(13 * 60)
    answering(record, "7x8=56")
    assert record.attempts[0].at.date() == calendar.time.date() + datetime.timedelta(days=1)
    practice._activity.set_zone(0)
    answering(record, "7x8=56")
    assert (record.facts[7, 8], len({line.at.date() for line in record.in_order()})) == ("used", 1)


def test_a_kind_of_line_from_a_later_version_is_kept(tmp_path):
    known = json.loads(answering(tsq.Progress(pupil="Otter"), "3x4").as_file())
    unknown = json.dumps(known | {"id": "later", "kind": "badge", "badge": "first"})
    (path := tmp_path / "otter.tsq.jsonl").write_text(f"{json.dumps(known)}\n{unknown}\n")
    record = tsq.Progress(path)
    assert (len(record.attempts), record.notices, b'"badge"' in files.encode(record.lines)) == (1, (), True)
