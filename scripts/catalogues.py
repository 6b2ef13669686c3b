"""Extracts every sentence, brings each language's catalogue up to date, and builds what the package reads.

    python -m scripts.catalogues [--check] [--add CODE]

With --check it changes nothing, and fails if a committed file differs.
"""

import argparse
import gettext
import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
from babel import Locale
from babel.messages import extract, pofile
from babel.messages.catalog import Catalog, Message
from babel.numbers import get_decimal_symbol

from scripts.lesson_sentences import lesson_sentences
from tsq_widgets.language.languages import CONTEXT, ENGLISH, PLURALS, Language

ROOT = Path(__file__).parent.parent
CATALOGUES, BUILT = ROOT / "catalogues", ROOT / "tsq_widgets/static/languages"
_CALLS = {
    "python": {"say": (1,), "wording": (1,), "say_as": ((1, "c"), 2), "plural": (1, 2), "counting": (1, 2)},
    "javascript": {"say": (1,), "sayAs": ((1, "c"), 2), "plural": (1, 2)},
}
_NOTE = "Translators:"
_SIGNS = {"times": "×", "divide": "÷"}
_HEADER = """# The sentences of Times Square Widgets.
# docs/developing/translating.md says how to correct a translation or add a language."""
_UNCHECKED = "# This catalogue is model-translated, and has not yet been checked by a native speaker."


def template() -> Catalog:
    """Returns every sentence of the Python, the front end and the lessons."""
    found = Catalog(project="tsq-widgets", header_comment=_HEADER, fuzzy=False)
    for sign in _SIGNS.values():
        note = "This is the sign that primary schools use. Every sum is shown with it."
        found.add(
            sign, context="sign", auto_comments=[note], locations=[("tsq_widgets/language/notation.py", None)]
        )
    for path, english, notes, context in (*_extracted(), *lesson_sentences()):
        found.add(english, locations=[(path, None)], auto_comments=notes, context=context)
    for message in found:
        message.flags -= {"python-format"}  # A per cent sign is not a blank.
    return found


def _extracted() -> Iterator[tuple[str, str | tuple[str, ...], list[str], str | None]]:
    for path in sorted((ROOT / "tsq_widgets").rglob("*")):
        method = {".py": "python", ".ts": "javascript", ".tsx": "javascript"}.get(path.suffix)
        if method:
            found = extract.extract_from_file(
                method,
                path,
                _CALLS[method],
                [_NOTE],
                {"parse_template_string": True},
                strip_comment_tags=True,
            )
            for _, english, notes, context in found:
                yield path.relative_to(ROOT).as_posix(), english, [" ".join(notes)] * bool(notes), context


def read(code: str) -> Catalog:
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, locale=code)


def forms_of(message: Message) -> list[str]:
    return [*message.string] if isinstance(message.string, tuple | list) else [message.string or ""]


def key_of(message: Message) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}{CONTEXT}{english}" if message.context else english


def built(catalogue: Catalog) -> Language:
    """A sentence that is untranslated, or marked as needing work, is left out and so shown in English."""
    locale, in_python, in_browsers = Locale.parse(catalogue.locale), {}, {}
    for message in catalogue:
        if message.id and not message.fuzzy and all(forms := forms_of(message)):
            for path, _ in message.locations:
                (in_browsers if "/frontend/" in path else in_python)[key_of(message)] = forms
    decimal_mark = get_decimal_symbol(locale)
    return Language(
        code=str(locale),
        is_right_to_left=locale.text_direction == "rtl",
        decimal_mark=decimal_mark,
        # A point between thousands would be read as a decimal by a classmate.
        thousands_mark="\u202f" if decimal_mark == "," else ",",
        **{name: in_python.get(f"sign{CONTEXT}{sign}", [sign])[0] for name, sign in _SIGNS.items()},
        plurals=tuple(map(gettext.c2py(catalogue.plural_expr), range(PLURALS))),
        in_python=in_python,
        in_browsers=in_browsers,
    )


def _as_po(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    pofile.write_po(file, catalogue, width=110, include_lineno=False, ignore_obsolete=True)
    lines = file.getvalue().splitlines(keepends=True)
    # These would change the file at every run, or are placeholders that nobody has filled in.
    dropped = (b'"POT-Creation-Date', b'"PO-Revision-Date', b'"Generated-By', b'"Last-Translator: FULL NAME',
               b'"Language-Team', b'"Report-Msgid-Bugs-To', b'"Project-Id-Version')  # fmt: skip
    return b"".join(line for line in lines if not line.startswith(dropped))


def files(added: str | None = None) -> dict[Path, bytes]:
    sentences, names = template(), {ENGLISH.code: "English"}
    made = {CATALOGUES / "messages.pot": _as_po(sentences)}
    catalogues = [read(path.stem) for path in sorted(CATALOGUES.glob("*.po"))]
    if added:
        catalogues.append(Catalog(locale=added, header_comment=f"{_HEADER}\n{_UNCHECKED}", fuzzy=False))
    for catalogue in catalogues:
        catalogue.update(sentences, no_fuzzy_matching=True, keep_user_comments=True)
        for message in catalogue:
            message.flags -= {"python-format"}
        language = built(catalogue)
        name = Locale.parse(language.code).get_display_name() or language.code
        names[language.code] = name[0].upper() + name[1:]
        made[CATALOGUES / f"{language.code}.po"] = _as_po(catalogue)
        made[BUILT / f"{language.code}.json"] = msgspec.json.encode(language) + b"\n"
    return made | {BUILT / "names.json": json.dumps(names, ensure_ascii=False).encode() + b"\n"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--add", metavar="CODE", help="Begin a catalogue for this language, such as pl.")
    given = parser.parse_args()
    for path, content in files(given.add).items():
        if not given.check:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)
        elif not path.exists() or path.read_bytes() != content:
            sys.exit(f"{path.relative_to(ROOT)} is stale. Run: make catalogues")


if __name__ == "__main__":
    main()
