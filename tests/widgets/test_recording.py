import subprocess
import sys

import pytest

import tsq_widgets as tsq
from tests.games.helpers import play_out
from tests.progress.helpers import answering
from tests.widgets.helpers import ask, message, play, press, state


def two_turns(**settings):
    board = tsq.Invasion(deck=[12, 14, 18], **settings)
    for text in ("3x4=12", "2x7=14"):
        board.game.roll([7, 2, 3, 4])
        board.game.attack(text)
        board.game.end_turn()
    return board


def credited(progress):
    return [(each.target, each.together) for each in progress.attempts]


def test_the_board_that_was_answered_is_sent_before_the_view_of_progress():
    board, view, sent = (
        tsq.Invasion(deck=[12], progress=(record := tsq.Progress())),
        tsq.ProgressView(record),
        [],
    )
    board.game.roll([3, 4, 1, 1])
    for widget in (view, board):
        widget.observe(lambda change: sent.append(change.owner), "_state")
    ask(board, "play", move={"kind": "attack", "text": "3x4"})
    assert sent == [board, view]


def test_an_answer_goes_to_the_player_whose_turn_it_is():
    red, blue = tsq.Progress(), tsq.Progress()
    two_turns(players=2, progress={"Red": red, "blue": blue})
    assert (credited(red), credited(blue), red.pupil) == ([(12, False)], [(14, False)], "Red")


@pytest.mark.parametrize(
    ("settings", "lines"),
    [
        ({"players": 2}, [(12, False), (14, True)]),
        ({"players": ["Green", "Blue"]}, [(12, True), (14, False)]),
        ({"players": ["Green"]}, [(12, False), (14, False)]),
        ({"players": 2, "bots": ["Blue"]}, [(12, False)]),
    ],
)
def test_with_one_record_others_answers_are_worked_together_and_a_bots_are_left_out(settings, lines):
    two_turns(progress=(blue := tsq.Progress(pupil="Blue")), **settings)
    assert credited(blue) == lines


@pytest.mark.parametrize(
    ("settings", "how"),
    [({}, "used"), ({"wheels": False}, "supplied"), ({"wheels": False, "fill_in": True}, "used")],
)
def test_a_wheel_or_a_filled_in_result_is_no_evidence(settings, how):
    two_turns(progress=(progress := tsq.Progress()), **settings)
    assert progress.attempts[0].facts == ((3, 4, how),)


def test_undoing_a_hit_and_typing_it_again_is_not_new_evidence(calendar):
    progress = tsq.Progress(pupil="Red")
    board = tsq.Invasion(deck=[12], wheels=False, progress=progress)
    board.game.roll([3, 4, 1, 1])
    for _ in range(2):
        play(board, "attack", text="3x4=12")
        press(board, "undo")
        calendar.next_day()
    card = ask(tsq.ProgressView(progress), "hand_in")
    assert (progress.facts, card["hits"], card["games"]) == ({(3, 4): "used"}, 1, 1)


@pytest.mark.parametrize("make", [tsq.Invasion, tsq.Transformation, tsq.Outnumbered, tsq.ZombiesJr])
def test_every_board_records_a_finished_game(make):
    progress = tsq.Progress(pupil="Blue")
    game = play_out(make(seed=1, players=2, progress=progress).game)
    (finish,) = progress.games
    assert (finish.scenario, finish.outcome == "won", finish.together) == (
        game.scenario,
        "Blue" in game.winners,
        True,
    )


def test_a_challenge_records_and_a_way_found_again_counts_once():
    progress = tsq.Progress()
    challenge = tsq.Challenge([2, 3, 6], 6, progress=progress)
    for text in ("2x3", "3x2", "6"):
        ask(challenge, "attack", text=text)
    assert (len(progress.attempts), ask(tsq.ProgressView(progress), "hand_in")["hits"]) == (3, 2)


def test_a_disk_that_fails_is_shown_and_play_goes_on(tmp_path):
    progress = tsq.Progress(tmp_path / "red.tsq.jsonl")
    progress.path.mkdir()
    board = tsq.Invasion(deck=[12, 14], progress=progress)
    play(board, "roll", faces=[3, 4, 7, 2])
    play(board, "attack", text="3x4")
    assert (message(board)[:4], "Can't write" in state(board)["feedback"]["warning"]) == ("Hit!", True)
    progress.path.rmdir()
    play(board, "attack", text="2x7")
    assert ("warning" in state(board)["feedback"], len(tsq.Progress(progress.path).attempts)) == (False, 2)


def test_a_nickname_claims_earlier_answers_and_brings_the_browsers_backup():
    yesterday = tsq.ProgressView(answering(tsq.Progress(pupil="Red"), "3x4", "3x5"))
    red = state(yesterday)["desk"]["records"][0]["who"]["pupil_id"]
    backup = ask(yesterday, "record", pupil_id=red, start=0)["text"]
    assert ask(yesterday, "record", pupil_id=red, start=1)["text"] == backup.partition("\n")[2]
    progress = answering(tsq.Progress(), "3x6")
    view, board = tsq.ProgressView(progress), tsq.Invasion(progress=progress)
    ask(view, "name", [backup.encode()], pupil="Red", pupil_id=red)
    assert (
        [each.pupil for each in progress.attempts],
        state(board)["desk"]["records"][0]["who"]["pupil"],
    ) == (
        ["Red"] * 3,
        "Red",
    )


def test_widgets_given_no_record_share_one_and_an_empty_view_needs_no_matplotlib():
    script = """import sys, tsq_widgets as tsq
view, board = tsq.ProgressView(), tsq.Invasion(deck=[12, 14])
board.game.roll([3, 4, 1, 1]); board.game.attack("3x4")
desks = view._state["desk"], board._state["desk"]
print(desks[0]["records"][0]["count"], desks[1]["asks_name"], "matplotlib" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "1",
        "False",
        "False",
    ]


def test_a_teachers_code_fixes_the_work_whatever_a_pupil_chooses():
    form = tsq.SetWork(seed=5)
    ask(
        form,
        "work",
        scenario="transformation",
        level="tables",
        tables=[3, 4],
        hints=False,
        wheels=False,
        minutes=10,
    )
    typed, given = tsq.Transformation(), tsq.Transformation(code=form.code)
    ask(
        typed,
        "start",
        choices={"code": form.code, "level": "rulebook"},
        options={"hints": True, "clock": False},
    )
    for board in (typed, given):
        options = state(board)["options"]
        assert state(board)["code"] == form.code
        assert (options["hints"], options["wheels"], state(board)["clock"]["minutes"]) == (False, False, 10)
        assert (
            board.game.view() == tsq.new_game("transformation", seed=5, level="tables", tables=[3, 4]).view()
        )


def test_the_start_screen_can_deal_tricky_facts_first():
    board = tsq.Invasion(progress=answering(tsq.Progress(pupil="Red"), "3x8=25"))
    press(board, "new_game")
    assert state(board)["start"]["has_tricky"]
    ask(board, "start", choices={"tricky": True}, options={})
    settings = board.game.settings
    assert settings.weights[settings.strengths.index(24)] == 6
