"""A teacher's classes. The first is the records folder itself, and each other has a folder inside that."""

import contextlib
import itertools
import re
from collections import Counter
from pathlib import Path

from tsq_widgets.classroom.classroom import FIRST_FOLDER, Classroom
from tsq_widgets.classroom.log import class_log
from tsq_widgets.classroom.log.events import Begun
from tsq_widgets.classroom.log.records import OTHER_CLASSES
from tsq_widgets.language.sentences import say
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import FileError, SettingError

FIRST = ""  # The first class's place. Any other's is the path of its folder within the first's.


class Classes:
    """Knows each class by its place, which stays the same when the class is renamed."""

    def __init__(self, first: Path | Classroom) -> None:
        """Given one open class, and not a folder, it has that class and no others."""
        self.has_others = isinstance(first, Path)
        self._first = first if isinstance(first, Path) else first.folder
        self._rooms = {} if isinstance(first, Path) else {FIRST: first}
        self.chosen = FIRST

    def places(self) -> list[str]:
        """A school's hub gives each class a folder named after its group."""
        if not self.has_others:
            return [FIRST]
        with_a_class = (each.parent for each in self._first.glob("*/class.tsq-*"))
        found = {*self._first.glob("class-*"), *with_a_class, *self._first.glob(f"{OTHER_CLASSES}/*")}
        return [FIRST, *sorted(each.relative_to(self._first).as_posix() for each in found if each.is_dir())]

    def folder(self, place: str) -> Path:
        """Returns the class's folder. If that cannot be made, the class has a temporary one."""
        return self._rooms[place].folder if place in self._rooms else self._first / place

    def room(self, place: str) -> Classroom:
        if place not in self._rooms:
            if place not in self.places():
                raise SettingError(say("That class is no longer on this computer."))
            try:
                self._rooms[place] = Classroom(self._first / place)
            except FileError:
                if (self._first / place).is_dir():
                    raise
                self._rooms[place] = Classroom()  # It can still take files, and be downloaded.
        return self._rooms[place]

    def _begun(self, place: str) -> Begun | None:
        if place not in self._rooms:
            return class_log.begun_in(self.folder(place))
        with contextlib.suppress(FileError):
            self._rooms[place].files.log.refresh()
        return self._rooms[place].files.log.events.begun

    def name(self, place: str) -> str:
        """Returns the class's name, or nothing if it has none yet. Its records are not read."""
        begun, folder = self._begun(place), self.folder(place).name
        usual = self._rooms[place].files.usual_name if place in self._rooms else folder
        return (begun and begun.name) or ("" if usual == FIRST_FOLDER else usual)

    def labels(self) -> dict[str, str]:
        """Returns what to call each class, by place. No two labels are the same."""
        seen, found = Counter[str](), {}
        for place in self.places():
            name = self.name(place) or say("My class")
            seen[same_name(name)] += 1
            number = seen[same_name(name)]
            found[place] = say("{name} ({number})", name=name, number=number) if number > 1 else name
        return found

    def called(self, label: str) -> str | None:
        """Returns the place of the class with this label."""
        return next((at for at, each in self.labels().items() if same_name(each) == same_name(label)), None)

    def with_id(self, class_id: str | None) -> str | None:
        """Returns the place of the class with this id. Of two folders that have it, the chosen one wins."""
        begun = ((at, self._begun(at)) for at in (self.chosen, *self.places()))
        return next((at for at, each in begun if each and each.class_id == class_id), None)

    def former_ids(self, place: str) -> list[str]:
        """Returns the ids that a class had before it became a copy of another."""
        room = self.room(place)
        ids = {each.class_id for each in room.files.log.events.all if isinstance(each, Begun)}
        return sorted(each for each in ids if each != room.roster.class_id)

    def add(self, name: str) -> str:
        """Makes an empty class, and returns its place."""
        name = settings.checked_name(say("A class's name"), name)
        stem = re.sub(r"[^\w '-]+", "-", name).strip(" -")[:30].strip() or "class"
        taken = {each.casefold() for each in self.places()}
        tries = (f"{OTHER_CLASSES}/{stem}" + f" {number}" * (number > 1) for number in itertools.count(1))
        place = next(each for each in tries if each.casefold() not in taken)
        try:
            (self._first / place).mkdir(mode=0o770, parents=True)
        except OSError as error:
            raise FileError(say("Can't save to {name}: {cause}.", name=name, cause=error.strerror)) from error
        if self.name(place) != name:
            self.room(place).call_it(name)
        return place

    def rename(self, place: str, name: str) -> None:
        if self.called(name) not in (None, place):
            raise SettingError(say("You have a class called {name} already. Choose another name.", name=name))
        self.room(place).call_it(name)
