"""A teacher's questions: how they are read, marked and recorded, and what is said of a bad one."""

import random

import pypdf
import pytest

import tsq_widgets as tsq
from tests.widgets.helpers import ask, exported, message, state
from tsq_widgets.course.page_sets import PageSet


def answered(question, *answers, record=None):
    puzzles = tsq.Puzzles([question], progress=record or tsq.Progress())
    for each in answers:
        ask(puzzles, "give", text=each)
    return puzzles


@pytest.mark.parametrize(
    ("question", "right"),
    [
        *[(each, "56") for each in ("7 x 8", "7×8=", "7 * 8 = ?", "? = 7 x 8", "7 times 8?", "? ÷ 7 = 8")],
        *[(each, "6") for each in ("7 x ? = 42", "42 = □ × 7", "__ + 1 = 7", "42 / ? = 7", "3 + 5 = ? + 2")],
        ("56 ÷ 7", "8"),
        ("√? = 7", "49"),
        ("?² = 49", "7"),
        ("?² = 49", "−7"),
        ("2^? = 8", "3"),
        ("(? + 1) x 3 = 12", "3"),
        ("3 - 5", "−2"),
        ("7 ÷ 2", "3.5"),
        ("7 ÷ 2", "14/4"),
        ("0.5 x ? = 2", "4"),
        ("0 x 7", "0"),
    ],
)
def test_a_right_answer_wins_its_star_and_its_neighbour_does_not(question, right):
    assert state(answered(question, right))["stars"] == [True]
    assert state(answered(question, right + "1"))["stars"] == [False]


def test_a_missing_number_is_right_exactly_when_it_makes_the_line_true():
    chance = random.Random(1)
    for _ in range(60):
        a, b, c = (chance.randint(1, 9) for _ in range(3))
        form = chance.choice(["? + {b} * {c}", "{b} * (? - {c})", "{b} - ?", "? * {b} + {c}"]).format(
            b=b, c=c
        )
        puzzles = tsq.Puzzles([f"{form} = {eval(form.replace('?', str(a)))}"], progress=tsq.Progress())
        ask(puzzles, "give", text=str(a + chance.randint(1, 5)))
        assert state(puzzles)["stars"] == [False]
        ask(puzzles, "give", text=str(a))
        assert state(puzzles)["stars"] == [True]


@pytest.mark.parametrize(
    ("question", "why"),
    [
        ("7 x", "I need a number"),
        ("seven hats", "hats"),
        (tsq.Question("7 x 8 = 56"), "nothing to find"),
        ("0 x ? = 5", "no answer"),
        ("√? = -3", "no answer"),
        ("? ÷ 0 = 1", "no answer"),
        ("7 ÷ 0", "no value"),
        ("0 x ? = 0", "many answers"),
        ("(? - 5)² = 4", "several answers: 7 and 3"),
        (tsq.Question("? x ? = 36"), "several"),
        ("√2", "not a whole number"),
        ("?^99 = 1", "too many powers"),
        ("9^9^9", "no value"),
        (56, "quotation marks"),
        (tsq.Question("Hats?", "7 x 6", answer=40), "7 × 6 = 42"),
        (tsq.Question("Pick", choices=[1, 2], answer=3), "not one of its choices"),
        (tsq.Question("2 x 3", choices=[6, "12/2"]), "one right choice"),
        (tsq.Question(dice=[1, 1], target=56), "no way to make 56"),
        (tsq.Question(dice=[7, 8]), "both dice and a target"),
        (tsq.Question("7 x 8", use_all=True), "has no use_all"),
        (tsq.Question("x" * 401, "7 x 8"), "400"),
        (tsq.Question("7 x 8", picture="dots"), "picture"),
    ],
)
def test_a_bad_question_says_which_one_and_why(question, why):
    with pytest.raises(ValueError, match=f"^Question 2, .*({why})"):
        tsq.Puzzles(["1 + 1", question])


def test_a_misspelt_keyword_and_too_many_questions_are_refused():
    with pytest.raises(TypeError, match="Did you mean 'hint'"):
        tsq.Question("7 x 8", hnit="")
    with pytest.raises(ValueError, match="1 to 200 questions"):
        tsq.Puzzles(["7 x 8"] * 201)


def test_a_wrong_missing_number_is_told_only_what_is_true_of_it():
    assert message(answered("7 x ? = 42", "5")).startswith("Not yet. 7 × 5 makes 35, not 42.")
    assert "3 + 4 makes 7, but 7 + 2 makes 9" in message(answered("3 + 4 = ? + 2", "7"))


def test_divisions_and_missing_numbers_are_facts_of_their_own(calendar, tmp_path):
    record = tsq.Progress(tmp_path / "otter.tsq.jsonl", "Otter")
    answered("56 ÷ 7", "8", record=record)
    answered("6 x ? = 42", "8", record=record)
    calendar.next_day()
    answered("7 x ? = 56", "8", record=record)
    assert (record.divisions, record.facts[7, 8]) == ({(7, 8): "known", (6, 7): "missed"}, "used")
    report = tsq.ClassReport(tmp_path)
    assert (",1,1,42÷6," in exported(report, "csv"), "42÷6" in state(report)["html"]) == (
        True,
        True,
    )


def test_a_miss_in_words_blames_no_fact_and_the_sum_is_not_shown():
    record, question = tsq.Progress(pupil="Otter"), tsq.Question("Seven Zombies have six hats each.", "7 x 6")
    puzzles = answered(question, "13", record=record)
    assert ("7 × 6" in str(state(puzzles)), record.facts, record.attempts[0].mistake) == (False, {}, None)
    ask(puzzles, "give", text="42")
    assert message(puzzles) == "Yes! 7 × 6 = 42"


def test_every_die_is_asked_for_without_calling_a_true_answer_wrong():
    puzzles = answered(tsq.Question(dice=[7, 3, 5, 1], target=56, use_all=True), "7 x (3 + 5)")
    assert (state(puzzles)["stars"], message(puzzles).startswith("That makes 56!")) == ([False], True)
    ask(puzzles, "give", text="7 x (3 + 5) x 1")
    assert state(puzzles)["stars"] == [True]


def test_a_star_stays_with_its_question_when_the_list_is_changed():
    record = tsq.Progress(pupil="Otter")
    answered("7 x 8", "56", record=record)
    changed = ["7 x 9", tsq.Question("7x8", hint="Double 28.")]
    assert state(tsq.Puzzles(changed, progress=record))["stars"] == [False, True]
    assert state(tsq.Puzzles(changed, "Another set", progress=record))["stars"] == [False, False]


@pytest.mark.parametrize(("mode", "sign"), [("divisions", "÷ 7"), ("missing", "?")])
def test_practice_brings_a_missed_division_back(mode, sign):
    record, asked = tsq.Progress(pupil="Otter"), []
    practice = tsq.Practice(record, mode=mode, tables=[7], seed=1)
    while question := practice._activity.round.question:
        ask(practice, "give", text=str(question.skill.b + (not asked)))
        assert (sign in question.kind.wording, state(practice)["feedback"]["tone"]) == (
            True,
            "hit" if asked else "miss",
        )
        asked.append(question.skill.fact)
        ask(practice, "next")
    assert (asked[0] in asked[1:5], record.divisions[asked[0]]) == (True, "missed")


def test_puzzles_and_facts_print_with_a_key(tmp_path):
    words = tsq.Question("Six hats cost $7 and $8?", "6 x 7")
    tsq.worksheet(
        path := tmp_path / "a.pdf", questions=tsq.Puzzles(["56 ÷ 7", words, *["7 x ? = 63"] * 60], "Sevens")
    )
    first, *_, key = (" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages)
    assert [each in first for each in ("Sevens", "56 ÷ 7 = ____", "$7 and $8", "42")] == [
        True,
        True,
        True,
        False,
    ]
    assert ("1) 8 2) $42 3) 9" in key, "62) 9" in key) == (True, True)
    tsq.worksheet(path, facts=True, tables=[7], seed=1)
    sheet = pypdf.PdfReader(path).pages[0].extract_text()
    assert (sheet.count("____"), sheet.count("÷ 7")) == (24, 10)


def test_stories_with_one_answer_in_two_sets_with_no_title_have_a_star_each():
    def star(story):
        return PageSet.of("Puzzles", [tsq.Question(story, answer=12)], "questions").names

    apples = star("There are 3 bags of 4 apples. How many apples?")
    assert apples == star("How many pears are in 3 bags, with 4 in each?")
    assert apples != star("Red has 20 cards and loses 8. How many are left?")
