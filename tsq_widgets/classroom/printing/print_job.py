"""A PDF that is made a page at a time, so that a page can show how far it has got."""

import io
import warnings
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from tsq_widgets.language.languages import names
from tsq_widgets.language.sentences import say
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

if TYPE_CHECKING:
    from tsq_widgets.classroom.printing.paper import PrintSection

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
MAX_SHEETS = 200


def size_of(paper: str, sheets: int = 1) -> tuple[float, float]:
    """Returns the paper's width and height in millimetres. Too many sheets raise SettingError."""
    if sheets > MAX_SHEETS:
        raise SettingError(f"class_list has {sheets} pupils, and the limit is {MAX_SHEETS}.")
    return PAPERS[settings.one_of("paper", paper.lower() if isinstance(paper, str) else paper, PAPERS)]


class PrintJob:
    """A PDF that is being made. It has `done` pages so far, and will have roughly `about` in the end."""

    def __init__(self, sections: Iterable["PrintSection"], about: int = 1) -> None:
        self.done, self.about = 0, about
        self.notices: list[str] = []
        self._file = io.BytesIO()
        self._pages = self._drawn(sections)

    def step(self) -> bytes | None:
        """Makes one more page and returns None. After the last page, it returns the file."""
        for _ in self._pages:
            self.done += 1
            return None
        return self._file.getvalue()

    def finished(self) -> bytes:
        """Returns the whole file, and gives each notice as a warning."""
        while (content := self.step()) is None:
            pass
        for notice in self.notices:
            warnings.warn(notice, stacklevel=3)
        return content

    def _drawn(self, sections: Iterable["PrintSection"]) -> Iterator[None]:
        from reportlab.pdfgen.canvas import Canvas

        from tsq_widgets.classroom.printing import lettering, paper

        # An invariant file has no date in it, so one seed always gives the same bytes.
        canvas = Canvas(self._file, invariant=True, initialFontName=lettering.own_font().fontName)
        canvas.setTitle("")  # A viewer then shows the file's name, and not "untitled".
        for section in sections:
            if section.language.is_right_to_left and not lettering.can_run_leftwards():
                raise SettingError(
                    say(
                        "{language} can't be printed here, as it needs Matplotlib 3.11 or later. "
                        "Choose another language to print in.",
                        language=names()[section.language.code],
                    )
                )
            self.notices += [each for each in section.notices if each not in self.notices]
            yield from paper.draw_pages(canvas, section)
        canvas.save()
