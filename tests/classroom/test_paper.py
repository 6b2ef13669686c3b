"""Whatever is printed fits on its page, in any script."""

import matplotlib
import pytest
from pypdf import PdfReader

import tsq_widgets as tsq
from tsq_widgets import pictures

BEH = "\u0628"


def printed(folder, **settings):
    tsq.worksheet(folder / "a.pdf", **settings)
    return PdfReader(folder / "a.pdf").pages


def words(page):
    return " ".join(page.extract_text().split())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("facts", [False, True])
def test_each_pupils_sheet_is_one_page_and_the_key_names_them(tmp_path, paper, facts):
    names = ["Жираф", "<b>Long</b> & longer " + "Otter" * 3]
    *sheets, key = printed(tmp_path, tables=[7], seed=1, paper=paper, facts=facts, class_list=names)
    for name, sheet in zip(names, sheets, strict=True):
        assert name in words(sheet)
        assert name in words(key)


def test_many_questions_run_on_and_each_page_has_the_name(tmp_path):
    asked = [f"{number} + 1000" for number in range(1, 61)]
    *sheets, key = printed(tmp_path, questions=asked, class_list=["Wren"])
    assert ["Wren" in words(each) for each in sheets] == [True] * 3
    assert all(f"{each} =" in " ".join(map(words, sheets)) for each in asked)
    assert "60) 1060" in words(key)


def test_a_question_taller_than_a_page_is_shrunk_and_not_cut(tmp_path):
    tall = tsq.Question("Far " * 95, choices=["First", "Last"], answer="Last", picture=[pictures.town()] * 6)
    sheet, _ = printed(tmp_path, questions=[tall])
    assert (words(sheet).count("Far"), "Last" in words(sheet)) == (95, True)


def test_a_class_with_the_same_questions_has_one_key(tmp_path):
    *sheets, key = printed(tmp_path, questions=["7 x 8"], class_list=["Red", "Blue", "Red"])
    assert (len(sheets), words(key).count("56")) == (3, 1)


@pytest.mark.skipif(matplotlib.__version_info__ < (3, 11), reason="It cannot shape Arabic.")
def test_arabic_letters_are_joined(tmp_path):
    def width(name):
        sheet, _ = printed(tmp_path, questions=["7 x 8"], class_list=[name])
        across = [float(numbers[-2]) for numbers, step in sheet.get_contents().operations if step == b"c"]
        return max(across) - min(across)

    # Alone, this letter is a wide bowl. Inside a word it is a narrow tooth.
    assert 1.5 * width(BEH) < width(BEH * 6) < 4 * width(BEH)


def test_a_question_that_no_font_can_print_is_reported(tmp_path):
    unprintable = tsq.Question("Pick one.", choices=["A", "\U0010fffd"], answer="A")
    with pytest.warns(UserWarning, match="Question 2"):
        printed(tmp_path, questions=["7 x 8", unprintable])


def test_a_name_that_would_print_backwards_is_left_blank_with_a_warning(monkeypatch, tmp_path):
    monkeypatch.setattr(matplotlib, "__version_info__", (3, 10, 0))
    with pytest.warns(UserWarning, match="sheet 1 can't be printed rightly"):
        tsq.worksheet(tmp_path / "sheets.pdf", class_list=["שועל"])
