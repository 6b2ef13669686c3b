"""A pupil's screen follows their language in its signs, its direction and its voice."""

import re

from playwright.sync_api import expect

from tests.browser.pupil import box, button, status, tap

# These two stand in for the shipped ones, so that a correction to a catalogue breaks nothing here.
LANGUAGES = r"""
import json
from tsq_widgets.language import languages
words = {
    "What is {sum}?": "Скільки буде {sum} ?", "Tap a die first.": "Спершу кубик.",
    "aloud\x04times": "на", "aloud\x04divided by": "поділити на", "aloud\x04what": "щось",
}
files = {
    "names": {"en": "English", "uk": "Українська", "ar": "العربية"},
    "uk": {
        "code": "uk", "times": "·", "divide": ":", "decimal_mark": ",", "thousands_mark": "\u202f",
        "in_browsers": {english: [own] for english, own in words.items()},
    },
    "ar": {"code": "ar", "is_right_to_left": True},
}
languages._built = lambda name: json.dumps(files[name]).encode()
languages.names.cache_clear()
languages.language_of.cache_clear()
"""
CHALLENGE = "tsq.Challenge(dice=[8, 2, 2, 6], target=80)"
HAVE_VOICES = """voices => {
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.speak = ({ text, voice }) => { window.said = [text, voice.name] };
    speechSynthesis.getVoices = () =>
        voices.map(([name, lang, localService]) => ({ name, lang, localService, default: false }));
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


def opened(notebook, code, cell):
    book = notebook(LANGUAGES, cell, locale=code, has_touch=True)
    root = book.run_all()
    expect(root).to_have_attribute("lang", code)
    return book, root


def test_a_language_chosen_at_the_door_stays_and_can_be_changed_at_home(notebook):
    root = notebook(LANGUAGES, "tsq.PupilsPage()").run_all()
    expect(root.get_by_text("العربية").first).to_be_visible()
    root.get_by_label("Language").select_option("ar")
    expect(root).to_have_attribute("lang", "ar")
    root.get_by_role("textbox").fill("ليلى")
    root.get_by_role("textbox").press("Enter")
    expect(root.locator("button.mission")).to_be_visible()
    expect(root).to_have_attribute("dir", "rtl")
    root.get_by_label("Language").select_option("uk")
    expect(root).to_have_attribute("lang", "uk")
    assert root.locator("button, a").count() <= 16


def test_one_tap_shows_the_classes_language_and_keeps_the_answer(notebook):
    _, root = opened(notebook, "uk", CHALLENGE)
    tap(root, "Times")
    expect(status(root)).to_contain_text("Спершу кубик.")
    box(root).fill("8")
    expect(button(root, "Divide")).to_have_text(":")
    tap(root, "Divide", "English")
    expect(status(root)).to_contain_text("Tap a die first.")
    expect(button(root, "Divide")).to_have_text("÷")
    tap(root, "Українська")
    expect(status(root)).to_contain_text("Спершу кубик.")
    expect(box(root)).to_have_value("8:")


def test_the_keypad_shows_a_decimal_comma(notebook):
    _, root = opened(notebook, "uk", "tsq.Puzzles(tsq.read_questions('0.5 x 5'))")
    expect(button(root, "Decimal point")).to_have_text(",")
    tap(root, "2", "Decimal point", "5")
    expect(box(root)).to_have_value("2,5")
    tap(root, "OK")
    expect(root.locator(".feedback.hit")).to_be_visible()


def test_only_a_voice_of_the_language_reads_aloud(notebook):
    book, root = opened(notebook, "uk", CHALLENGE)
    speak = root.locator(".feedback .speak")
    book.page.evaluate(HAVE_VOICES, [["Anne", "en-GB", True]])
    expect(speak).to_have_count(0)
    book.page.evaluate(HAVE_VOICES, [["Far", "uk-UA", False], ["Near", "uk_UA", True]])
    for sign, word in {"Times": "на", "Divide": "поділити на"}.items():
        tap(root, "Die 8", sign, "Die 2")
        expect(status(root)).to_contain_text(re.compile(r"8\s[·:]\s2"))
        speak.click()
        assert book.page.evaluate("said") == [f"Скільки буде 8 {word} 2?", "Near"]
        tap(root, "Cancel", "Die 8")


def test_a_mirrored_page_keeps_its_sums_and_digits_in_order(notebook):
    _, root = opened(notebook, "ar", CHALLENGE)

    def left(name):
        return button(root, name).first.bounding_box()["x"]

    assert left("Attack") < box(root).bounding_box()["x"]
    eight, six = re.compile("Die 8"), re.compile("Die 6")  # Their names have marks of direction.
    assert left(eight) < left(six)
    for typed, direction in {"٨ − ٢": "ltr", "ثمانية": "rtl"}.items():
        box(root).fill(typed)
        expect(box(root)).to_have_css("direction", direction)
    box(root).fill("")
    tap(root, eight, "Times", six)
    assert left("1") < left("2")
    box(root).press_sequentially("٤٨")
    expect(box(root)).to_have_value("٤٨")
