"""Reports, plots and printed pages come out in the language of whoever reads them."""

import base64
import html
import io
import re

import matplotlib
import openpyxl
import pytest
from pypdf import PdfReader

import tsq_widgets as tsq
from tests.language.false_language import english_in, falsified
from tsq_widgets.activities.core import connection
from tsq_widgets.activities.teacher.printer import Print, PrinterActivity, PrintMore
from tsq_widgets.classroom.printing import lettering
from tsq_widgets.classroom.printing.paper import grid
from tsq_widgets.classroom.reports.gradebook import as_dicts
from tsq_widgets.classroom.tasks.tasks import FACTS_TO_LEARN, Task
from tsq_widgets.language.languages import reading
from tsq_widgets.language.lines import wrapped
from tsq_widgets.language.sentences import in_english, shown
from tsq_widgets.progress.journey.guidance import Focus, Support
from tsq_widgets.progress.plots import game_plots, record_plots
from tsq_widgets.progress.record import days
from tsq_widgets.progress.record.entries import Mark
from tsq_widgets.storage.errors import SettingError

NAMES = ["Ann", "Bob", "Cai"]
shapes_text = pytest.mark.skipif(not lettering.can_run_leftwards(), reason="It cannot shape Arabic.")


@pytest.fixture
def room(tmp_path):
    room = tsq.Classroom(tmp_path / "records")
    for pupil in room.add(NAMES):
        pupil.progress.record(tsq.check("3 x 4", [3, 4, 5], 12), 2.5)
    room.set_task(Task(kind="check", tables=(3, 4), day=days.now().date(), homework=True))
    room.set_focus("", Focus((3,)), days.now().date())
    return room


def words_of(page):
    return html.unescape(re.sub(r"<style.*?</style>|<[^>]*>", " ", page, flags=re.DOTALL))


def are_in_english(room, **request):
    """Returns whether each page has English on it. Shaped letters are outlines, and give no text."""
    printer = PrinterActivity(room)
    answer = printer._handle(None, Print(paper="a4", **request))
    while not answer.file:
        answer = printer._handle(None, PrintMore())
    content = base64.b64decode(connection.as_data(answer)["file"]["content"])
    return [bool(english_in(page.extract_text(), NAMES)) for page in PdfReader(io.BytesIO(content)).pages]


def test_one_report_is_read_in_each_language_in_turn(room, false):
    room.refresh()
    report = room.report()
    before = report.html()
    with reading(false):
        pages = [report.html(), report.page_of(report.members[0], room.pupils[0].progress.attempts)]
    assert [english_in(words_of(each), NAMES) for each in pages] == [[], []]
    assert '<html lang="he" dir="rtl">' in pages[0]
    assert '<table class="map" dir="ltr">' in pages[0]
    assert report.html() == before


def test_a_spreadsheet_is_translated_and_the_rows_for_python_are_not(room, false):
    room.refresh()
    with reading(false):
        sheet = openpyxl.load_workbook(io.BytesIO(room.report().as_file("xlsx"))).active
        row = as_dicts(room.report().rows())[0]
    cells = " ".join(str(cell or "") for each in sheet.values for cell in each)
    assert (english_in(cells), sheet.sheet_view.rightToLeft) == (NAMES, True)
    assert not re.search("[\u2066-\u2069]", cells)
    assert (row["Handed in"], {type(each) for each in (*row, row["Handed in"])}) == ("yes", {str})


def test_a_problem_that_was_cached_is_still_told_in_any_language(room, false):
    with room.pupils[0].progress.path.open("a") as file:
        file.write("{cut\n")
    tsq.Classroom(room.folder).report()
    (problem,) = tsq.Classroom(room.folder).report().problems
    assert falsified("unreadable") in shown(problem, false)


def test_a_title_of_ours_is_translated_and_a_teachers_is_not(false):
    ours, theirs = (Task(kind="puzzles", title=each) for each in (in_english(FACTS_TO_LEARN), "Friday"))
    assert (english_in(shown(ours.name, false)), shown(theirs.name, false)) == ([], "Friday")


@shapes_text
def test_each_pupils_pages_are_in_their_own_language_and_the_key_in_the_teachers(room, false):
    ann, bob, _ = room.pupils
    room.support(Support(language=false.code), pupil=ann)
    bob.progress.add(Mark, what="language", text=f"{false.code}/")
    assert are_in_english(room, kind="facts") == [False, False, True, True]
    assert are_in_english(room, kind="families") == [False, False, True]
    assert are_in_english(room, kind="certificates", language="en") == [True] * 3
    room.choose("language", false.code)
    room.support(Support(language="en"), pupil=bob)
    assert are_in_english(room, kind="certificates") == [False, True, False]


def test_a_language_that_would_print_backwards_is_refused(monkeypatch, tmp_path, false):
    monkeypatch.setattr(matplotlib, "__version_info__", (3, 10, 8))
    with pytest.raises(SettingError, match=r"3\.11"):
        tsq.worksheet(tmp_path / "a.pdf", facts=True, language=false.code)
    assert not [*tmp_path.iterdir()]


def test_a_table_is_mirrored_with_its_lines_unless_it_is_of_numbers(false):
    with reading(false):
        words = grid([["a", "b", "c"]], [1, 2, 3], ("BOX", (0, 0), (1, 0), 1, "black"))
        numbers = grid([["1", "2"]], [1, 2], mirrors=False)
    assert (words._cellvalues, words._argW) == ([["c", "b", "a"]], [3, 2, 1])
    assert (words._linecmds[0][1:3], numbers._cellvalues) == (((1, 0), (2, 0)), [["1", "2"]])


def test_a_sum_keeps_its_direction_when_a_line_is_broken(false):
    text = "אב \u206612 + 34\u2069 גד"
    with reading(false):
        whole, broken = (wrapped(text, room, len) for room in (9, 6))
    assert whole[1] == "\u2067\u206612 + 34\u2069\u2069"
    assert [re.findall("\u2066([^\u2069]*)\u2069", each) for each in broken] == [["12"], ["+ 34"], []]


def test_a_plot_has_no_english_and_its_axes_are_not_mirrored(room, false):
    with reading(false):
        figure = record_plots.figure("all", room.pupils[0].progress.attempts, [])
    assert english_in(words_of(re.sub(r"(?s)<metadata.*</metadata>", "", game_plots.to_svg(figure)))) == []
    assert not any(axes.xaxis_inverted() for axes in figure.axes)
