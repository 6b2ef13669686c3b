"""A PDF that is made a page at a time, so that a page can show how far it has got."""

import io
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

if TYPE_CHECKING:
    from tsq_widgets.classroom.printing.paper import Page

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
MAX_SHEETS = 200


def size_of(paper: str, sheets: int = 1) -> tuple[float, float]:
    if sheets > MAX_SHEETS:
        raise SettingError(f"class_list has {sheets} pupils, and the limit is {MAX_SHEETS}.")
    return PAPERS[settings.one_of("paper", paper.lower() if isinstance(paper, str) else paper, PAPERS)]


class PrintJob:
    def __init__(self, pages: Iterable["Page"], about: int = 1) -> None:
        """`about` is roughly how many pages there are."""
        from matplotlib.backends.backend_pdf import PdfPages

        self._pages, self._file = iter(pages), io.BytesIO()
        self._book: Any = PdfPages(self._file, metadata={"CreationDate": None})
        self.done, self.about = 0, about
        self.notices: list[str] = []

    def step(self) -> bytes | None:
        """One more page or, after the last, the file."""
        from matplotlib import rc_context

        with rc_context({"pdf.fonttype": 42}), warnings.catch_warnings(record=True) as noticed:
            if page := next(self._pages, None):
                self._book.savefig(page.on_paper())
                self.done += 1
            else:
                self._book.close()
        self.notices += [str(each.message) for each in noticed]
        return None if page else self._file.getvalue()

    def finished(self) -> bytes:
        while (content := self.step()) is None:
            pass
        for notice in self.notices:
            warnings.warn(notice, stacklevel=3)
        return content
