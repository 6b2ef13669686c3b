"""Every catalogue is whole, and the English in it is fit to translate."""

import ast
import copy
import pickle
import re
import string

import pytest
from babel.messages.extract import extract_from_file

import tsq_widgets as tsq
from scripts import catalogues
from tests.progress.helpers import answering
from tsq_widgets.language.languages import language_of
from tsq_widgets.language.sentences import listed, plural, say, shown

OTHERS = ["ar", "es", "fr", "uk"]


def blanks(text):
    return {(name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None}


def english_of(message):
    return [message.id] if isinstance(message.id, str) else [*message.id]


def test_four_languages_are_shipped():
    assert tsq.languages() == ["en", *OTHERS]


@pytest.mark.parametrize("code", OTHERS)
def test_a_catalogue_is_complete_and_has_the_blanks_of_the_english(code):
    catalogue, faults = catalogues.read(code), []
    assert "model-translated" in catalogue.header_comment
    plurals = language_of(code).plurals
    for message in (each for each in catalogue if each.id):
        forms, wanted = catalogues.forms_of(message), blanks(english_of(message)[-1])
        for at, form in enumerate(forms):
            # A form that is for only one or two numbers may say its number in a word.
            spare = {("count", "")} if message.pluralizable and plurals.count(at) <= 2 else set()
            allowed = [wanted, blanks(english_of(message)[0])] if spare else [wanted]
            if not form or message.fuzzy or blanks(form) - spare not in [each - spare for each in allowed]:
                faults.append((message.id, form))
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1)
    assert faults == []


def test_babel_misses_no_sentence_of_the_python():
    for path in (catalogues.ROOT / "tsq_widgets").rglob("*.py"):
        written = {
            node.args[node.func.id == "say_as"].value
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.Call)
            and getattr(node.func, "id", "") in catalogues._CALLS["python"]
            and isinstance(node.args[0], ast.Constant)
        }
        found = extract_from_file("python", path, catalogues._CALLS["python"]) if written else []
        assert written <= {each if isinstance(each, str) else each[0] for _, each, _, _ in found}, path


def test_a_verdict_and_a_question_can_be_pickled_and_a_copy_is_still_translated():
    miss, french = tsq.check("7 × 8 = 54", target=54), language_of("fr")
    assert pickle.loads(pickle.dumps(miss)).message == miss.message
    assert pickle.loads(pickle.dumps(tsq.Question("7 × 8").numbered(1))).check(56)
    for copied in (copy.copy, copy.deepcopy):
        assert shown(copied(miss.message), french) == shown(miss.message, french) != miss.message


def test_no_english_says_1_questions():
    bare = r"\{count\} (?:more )?(?!times table|is\b|has\b)(?:[A-Za-z-]+[a-rt-z]s|dice|are|people)\b|\(s\)"
    singles = [english_of(each)[0] for each in catalogues.read("es") if each.id and not each.pluralizable]
    assert len(singles) > 1000
    assert [each for each in singles if re.search(bare, each)] == []
    record = answering(tsq.Progress(pupil="Otter"), "7x8=56")
    assert repr(record) == "<Progress of Otter: 1 answer>"


def test_each_count_takes_its_own_form(false):
    forms = [f"{name} {{count}}" for name in ("one", "few", "many")]
    ukrainian = type(false)("uk", plurals=language_of("uk").plurals, in_python={"{count} die": forms})
    told = [shown(plural("{count} die", "{count} dice", each), ukrainian) for each in (1, 3, 11, 21, 1012)]
    assert told == ["one 1", "few 3", "many 11", "one 21", "many 1012"]


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "1,000 × 2.5 ÷ (3 − 1)"),
        ("fr", "1\u202f000 × 2,5 ÷ (3 − 1)"),
        ("uk", "1\u202f000 · 2,5 : (3 − 1)"),
        ("ar", "\u20661,000 × 2.5 ÷ (3 − 1)\u2069"),
    ],
)
def test_a_sum_is_written_as_it_is_there_and_a_teachers_words_are_left(code, written):
    language, own = language_of(code), "Share 2.5 kg × 4"
    assert shown("1,000 × 2.5 ÷ (3 − 1)", language) == written
    assert written in shown(say("What is {sum}?", sum="1,000 × 2.5 ÷ (3 − 1)"), language)
    assert own in shown(say("What is {sum}?", sum=own), language)
    assert shown(own, language) == own


def test_a_semicolon_parts_coordinates_where_the_comma_is_taken():
    assert [shown("(4, −2)", language_of(code)) for code in ("en", "uk")] == ["(4, −2)", "(4; −2)"]


def test_a_name_in_another_script_keeps_its_place():
    assert shown(listed(["قنفذ", 3])) == "\u2068قنفذ\u2069 and 3"
    assert "\u2068Otter 2\u2069" in shown(listed(["Otter 2", 3]), language_of("ar"))
