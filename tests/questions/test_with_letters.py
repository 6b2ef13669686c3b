"""Questions with letters, from a typed line or from Python."""

import pypdf
import pytest
import sympy
from sympy.abc import a, b, m, n, x

import tsq_widgets as tsq
from tests.widgets.helpers import ask, state

# Each has a line, what the pupil is asked, answers that hit, and answers that miss.
LINES = [
    ("Expand (n+1)^2", "Expand (n + 1)².", "n²+2n+1|1+N^2+2N", "n²+1|(n+1)(n+1)"),
    ("1. Multiply out the brackets: 3(a + 2) = 3a + 6", "Expand 3(a + 2).", "6+3a", "3a+2"),
    ("Expand and simplify (x+2)(x+3).", "Expand and simplify (x + 2)(x + 3).", "x²+5x+6", "x²+2x+3x+6"),
    ("Factorize fully 4n + 8", "Factorise 4n + 8.", "4(2+n)", "2(2n+4)|4(n+8)"),
    ("Factorise 9 - r^2", "Factorise 9 − r².", "(3-r)(3+r)", "(r-3)(r+3)"),
    ("Simplify 2a + 3b - a =", "Simplify 2a + 3b − a.", "a+3b", "4ab|2a+3b-a"),
    ("Simplify 3 x n x n", "Simplify 3 × n × n.", "3n²", "6n"),
    ("2x + 3 = 11", "Solve 2x + 3 = 11.", "4|x = 4|2x=8; x=4", "7|2x=8"),
    ("Solve for y: 3y - 2 = y + 7", "Solve 3y − 2 = y + 7.", "4.5|9/2", "4"),
    ("5m - 3 = 12. Find m.", "Solve 5m − 3 = 12.", "3", "15"),
    ("Solve 4x = 2. x = 0.5", "Solve 4x = 2.", "1/2", "2"),
    ("Expand 2(a+1). Answer: 2a+2", "Expand 2(a + 1).", "2+2a", "2(a+1)"),
    ("Twice n is 8. What is n? n = 4", "What is n?", "n=4", "8"),
    ("3p = 12", "Solve 3p = 12.", "4", "36"),
    ("I double n and get 14. What is n? 2n = 14", "I double n and get 14. What is n? 2n = 14", "7", "28"),
    (
        "? + ? = 10",
        "fits ? + ? = 10.",
        "3, 7|3,7|3 7|5 and 5|3+7=10|(12, -2)|2.5, 7.5|10=1+9",
        "3, 6|3-7|3+6=10",
    ),
    ("? + ? = 1000", "? + ? = 1000", "400, 600|1,999", "1, 2"),
    ("□ x □ = 24", "fits ? × ? = 24.", "4x6|3, 8", "4, 5"),
    ("2a + b = 10", "fits 2a + b = 10.", "a=3, b=4|b=4 a=3|3, 4|2x3+4=10", "4, 3"),
    (
        "Find two pairs: y - x = 3",
        "Find 2 different",
        "4,1;5,2|(4, 1), (5, 2)|x=1 y=4, x=2 y=5",
        "4,1|4,1;4,1|4,1;2,5",
    ),
    ("3n + 2 when n = 4", "What is 3n + 2 when n = 4?", "14|3x4+2=14", "36|18"),
    ("If a = -2 and b = 1.5, what is the value of a^2 + 2b?", "a = −2 and b = 1.5?", "7", "-1"),
    ("Substitute x = 3 into x/2", "What is x/2 when x = 3?", "1.5|3/2", "6"),
    ("3, 5, 7, 9, ...", "What comes next? 3, 5, 7, 9, …", "11", "10"),
    ("1, 2, 4, 8, ...", "What comes next? 1, 2, 4, 8, …", "16", "12"),
    ("What comes next? 1, 4, 9, 16", "1, 4, 9, 16", "25", "23"),
    ("Continue the sequence: 8, 4, 2, 1, ?", "8, 4, 2, 1", "1/2|0.5", "0"),
    ("0.5, 0.2, -0.1, __", "0.5, 0.2, −0.1", "-0.4", "0.4"),
    (
        "Find the nth term of 3, 5, 7, 9",
        "term n? 3, 5, 7, 9",
        "2n+1|3+2(n-1)|nth term = 2xn+1|2n+1+(n-1)(n-2)(n-3)(n-4)",
        "n+2",
    ),
    ("2, 5, 10, 17, ... What is the rule?", "term n? 2, 5, 10, 17", "n²+1", "3n-1"),
    ("Write 40 as a^2 - b^2", "Write 40 in the form a² − b².", "7²-3²|11^2-9^2", "5x8|6²-4²"),
    ("Write 15 as a difference of two squares.", "Write 15 in the form a² − b².", "4²-1²", "16-1"),
    ("Write 60 as a product of primes", "Write 60 as a product of primes.", "2²x3x5", "4x15"),
    ("A square has side n. What is its perimeter? 4n", "What is its perimeter?", "n+n+n+n", "n²"),
]


@pytest.mark.parametrize(("line", "shown", "right", "wrong"), LINES, ids=[each[0] for each in LINES])
def test_a_typed_line_is_asked_marked_and_stored(line, shown, right, wrong):
    (question,) = tsq.read_questions(line)
    again = eval(repr(question), {"Question": tsq.Question})
    assert shown in str(question)
    assert again.id == question.id
    assert question.answer in question.hints()[-1].text
    assert {*question.answer} <= {*question.kind.controls.keys, *"0123456789 "}
    for texts, status in ((f"{right}|{question.answer}", "hit"), (wrong, "miss")):
        for text in texts.split("|"):
            verdict = question.check(text)
            assert (verdict.status, again.check(verdict.text).status) == (status, status), text


@pytest.mark.parametrize(
    "line", ["Solve 2x = 8. x = 4", "Twice n is 8. What is n? n = 4", "Expand 2(a+2). 2a+4"]
)
def test_an_answer_at_the_end_of_a_line_is_hidden(line):
    assert "4" not in str(tsq.read_questions(line)[0])


def test_a_worksheet_prints_each_question_and_its_key(tmp_path):
    questions = tsq.read_questions("\n".join(each[0] for each in LINES))
    tsq.worksheet(tmp_path / "letters.pdf", questions=questions)
    printed = "".join(
        "".join(page.extract_text() for page in pypdf.PdfReader(tmp_path / "letters.pdf").pages).split()
    )
    wanted = [text for each in questions for text in (each.text, each.answer)]
    assert [text for text in wanted if "".join(text.split()) not in printed] == []


def test_the_class_report_counts_a_mistake_with_letters(tmp_path):
    (pupil,) = tsq.Classroom(tmp_path / "4a").add(["Red"])
    for times in range(2, 7):
        pupil.progress.record(tsq.Question(expand=f"{times}(a+2)").check(f"{times}a+2"))
    tsq.ClassReport(tmp_path / "4a").save(tmp_path / "class.html")
    assert "A bracket half multiplied" in (tmp_path / "class.html").read_text("utf-8")


def test_a_heading_applies_to_the_expressions_below_it():
    found = tsq.read_questions("Expand:\na) 3(a+2)\nb) n(n-1)\nFactorise these\n2x+6\n7 x 8")
    assert [each.answer for each in found] == ["3a + 6", "n² − n", "2(x + 3)", "56"]


def test_units_times_signs_and_choices_are_not_taken_for_letters():
    found = tsq.read_questions(
        "5m + 2m = 7m\n7 x 8 = 56\nExpand 3(a+2): a) 3a+6* b) 3a+2\n"
        "What is next: 2, 4, 6? 8\nSimplify the fraction 6/8. 3/4"
    )
    assert [each.answer for each in found] == ["7 m", "56", "3a+6", "8", "3/4"]
    with pytest.raises(ValueError, match="yes"):
        tsq.Question("Is 7 odd?", answer="yes").check("yes")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Expand 3(a+2", "never closes"),
        ("Expand 3(a+2) = 3a+2", "does not hit"),
        ("Expand (a+b)^99", "too high a power"),
        ("Solve x + 1 = x", "No whole number"),
        ("Solve x^2 + 6 = 5x", "several answers: 3 and 2"),
        ("2p + 3 = 5", "Solve"),
        ("1, 2, 5, ...", "no one rule"),
        ("nth term: 2, 4, 8, 16", "no rule"),
        ("Write 6 as a^2 - b^2", "no way"),
        ("a + b when a = 1", "one number for each"),
    ],
)
def test_a_line_with_no_one_answer_is_refused_with_the_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        tsq.read_questions(line)


@pytest.mark.parametrize(
    ("objects", "texts", "answer"),
    [
        ({"expand": (n + 1) ** 2}, {"expand": "(N+1)^2"}, n**2 + 2 * n + 1),
        ({"factorise": n**2 - 9}, {"factorise": "n²-9"}, (n + 3) * (n - 3)),
        (
            {"answer": 40, "form": a**2 - b**2},
            {"answer": "40", "form": "a^2-b^2"},
            sympy.sympify("7**2-3**2", evaluate=False),
        ),
        ({"solve": sympy.Eq(2 * x + 3, 11)}, {"solve": "2x+3=11"}, sympy.Eq(x, 4)),
        ({"pairs": sympy.Eq(a + b, 10)}, {"pairs": "a+b=10"}, sympy.Tuple(3, 7)),
        (
            {"substitute": x / 2, "where": {x: 3}},
            {"substitute": "x/2", "where": {"x": "3"}},
            sympy.Rational(3, 2),
        ),
        ({"nth_term": range(3, 10, 2)}, {"nth_term": ["3", "5", "7", "9"]}, 2 * n + 1),
        ({"dice": [7, 8], "target": 56}, {"dice": [8, 7], "target": 56}, sympy.Mul(7, 8, evaluate=False)),
    ],
)
def test_sympy_or_text_with_any_words_is_one_question(objects, texts, answer):
    question, worded = tsq.Question(**objects), tsq.Question("Try this one.", **texts)
    assert question.id == worded.id
    assert worded.check(question.check(answer).text)
    assert question.check(answer)


def test_an_answer_that_words_ask_for_is_never_given_away():
    question = tsq.Question("How many legs have m starfish?", answer=5 * m)
    stored = eval(repr(question), {"Question": tsq.Question})
    assert stored.check("m+4m")
    assert stored.check("m+5").message == "Try m = 3. Yours makes 8, and it should make 15."
    assert tsq.Question("What is one more than 4n?", answer="4n + 1").check("1+4n")


def test_a_mistake_with_letters_is_recorded_and_a_right_answer_avoids_it():
    record, question = tsq.Progress(), tsq.Question(expand="3(a+2)")
    for text in ("3a+2", "3a+6"):
        record.record(question.check(text))
    wrong, right = record.lines[-2:]
    assert (wrong.text, wrong.mistake) == ("3a+2", "half-multiplied")
    assert "half-multiplied" in right.avoided


def test_a_page_offers_the_letters_and_shows_how_it_read_a_miss():
    puzzles = tsq.Puzzles([tsq.Question(nth_term=[3, 5, 7])])
    assert state(puzzles)["page"]["keys"] == "n+−()²="
    ask(puzzles, "give", text="nx3")
    told = state(puzzles)["feedback"]
    assert (told["reading"], told["message"]) == ("n × 3", "Try n = 2. Your rule makes 6, but term 2 is 5.")
