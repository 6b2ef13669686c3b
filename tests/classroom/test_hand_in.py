"""A handed-in text carries a record's lines, and the report knows when some are lacking."""

import base64
import datetime
import re
import textwrap
from pathlib import Path

import msgspec
import pytest

import tsq_widgets as tsq
from tests.classroom.helpers import Pupil, gradebook, tool
from tests.progress.helpers import answering
from tests.widgets.helpers import ask, message, open_file, printed, state
from tsq_widgets.progress.analysis import hand_in, summary
from tsq_widgets.progress.analysis.old_texts import Totals
from tsq_widgets.progress.record import files
from tsq_widgets.storage.packing import pack

DATA = Path(__file__).parents[1] / "data"
TEXTS = {
    1: (DATA / "records/v1-results.txt").read_text(encoding="utf-8"),
    4: (DATA / "records/v4-results.txt").read_text(encoding="utf-8"),
}


def pasted(*texts):
    ask(report := tsq.ClassReport(), "paste", text=" ".join(texts))
    return report


def dropped(*records):
    report = tsq.ClassReport()
    for each in records:
        assert open_file(report, each.as_file())["hand_ins"] == 1
    return report


def points(report):
    """Returns each trend's value on each day."""
    trends = report._activity.report().trends()
    return {each.kind: {point.day: point.value for point in each.points} for each in trends}


def a_week(calendar):
    """Wren gets better each day, and hands in each evening."""
    wren, texts = Pupil("Wren"), []
    for day in range(7):
        answering(wren.record, *(f"7x{n}={7 * n + (n >= 5 + day)}" for n in range(2, 12)))
        texts.append(wren.text())
        calendar.next_day()
    return wren, texts


def as_version_3(record):
    """As that release wrote it, with the last 30 days."""
    made = msgspec.structs.asdict(summary.summarise(record.pupil, record.in_order()))
    fields = {name: made[name] for name in Totals.__struct_fields__[:-1]}
    totals = Totals(**fields | {"diary": made["diary"][-30:]}, partial=len(made["diary"]) > 30)
    return f"TSQ3-0 {base64.b32encode(pack(msgspec.msgpack.encode(totals))).decode()} 0-END"


@pytest.mark.parametrize(
    "path",
    [*DATA.glob("records/*.jsonl"), *DATA.glob("release-*/class/*.tsq.jsonl")],
    ids=lambda path: path.name,
)
def test_a_text_carries_any_releases_lines_exactly(path):
    later = (
        b'{"kind":"badge","tsq_record":2,"id":"x","pupil":"Red","at":"2030-01-01T00:00:00-03:30","big":1e99}'
    )
    lines = files.decode(path.read_bytes() + later, "").lines
    (content,) = hand_in.read(hand_in.write(lines)).records
    assert files.encode(files.decode(content, "").lines) == files.encode(
        sorted(lines, key=lambda line: line.at)
    )


def test_a_text_of_version_4_opens_whole():
    row = gradebook(pasted(TEXTS[4]))["Otter"]
    assert (row["Answers"], row["Hits"], row["Missed facts"], row["Work lacking"]) == ("3", "2", "6×7", "")


def test_each_text_has_only_what_is_new_and_in_any_order_they_give_what_the_file_gives(calendar):
    wren, texts = a_week(calendar)
    assert [each.partition(" TSQ")[0] for each in texts] == ["Wren: 10 answers."] * 7
    report, from_the_file = pasted(*reversed(texts), texts[2]), dropped(wren.record)
    assert (gradebook(report), points(report)) == (gradebook(from_the_file), points(from_the_file))
    assert "not arrived" not in state(report)["html"]


def test_a_text_that_is_only_looked_at_or_is_copied_twice_loses_nothing(calendar):
    answering((wren := Pupil("Wren")).record, "3x4=12")
    ask(tsq.ProgressView(wren.record), "hand_in")
    answering(wren.record, "3x5=15")
    wren.text()
    calendar.next_day()
    row = gradebook(pasted(wren.text()))["Wren"]
    assert (row["Answers"], row["Days"], row["Work lacking"]) == ("2", "1", "")


@pytest.mark.parametrize(("lost", "days"), [(0, "up to 2 Mar"), (3, "4 Mar to 5 Mar")])
def test_a_lost_text_is_noticed_and_nothing_untrue_is_drawn(calendar, lost, days):
    wren, texts = a_week(calendar)
    report, true = pasted(*texts[:lost], *texts[lost + 1 :]), points(dropped(wren.record))
    row, drawn = gradebook(report)["Wren"], points(report)
    assert (row["Answers"], row["Work lacking"], row["Facts known"]) == ("60", days, "")
    assert f"Wren</bdi> ({days})" in state(report)["html"]
    assert all(drawn[kind].items() < true[kind].items() for kind in drawn)
    assert (datetime.date(2026, 3, 8) in drawn["accuracy"], len(drawn.get("known", ()))) == (
        True,
        max(lost - 1, 0),
    )
    assert "has not reached us" in printed(report, "families")[0][0]
    ask(report, "paste", text=wren.text(everything=True))
    assert (points(report), gradebook(report)["Wren"]["Work lacking"]) == (true, "")


def test_two_copies_of_one_record_add_up_and_neither_hides_what_the_other_lost(calendar):
    answering((one := Pupil("Wren")).record, *["3x4=12"] * 15)
    (other := Pupil("Wren")).record.hand_over()
    other.record.merge_content(one.record.as_file(), "mine")
    answering(one.record, *["3x5=15"] * 10)
    answering(other.record, *["3x6=18"] * 10)
    first, second = one.text(), other.text()
    assert gradebook(pasted(first, second))["Wren"]["Answers"] == "35"
    answering(other.record, "3x7=21")
    assert gradebook(pasted(first, other.text()))["Wren"]["Work lacking"] == "2 Mar"


def test_work_from_a_clock_that_was_put_back_is_in_the_next_text(calendar):
    answering((wren := Pupil("Wren")).record, "3x4=12")
    first = wren.text()
    calendar.time -= datetime.timedelta(days=3)
    answering(wren.record, "3x5=15")
    row = gradebook(pasted(first, wren.text()))["Wren"]
    assert (row["Answers"], row["Work lacking"]) == ("2", "")


def test_one_tasks_text_gives_its_result_and_says_that_the_rest_is_lacking(calendar):
    ask(form := tool("work"), "set", task={"kind": "missions"})
    ask(form, "set", task={"kind": "practice", "choice": "facts"})
    answering((wren := Pupil("Wren")).record, "3x4=12")
    ask(wren.home, "code", code=(code := state(form)["tasks"][0]["code"]))
    wren.answer_a_round(right=8)
    assert ask(tsq.ProgressView(wren.record), "hand_in")["tasks"] == {code: "Practise tables"}
    ask(report := tool("report"), "paste", text=wren.text(task=code))
    results = re.findall("<li><bdi>Wren</bdi>: (.*?)</li>", state(report)["html"])
    assert results == ["done on 2 Mar, 8 of 10 right", "not known, as some of their work has not arrived"]
    ask(report, "paste", text=wren.text())
    assert (gradebook(report)["Wren"]["Answers"], "not arrived" in state(report)["html"]) == ("11", False)


def test_old_texts_draw_no_point_that_their_days_cannot_support(calendar):
    keen, seldom = tsq.Progress(pupil="Keen"), tsq.Progress(pupil="Seldom")
    for day in range(40):
        answering(keen, "7x8=56", f"7x6={42 + (day < 10)}")
        answering(seldom, *["2x2=4"] * (day % 4 == 0))
        calendar.next_day()
        if day == 15:
            earlier = as_version_3(keen)
    report, true = pasted(as_version_3(keen), as_version_3(seldom)), points(dropped(keen, seldom))
    drawn = points(report)
    assert all(drawn[kind].items() < true[kind].items() for kind in true)
    assert (gradebook(report)["Keen"]["Answers"], gradebook(report)["Keen"]["Work lacking"]) == (
        "80",
        "up to 11 Mar",
    )
    ask(report, "paste", text=earlier)
    assert (points(report), gradebook(report)["Keen"]["Answers"]) == (true, "80")


def test_old_texts_from_two_copies_add_up_and_a_new_text_does_not_double_them(calendar):
    one, other = answering(tsq.Progress(pupil="Wren"), *["3x4=12"] * 15), tsq.Progress()
    other.merge_content(one.as_file(), "mine")
    for record in (one, other):
        calendar.next_day()
        answering(record, *["3x5=15"] * 10)
    report = pasted(as_version_3(one), as_version_3(other))
    assert gradebook(report)["Wren"]["Answers"] == "35"
    calendar.next_day()
    ask(report, "paste", text=answering(one, "3x6=18").as_text()[0])
    assert gradebook(report)["Wren"]["Answers"] == "36"


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_a_text_survives_a_schools_messaging(text):
    whole = hand_in.read(text)
    assert (len([*whole.records, *whole.totals]), whole.problems) == (1, [])
    quoted = "> " + "\n> ".join(textwrap.wrap(text, 17))
    for sent in (text.lower(), f"Hi! 10 out of 10: “{text}” bye", quoted, text.replace("-", "–")):
        assert hand_in.read(sent) == whole


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_any_damage_to_a_text_is_noticed_or_changes_nothing(text):
    whole = hand_in.read(text)
    for at in range(text.index("TSQ"), len(text.rstrip())):
        for damaged in (text[:at], text[:at] + text[at + 1 :], text[:at] + "Q" + text[at + 1 :]):
            found = hand_in.read(damaged)
            assert found == whole or (found.problems and not (found.records or found.totals))
    assert "Results number 1" in message(pasted(text[:90], text))
    assert "newer version" in hand_in.read(re.sub(r"TSQ\d", "TSQ5", text)).problems[0]
