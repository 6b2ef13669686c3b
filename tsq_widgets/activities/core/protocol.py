"""What passes between a browser and any activity. `make bundles` turns these types into TypeScript."""

from typing import Any, ClassVar, Literal

import msgspec

from tsq_widgets.activities.core.feedback import Feedback

# A player on a device of their own, or None for whoever is at a shared screen.
Who = str | None
# A quick request takes a few milliseconds. A slow one searches, or reads a whole record. One that is
# drawing is slow too, and may use Matplotlib, whose settings are global.
Effort = Literal["quick", "slow", "drawing"]
MAX_FILE_NAME = 100


class Request(msgspec.Struct, tag_field="type", forbid_unknown_fields=True):
    """Something that a browser asks for. Unless it is a Query, it counts only on the latest view."""

    on_any_view: ClassVar[bool] = False  # for a view that other people keep changing
    effort: ClassVar[Effort] = "quick"

    def counts_in_a_pause(self) -> bool:
        """Returns whether it is taken even while the teacher has paused the class."""
        return False


class Query(Request):
    """A request that changes nothing."""

    on_any_view = True
    answer: ClassVar[Any] = None  # the type of what comes back


class Upload(Request, kw_only=True):
    """A request that comes with files, which travel beside its JSON."""

    files: tuple[bytes, ...] = ()

    @property
    def content(self) -> bytes:
        return b"".join(self.files)


class View(msgspec.Struct, kw_only=True):
    """The Activity fills these fields in."""

    revision: int = 0
    title: str = ""
    feedback: Feedback | None = None


class TextFile(msgspec.Struct):
    name: str
    text: str


class BinaryFile(msgspec.Struct):
    name: str
    content: bytes  # which travels in base 64
    notice: str = ""


class Download(Query, tag="download"):
    answer = TextFile


class Refresh(Query, tag="refresh"):
    """Asked every few seconds, since a kernel cannot wake itself to look at a folder."""


class PrepareToPlot(Query, tag="prepare"):
    """Asked again and again until the answer is true."""

    effort = "drawing"
    answer = bool


class AskForHint(Request, tag="hint"):
    effort = "slow"
    card: int | None = None  # the Zombie that the pupil has picked
