"""The file in a class's folder that holds its events. Two windows can add to it at once."""

import contextlib
import secrets
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from tsq_widgets.classroom.log import events
from tsq_widgets.classroom.log.events import VERSION, Begun, Erasures, Event
from tsq_widgets.language.sentences import plural
from tsq_widgets.progress.record import days
from tsq_widgets.storage import disk, logs
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import check_version

STEM = "class.tsq-log"  # A sync tool that finds two versions of the log keeps this in the name of each.
NAME = f"{STEM}.jsonl"
PRIVATE = 0o660  # The log holds the secret pictures, and a hub's pupils can pass through its folder.


class Events:
    """A set of events, each with the line that it was read from."""

    def __init__(self, content: bytes = b"", name: str = NAME) -> None:
        self.by_id: dict[str, tuple[Event, bytes]] = {}
        damaged = 0
        for line in filter(None, map(bytes.strip, logs.as_utf8(content).splitlines())):
            if event := events.decode(line):
                check_version(event.tsq_class, VERSION, name)
                self.by_id.setdefault(event.id, (event, line))
            damaged += not event
        self.notice = (
            plural(
                "{name} has 1 cut-off or unreadable line, which was passed over.",
                "{name} has {count} cut-off or unreadable lines, which were passed over.",
                damaged,
                name=name,
            )
            if damaged
            else None
        )

    @classmethod
    def of(cls, made: Iterable[Event]) -> "Events":
        return cls(b"\n".join(map(events.encode, made)))

    @property
    def all(self) -> list[Event]:
        return [event for event, _ in self.by_id.values()]

    @property
    def begun(self) -> Begun | None:
        return max(
            (each for each in self.all if isinstance(each, Begun)), key=lambda each: each.rank, default=None
        )


class ClassLog:
    def __init__(self, folder: Path) -> None:
        self.path = folder / NAME
        self.events, self.erasures = Events(), Erasures(())
        self._stamp: tuple[int, ...] | None = None

    def refresh(self) -> bool:
        """Reads the file if it has changed, and returns whether it had. Raises FileError if it cannot."""
        if (stamp := logs.stamp(self.path)) == self._stamp:
            return False
        self.events = Events(logs.read(self.path))
        self.erasures, self._stamp = Erasures(self.events.all), stamp
        return True

    def write(self, made: Iterable[Event], after: int = 0) -> None:
        """Adds new events, ordered after all that are here. Raises FileError if the log cannot be read."""
        self.refresh()
        last, now = max([after, *(each.order for each in self.events.all)]), days.now().timestamp()
        self.unite(
            Events.of(
                replace(each, tsq_class=VERSION, id=secrets.token_hex(8), order=order, at=round(now, 3))
                for order, each in enumerate(made, last + 1)
            )
        )

    def unite(self, other: Events) -> int:
        """Adds the events that are not here yet, and returns how many there were."""
        self.refresh()
        erasures = Erasures([*self.events.all, *other.all])
        new = [
            line + b"\n"
            for id_, (event, line) in other.by_id.items()
            if id_ not in self.events.by_id and not erasures.covers(event)
        ]
        if new:
            with contextlib.suppress(OSError):  # The lines then wait, and the class says so.
                logs.append(self.path, b"".join(new), PRIVATE)
                disk.flush_to_disk(self.path)
            self.refresh()
        return len(new)

    def sweep(self) -> None:
        """Takes the events of erased pupils out of the file. Raises FileError if it cannot."""
        if self.erasures and any(map(self.erasures.covers, self.events.all)):
            logs.take_out(
                self.path, lambda line: bool((event := events.decode(line)) and self.erasures.covers(event))
            )
            self.refresh()


def begun_in(folder: Path) -> Begun | None:
    """Returns the id and the name of the class in a folder, without opening its records."""
    try:
        return Events(logs.read(folder / NAME)).begun
    except FileError:
        return None
