import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tsq_widgets as tsq
from tests.progress.helpers import answering
from tsq_widgets.progress.plots import record_plots
from tsq_widgets.storage import logs
from tsq_widgets.storage.limits import RECORD_MEGABYTES

SAMPLE = Path(__file__).parents[1] / "data/records/v1.tsq.jsonl"
WRITER = """import sys, tsq_widgets as tsq
progress, verdict = tsq.Progress(sys.argv[1], "Red"), tsq.check("3x4")
"""


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(SAMPLE, tmp_path / "red.tsq.jsonl"))


def test_a_version_1_record_opens_whole(path):
    progress = tsq.Progress(path)
    last = progress.attempts[-1]
    assert (progress.pupil, len(progress.attempts), progress.games[0].seconds) == ("Red", 5, 185)
    assert (last.text, last.dice, last.target, last.hints, last.seconds) == (
        "(2+2+6)x8",
        (8, 2, 2, 6),
        80,
        1,
        9.5,
    )
    assert progress.facts == {(7, 8): "known", (6, 6): "missed", (8, 10): "used"}
    assert (progress.attempts[1].reason, progress.attempts[2].notes) == (
        "square-as-double",
        ("running-equals",),
    )


def test_every_line_has_its_version_pupil_and_id(tmp_path):
    answering(tsq.Progress(tmp_path / "a.tsq.jsonl", "Zoë"), "3x4", "\ud800\n" + "9" * 9999)
    lines = list(map(json.loads, (tmp_path / "a.tsq.jsonl").read_bytes().splitlines()))
    assert [(line["tsq_record"], line["pupil"], len(line["id"])) for line in lines] == [(2, "Zoë", 16)] * 2


def test_merging_twice_changes_nothing_and_another_pupil_is_refused(path, tmp_path):
    mine = answering(tsq.Progress(tmp_path / "home.tsq.jsonl", " RED"), "3x4")
    assert (mine.merge(path), mine.merge(path), len(tsq.Progress(mine.path).attempts)) == (6, 0, 6)
    for act in (lambda: tsq.Progress(pupil="Blue").merge(path), lambda: tsq.Progress(path, "Blue")):
        with pytest.raises(tsq.FileError, match="Red's record, not Blue's"):
            act()


def test_a_record_cut_off_anywhere_opens_says_so_and_can_be_appended_to(path):
    content = SAMPLE.read_bytes()
    for length in range(1, len(content), 23):
        if b"\n" in content[length - 1 : length + 1]:
            continue
        path.write_bytes(content[:length])
        whole = min(content[:length].count(b"\n"), 5)
        with pytest.warns(UserWarning, match="cut-off"):
            progress = tsq.Progress(path, "Red")
        assert (len(progress.attempts), len(progress.notices)) == (whole, 1)
        answering(progress, "3x4")
        with pytest.warns(UserWarning, match="cut-off"):
            assert len(tsq.Progress(path).attempts) == len(progress.attempts) == whole + 1


def test_a_writer_killed_in_mid_write_leaves_no_lock_and_loses_one_answer(path):
    stall = """
from tsq_widgets.progress.record import files
def half(lines):
    with open(sys.argv[1], "ab") as file: file.write(b'{"kind":"answer","tsq_record":1,"id":"12')
    print(flush=True); sys.stdin.read()
files.encode = half
progress.record(verdict)"""
    with subprocess.Popen([sys.executable, "-c", WRITER + stall, path], stdin=-1, stdout=-1) as writer:
        writer.stdout.readline()
        writer.kill()
    with pytest.warns(UserWarning, match="1 cut-off"):
        assert len(answering(tsq.Progress(path), "3x4").attempts) == 6


def test_two_kernels_appending_at_once_lose_nothing(path):
    script = WRITER + "print(flush=True); input()\nfor _ in range(200): progress.record(verdict)"
    watching = tsq.Progress(path)
    writers = [subprocess.Popen([sys.executable, "-c", script, path], stdin=-1, stdout=-1) for _ in range(2)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert (len(tsq.Progress(path).attempts), len(watching.attempts), watching.notices) == (405, 405, ())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_opens_and_grows(path, encoding):
    path.write_bytes(SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n\r\n").encode(encoding))
    progress = answering(tsq.Progress(path), "3x4")
    assert (len(progress.attempts), len(tsq.Progress(path).attempts), progress.notices) == (6, 6, ())


@pytest.mark.parametrize(
    ("content", "why"),
    [(b"Name,Tables\nRed,2\n", "not a pupil's record"), (b'{"tsq_record":3,"id":"a"}\n', "newer version")],
)
def test_a_file_that_is_no_record_is_named_and_left_alone(path, content, why):
    path.write_bytes(content)
    with pytest.raises(tsq.FileError, match=f"red.tsq.jsonl.*{why}"):
        tsq.Progress(path)
    assert path.read_bytes() == content


def test_past_the_size_limit_it_is_refused_unread(path):
    with path.open("ab") as file:
        file.truncate(RECORD_MEGABYTES * 10**6 + 1)
    with pytest.raises(tsq.FileError, match="limit is 50 MB"):
        tsq.Progress(path)


def test_answers_that_could_not_be_written_are_written_later(path, monkeypatch):
    def full(*given):
        raise OSError(28, "No space left on device")

    progress = tsq.Progress(path)
    with monkeypatch.context() as patch:
        patch.setattr(logs, "_write", full)
        with pytest.raises(tsq.FileError, match="No space left"):
            answering(progress, "3x4")
    assert len(tsq.Progress(answering(progress, "3x5").path).attempts) == 7


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: tsq.Progress(pupil=""), "pupil must be"),
        (lambda: tsq.Progress(name="Red"), "no setting 'name'"),
        (lambda: tsq.Progress().record("3x4"), "verdict must be"),
        (lambda: tsq.Progress().record(tsq.check("1"), seconds=-1), "seconds"),
        (lambda: tsq.Progress().plot("pie"), "kind must be"),
    ],
)
def test_a_bad_argument_is_named(call, named):
    with pytest.raises(ValueError, match=named):
        call()


@pytest.mark.parametrize(
    ("text", "helps", "standing"),
    [
        ("7x8=56", {}, "known"),
        ("3+4=7, 7x8=56", {"wheels": [24]}, "known"),
        ("7x8", {}, "used"),
        ("7x8+1=57", {}, "used"),
        ("56/8=7", {}, "used"),
        ("7x8=56", {"hints": 1}, "used"),
        ("7x8=56", {"wheels": [56]}, "used"),
        ("7x8=56", {"filled_in": True}, "used"),
        ("7x8=56", {"together": True}, "used"),
        ("7x8=56", {"occasion": "undone and typed again"}, "used"),
        ("8x7=54", {}, "missed"),
        (("7x8+1", 49), {}, "missed"),
    ],
)
def test_a_fact_is_known_only_if_its_product_is_given_unaided_on_two_days(calendar, text, helps, standing):
    progress = answering(tsq.Progress(), text, text, **helps)
    assert progress.facts[7, 8] != "known"
    calendar.next_day()
    assert answering(progress, text, **helps).facts[7, 8] == standing


def test_copying_the_product_from_a_miss_is_no_evidence(calendar):
    progress, seen = tsq.Progress(), []
    for answers in (["7x8=54", "7x8=56"], ["7x8=56"], ["7x8=56"], ["7x8=63"]):
        seen.append(answering(progress, *answers).facts[7, 8])
        calendar.next_day()
    assert seen == ["missed", "used", "known", "missed"]


def test_weights_deal_a_missed_fact_sooner():
    weights = answering(tsq.Progress(), "7x8=54").weights()
    dealt = [
        [56 in tsq.new_game("invasion", seed=s, weights=w).targets for s in range(40)]
        for w in (weights, None)
    ]
    assert sum(dealt[0]) > 2 * sum(dealt[1])


@pytest.mark.parametrize("kind", ["all", *record_plots.KINDS])
def test_every_plot_shows_itself_with_or_without_answers(path, kind):
    answering(tsq.Progress(path), "56 ÷ 7 = 8")
    empty, full = (progress.plot(kind)._repr_png_() for progress in (tsq.Progress(), tsq.Progress(path)))
    assert empty[:4] == full[:4] == b"\x89PNG"
    assert empty != full
