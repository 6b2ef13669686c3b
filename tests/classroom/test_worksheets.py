import re

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import tsq_widgets as tsq
from tests.widgets.helpers import printed
from tsq_widgets import cli
from tsq_widgets.classroom.printing import contents
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.levels import strengths_in


def pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


@pytest.mark.parametrize(
    ("tables", "rules"), [((6, 7, 8), tsq.Rules()), ((2,), tsq.Rules("+-", powers=False))]
)
def test_puzzles_are_graded_and_each_answer_hits(tables, rules):
    sheet = contents.dice_sheet("", Chance(3, "worksheet", 0), strengths_in(tables), rules)
    assert list(sheet.stars) == list(contents.GRADES)
    for question in sheet.questions:
        dice, (target,), _ = question.kind.controls
        assert tsq.check(question.answer, dice, target, rules).status == "hit"
        assert any(target % table == 0 for table in tables)


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("Letter", 612)])
def test_the_command_writes_a_sheet_and_its_key_the_same_each_time(tmp_path, paper, width):
    for name in ("a.pdf", "b.pdf"):
        words = [
            "worksheet",
            "--tables",
            "6,7,8",
            "--seed",
            "3",
            "--paper",
            paper,
            "--out",
            str(tmp_path / name),
        ]
        assert CliRunner().invoke(cli.main, words).exit_code == 0
    sheet, key = pages(tmp_path / "a.pdf")
    assert ("=" in sheet, key.count("="), pages(tmp_path / "b.pdf")) == (False, 10, [sheet, key])
    assert round(PdfReader(tmp_path / "a.pdf").pages[0].mediabox.width) == width


def test_each_pupil_gets_their_own_tables_and_their_name_as_text(tmp_path):
    (tmp_path / "class.csv").write_text("Name,Tables\n$x^2$ Zoë,11\nBlue,\n", encoding="utf-8")
    tsq.worksheet(tmp_path / "a.pdf", tables=[7], seed=1, class_list=tmp_path / "class.csv")
    first, second, key = pages(tmp_path / "a.pdf")
    assert ("$x^2$ Zoë" in first, "Blue" in second) == (True, True)
    targets = list(map(int, re.findall(r"= (\d+)", key)))
    assert [each % 11 for each in targets[:10]] + [each % 7 for each in targets[10:]] == [0] * 20


def test_a_name_that_no_font_can_print_is_reported(tmp_path):
    with pytest.warns(UserWarning, match="sheet 1"):
        tsq.worksheet(tmp_path / "a.pdf", tables=[2], class_list=["\U0010fffd\U000e0fff"])


def test_the_deck_has_a_card_for_each_strength(tmp_path):
    tsq.worksheet(tmp_path / "deck.pdf", tables=[12], cards=True)
    first, second = pages(tmp_path / "deck.pdf")
    assert ("108" in first, "144" in second) == (True, True)


@pytest.mark.parametrize(
    ("name", "settings", "named"),
    [
        ("a.pdf", {"paper": "a3"}, "paper"),
        ("a.pdf", {"tables": [13]}, "tables"),
        ("a.csv", {}, r"\.pdf"),
        ("no/a.pdf", {"tables": [2]}, "Can't save"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, name, settings, named):
    with pytest.raises(ValueError, match=named):
        tsq.worksheet(tmp_path / name, **settings)


@pytest.mark.parametrize("cards", [False, True])
def test_printing_at_the_adding_level_goes_up_to_twenty(cards):
    text = " ".join(printed(tsq.SetWork(), "cards" if cards else "dice", level="adding")[0])
    assert 10 < max(map(int, re.findall(r"\d+", text))) <= 20
