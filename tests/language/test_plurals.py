"""No sentence says "1 questions" or "1 question(s)"."""

import importlib
import re
from pathlib import Path

import pytest

import tsq_widgets as tsq
from tests.progress.helpers import answering
from tsq_widgets.activities.words import WORDS

PACKAGE = Path(tsq.__file__).parent
PLURAL = r" (?:more )?(?!times table|is\b|has\b)(?:[A-Za-z-]+[a-rt-z]s|dice|are|people)\b"
NEVER_ONE = {"lesson.too-many", "picture.rolls", "picture.rolls.marked"}


def name_of(path):
    return path.relative_to(PACKAGE).parent.as_posix()


@pytest.mark.parametrize("path", sorted(PACKAGE.rglob("words.py")), ids=name_of)
def test_each_sentence_with_a_count_has_a_form_for_one(path):
    words = importlib.import_module(f"tsq_widgets.{name_of(path).replace('/', '.')}.words").WORDS
    counted = {key for key, sentence in words.items() if re.search(r"\{count\}" + PLURAL, sentence)}
    assert [key for key in counted - NEVER_ONE if f"{key}.one" not in words] == []
    assert [key for key, sentence in words.items() if "(s)" in sentence] == []


def test_a_sentence_with_a_form_for_one_is_never_said_without_its_count():
    source = "\n".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    have_one = set(re.findall(r'"([\w.-]+)\.one":', source))
    assert "gain.tried" in have_one
    assert have_one & set(re.findall(r'\bsay\(\s*"([\w.-]+)",[^()]*\bcount=', source)) == set()


def test_the_front_end_puts_no_bare_number_before_a_plural():
    found = [
        bare[0]
        for path in PACKAGE.glob("frontend/**/words.ts")
        for entry in re.split(r"\n(?= *\w+: )", path.read_text(encoding="utf-8"))
        for number in re.findall(r"(\w+)\??: number\b", entry)
        if (bare := re.search(rf"\$\{{{number}\}}(?! does| makes| says| asks| is){PLURAL}", entry))
    ]
    assert found == []


def test_one_and_two():
    assert [WORDS.count("gain.tried", count)[:29] for count in (1, 2)] == [
        "You had a go at 1 question. I",
        "You had a go at 2 questions. ",
    ]
    record = answering(tsq.Progress(pupil="Otter"), "7x8=56")
    assert repr(record) == "<Progress of Otter: 1 answer>"
    assert repr(answering(record, "7x8=56")) == "<Progress of Otter: 2 answers>"
