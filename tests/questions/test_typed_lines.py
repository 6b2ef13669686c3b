"""Questions as teachers type them, and answers as children do."""

import random

import pytest

import tsq_widgets as tsq
from tsq_widgets.course.page_sets import PageSet

# Each has a line, something that the pupil must be shown, answers that hit, and answers that must not.
LINES = [
    ("Work out: 54 / 6", "54 ÷ 6", ["9"], ["6", "54/6"]),
    ("Calculate 12 x 12.", "12 × 12", ["144"], ["24"]),
    ("Solve: 81 ÷ 9 =", "81 ÷ 9", ["9"], ["8"]),
    ("Find the missing number: 6 x ? = 42", "6 × ? = 42", ["7", "6 x 7 = 42"], ["36", "6 x 8 = 42"]),
    ("Fill in the gap. 7 x __ = 42", "42", ["6"], ["35"]),
    ("What is 9 squared?", "9", ["81"], ["18"]),
    ("What is the square root of 49?", "49", ["7"], ["24.5"]),
    ("3^3", "3", ["27"], ["9"]),
    ("Multiply 7 by 8", "Multiply 7 by 8", ["56"], ["15"]),
    ("Subtract 4 from 10", "4 from 10", ["6"], ["-6"]),
    ("- 6 x 4", "6 × 4", ["24"], ["-24"]),
    ("• 6 x 4", "6 × 4", ["24"], ["-24"]),
    ("-6 x 4", "−6", ["-24", "−24", "minus 24"], ["24"]),
    ("(2) 7 x 8", "7 × 8", ["56"], ["112"]),
    ("(2) x 7", "2", ["14"], ["7"]),
    ("Q3. 7 x 8", "7 × 8", ["56"], ["168"]),
    ("b) 7 x 8 (2 marks)", "7 × 8", ["56"], ["112"]),
    ("12\t7 x 8", "7 × 8", ["56"], ["12"]),
    ("1.5 x 2", "1.5", ["3", "3.0"], ["10"]),
    ("1,200 x 3", "1,200", ["3600", "3,600", "3 600"], ["3.6", "360"]),
    ("12 000 + 500", "12 000", ["12500"], ["512"]),
    ("2,5 x 3", "2,5", ["7.5", "7,5"], ["75"]),
    ("How many halves are in 6? 6 ÷ 1/2", "halves", ["12", "12 halves"], ["3"]),
    ("1/2 + 1/4", "1/2 + 1/4", ["3/4", "¾", "0.75", "three quarters"], ["2/6"]),
    ("2 1/2 x 3", "2 1/2", ["7 1/2", "7.5", "15/2"], ["31.5"]),
    ("3/4 of 12", "3/4 of 12", ["9"], ["16"]),
    ("A pen costs £1.25. How much do 6 cost? 1.25 x 6", "pen", ["£7.50", "7.5", "750p"], ["7.05", "£750"]),
    ("£2.50 x 4", "£2.50", ["10", "£10", "£10.00"], ["10p"]),
    ("45p + 80p", "45p", ["125", "125p", "£1.25"], ["£125"]),
    ("3 m = ? cm", "3 m", ["300", "300 cm"], ["3 m", "30"]),
    ("7 cm x 8", "7 cm", ["56", "56cm"], ["56 kg"]),
    ("20% of 50", "20% of 50", ["10"], ["1000"]),
    ("What is 25 per cent of 80?", "80", ["20"], ["2000"]),
    ("half of 12", "half of 12", ["6"], ["24"]),
    ("Halve 9", "9", ["4.5", "4½", "four and a half"], ["18", "4"]),
    ("double 7", "ouble 7", ["14"], ["49"]),
    ("7 x 11", "7 × 11", ["77.0", " 77 ", "= 77", "seventy-seven", "It is 77."], ["770", "-77", "7 x 11"]),
    ("10 x 10", "10 × 10", ["10x10=100", "100 = 10 x 10"], ["1010100", "10x10=20"]),
    ("5 x 2", "5 × 2", ["ten", "１０"], ["1/0", ""]),
    ("8 x 6", "8 × 6", ["48 zombies", "8x6=48 zombies"], ["84 zombies"]),
    ("25 ÷ 6", "25 ÷ 6", ["4 r 1", "4r1", "4 remainder 1", "4 1/6", "25/6"], ["4", "3 r 7", "4.1", "4 r 2"]),
    ("7 x 8 = 56", "7 × 8", ["56"], ["1"]),
    ("How many legs has a spider? 8", "spider", ["8", "eight"], ["6"]),
    ("Which is in the 7 times table? 27, 35* or 47", "47", ["35"], ["27", "47", "36"]),
    ("What is 7 x 8? a) 54 b) 56 c) 64", "64", ["56"], ["54"]),
    ("Is 9 a square number? yes* / no", "no", ["Yes"], ["no"]),
    ("1. Which is odd?\na) 4\nb) 7 *\nc) 8", "8", ["7"], ["4"]),
    (
        "What is the area of a 6 cm by 4 cm card? 24 cm²",
        "card",
        ["24", "24cm2", "24 sq cm"],
        ["576", "24 cm"],
    ),
    ("4 cm x 5 cm", "4 cm × 5 cm", ["20", "20 cm²", "20 sq. cm", "2000 mm²"], ["20 cm", "20 cm³"]),
    ("2 m x 3 m x 4 m", "4 m", ["24", "24 m³"], ["24 m", "24 m²"]),
    ("A square's side is 4 cm. What is its perimeter? 4 x 4", "side", ["16", "16 cm"], ["8"]),
    ("What is the 7 in 4,725 worth? 700", "worth", ["7 hundreds", "seven hundreds"], ["7 tens", "7"]),
    ("How many tens are in 70? 7", "tens", ["7 tens", "7"], ["7 hundreds", "70 tens"]),
    ("How many days are in 3 weeks? 21", "weeks", ["twenty one", "21 days"], ["20"]),
    ("What is the volume of a 2 m cube? 8 m^3", "cube", ["8", "8 m³", "8 cubic metres"], ["512", "8 cm³"]),
    ("How many degrees are in a right angle? 90°", "angle", ["90", "90°", "90 degrees"], ["180"]),
    ("It is 3°C, and falls by 5°C. What is it now? -2°C", "falls", ["-2", "-2°C", "-2 degrees"], ["2"]),
    ("Of 24 sweets, Red eats 6. How many are left? 18 sweets", "Red", ["18", "He has 18 left"], ["24"]),
    ("How many sides has a hexagon ? 6", "hexagon", ["6"], ["8"]),
    ("3 x 4 = 2 x ?", "2 × ?", ["6"], ["12"]),
    ("29 ÷ 4 = 7 r ?", "7 r ?", ["1"], ["29/28"]),
    ("? ÷ 4 = 7 r 1", "7 r 1", ["29"], ["28"]),
    ("3/4 = ?/8", "?/8", ["6", "6/8"], ["3/4", "5/8"]),
    ("Simplify 12/18", "12/18", ["2/3", "two thirds", "12/18 = 2/3"], ["12/18", "4/6"]),
    ("What is 6/8 in its simplest form? 3/4", "6/8", ["3/4", "¾"], ["6/8", "0.75"]),
    ("Write 3/4 as a decimal", "3/4", ["0.75", ".75"], ["3/4", "75%"]),
    ("Write 35% as a decimal", "35%", ["0.35"], ["35", "35%"]),
    ("What is 0.5 as a fraction? 1/2", "0.5", ["1/2", "5/10", "a half"], ["0.5"]),
    ("Write 1/4 as a percentage", "1/4", ["25%", "25"], ["1/4"]),
    ("Write 7/4 as a mixed number.", "7/4", ["1 3/4", "1¾", "one and three quarters"], ["7/4", "1.75"]),
    ("Change 1 3/4 to an improper fraction", "1 3/4", ["7/4"], ["1 3/4"]),
    ("Write sixty in digits. 60", "sixty", ["60"], ["sixty"]),
    ("Round 4,550 to the nearest 100", "4,550", ["4600"], ["4500", "4550"]),
    ("Round 3.46 to 1 decimal place", "3.46", ["3.5"], ["3.4"]),
    ("5, 10, 15, __, 25", "15, ?, 25", ["20"], ["30"]),
    ("True or false? 6 x 7 = 42", "= 42", ["true"], ["false", "42"]),
    ("7 x 8 = 54. True or false?", "= 54", ["false"], ["true"]),
    ("True or false: 1 m = 100 cm", "100 cm", ["true"], ["false"]),
    ("Is 1/2 = 5%?", "5%", ["no"], ["yes"]),
    ("Is 9 odd? a. Yes* b. No", "No", ["yes"], ["no"]),
    ("A 24 cm² card is 6 long. How wide is it? 24 ÷ 6", "card", ["4", "4 cm"], ["6"]),
    ("Is 17 prime? Yes", "No", ["yes"], ["no"]),
    ("Make 56 with all of 7, 3, 5 and 1", "56", ["7 x (3 + 5) x 1"], ["7 x (3 + 5)", "56"]),
]


@pytest.mark.parametrize(("line", "shows", "right", "wrong"), LINES, ids=[ascii(each[0]) for each in LINES])
def test_a_line_is_asked_and_marked_as_it_was_meant(line, shows, right, wrong):
    (question,) = tsq.read_questions(f"\ufeff\n{line}\r\n")
    assert shows in str(question)
    assert [each for each in [*right, question.answer] if not question.check(each)] == []
    assert [each for each in wrong if question.check(each)] == []
    assert all(each.text for each in question.hints())
    again = eval(f"tsq.{question!r}")
    assert (again.id, str(again)) == (question.id, str(question))


@pytest.mark.parametrize(
    ("line", "answer", "said"),
    [
        ("A pen costs £1.25. How much do 6 cost? 1.25 x 6", "7.5", "£7.50"),
        ("1.25 x 6", "7.50", "7.5"),
        ("25 / 6", "4 r 1", "25 ÷ 6 = 4 r 1"),
        ("1/2 + 1/4", "0.75", "3/4"),
        ("1,200 x 3", "3600", "3,600"),
    ],
)
def test_a_right_answer_is_shown_back_in_the_form_that_was_asked(line, answer, said):
    assert tsq.read_questions(line)[0].check(answer).message.endswith(said)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("25 ÷ 6", "4.17"),
        ("7 x 8", "7 x 8"),
        ("3 m = ? cm", "3 m"),
        ("5 x 2", "1/0"),
        ("45p x 4", "1.80"),
        ("Simplify 6/8", "6/8"),
        ("What number is 7 hundreds? 700", "7 hundreds"),
        ("How many 10s are in 70? 7", "7 tens"),
        ("How many £10 notes make £70? 7", "7 tens"),
        ("Write seven hundred in digits. 700", "7 hundred"),
    ],
)
def test_an_answer_that_is_not_wrong_is_asked_about_and_is_no_miss(line, answer):
    assert tsq.read_questions(line)[0].check(answer).status == "unreadable"


@pytest.mark.parametrize(
    "text",
    [
        "1.200 x 3",
        "half of 12 + 4",
        "1.7 x 8\n2.6 x 4\n3.9 x 2",
        "25 children sit at tables of 6. How many tables are needed? 25 / 6",
        "Round 47 to the nearest ten. 47 + 0",
        "A film starts at 3:30 and lasts 45 minutes. When does it end? 4:15",
        "Pens cost p pence. What do 5 pens cost? 5p",
        "Date: 12/03/2024",
    ],
)
def test_a_line_that_can_be_read_in_two_ways_is_refused(text):
    with pytest.raises(ValueError, match=r"^Question 1, .*two ways"):
        tsq.read_questions(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("7 x 8\n7 x 8 = 54", "Question 2, .*7 × 8 = 56"),
        ("4 cm x 5 cm = 20 cm", "Check the unit"),
        ("1, 2, 4, ...", "“1, 2, 4, ...”: I found no one rule"),
        ("How many legs has a spider?", "no sum or answer"),
        ("Which is odd? 4, 7 or 8", r"Put a \*"),
        ("Use the grid method to work out 23 x 14", "End the words with a full stop"),
        ("7 x 8\n" * 201, "200 questions"),
        ("7 + " * 100_000, "1000 characters"),
    ],
    ids=range(8),
)
def test_a_bad_line_is_refused_with_its_cause(text, why):
    with pytest.raises(ValueError, match=why):
        tsq.read_questions(text)


def test_a_heading_is_passed_over_and_lettered_sums_are_questions():
    assert [each.answer for each in tsq.read_questions("Work out:\na) 7 x 8\nb) 6 x 4")] == ["56", "24"]


def test_a_heading_asks_for_each_fraction_below_it_to_be_simplified():
    first, second = tsq.read_questions("Simplify:\na) 6/8\nb) 3/4")
    assert (str(first), bool(first.check("6/8")), bool(first.check("3/4"))) == ("Simplify 6/8.", False, True)
    assert str(second) == "Simplify 3/4."


def test_a_list_of_puzzles_takes_the_lines_that_the_form_does():
    asked = PageSet.of("Mixed", ["Factorise n^2 - 9", "Which is odd? 4, 7* or 8", "- 3 + 8"], "questions")
    assert all(each.check(answer) for each, answer in zip(asked.pages, ["(n-3)(n+3)", 7, 5], strict=True))
    with pytest.raises(ValueError, match=r"^Question 2, .*two ways"):
        tsq.Puzzles(["7 x 8", "When does it end? 4:15"])


def test_words_that_stop_short_are_followed_by_their_sum():
    assert str(tsq.Question("Use 20² − 1² to work out", "19 x 21")).endswith("work out 19 × 21")


def test_no_line_or_answer_raises_anything_but_a_clear_error():
    chance = random.Random(1)
    parts = [*"0127.,/x÷+-=?()£%*|:½²√ ", " of ", " r ", "half", "cm", "p", "a) ", "Work out", " or ", "ten"]
    questions = [tsq.read_questions(line)[0] for line, *_ in LINES]
    for _ in range(1500):
        text = "".join(chance.choices(parts, k=chance.randint(1, 7)))
        assert chance.choice(questions).check(text).message
        try:
            read = tsq.read_questions(text)
        except ValueError as error:
            assert str(error).startswith("Question 1"), text  # noqa: PT017
        else:
            assert all(each.check(each.answer) and each.hints() is not None for each in read), text
