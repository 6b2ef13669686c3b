"""The report over time, what it leads to, and what is printed from it."""

import csv
import re
import shutil

import pytest
from click.testing import CliRunner

import tsq_widgets as tsq
from tests.classroom.helpers import Pupil, gradebook, register_of, tool
from tests.progress.helpers import answering
from tests.release.samples import DATA
from tests.widgets.helpers import ask, message, printed, state
from tsq_widgets import cli
from tsq_widgets.activities.teacher.demonstration import demonstration_of
from tsq_widgets.maths.mistakes.examples import EXAMPLES
from tsq_widgets.maths.mistakes.kinds import CODES

NAME = "<i>$x^2$</i> Otter"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "records"


@pytest.fixture
def otter(folder, calendar):
    """From half right on 2 March to nine in ten on the 6th, and quicker each day."""
    record = (pupil := Pupil(NAME, folder)).record
    for day in range(5):
        answering(record, *(f"7x{n}={7 * n + 30 * (n >= 7 + day)}" for n in range(2, 12)), seconds=6 - day)
        calendar.next_day()
    return pupil


def captions(report):
    return re.findall(r"<figcaption><b>(.*?):</b> (.*?)</figcaption>", state(report)["html"])


def figures(report, *columns):
    return tuple(
        gradebook(report)[NAME][each] for each in columns or ("Days", "Answers", "Hits", "Facts known")
    )


@pytest.mark.parametrize("as_text", [False, True])
def test_the_trend_and_any_dates_come_from_a_file_or_a_text(otter, as_text):
    report = tsq.ClassReport() if as_text else tool("report")
    ask(report, "paste", text=otter.text())
    assert captions(report) == [
        ("Facts known", "0 → 8"),
        ("Answers right", "50% → 90%"),
        ("Time to recall a fact", "6 s → 2 s"),
    ]
    assert figures(report) == ("5", "50", "35", "8")
    ask(report, "narrow", since="2026-03-03", until="2026-03-04")
    assert figures(report) == ("2", "20", "13", "6")
    assert (captions(report)[1][1], "not arrived" in state(report)["html"]) == ("60% → 70%", False)
    ask(report, "narrow", until="2026-03-01")
    assert (figures(report), figures(report, "Last played"), captions(report)) == (("0",) * 4, ("",), [])


def test_dates_that_cross_are_kept_for_the_next_change_and_report_nothing(otter):
    ask(report := tool("report"), "narrow", since="2026-03-05", until="2026-03-03")
    view = state(report)
    assert (view["since"], view["html"], ask(report, "export", kind="csv")) == ("2026-03-05", "", None)
    ask(report, "narrow", since=view["since"], until="2026-03-06")
    assert figures(report, "Days") == ("2",)


def test_the_command_takes_dates_and_a_group(otter, folder):
    def run(*words):
        return CliRunner().invoke(
            cli.main, ["report", str(folder), "--out", str(out := folder / "a.csv"), *words]
        ), out

    register_of({NAME: "Reds", "Wren": "Blues"})
    _, out = run("--since", "2026-03-05", "--until", "2026-03-05", "--group", "Reds")
    (row,) = csv.DictReader(out.read_text(encoding="utf-8-sig").splitlines())
    assert (row["Answers"], row["Hits"], row["Seconds to recall"], row["Group"]) == ("10", "8", "3.0", "Reds")
    assert "Blues, Reds" in run("--group", "Pinks")[0].output
    assert "--since" in run("--since", "March")[0].output


@pytest.mark.parametrize("sample", ["lessons/answers-v1.ipynb", "classes/v2.tsq-class.json"])
def test_the_command_changes_nothing_in_a_folder_that_is_no_class(folder, tmp_path, sample):
    (folder / "Photos").mkdir(parents=True)
    shutil.copy(DATA / sample, folder / ("red.ipynb" if "ipynb" in sample else "class.tsq-class.json"))
    (folder / "Photos/wren.jsonl").write_bytes(answering(tsq.Progress(pupil="Wren"), "2x3").as_file())
    before = sorted(folder.rglob("*"))
    result = CliRunner().invoke(cli.main, ["report", str(folder), "--out", str(out := tmp_path / "a.csv")])
    assert (result.exit_code, sorted(folder.rglob("*"))) == (0, before)
    rows = csv.DictReader(out.read_text(encoding="utf-8-sig").splitlines())
    assert {"Wren", "Red" if "ipynb" in sample else "Otter"} <= {
        row["Name"] for row in rows if row["Answers"]
    }


def test_a_pupils_page_has_their_answers_right_ones_included(otter):
    report = tool("report")
    ask(report, "pupil", origin=re.search('data-do="pupil" data-which="(.*?)"', state(report)["html"])[1])
    page = state(report)["html"]
    assert (
        page.count("✓ Right"),
        page.count("<td>Missed"),
        "<code>7x2=14</code>" in page,
        "<i>" in page,
    ) == (35, 15, True, False)


def test_a_finding_leads_to_a_task_for_just_those_pupils(folder, calendar):
    red, blue = Pupil("Red", folder), Pupil("Blue", folder)
    answering(red.record, "6²=12", "5²=10", "7²=14")
    answering(blue.record, "3x3=9", "7x8=54")
    ask(report := tool("report"), "follow_up", mistake="square-as-double")
    assert ([*red.tasks()], blue.tasks()) == (["Power up and Power down"], {})
    ask(report, "follow_up", mistake="square-as-double")
    assert "waiting already" in message(report)
    ask(report, "follow_up", mistake=None)
    assert state(blue.open_task("Facts to learn").opened)["stars"] == [False] * 5


def test_who_needs_me_names_the_often_wrong_and_the_late(folder, calendar):
    register_of({"Red": "A", "Blue": "A", "Green": "B"})
    answering(Pupil("Red", folder).record, *["7x8=99"] * 8, *["2x2=4"] * 4)
    answering(Pupil("Blue", folder).record, *["2x2=4"] * 12)
    ask(tool("work"), "set", task={"kind": "check", "day": "2026-03-02"}, groups=["B"])
    calendar.next_day()
    worries = tool("report")._activity.report().worries()
    assert [(each.pupil, each.reasons) for each in worries] == [
        ("Red", ["Lately 4 of 12 right"]),
        ("Green", ["Has not done Tables check"]),
    ]


@pytest.mark.parametrize("mistake", CODES)
def test_each_mistake_has_a_demonstration_that_shows_it(mistake):
    text, target = EXAMPLES[mistake]
    assert (tsq.check(text, None, target).mistake, "=" in demonstration_of(mistake).claim) == (mistake, True)


def test_families_get_plain_words_and_a_long_job_shows_progress(otter, folder):
    for number in range(6):
        answering(Pupil(f"Wren {number}", folder).record, "3x4=12")
    pages, progress = printed(report := tool("report"), "families", since="2026-03-05")
    said = " ".join(pages[0].split())
    for each in (
        NAME,
        "2 days, from 5 Mar to 6 Mar",
        "17 times out of 20",
        "know 8 of the 66",
        "2 more than before",
        "7 × 11 = 77",
    ):
        assert each in said
    assert (len(pages), progress, "Wren" in said) == (7, [3, 6, 7], False)
    first, second, *_ = printed(report, "certificates")[0]
    assert (NAME in first, "knows 8 times-table facts" in first, "first answer right" in second) == (
        True,
    ) * 3


def test_what_goes_home_has_real_names_and_no_fact_that_is_not_asked(folder, calendar):
    for _ in range(2):
        answering(Pupil("Wren", folder).record, "1x7=7", "7x8=56")
        calendar.next_day()
    ask(report := tool("report"), "hide", hidden=True)
    (family,), (certificate,) = (printed(report, kind)[0] for kind in ("families", "certificates"))
    assert ("Wren" in family, "Wren" in certificate, "Wren" in str(state(report))) == (True, True, False)
    for said in ("know 1 of the 66 facts", "also know 1 fact in the 1 times table"):
        assert said in " ".join(family.split())


def test_a_follow_up_reaches_a_pupil_whose_name_is_only_on_the_reports_list(folder):
    tsq.Classroom(folder).merge_file(answering(tsq.Progress(pupil="Red"), "7x8=54").as_file(), "red")
    ask(tsq.ClassReport(folder, class_list=["Red Fox"]), "follow_up", mistake=None)
    assert [*Pupil("Red", folder).tasks()] == ["Facts to learn"]
