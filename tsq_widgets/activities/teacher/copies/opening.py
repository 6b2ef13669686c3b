"""Decides which class a file belongs to, and asks the teacher where that cannot be known."""

import contextlib
import functools
import itertools

from tsq_widgets.activities.teacher.copies import downloads
from tsq_widgets.activities.teacher.copies.protocol import ClassQuestion, Destination, FileOutcome, OpenSent
from tsq_widgets.activities.teacher.copies.uploads import ArrivingFile
from tsq_widgets.classroom.classes import Classes
from tsq_widgets.classroom.log import old_class_files
from tsq_widgets.classroom.merging import AnotherClass, Merged
from tsq_widgets.language.sentences import Wording, counting, plural, say
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage.errors import FileError

_START_BYTES = 1000  # A class file of any release names its format within this many.
# Translators: name is a class, whose file has just been opened.
_OPENED = counting("{name} is here, with 1 pupil.", "{name} is here, with {count} pupils.")
# Translators: name is a class, whose file has just been opened.
_WENT_THERE = counting(
    "That is a copy of {name}, so you are now in that class. It has 1 pupil.",
    "That is a copy of {name}, so you are now in that class. It has {count} pupils.",
)


def _may_become(classes: Classes, place: str, class_id: str | None, name: str) -> bool:
    """An empty class must not become a twin of one that is here, or lose the name that it was given."""
    ours = classes.name(place) if classes.has_others else ""
    is_named_otherwise = ours and name and same_name(ours) != same_name(name)
    return classes.with_id(class_id) in (None, place) and not is_named_otherwise


class FileOpening:
    def __init__(self, classes: Classes, file: ArrivingFile, request: OpenSent) -> None:
        self._classes, self._file, self._request = classes, file, request

    def run(self) -> FileOutcome:
        """Raises FileError if the file can go into no class."""
        if self._request.into is not None:
            return self._merge(self._request.into)
        classes = self._classes
        # An old file has no id, so an empty class must not take it before the others have been tried.
        is_old = old_class_files.is_one(self._file.whole().read(_START_BYTES))
        if (
            is_old
            and classes.room(classes.chosen).roster.is_empty
            and (found := self._into_its_own(None, has_id=False))
        ):
            return found
        try:
            return self._merge(classes.chosen)
        except AnotherClass as refusal:
            return self._another(refusal)

    def _another(self, refusal: AnotherClass) -> FileOutcome:
        classes, choice = self._classes, self._request.choice
        there = classes.with_id(refusal.class_id)
        if refusal.is_a_class and (found := self._into_its_own(there, has_id=bool(refusal.class_id))):
            return found
        if choice == "here" and refusal.may_be_same:
            return self._merge(classes.chosen, same_class=True)
        if choice == "there" and there is not None:
            return self._merge(there)
        if refusal.is_a_class and classes.has_others:
            # A teacher who pressed a class's name has said that they want it opened.
            is_plain = not (refusal.may_be_same and classes.room(classes.chosen).roster.pupils)
            if choice == "own" or (self._request.is_from_browser and is_plain):
                classes.chosen = classes.add(refusal.class_name.strip()[:60] or self._unused_name())
                return self._merge(classes.chosen, same_class=True)
        elif not refusal.may_be_same:
            raise FileError(
                # Translators: refusal is a whole sentence about a file.
                say("{refusal} To open it as a class of its own, use the teacher's page.", refusal=refusal)
            )
        return FileOutcome(question=self._question(refusal))

    def _into_its_own(self, there: str | None, *, has_id: bool) -> FileOutcome | None:
        """Goes to the class that the file is a copy of. A file with no id is tried on each class."""
        classes = self._classes
        others = (each for each in classes.places() if each != classes.chosen)
        tries = [there] if has_id else [each for each in others if not classes.room(each).roster.is_empty]
        for place in (each for each in tries if each is not None):
            with contextlib.suppress(AnotherClass):
                opened = self._merge(place, _WENT_THERE)
                classes.chosen = place
                return opened
        return None

    def _merge(self, place: str, told: Wording = _OPENED, *, same_class: bool = False) -> FileOutcome:
        room = self._classes.room(place)
        room.refresh()
        was_empty, guard = room.roster.is_empty, functools.partial(_may_become, self._classes, place)
        merged = room.merge_file(self._file.whole(), self._file.name, same_class=same_class, may_become=guard)
        opened = FileOutcome(problems=merged.problems, is_all_here=not merged.refused)
        if not merged.is_a_class:
            opened.hand_ins = merged.hand_ins
            return opened
        if was_empty and not self._request.is_from_browser:
            downloads.mark(room, downloads.sizes_in(room))
        opened.message = told(count=len(room.roster.pupils), name=self._classes.labels()[place])
        return opened

    def _unused_name(self) -> str:
        """The name is stored, so it is the same in every language. The teacher can change it."""
        names = (f"Class {number}" for number in itertools.count(2))
        return next(each for each in names if self._classes.called(each) is None)

    def _question(self, refusal: AnotherClass) -> ClassQuestion:
        classes, name = self._classes, self._file.name
        if not refusal.is_a_class:
            return _question_about_work(classes, name, refusal.class_id)
        ours, roster = classes.labels()[classes.chosen], classes.room(classes.chosen).roster
        if not refusal.may_be_same:
            text = (
                # Translators: theirs and ours are the names of classes.
                say(
                    "This is another class, {theirs}. It is never mixed with {ours}.",
                    theirs=refusal.class_name,
                    ours=ours,
                )
                if refusal.class_name
                else say("This is another class. It is never mixed with {ours}.", ours=ours)
            )
            return ClassQuestion(text, "", [("own", say("Open it as a class of its own"))], None)
        is_told_apart = refusal.class_name and same_name(refusal.class_name) != same_name(ours)
        # Translators: name is a file. This fills the blank theirs, as in "Are they in {theirs}?"
        theirs = refusal.class_name if is_told_apart else say("the class in {name}", name=name)
        text = (
            # Translators: theirs is a class.
            plural(
                "1 pupil has work here already. Are they in {theirs}?",
                "{count} pupils have work here already. Are they in {theirs}?",
                len(roster.pupils),
                theirs=theirs,
            )
            if roster.pupils and not roster.is_set_up
            # Translators: theirs and ours are classes.
            else say(
                "I can't tell whether {theirs} and {ours} are one class. Are they?", theirs=theirs, ours=ours
            )
        )
        choices: list[tuple[Destination, str]] = [
            ("here", say("Yes, put them together")),
            ("own", say("No, open it as a class of its own")),
        ]
        return ClassQuestion(
            text,
            say("Two classes that are put together can't be taken apart."),
            choices if classes.has_others else choices[:1],
            None,
        )


def merge_pasted(classes: Classes, text: str, choice: Destination | None) -> Merged | ClassQuestion:
    """Merges handed-in texts, or returns what the teacher must be asked first."""
    room, guard = classes.room(classes.chosen), functools.partial(_may_become, classes, classes.chosen)
    try:
        return room.merge_text(text, same_class=choice == "here", may_become=guard)
    except AnotherClass as refusal:
        if choice == "there" and (there := classes.with_id(refusal.class_id)) is not None:
            return classes.room(there).merge_text(text)
        # Translators: This stands for a file's name, as in "{name} is work from another class".
        return _question_about_work(classes, say("What you pasted"), refusal.class_id)


def _question_about_work(classes: Classes, name: str, class_id: str | None) -> ClassQuestion:
    """Returns what to ask about a hand-in that was written in another class."""
    labels = classes.labels()
    ours = labels[classes.chosen]
    if (there := classes.with_id(class_id)) is None:
        return ClassQuestion(
            # Translators: name is a file, and ours is a class.
            say("{name} is work from another class. Has that pupil moved to {ours}?", name=name, ours=ours),
            "",
            # Translators: It is a pupil's work, and ours is a class.
            [("here", say("Yes, add it to {ours}", ours=ours))],
            class_id,
        )
    choices: list[tuple[Destination, str]] = [
        # Translators: It is a pupil's work, and name is a class.
        ("there", say("Add it to {name}", name=labels[there])),
        ("here", say("Add it to {name}", name=ours)),
    ]
    return ClassQuestion(
        # Translators: name is a file, and theirs is a class.
        say("{name} is work from {theirs}. Where does it belong?", name=name, theirs=labels[there]),
        "",
        choices,
        class_id,
    )
