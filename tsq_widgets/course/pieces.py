"""Turns a piece of a shipped lesson's English, such as a paragraph or a hint, into a sentence."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from tsq_widgets.language import notation
from tsq_widgets.language.languages import Language
from tsq_widgets.language.sentences import Sentence, plural, say, say_as, shown

# Code, LaTeX and the address of a link are the same in every language.
_UNTRANSLATED = re.compile(r"`[^`]*`|\$\$[^$]*\$\$|\$[^$]*\$|\]\([^)]*\)")
_TABLES_TITLE = re.compile(r"(.+): (\d+) times table")
_LESSONS_TITLE = re.compile(r"Lesson (\d+): (.+)")
_NEXT_LESSON = re.compile(r"\*\*Next lesson:\*\* \[(.+)\]\((.+)\)")


class Piece(NamedTuple):
    text: str
    role: str  # This is the name of its setting, or else "heading" or "paragraph".

    @property
    def key(self) -> str:
        """Its English as the catalogue has it, where a brace that is no blank is doubled."""
        return self.text.replace("{", "{{").replace("}", "}}")

    @property
    def context(self) -> str | None:
        """A label is one word, such as "Steps", which a button may use in another sense."""
        return "label in a lesson" if self.role in ("label", "results") else None

    @property
    def has_words(self) -> bool:
        return bool(re.search("[A-Za-z]{2}", _UNTRANSLATED.sub("", self.text)))


def sentence_for(piece: Piece) -> str:
    """Nothing is looked up until somebody reads it in another language."""

    def tell(language: Language) -> str:
        return _UNTRANSLATED.sub(lambda found: notation.kept(found[0]), _worded(piece).tell(language))

    return Sentence(piece.text, tell)


def markdown_in(piece: Piece, language: Language) -> str:
    """Returns a paragraph or a heading as Markdown, with its sums as the language writes them."""
    text = shown(sentence_for(piece), language)
    return re.sub(rf"{notation.OWN_WAY}(\]\([^)]*\)){notation.END}", r"\1", text)


def table_title(title: str, table: int) -> str:
    # Translators: {title} names some pages of a lesson, such as "Puzzles".
    return say("{title}: {table} times table", title=title, table=table)


def with_blanks(text: str) -> str | None:
    """Returns the one sentence that stands for this text and others like it, if there is one."""
    return next((each for each in _likely_sentences(text) if each == text), None)


@functools.cache
def _worded(piece: Piece) -> Sentence:
    key, context = piece.key, piece.context
    found = with_blanks(piece.text) or (say_as(context, key) if context else say(key))
    assert isinstance(found, Sentence)
    return found


def _likely_sentences(text: str) -> Iterator[str]:
    if found := _TABLES_TITLE.fullmatch(text):
        yield table_title(_title(found[1]), int(found[2]))
    if found := _LESSONS_TITLE.fullmatch(text):
        yield say("Lesson {number}: {title}", number=int(found[1]), title=_title(found[2]))
    if found := _NEXT_LESSON.fullmatch(text):
        link = "[" + _title(found[1]) + Sentence(ending := f"]({found[2]})", lambda _: ending)
        # Translators: This is Markdown, and {lesson} is a link.
        yield say("**Next lesson:** {lesson}", lesson=link)
    if found := re.search(r"\d+ [×+−] \d+", text):
        yield from _about_a_sum(found[0])
    if found := re.search(r"\d+", text):
        yield from _about_a_table(int(found[0]))


def _title(text: str) -> str:
    return _worded(Piece(text, "title"))


# The lesson on any times table writes these afresh for each table.


def _about_a_sum(sum_: str) -> Iterator[str]:
    yield say("What is {sum}?", sum=sum_)
    yield say("Which is a way to work out {sum}?", sum=sum_)
    # Translators: The rows are rows of dots.
    yield say("Double two rows. What is {sum}?", sum=sum_)
    yield say("Five rows, and one more. What is {sum}?", sum=sum_)
    yield say("Ten rows, less one. What is {sum}?", sum=sum_)
    # Translators: The square is a square of dots, such as 7 × 7.
    yield say("Start from the square. What is {sum}?", sum=sum_)
    # Translators: {sum} is such as 7 × 7. Keep the stars, which make a word bold.
    yield say("Do you know the **square** {sum}? Add one row.", sum=sum_)
    # Translators: {sum} is such as 7 × 7. Keep the stars, which make a word bold.
    yield say("Do you know the **square** {sum}? Take one row away.", sum=sum_)


def _about_a_table(table: int) -> Iterator[str]:
    yield plural("A whole row has 1 dot.", "A whole row has {count} dots.", table)
    # Translators: Keep the stars, which make a word bold.
    yield plural(
        "Each row has 1 dot. Two rows is **double** 1.",
        "Each row has {count} dots. Two rows is **double** {count}.",
        table,
    )
    # Translators: Ten rows of 7 dots make 7 tens. Keep the stars, which make words bold.
    yield plural(
        "**Ten rows** are easy. They make 1 ten.", "**Ten rows** are easy. They make {count} tens.", table
    )
    yield say("Nine rows is ten rows, less one row. Take away {number}.", number=table)
    yield say("Six rows is five rows, and one more. Add {number}.", number=table)
