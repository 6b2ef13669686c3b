"""Verdicts, hints, questions and pictures reach a reader whole, with no English left in them."""

import base64
import csv
import dataclasses
import re
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pytest

import tsq_widgets as tsq
from tests.language.false_language import english_in, falsified
from tsq_widgets.art import sums, zombies
from tsq_widgets.art.shapes import text_width
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.language import prose
from tsq_widgets.language.languages import Language, reading
from tsq_widgets.language.sentences import Sentence, for_the_reader, joined, say, shown
from tsq_widgets.maths.mistakes.advice import advice_on, name_of
from tsq_widgets.maths.mistakes.examples import EXAMPLES
from tsq_widgets.questions import generators
from tsq_widgets.questions.pictures import pictures
from tsq_widgets.questions.skills import Skill

DATA = Path(__file__).parent.parent / "data"
DOTTED = Language("uk", decimal_mark=",", times="·", divide=":")
PICTURES = [
    pictures.zombies(56, 9, hit=[9]),
    pictures.dice(2, 3),
    pictures.arrays((1, 4), (3, 2)),
    pictures.tokens(1, 2),
    pictures.hero("astronaut", 2),
    pictures.rolls(2, lambda a, b: a == b),
    pictures.town((0, 0), (3, 0), zombies=[(1, 0)]),
    pictures.groups(3, 4),
    pictures.ten_frame(4, 3),
    *(pictures.split_array(rows, 7, start=10) for rows in (5, 9, 10, 11)),
    pictures.line(say("Do one step at a time.")),
    pictures.line(say("Try it with a number first. Then do the same to the letter.")),
]


def labels(svg):
    return [*ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def words_in(svg):
    return " ".join(re.findall(r'(?:>|aria-label=")([^<"]+)', svg))


def told(verdict, language):
    """Returns all that a verdict says, having checked that its two halves make its message."""
    whole, headline, more = (
        shown(each, language) for each in (verdict.message, verdict.headline, verdict.more)
    )
    assert re.sub("[\u2068\u2069]", "", whole) == re.sub("[\u2068\u2069]", "", f"{headline} {more}".rstrip())
    return whole + (words_in(shown(verdict.picture.svg, language)) if verdict.picture else "")


def rows_of(name):
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return [*csv.DictReader(file)]


@pytest.mark.parametrize("mistake", EXAMPLES)
def test_every_kind_of_mistake_is_explained_named_and_advised_on(false, mistake):
    text, target = EXAMPLES[mistake]
    verdict = tsq.check(text, target=target)
    assert verdict.mistake == mistake
    said = [told(verdict, false), shown(name_of(mistake), false), shown(advice_on(mistake), false)]
    assert english_in(" ".join(said)) == []


def test_verdicts_on_recorded_answers_leave_only_what_the_pupil_typed(false):
    verdicts = [
        *(
            tsq.check(row["text"], [*map(int, row["dice"].split())] or None, int(row["target"]))
            for row in rows_of("answers.csv") + rows_of("marking.csv")
            if row["target"]
        ),
        *(
            tsq.check(row["text"], target=row["target"], form=row["form"] or None)
            for row in rows_of("letters.csv")
        ),
    ]
    left = {
        each.text: english_in(told(each, false), [each.text, each.text.lower(), each.reading])
        for each in verdicts
    }
    assert {text: words for text, words in left.items() if words} == {}


def test_generated_questions_are_asked_hinted_at_and_marked_with_no_english(false):
    skills = [
        *(
            Skill(kind, a, b)
            for kind in ("fact", "division", "groups", "adding", "bond")
            for a, b in ((2, 9), (7, 8), (4, 5))
        ),
        *(Skill(kind, a, a) for kind in ("square", "root") for a in (4, 7)),
        *(Skill("steps", at, 0) for at in range(len(generators.STEPS))),
        *generators.TRAPS,
        Skill("puzzle", 2, 0),
    ]
    questions = [
        *(generators.question_on(skill, Chance(at, "test")) for at, skill in enumerate(skills)),
        *generators.votes_on_squaring(6),
        tsq.Question(expand="3(a+2)"),
        tsq.Question(factorise="12"),
        tsq.Question(solve="2x+3=11"),
        tsq.Question(pairs="? + ? = 10", how_many=2),
        tsq.Question(substitute="2a+b", where={"a": 3, "b": 4}),
        tsq.Question(sequence=[3, 5, 7]),
        tsq.Question(nth_term=[3, 5, 7]),
        tsq.Question(square=(4, 2)),
    ]
    left = {}
    for question in questions:
        kind, hints = question.kind, question.hints()
        texts = [
            *kind.lines,
            kind.worked,
            getattr(kind.controls, "label", ""),
            *(each.text for each in hints),
        ]
        said = [
            *(shown(prose.plain(each), false) for each in texts),
            *(words_in(shown(each.picture.svg, false)) for each in hints if each.picture),
            *(
                told(question.check(each), false)
                for each in (question.answer, "13", "3, 7", "1, 1", "2 r 9", "?")
            ),
        ]
        left[question.text] = english_in(" ".join(said))
    assert {text: words for text, words in left.items() if words} == {}


def test_a_stored_yes_or_no_is_shown_in_any_language_and_marked_in_english(false):
    question = tsq.Question("Is 7 odd?", choices=["Yes", "No"], answer="Yes")
    with reading(false):
        assert [*map(shown, question.kind.controls.choices)] == [falsified("Yes"), falsified("No")]
    verdict = question.check("yes")
    assert (verdict.status, verdict.text, shown(verdict.text, false)) == ("hit", "Yes", falsified("Yes"))


def test_a_remainder_is_shown_back_as_its_reader_writes_it():
    language = dataclasses.replace(
        DOTTED, in_python={"{whole} r {left_over}": ["{whole} (ост. {left_over})"]}
    )
    question = tsq.Question("7 ÷ 2")
    assert (question.answer, shown(question.answer, language)) == ("3 r 1", "3 (ост. 1)")
    assert shown(question.check("3 r 1").message, language) == "Yes! 7 : 2 = 3 (ост. 1)"


@pytest.mark.parametrize("picture", PICTURES, ids=lambda each: type(each).__name__)
def test_a_picture_has_its_readers_words_and_is_not_mirrored(false, picture):
    english, theirs = picture.shown().svg, shown(picture.shown().svg, false)
    assert english_in(words_in(theirs) + shown(picture, false)) == []
    assert ElementTree.fromstring(theirs).get("direction") == "ltr"
    assert re.findall("<(?:path|rect)[^>]*>", theirs) == re.findall("<(?:path|rect)[^>]*>", english)
    for label in labels(theirs):
        assert (label.get("direction") == "rtl") == bool(re.search("[א-ת]", label.text or ""))


def test_a_longer_label_is_made_to_fit_and_keeps_to_its_side(false):
    button = say("Do one step at a time.")
    address = shown(zombies.poster("", button, "").address, false)
    label = labels(base64.b64decode(address.partition(",")[2]))[1]
    assert label.get("text-anchor") == "end"
    assert text_width(label.text, float(label.get("font-size"))) == pytest.approx(270, abs=0.1)


def test_a_teachers_own_line_is_not_taken_for_one_of_ours(false):
    assert english_in(words_in(shown(pictures.line(say("Yes")).shown().svg, false))) == []
    assert english_in(words_in(shown(pictures.line("Yes").shown().svg, false))) == ["Yes"]


def test_a_pictures_sums_have_their_readers_signs_and_the_same_part_underlined():
    drawn = sums.compared(("1.125 + 6 × 8 = 49.125", "6 × 8"), ("8 ÷ 2 = 4", ""))
    first, second = labels(shown(drawn.svg, DOTTED))
    assert ([*first.itertext()], second.text) == (["1,125 + ", "6 · 8", " = 49,125"], "8 : 2 = 4")
    assert for_the_reader(drawn.facts[1]) == "8 ÷ 2 = 4"
    with reading(DOTTED):
        assert for_the_reader(drawn.facts[1]) == "8 : 2 = 4"


def test_a_cell_shows_a_verdict_and_a_question_in_the_language_being_read(false):
    with reading(false):
        pages = [tsq.check("6²=12")._repr_html_(), tsq.Question(dice=[6, 7], target=42)._repr_html_()]
    for html in pages:
        assert 'dir="rtl"' in html
        assert english_in(re.sub("<[^>]*>", "", html) + " ".join(re.findall('alt="([^"]*)', html))) == []


def test_markdown_and_latex_are_read_in_a_translation_and_found_where_it_is_quoted():
    words = Sentence("Find **2 × 3** and $2.5^2$", lambda _: "Знайди **2 × 3** і $2.5^2$")
    message = joined([words, "*own*", "4 × 5"])
    assert (prose.plain(words), shown(prose.plain(words), DOTTED)) == (
        "Find 2 × 3 and 2.5²",
        "Знайди 2 · 3 і 2,5²",
    )
    with reading(DOTTED):
        trees = prose.marked_up([message], [words, "*own*"])
    [(key, tree)] = msgspec.to_builtins(trees).items()
    assert key == shown(message, DOTTED)
    assert [each.get("children", each.get("text")) if isinstance(each, dict) else each for each in tree] == [
        *("Знайди ", ["2 · 3"], " і ", "2.5²", " ", ["own"], " 4 · 5")
    ]
