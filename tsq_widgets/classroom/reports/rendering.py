"""Fills the report's templates in the language of their reader."""

from collections.abc import Iterable

import jinja2
from markupsafe import Markup, escape

from tsq_widgets.classroom.reports.template_text import TEXT
from tsq_widgets.language.languages import being_read
from tsq_widgets.language.lines import directed
from tsq_widgets.language.sentences import Wording, joined, short_date, shown

_STAND_INS = 0xE000  # These letters are for private use, so no language has them.


def environment() -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.PackageLoader("tsq_widgets.classroom.reports"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_for_the_reader,
    )
    made.filters.update(date=short_date, join=_joined, directed=lambda text: directed(shown(text)))
    made.filters.update(on_one_line=lambda text: escape(shown(text)).replace(" ", Markup("&nbsp;")))
    made.globals.update(text=TEXT, with_markup=_with_markup, language=_language)
    return made


@jinja2.pass_context  # Without it, Jinja would settle a constant in the first reader's language.
def _for_the_reader(_: object, value: object) -> object:
    return shown(value) if isinstance(value, str | float) and not isinstance(value, Markup) else value


def _language() -> Markup:
    language = being_read()
    return Markup('lang="{}" dir="{}"').format(language.code, "rtl" if language.is_right_to_left else "ltr")


def _joined(things: Iterable[object], between: str) -> str:
    """Jinja's own `join` would leave only the English."""
    pieces = [*things]
    if any(isinstance(each, Markup) for each in pieces):
        return escape(shown(joined(["", ""], between))).join(pieces)  # type: ignore[arg-type]
    return joined(pieces, between)


def _with_markup(sentence: Wording, **blanks: object) -> Markup:
    """Returns a sentence in which some blanks are HTML. The rest of it is escaped."""
    marked = {name: _STAND_INS + at for at, name in enumerate(blanks) if isinstance(blanks[name], Markup)}
    text = shown(sentence(**blanks | {name: chr(letter) for name, letter in marked.items()}))
    return Markup(str(escape(text)).translate({letter: str(blanks[name]) for name, letter in marked.items()}))
