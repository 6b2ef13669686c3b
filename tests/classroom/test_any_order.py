"""Two classes, two teacher's machines and several tablets, through any order of events.

After each step, no answer that was acknowledged is missing or doubled, none is under another pupil or
class, and copies that have met give the same report.
"""

import contextlib
import dataclasses
import datetime
import itertools
import random
from pathlib import Path

import pytest

import tsq_widgets as tsq
from tests.classroom.machines import BrowsersCopy, disks_that_fill, killed, wiped
from tests.progress.helpers import FIRST_DAY
from tsq_widgets.classroom.class_house import ClassHouse
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.progress.record import days
from tsq_widgets.progress.record.entries import Answer
from tsq_widgets.pupils.door import PICTURES, Door
from tsq_widgets.storage.errors import SettingError

DATA = Path(__file__).parents[1] / "data"
NAMES = ("Red", "Red", "Blue", "Zoë", "Otter")
GROUPS = ("Hares", "Owls")
VERDICTS = [tsq.check(text) for text in ("7x8=56", "6x7=42", "7x8=54", "3^2=6")]
STEPS = 70


@dataclasses.dataclass
class Held:
    """What a copy should hold."""

    answers: set = dataclasses.field(default_factory=set)
    listed: set = dataclasses.field(default_factory=set)
    erased: set = dataclasses.field(default_factory=set)

    def __or__(self, other):
        return Held(self.answers | other.answers, self.listed | other.listed, self.erased | other.erased)


@dataclasses.dataclass(eq=False)
class Copy:
    """One class's folder on one machine, with that machine's browser."""

    school_class: str
    machine: int
    room: tsq.Classroom
    held: Held = dataclasses.field(default_factory=Held)
    browser: BrowsersCopy = dataclasses.field(default_factory=BrowsersCopy)


class School:
    def __init__(self, folder, chance, full):
        self.folder, self.chance, self.full = folder, chance, full
        self.time, self.wrong_by, self.machine = FIRST_DAY, {}, None
        self.written_under = {}  # the id that each answer was given under
        self.downloads, self.tablets, self.numbers = [], [], itertools.count()
        self.copies, self.pictures = [], {}  # Each child knows only their own pictures.

    def now(self):
        self.time += datetime.timedelta(seconds=3)
        return self.time + self.wrong_by.get(self.machine, datetime.timedelta())

    def begin(self):
        for name in ("4A", "5B"):
            first, second = (Copy(name, at, tsq.Classroom(self.folder / f"{at}/{name}")) for at in (0, 1))
            self.copies += [first, second]
            self.list_a_pupil(first)
            self.open_file(second, self.download(first))

    def step(self):
        act = self.chance.choice(self.ACTS)
        copy = self.chance.choice(self.copies)
        self.machine = copy.machine
        act(self, copy)
        self.machine = None
        return f"{act.__name__} in {copy.school_class} on machine {copy.machine}"

    def someone(self, copy):
        return self.chance.choice(copy.room.pupils or [None])

    def answer_in(self, record):
        with contextlib.suppress(tsq.FileError):  # The pupil sees it marked on a full disk too.
            record.record(self.chance.choice(VERDICTS), seconds=2)
        self.written_under[record.lines[-1].id] = record.pupil_id
        return record.lines[-1].id

    # What teachers do

    def list_a_pupil(self, copy):
        copy.held.listed |= {each.id for each in copy.room.add([self.chance.choice(NAMES)])}

    def rename(self, copy):
        if pupil := self.someone(copy):
            copy.room.rename(pupil, name := self.chance.choice(NAMES))
            assert copy.room.roster.pupil(pupil.id).name == name or not pupil.listed

    def regroup(self, copy):
        copy.room.keep_group(group := self.chance.choice(GROUPS))
        if pupil := self.someone(copy):
            copy.room.put_in_group(pupil, group, member=(member := group not in pupil.groups))
            assert (group in copy.room.roster.pupil(pupil.id).groups) == member

    def set_or_withdraw_a_task(self, copy):
        if copy.room.roster.tasks and self.chance.random() < 0.4:
            copy.room.withdraw(self.chance.choice(copy.room.roster.tasks).task.id)
        else:
            copy.room.set_task(Task(kind="check"), pupils=[each.id for each in copy.room.pupils[:2]])

    def erase(self, copy):
        if pupil := self.someone(copy):
            copy.room.erase(pupil)
            copy.held.erased |= {*pupil.ids}

    def download(self, copy):
        copy.room.save(path := self.folder / f"{next(self.numbers)}.tsq-class.zip")
        self.downloads.append((copy.school_class, path, copy.held | Held()))
        return self.downloads[-1]

    def open_file(self, copy, download=None):
        school_class, path, held = download or self.chance.choice(self.downloads)
        if school_class == copy.school_class:
            copy.room.merge(path)
            copy.held |= held
        else:
            with pytest.raises(tsq.FileError, match="another class"):
                copy.room.merge(path)

    def open_a_wrong_file(self, copy):
        whole = self.chance.choice(self.downloads)[1].read_bytes()
        old = (DATA / f"classes/v{self.chance.choice((1, 2))}.tsq-class.json").read_bytes()
        content = self.chance.choice([whole[: len(whole) // 2], b"Name\nRed\n", b"", old])
        (path := self.folder / "wrong.tsq-class.zip").write_bytes(content)
        with pytest.raises(tsq.FileError):
            copy.room.merge(path)

    def meet(self, copy):
        (other,) = (
            each for each in self.copies if each.school_class == copy.school_class and each is not copy
        )
        self.open_file(other, self.download(copy))
        self.open_file(copy, self.download(other))
        self.machine = None
        ours, theirs = (each.room.report() for each in (copy, other))
        ours.problems = theirs.problems = []  # Each disk has its own.
        assert (ours.rows(), ours.html()) == (theirs.rows(), theirs.html())
        assert copy.room.pupils == other.room.pupils

    # What pupils do

    def answer_in_class(self, copy):
        if pupil := self.someone(copy):
            copy.held.answers |= {self.answer_in(pupil.progress) for _ in range(2)}

    def door_of(self, copy):
        """On whichever of the class's tablets comes to hand. Its last pupil may not have logged out."""
        copy.room.refresh()
        door = Door(ClassHouse(copy.room), self.chance.choice("abc"))
        door.leave()
        return door

    def sit_down(self, copy, door, member):
        pictures = self.pictures.setdefault(member.id, self.chance.sample(PICTURES, 2))
        if door.give_pictures(pictures):
            assert door.pupil.id == member.id
            copy.held.answers.add(self.answer_in(copy.room.roster.pupil(member.id).progress))
            copy.room.refresh()
            assert door.pupil.id == member.id
        else:
            assert door.pupil is None
            assert door.step == "waiting"  # The right pictures are never called wrong.

    def join_at_the_door(self, copy):
        with contextlib.suppress(SettingError):  # One tablet can make only a few pupils.
            (door := self.door_of(copy)).give_name(self.chance.choice(NAMES), another=True)
            if door.house.book:  # A class whose pupils have all been erased asks for no pictures.
                self.sit_down(copy, door, door.member)

    def pick_a_name(self, copy):
        door = self.door_of(copy)
        # Picking a name says that work which was guessed to be that pupil's is theirs.
        if names := [each for each in door.names if not copy.room.roster.pupil(each.id).guessed]:
            with contextlib.suppress(SettingError):
                door.pick((member := self.chance.choice(names)).id)
                self.sit_down(copy, door, member)

    def pick_a_classmates_name(self, copy):
        door = self.door_of(copy)
        if taken := [each for each in door.house.members() if each.secret]:
            door.pick((member := self.chance.choice(taken)).id)
            assert (door.give_pictures(self.pictures[member.id][::-1]), door.pupil) == (None, None)

    def answer_on_a_tablet(self, copy):
        if len(self.tablets) < 4:
            self.tablets.append((copy.school_class, tsq.Progress(pupil=self.chance.choice(NAMES)), set()))
        _, record, answers = self.chance.choice(self.tablets)
        self.machine = record.pupil_id
        answers.add(self.answer_in(record))

    def hand_in(self, copy):
        for school_class, record, answers in self.tablets:
            if school_class == copy.school_class and answers and self.chance.random() < 0.6:
                text, _ = record.as_text(everything=True)
                (path := self.folder / "hand-in").write_bytes(
                    self.chance.choice([record.as_file(), text.encode()])
                )
                if record.pupil_id in copy.held.erased:
                    with pytest.raises(tsq.FileError, match="erased"):
                        copy.room.merge(path)
                else:
                    copy.room.merge(path)
                    copy.held.answers |= answers

    # What goes wrong

    def kill(self, copy):
        copy.browser.follow(copy.room)
        if (records := sorted(copy.room.folder.glob("*.jsonl"))) and self.chance.random() < 0.5:
            with self.chance.choice(records).open("ab") as file:
                file.write(b'{"kind":"answer","tsq_rec')
        copy.room = killed(copy.room)
        copy.browser.follow(copy.room)

    def stop_binder(self, copy):
        copy.browser.follow(copy.room)
        copy.room = wiped(copy.room)
        copy.room.merge_file(copy.browser.as_file(), "The browser's copy")

    def fill_or_clear_the_disk(self, copy):
        self.full ^= {copy.room.folder}

    def set_a_clock_wrong(self, copy):
        whose = self.chance.choice([copy.machine, *(record.pupil_id for _, record, _ in self.tablets)])
        self.wrong_by[whose] = datetime.timedelta(days=self.chance.choice((-400, -1, 0, 3, 400)))

    def go_home_for_the_night(self, copy):
        self.time += datetime.timedelta(days=1)

    ACTS = (
        *(list_a_pupil, rename, regroup, set_or_withdraw_a_task, erase, download, open_file, open_file),
        *(open_a_wrong_file, meet, answer_in_class, answer_in_class, join_at_the_door, answer_on_a_tablet),
        *(pick_a_name, pick_a_name, pick_a_classmates_name),
        *(hand_in, kill, stop_binder, fill_or_clear_the_disk, set_a_clock_wrong, go_home_for_the_night),
    )

    def check(self, copy):
        held, pupils = copy.held, copy.room.pupils
        found = {
            pupil.id: [line.id for line in copy.room.files.lines_of(pupil) if isinstance(line, Answer)]
            for pupil in pupils
        }
        wanted = [each for each in held.answers if self.written_under[each] not in held.erased]
        assert sorted(itertools.chain(*found.values())) == sorted(wanted)
        assert {each.id for each in pupils if each.listed} == held.listed - held.erased
        for pupil in pupils:
            # Every id here is another child. A name may only give work to a listed pupil who has none.
            assert len(children := {self.written_under[each] for each in found[pupil.id]}) <= 1
            assert children <= {pupil.id, *pupil.guessed}
        counted = {each.pupil.id: each.summary.answers for each in copy.room.report().members if each.summary}
        assert counted == {id_: len(theirs) for id_, theirs in found.items() if theirs}
        if copy.room.folder not in self.full:
            assert copy.room.problem is None
            on_the_disk = b"".join(path.read_bytes() for path in copy.room.folder.glob("*.jsonl"))
            assert [each for each in held.answers if each.encode() in on_the_disk] == wanted


@pytest.mark.filterwarnings("ignore:.*cut-off or unreadable line")
@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(each, marks=pytest.mark.slow) for each in range(2, 16))]
)
def test_no_order_of_events_loses_or_misfiles_an_answer(seed, tmp_path, monkeypatch):
    ids = random.Random(f"ids {seed}")
    monkeypatch.setattr("secrets.token_hex", lambda size: ids.randbytes(size).hex())
    monkeypatch.setattr("secrets.randbelow", ids.randrange)
    with disks_that_fill() as full:
        school = School(tmp_path, random.Random(seed), full)
        monkeypatch.setattr(days, "now", school.now)
        school.begin()
        for _ in range(STEPS):
            print(school.step())  # pytest shows these steps if one fails.
            for copy in school.copies:
                school.check(copy)
