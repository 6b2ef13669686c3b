"""What the lessons say is true, and each can be finished."""

import json
import re
from collections import Counter

import pytest
import sympy

import tsq_widgets as tsq
from tests.course.key import KEY
from tests.widgets.helpers import ask, message, state
from tsq_widgets.classroom.reports import lesson_notes
from tsq_widgets.course import catalogue
from tsq_widgets.maths.mistakes.kinds import CODES
from tsq_widgets.questions.pictures.rows import LineRow

LESSONS = list(catalogue.shipped().values())
EQUATION = re.compile(r"[(√]*\d[\d()²√ +−×÷]*(?: = [(√]*\d(?:[\d()²√ +−×÷]*[\d)²])?)+")
NOT_STATED = re.compile(r"[^.]*\?[^.]*=.*|\dn [^.]*=.*")  # A missing number or a letter makes it a question.
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda each: each.name)


def test_every_notebook_that_ships_is_read():
    numbers = sorted({int(path.name[:2]) for path in catalogue.SHIPPED.glob("[0-9]*.ipynb")})
    assert [each.number for each in LESSONS] == numbers
    assert catalogue.in_folder(catalogue.SHIPPED).problems == []


def sentences(page):
    yield page.text
    yield from (row.text for row in page.picture if isinstance(row, LineRow))
    yield from (getattr(page.settings, name, None) or "" for name in ("why", "hint"))
    yield from replies(page).values()


def replies(page):
    return (page.settings.slips or page.settings.replies or {}) if isinstance(page, tsq.Question) else {}


def sum_of(page):
    written = getattr(page.kind, "written", None)
    return written.solved.text if written and not written.is_lone_number else None


def test_every_sum_that_a_lesson_states_is_true():
    # A page to talk about, or to choose on, may show a mistake on purpose.
    shown = [page for each in LESSONS for page in each.pages() if page not in each.pages("talk")]
    prose = [
        "".join(cell["source"])
        for path in catalogue.SHIPPED.glob("*.ipynb")
        for cell in json.loads(path.read_bytes())["cells"]
        if cell["cell_type"] == "markdown"
    ]
    texts = [*prose, *(text for page in shown for text in sentences(page))]
    stated = [each for text in texts for each in EQUATION.findall(NOT_STATED.sub("", text))]
    assert len(stated) > 40
    assert [each for each in stated if len({tsq.evaluate(side) for side in each.split("=")}) > 1] == []


@each_lesson
def test_a_lesson_has_every_part_in_short_sentences(lesson):
    minutes = lesson.opening.notes.minutes
    assert 20 <= sum(minutes.values()) <= 40
    # Only a notebook has the Python, so its headings are timed but have no widget.
    assert {each for each in minutes if "Python" not in each} == {part.heading for part in lesson.parts}
    guess = lesson.pages("prediction")[0]
    assert isinstance(guess, tsq.Guess)
    assert guess.answer in guess.settings.choices
    assert len(lesson_notes.sections(lesson)) == 8
    text = " ".join(f"{each}." for each in [*lesson.opening.goals, *(page.text for page in lesson.pages())])
    assert max(len(re.findall(r"[A-Za-z']+", each)) for each in re.split("[.?!]", text)) <= 16


@each_lesson
def test_each_answer_agrees_with_one_worked_out_afresh(lesson):
    keyed = [page.answer for page in lesson.pages("puzzles") if not (sum_of(page) or page.settings.dice)]
    assert keyed == [str(answer).replace("-", "−") for answer in KEY.get(lesson.name, [])]
    for page in filter(sum_of, lesson.pages("puzzles")):
        filled = (
            sum_of(page).replace("?", page.answer)
            if "?" in sum_of(page)
            else f"{sum_of(page)} = {page.answer}"
        )
        assert len({sympy.sympify(as_python(side)) for side in filled.split("=")}) == 1
    for page in (page for page in lesson.pages("puzzles") if page.settings.dice):
        ways = [way.split(" = ")[0] for way in page.answer.split(", ")]
        assert sorted(sympy.sympify(as_python(way)) for way in ways) == sorted(page.settings.target)
        assert Counter(map(int, re.findall("[0-9]+", " ".join(ways)))) <= Counter(page.settings.dice)


def as_python(sum_):
    signs = {"×": "*", "÷": "/", "−": "-", "²": "**2", "√": "sqrt"}
    return re.sub(r"√(\d+)", r"√(\1)", sum_).translate(str.maketrans(signs))


def solve(part, page):
    if page.settings.dice:
        for way in page.kind.ways:
            ask(part, "give", text=str(way))
    elif page.settings.choices:
        ask(part, "choose", choice=page.answer)
    elif page.settings.square:
        ask(part, "find", square=page.settings.square)
    else:
        ask(part, "give", text=page.answer)


@each_lesson
def test_the_answers_in_the_notes_win_every_star(lesson):
    part = tsq.Puzzles(lesson.pages("puzzles"))
    assert state(part)["stars"] == [False] * len(lesson.pages("puzzles"))
    for page in lesson.pages("puzzles"):
        ask(part, "hint")
        solve(part, page)
        ask(part, "step", forward=True)
    assert all(state(part)["stars"])


@each_lesson
def test_stars_last_and_each_answer_is_recorded_once(lesson):
    record = tsq.Progress(pupil="Otter")
    for _ in range(2):
        part = tsq.Puzzles(lesson.pages("puzzles"), progress=record)
        assert state(part)["stars"] == [bool(record.lines)] * len(lesson.pages("puzzles"))
        for page in lesson.pages("puzzles"):
            solve(part, page)
            ask(part, "step", forward=True)
        given = sum(len(page.settings.target or [1]) for page in lesson.pages("puzzles"))
        assert ([each.status for each in record.attempts], len(record.stars())) == (
            ["hit"] * given,
            len(lesson.pages("puzzles")),
        )


@each_lesson
def test_a_wrong_answer_wins_nothing_and_a_likely_one_is_understood(lesson):
    for page in lesson.pages("puzzles"):
        part = tsq.Puzzles([page])
        for wrong, reply in replies(page).items():
            if str(wrong) != page.answer:
                ask(part, "give", text=str(wrong))
                assert reply in message(part)
        ask(part, "give", text="9999")
        ask(part, "find", square=(-1, -1))
        assert state(part)["stars"] == [False]


def test_no_two_puzzles_that_ship_share_a_star():
    names = [
        name
        for each in LESSONS
        for part in each.parts
        if part.use.page_set
        for name in part.use.page_set.puzzles
    ]
    assert len(names) == len({*names}) > 60


def test_the_checker_explains_a_wrong_result():
    part = tsq.Puzzles(["2 + 3 × 4"])
    ask(part, "give", text="20")
    assert "left to right" in message(part)


def test_a_guess_comes_before_finding_out():
    part = tsq.Lesson("classic").prediction()
    ask(part, "step", forward=True)
    assert state(part)["at"] == 0
    ask(part, "choose", choice=state(part)["page"]["choices"][0])
    ask(part, "step", forward=True)
    ask(part, "run", times=100)
    assert sum(count for _, count in state(part)["page"]["tally"]["counts"]) == 100


@pytest.mark.parametrize("name", ["classic", "team", "cooperative"])
def test_chance_is_tried_before_any_fraction(name):
    lesson = catalogue.lesson(name)
    assert next(part.use for part in lesson.parts if part.cell == "game").settings["maths_fights"]
    for page in lesson.pages():
        if getattr(page.settings, "trial", None):
            break
        assert not re.search(r"\d/\d", " ".join(sentences(page)))


@pytest.mark.parametrize(("brains", "pows"), [(1, 0), (2, 1), (3, 0), (3, 2)])
def test_counting_a_fights_rolls_gives_the_games_odds(brains, pows):
    trial = tsq.Trial("", dice=brains, results={"Restart": lambda *faces: max(faces) + pows < 4})
    assert trial.answer.startswith(f"Restart: {tsq.fight_risk(brains=brains, pows=pows)},")


def test_one_lesson_treats_each_mistake():
    treated = [reason for each in LESSONS for reason in each.opening.notes.treats]
    assert len(treated) == len(set(treated))
    assert set(CODES) <= set(treated)
