"""Rewrites another language's numbers and signs that are in words. Any other word stays as it was typed."""

import functools
import re
from collections.abc import Iterable, Iterator

from tsq_widgets.maths.reading.number_words import NUMBER_IN_WORDS, as_digits
from tsq_widgets.maths.reading.vocabularies.vocabulary import Vocabulary, folded, vocabulary_of

_Change = tuple[int, int, str]  # This is a stretch of the folded text, and what takes its place.
_LETTER = "[a-zß-öø-ÿа-ґء-ي]"
_START, _END = f"(?<!{_LETTER})", f"(?!{_LETTER})"
_VULGAR = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}
_SPACES = r"\(\?<?[=!](?:\[[^]]*\]|[^()[])*\)|\[[^]]*\]| [*+?]|( )"
_TENS = range(20, 100, 10)
_TIDYING = {
    r" +(?=[²³;%°])|(?<=√) +|^[ ;]+|(?<= ) +": "",
    r"(?<=\d) *\( *r *(\d+) *\)": r" r \1",
    r"(?<==) *=": "",
}


def without_words(text: str, code: str) -> str:
    """Returns the text with digits and signs in the place of the words that this language has for them."""
    if not any(map(str.isalpha, text)) and "'" not in folded(text)[0]:
        return text
    reader = _reader(code)
    return reader.read(text) if reader else text


@functools.cache
def _reader(code: str) -> "_Reader | None":
    vocabulary = vocabulary_of(code)
    return _Reader(vocabulary) if vocabulary else None


def _pattern(words: str) -> str:
    """A space between words may be any number of spaces. One in a class or a look-around is only itself."""
    return re.sub(_SPACES, lambda found: " *" if found[1] else found[0], words)


def _compiled(table: dict[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(f"{_START}(?:{_pattern(folded(each)[0])}){_END}"), new) for each, new in table.items()
    ]


def _changed(text: str, places: list[int], changes: Iterable[_Change]) -> str:
    pieces, done, places = [], 0, [*places, len(text)]
    for start, end, new in changes:
        pieces += [text[done : places[start]], new]
        done = places[end]  # So a word's last vowel mark goes with it.
    return "".join(pieces) + text[done:]


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._signs, self._after = _compiled(vocabulary.signs), _compiled(vocabulary.after_numbers)
        self._whole = _compiled(vocabulary.whole_answers)
        spelt = {
            word: value for words, value in vocabulary.numbers.items() for word in folded(words)[0].split("|")
        }
        self._values = {word.replace(" ", ""): value for word, value in spelt.items()}
        gap = "(?:-| *)" if vocabulary.has_hyphens else " *"
        words = "|".join(sorted(spelt, key=len, reverse=True)).replace(" ", gap)
        start = f"{_START}(?:{vocabulary.prefixes})?"
        self._first = re.compile(f"{start}(?P<word>{words}){_END}")
        self._next = re.compile(f"{gap}(?P<joined>{vocabulary.within_a_number}{gap})?(?P<word>{words}){_END}")
        self._parts = [
            (re.compile(rf"(?:(?<![\d.,])(\d+)[- ]|{start})(?P<word>{folded(each)[0]}){_END}"), bottom)
            for each, bottom in vocabulary.parts.items()
        ]

    def read(self, text: str) -> str:
        alone = folded(text)[0].strip(" .!¡")
        if answer := next((new for pattern, new in self._whole if pattern.fullmatch(alone)), None):
            return answer
        typed = text
        for find in (self._in_english, self._phrases, self._numbers, self._fractions):
            plain, places = folded(text)
            text = _changed(text, places, find(plain))
        plain, places = folded(text)
        for pattern, new in self._after:
            if changes := [(*found.span(), new) for found in pattern.finditer(plain)]:
                plain, places = folded(text := _changed(text, places, changes))
        if text == typed:
            return text
        for old, new in _TIDYING.items():
            text = re.sub(old, new, text)
        # The places of a decimal may be said one by one.
        return re.sub(
            r"(?<=\d) , (\d+(?: \d+)*)", lambda found: "," + found[1].replace(" ", ""), text
        ).strip()

    def _in_english(self, plain: str) -> Iterator[_Change]:
        """English is read first, or French would take the six of "twenty six"."""
        for found in re.finditer(rf"\b{NUMBER_IN_WORDS}\b", plain):
            if found[0] not in self._values:
                yield (*found.span(), as_digits(found[0]))

    def _phrases(self, plain: str) -> Iterator[_Change]:
        every = [(*found.span(), new) for pattern, new in self._signs for found in pattern.finditer(plain)]
        return _longest(every)

    def _fractions(self, plain: str) -> Iterator[_Change]:
        every = []
        for pattern, bottom in self._parts:
            for found in pattern.finditer(plain):
                fraction = f"{found[1] or 1}/{bottom}"
                start = found.start() if found[1] else found.start("word")
                every.append((start, found.end(), _VULGAR.get(fraction, fraction)))
        return _longest(every)

    def _numbers(self, plain: str) -> Iterator[_Change]:
        at = 0
        while first := self._first.search(plain, at):
            total, start, at = self._value(first), first.start("word"), first.end()
            digits = re.search(r"(?<![\d.,])([1-9]\d{0,2}) *$", plain[:start])
            if digits and total == 100:
                continue  # The cent of "1 cent" is a coin.
            if digits and total == 1000:
                total, start = 1000 * int(digits[1]), digits.start()
            while (more := self._next.match(plain, at)) and (
                longer := self._with(total, self._value(more), is_joined=bool(more["joined"]))
            ):
                total, at = longer, more.end()
            yield start, at, str(total)

    def _value(self, found: re.Match[str]) -> int:
        return self._values[found["word"].replace(" ", "").replace("-", "")]

    def _with(self, total: int, value: int, *, is_joined: bool) -> int | None:
        """Returns the number so far with one more word, or None if that word begins another number."""
        if not (total and value):
            return None
        if value >= 1000:
            return total * value if value == 1000 > total and not is_joined else None
        if value >= 100:
            fits = total % 1000 == 0
        elif (rest := total % 100) == 0:
            fits = True
        elif self._vocabulary.units_come_first:
            fits = rest < 10 and value in _TENS and is_joined
        else:
            fits = rest in _TENS and value < (20 if rest in self._vocabulary.twenties else 10)
        return total + value if fits else None


def _longest(changes: list[_Change]) -> Iterator[_Change]:
    """Yields the changes in order. Of any that overlap, it takes the longest of those that start first."""
    done = 0
    for change in sorted(changes, key=lambda each: (each[0], -each[1])):
        if change[0] >= done:
            done = change[1]
            yield change
