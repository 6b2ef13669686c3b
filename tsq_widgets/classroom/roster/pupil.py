"""One pupil of a class."""

import datetime
import functools
from collections.abc import Callable
from dataclasses import dataclass, field

from tsq_widgets.progress.progress import Progress


@dataclass(frozen=True, kw_only=True)
class Pupil:
    """A pupil is their `id`. Their `name` is a label, which may change and which two pupils may share."""

    id: str
    name: str
    groups: tuple[str, ...]
    tables: tuple[int, ...] = field(repr=False)  # that their list gave them
    label: str = field(repr=False)  # their name, with a number if they share it, for where no picture goes
    picture: int = field(repr=False)  # the Strength of the Zombie who tells them from a namesake
    listed: bool = field(repr=False)
    ids: tuple[str, ...] = field(repr=False)  # all that their work is under
    guessed: tuple[str, ...] = field(
        repr=False
    )  # those of the ids that are theirs only because the name fits
    working_id: str = field(repr=False)  # that their next answer goes under
    has_work: bool = field(repr=False)
    nickname: str | None = field(repr=False)  # that their work has, if that is not their name
    told_apart: bool = field(repr=False)  # from any namesake, by the pupil or by the teacher
    secret: tuple[str, ...] = field(repr=False)  # their pictures, once they have chosen them
    secret_was_cleared: bool = field(repr=False)  # by the teacher, so that they may choose again
    joined: datetime.date | None = field(repr=False)
    in_place_of: tuple[str, ...] = field(repr=False)
    open_record: Callable[["Pupil"], Progress] = field(repr=False, compare=False)

    @functools.cached_property
    def progress(self) -> Progress:
        """Their record. Whatever is added to it is kept in the class."""
        return self.open_record(self)
