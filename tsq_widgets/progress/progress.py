"""A pupil's record: every answer and every finished game."""

import contextlib
import datetime
import os
import re
import secrets
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.reading.tokens import MAX_CHARACTERS
from tsq_widgets.maths.strategies import Knowledge
from tsq_widgets.progress import in_a_cell
from tsq_widgets.progress.analysis import evidence, facts, gaps, hand_in, summary, techniques
from tsq_widgets.progress.analysis.memory import Memory, Standing
from tsq_widgets.progress.record import days, files, folder
from tsq_widgets.progress.record.entries import VERSION, Answer, Fact, Finish, Mark, id_of
from tsq_widgets.progress.record.files import Line
from tsq_widgets.progress.record.record_file import RecordFile
from tsq_widgets.pupils import identity
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import FilePath
from tsq_widgets.storage.errors import FileError, SettingError
from tsq_widgets.storage.names import from_file

if TYPE_CHECKING:
    from matplotlib.figure import Figure

WEIGHTS = {"missed": 6.0, "known": 0.5}  # for dealing. Any other fact has 1


class Progress:
    """Opens the record at `path`, or starts one there. With no path it is kept in memory.

    Users are promised only the names in docs/writing/python.md. The others are for the activities.
    """

    pupil_id: str
    token: str  # tells an activity that these are other lines than before
    lines: list[Line]  # in the order that they came here
    _file: RecordFile | None
    # This is how many lines `knowledge` has read, the time of the latest, and what they showed.
    _learnt: tuple[int, datetime.datetime | None, dict[Fact, Memory]]

    @settings.strict_keywords
    def __init__(self, path: FilePath | None = None, pupil: str | None = None) -> None:
        if path is not None and not isinstance(path, str | os.PathLike):
            raise settings.refuse("path", "the path of a file", path)
        self._pupil = None if pupil is None else settings.checked_name("pupil", pupil)
        self.folder: Path | None = None  # where its file will be, once it has a name
        self.zone: datetime.tzinfo | None = None  # the pupil's, once their browser has said
        self._task: str | None = None
        self._empty()
        self._watchers: list[Callable[[], None]] = []
        if path is not None:
            self._file = RecordFile(path := Path(path).expanduser().absolute())
            if not path.parent.is_dir():
                raise FileError(
                    say("Can't open {name}: {cause}.", name=path, cause=say("its folder is not there"))
                )
            self._read_more(opening=True)
            stem = re.sub(r"(\.tsq)?\.\w+$", "", path.name)
            self._pupil = self._pupil or stem[: settings.MAX_NAME] or "Pupil"

    def __repr__(self) -> str:
        count = len(self.attempts)
        return f"<Progress of {self._pupil or 'a pupil'}: {count} answer{'s' * (count != 1)}>"

    def _repr_html_(self) -> str:
        return in_a_cell.as_html(self._pupil, self.attempts, len(self.games))

    def rows(self) -> list[dict[str, object]]:
        """Returns a dict for each answer, oldest first, which pandas and Polars take as it is."""
        return [in_a_cell.as_row(self._pupil or "", self.pupil_id, answer) for answer in self.attempts]

    @property
    def pupil(self) -> str | None:
        return self._pupil

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def today(self) -> datetime.date:
        return self._now().date()

    def _now(self) -> datetime.datetime:
        return days.now().astimezone(self.zone) if self.zone else days.now()

    @property
    def picture(self) -> int:
        """The Strength of the Zombie that they chose or, until then, one that goes with their id."""
        chosen = max(self._pictures, key=lambda line: (line.order, line.at), default=None)
        return int(chosen.text) if chosen else identity.picture(self.pupil_id)

    @property
    def language_choice(self) -> str:
        """The text of the mark by which they last chose a language. It is empty if they never have."""
        return summary.language_choice_in(self._languages)

    @property
    def notices(self) -> tuple[str, ...]:
        """What was wrong with the files that it has read, such as a line cut off."""
        return tuple(self._notices)

    @property
    def attempts(self) -> tuple[Answer, ...]:
        """Oldest first."""
        return tuple(line for line in self.in_order() if isinstance(line, Answer))

    @property
    def games(self) -> tuple[Finish, ...]:
        return tuple(line for line in self.in_order() if isinstance(line, Finish))

    @property
    def facts(self) -> dict[Fact, Standing]:
        """Each fact met, smaller factor first, as "known", "used" or "missed"."""
        return facts.standings(self.attempts)

    @property
    def divisions(self) -> dict[Fact, Standing]:
        """The same for divisions and missing factors. 56 ÷ 7 and 7 × ? = 56 are both (7, 8)."""
        return facts.standings(self.attempts, "divisions")

    @property
    def knowledge(self) -> Knowledge:
        """The facts that a hint may start from, and those that it should avoid."""
        self._read_more()
        learnt, latest, memories = self._learnt
        new = self.lines_from(learnt)
        # Every miss asks for this, so only new lines are read, unless a merge has brought older ones.
        if not latest or any(line.at < latest for line in new):
            new, memories = self.in_order(), {}
        facts.learn((line for line in new if isinstance(line, Answer)), memories)
        self._learnt = len(self.lines), max((line.at for line in new), default=latest), memories
        standings = [(fact, memory.standing) for fact, memory in memories.items()]
        return Knowledge(
            known={fact for fact, standing in standings if standing == "known"},
            missed={fact for fact, standing in standings if standing == "missed"},
        )

    def weights(self) -> dict[int, float]:
        """For a game's `weights`: the products of missed facts come up sooner, and known ones later."""
        found: dict[int, float] = {}
        for (a, b), standing in self.facts.items():
            found[a * b] = max(found.get(a * b, 0), WEIGHTS.get(standing, 1))
        return {strength: weight for strength, weight in found.items() if weight != 1}

    @settings.strict_keywords
    def record(
        self,
        verdict: Verdict,
        seconds: float | None = None,
        hints: int = 0,
        *,
        wheels: Collection[int] = (),
        filled_in: bool = False,
        together: bool = False,
        occasion: str | None = None,
        skill: str | None = None,
        typed: str | None = None,
    ) -> None:
        """`wheels` are the Strengths whose Wheels were showing. Raises FileError if it cannot be written."""
        if not isinstance(verdict, Verdict):
            raise settings.refuse("verdict", "a verdict from tsq.check", verdict)
        for name, given in (("occasion", occasion), ("skill", skill)):
            if given is not None and not (isinstance(given, str) and len(given) <= 100):
                raise settings.refuse(name, "text of up to 100 letters", given)
        hints = settings.whole("hints", hints, 0, 10**6)
        helped = settings.flag("filled_in", filled_in) or hints > 0
        self.add(
            Answer,
            text=_storable(verdict.text),
            typed=None if typed in (None, verdict.text) else _storable(str(typed)),
            dice=verdict.dice,
            target=verdict.target,
            status=verdict.status,
            reason=verdict.reason,
            notes=verdict.notes,
            dice_used=verdict.dice_used,
            techniques=techniques.shown_by(verdict),
            facts=facts.shown_by(verdict, helped=helped, wheels=wheels),
            divisions=facts.divisions_in(verdict, helped=helped, wheels=wheels),
            **evidence.shown_by(verdict, helped=helped)._asdict(),
            hints=hints,
            seconds=seconds and round(settings.amount("seconds, unless 0,", seconds, 1e9), 1),
            together=settings.flag("together", together),
            occasion=occasion,
            skill=skill,
        )

    def merge(self, other_path: FilePath) -> int:
        """Add what another copy of this pupil's record has. Returns how many lines were new."""
        path = Path(other_path).expanduser()
        return self.merge_content(files.read(path), path.name)

    @settings.strict_keywords
    def plot(self, kind: str = "all") -> "Figure":
        """Or one of "facts", "divisions", "squares", "hits", "mistakes" and "times"."""
        from tsq_widgets.progress.plots import record_plots

        settings.one_of("kind", kind, ("all", *record_plots.KINDS))
        return record_plots.figure(kind, self.attempts, self.games)

    def watch(self, watcher: Callable[[], None]) -> None:
        """`watcher` is called after each new line, and when the pupil changes."""
        self._watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], None]) -> None:
        self._watchers = [each for each in self._watchers if each is not watcher]

    def in_order(self) -> list[Line]:
        """Returns every line in today's form, on the pupil's own days. `lines` has them as written."""
        self._read_more()
        return evidence.migrated(days.dated(self.lines))

    def lines_from(self, start: int) -> list[Line]:
        """Returns, in today's form, the lines that came here after the first `start` of them."""
        return evidence.migrated(self.lines[start:])

    def as_file(self) -> bytes:
        self._read_more()
        return files.encode(sorted(self.lines, key=lambda line: line.at))

    def as_text(self, *, task: str | None = None, everything: bool = False) -> tuple[str, Mark]:
        """Returns a text to hand in, with what is new since the last one, one task's work, or everything.

        Its mark comes with it. Once that is given to `keep`, the next text follows on from this one.
        """
        self._read_more()
        since = None if task or everything else gaps.last_sent(self.lines)
        mark = self._new(Mark, what="handed-in")
        mark = replace(mark, task=task, since=since, **gaps.account(self.lines, self.pupil_id, mark.at))
        lines = [line for line in self.lines if task in (None, line.task) and (not since or line.at > since)]
        return hand_in.write([*lines, mark]), mark

    def stars(self, start: int = 0, task: str | None = None) -> set[str | None]:
        """The occasions of the puzzles that have been solved, from this place in `lines`, or for one task."""
        stars = (line for line in self.lines[start:] if isinstance(line, Mark) and line.what == "star")
        return {line.occasion for line in stars if task in (None, line.task)}

    @contextlib.contextmanager
    def working_on(self, task: str | None) -> Iterator[None]:
        """New lines say that they were done for the task with this id."""
        before, self._task = self._task, task
        try:
            yield
        finally:
            self._task = before

    def add(self, kind: type[Line], **fields: Any) -> None:
        self.keep(self._new(kind, **fields))

    def keep(self, line: Line) -> None:
        self._keep(self._take([line]))

    def _new(self, kind: type[days.LineT], **fields: Any) -> days.LineT:
        stamp = {
            "id": secrets.token_hex(8),
            "at": self._now(),
            "task": self._task,
        }
        whose = {"pupil": self._pupil or "", "pupil_id": self.pupil_id, "first": not self.lines}
        if fields.get("what") in ("name", "picture", "language"):
            fields["order"] = 1 + max(
                (each.order for each in self.lines if isinstance(each, Mark)), default=0
            )
        fields |= stamp | whose | {"class_id": self.class_id}
        return kind(tsq_record=VERSION, **fields)

    def merge_content(self, content: bytes, name: str) -> int:
        self._read_more()
        lines = self._mine(files.decode(content, name), name)
        # A class knows its pupils by their ids, so there a name that fits is not enough.
        in_my_class = {id_of(line) for line in lines if self.class_id and line.class_id == self.class_id}
        if in_my_class and in_my_class.isdisjoint({self.pupil_id, *map(id_of, self.lines)}):
            raise FileError(
                say(
                    "{name} is from another {mine} in your class. If it is yours, tell your teacher.",
                    name=name,
                    mine=self._pupil,
                )
            )
        new = self._take(lines)
        self._keep(new)
        return len(new)

    def read_beside(self, lines: Iterable[Line]) -> None:
        """For lines of this pupil's that another file keeps safe, so they are not written again."""
        if self._take(lines):
            self.tell()

    # Whose it is

    def claim(self, pupil: str, pupil_id: str | None = None) -> None:
        """What was answered before anyone gave a name is theirs."""
        self._pupil, self.pupil_id = settings.checked_name("pupil", pupil), pupil_id or self.pupil_id
        self.lines = [replace(line, pupil=self._pupil, pupil_id=self.pupil_id) for line in self.lines]
        if self.folder:
            self.keep_in(self.folder)
        self.tell()

    def relabel(self, pupil: str) -> None:
        """Takes the name that the pupil's class has for them. The class's log holds it, so no line does."""
        if pupil != self._pupil:
            self._pupil = pupil
            self.tell()

    def rename(self, pupil: str) -> None:
        self._pupil = settings.checked_name("pupil", pupil)
        self.add(Mark, what="name")

    def hand_over(self) -> None:
        """Start again with no name, for the next pupil at this kernel. The file stays where it is."""
        self._pupil = None
        self._empty()
        self.tell()

    def keep_in(self, where: Path) -> None:
        """As the file that its pupil has there. If that cannot be, it stays in memory, with a notice."""
        self.folder = where
        if self._file or not self._pupil:
            return
        so_far = list(self.lines)
        try:
            where.mkdir(parents=True, exist_ok=True)
            self._file = RecordFile(folder.path_for(where, self.pupil_id, self._pupil))
            self._read_more(opening=True)
        except OSError as error:
            self._file = None
            self._notices[
                say(
                    "Your work is not being saved to a file, so hand it in. Show your teacher this: {cause}",
                    cause=error,
                )
            ] = None
        with contextlib.suppress(FileError):  # The lines then wait, and the next answer says so.
            self._keep(so_far)

    def _empty(self) -> None:
        self.pupil_id = identity.new_id()
        self.class_id: str | None = None  # while its pupil is on a class's roster
        self.token = secrets.token_hex(4)
        self.lines, self._file = [], None
        self._notices: dict[str, None] = {}
        self._ids: set[str] = set()
        self._pictures: list[Mark] = []
        self._languages: list[Mark] = []
        self._learnt = (0, None, {})

    def _mine(self, contents: files.Contents[Line], name: str) -> list[Line]:
        """Lines are this pupil's if they have their id or name. An empty record takes both from them."""
        named = [line for line in contents.lines if line.pupil]
        if named:
            last = named[-1]
            names = {same_name(self._pupil or last.pupil)}
            labels = {(id_of(line), line.pupil) for line in named}
            ids = {self.pupil_id} | {id_ for id_, label in labels if same_name(label) in names}
            names |= {same_name(label) for id_, label in labels if id_ in ids}
            if theirs := next((label for _, label in sorted(labels) if same_name(label) not in names), None):
                raise FileError(
                    say(
                        "{name} is {theirs}'s record, not {mine}'s.",
                        name=name,
                        theirs=theirs,
                        mine=self._pupil or last.pupil,
                    )
                )
            if all(id_ != self.pupil_id for id_, _ in labels):
                self._adopt(last, name)
        if (notice := contents.notice(name)) and notice not in self._notices:
            self._notices[notice] = None
            warnings.warn(notice, stacklevel=5)
        return contents.lines

    def _adopt(self, last: Line, name: str) -> None:
        if self._pupil:
            self.pupil_id = self.pupil_id if self.lines or self.folder else id_of(last)
            return
        try:
            self.claim(from_file(last.pupil), id_of(last))
        except SettingError as error:
            raise FileError(say("Can't open {name}: {problem}", name=name, problem=error)) from error

    def _take(self, lines: Iterable[Line]) -> list[Line]:
        new = list({line.id: line for line in lines if line.id not in self._ids}.values())
        self._ids.update(line.id for line in new)
        files.share_values(new)
        self._pictures += [
            line
            for line in new
            if isinstance(line, Mark) and line.what == "picture" and re.fullmatch("[0-9]{1,3}", line.text)
        ]
        self._languages += [line for line in new if isinstance(line, Mark) and line.what == "language"]
        self.lines += new
        return new

    def _keep(self, new: list[Line]) -> None:
        try:
            if self._file:
                self._file.append(new, self.lines)
        finally:
            self.tell()

    def _read_more(self, opening: bool = False) -> None:
        if self._file:
            self._take(self._mine(self._file.read_more(opening=opening), self._file.path.name))

    def catch_up(self) -> None:
        """Takes in the lines that another kernel has added to the file."""
        before = len(self.lines)
        self._read_more()
        if len(self.lines) > before:
            self.tell()

    def tell(self) -> None:
        """Calls the watchers."""
        for watcher in tuple(self._watchers):
            watcher()


def _storable(text: str) -> str:
    return text[:MAX_CHARACTERS].encode(errors="replace").decode()
