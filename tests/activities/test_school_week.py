"""A week of lessons in any order: nothing is lost, counted twice, or given to someone else."""

import itertools
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

import msgspec
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.activities.computers import Computer, ask
from tests.progress.helpers import Calendar
from tsq_widgets.activities.boards.times_square import TimesSquareBoard
from tsq_widgets.activities.boards.zombies_jr import ZombiesJrBoard
from tsq_widgets.activities.pupil.practice import PracticeActivity
from tsq_widgets.activities.teacher.class_report import ReportActivity
from tsq_widgets.activities.teacher.set_work import SetWorkActivity
from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.log.events import APART
from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.games.catalogue import ZOMBIES_JR_SCENARIOS as TOWNS
from tsq_widgets.progress.record import days

NICKNAMES = {"Otter Green": "Otter", "Otter Grey": "Otter", "Red": "Red", "Blue": "Blue", "Wren": "Wren"}
CHILDREN, COMPUTERS = st.sampled_from(list(NICKNAMES)), st.integers(0, 1)


@dataclass
class Child:
    name: str  # on the class list
    ids: set = field(default_factory=set)
    answers: Counter = field(default_factory=Counter)


def board_for(scenario, desk, **settings):
    if scenario in TOWNS:
        return ZombiesJrBoard(desk, scenario, bots=max(TOWNS[scenario].player_counts[0] - 1, 1), **settings)
    return TimesSquareBoard(desk, scenario, **settings)


class SchoolWeek(RuleBasedStateMachine):
    def __init__(self, folder, calendar):
        super().__init__()
        self.calendar, self.numbers = calendar, itertools.count(1000)
        self.computers = [Computer(folder), Computer(folder)]
        self.children = {name: Child(name) for name in NICKNAMES}
        self.left = {}  # each game as its pupil last saw it, by computer, owner and slot
        self.room, self.task = Classroom(), None  # on the teacher's own computer, so all work is handed in
        self.open_the_teachers_page()
        self.listed = {each.name: each.id for each in self.room.add(NICKNAMES)}

    def open_the_teachers_page(self):
        self.report = ReportActivity(Classroom(self.room.folder))
        self.form = SetWorkActivity(Classroom(self.room.folder))

    def sitting(self, at, name):
        """That child is at that computer, after whoever was there has handed over."""
        computer, child = self.computers[at], self.children[name]
        if computer.child is not child:
            ask(computer.progress, "hand_over")
            self.holds_nothing_of_the_last_pupils(computer.activity)
            computer.sign_in(NICKNAMES[name], child.ids)
            computer.child = child
            child.ids.add(computer.record.pupil_id)
        return computer

    @staticmethod
    def holds_nothing_of_the_last_pupils(activity):
        if isinstance(activity, PracticeActivity):
            assert activity.round.marks == []
        elif activity:
            assert not activity.game.history

    @rule(at=COMPUTERS, name=CHILDREN, scenario=st.sampled_from(list(SCENARIOS)), hints=st.booleans())
    def start_a_game(self, at, name, scenario, hints):
        computer = self.sitting(at, name)
        extras = {"maths_fights": True} if scenario in TOWNS else {}
        computer.open(board_for(scenario, computer.desk(), seed=next(self.numbers), hints=hints, **extras))
        assert computer.activity.game.players[0] == NICKNAMES[name]
        self.play(at, 3, right=True)

    @rule(at=COMPUTERS, name=CHILDREN)
    def start_practice(self, at, name):
        computer = self.sitting(at, name)
        computer.open(PracticeActivity(computer.desk(), "facts", seed=next(self.numbers)))
        self.play(at, 1, right=False)

    @rule(at=COMPUTERS, name=CHILDREN)
    def hand_over(self, at, name):
        self.sitting(at, name)

    @rule(at=COMPUTERS, moves=st.integers(1, 12), right=st.booleans())
    def play(self, at, moves, right):
        computer = self.computers[at]
        activity = computer.activity
        for _ in range(moves if activity and computer.child else 0):
            step = self.practise if isinstance(activity, PracticeActivity) else self.move
            before = len(computer.record.attempts)
            computer.child.answers.update(given := step(activity, right))
            assert [each.text for each in computer.record.attempts[before:]] == given
            assert not activity.feedback or activity.feedback.tone != "refusal", activity.feedback
        self.back_up()

    def practise(self, practice, right):
        if not (question := practice.round.question):
            return []
        given = int(question.answer) if right else next(self.numbers)
        ask(practice, "give", text=str(given))
        ask(practice, "next")
        return [f"{question.settings.text} = {given}"]

    def move(self, board, right):
        game = board.game
        if game.outcome:
            return []
        if game.to_move in game.bots:
            ask(board, "press", button="bot")
            return []
        move = msgspec.to_builtins(game.bot_move("strong"))
        if move["kind"] == "attack" and not right:
            move["text"] += f" = {next(self.numbers)}"
        ask(board, "play", move={"kind": "continue"} if move["kind"] == "pass" else move)
        return [move["text"]] if move["kind"] == "attack" else []

    @rule(at=COMPUTERS)
    def reload(self, at):
        self.computers[at].reload()

    @rule(at=COMPUTERS)
    def lose_the_kernel(self, at):
        self.computers[at].restart()

    @rule(pick=st.integers(0, 20))
    def carry_on(self, pick):
        if self.left:
            (at, owner, slot), then = list(self.left.items())[pick % len(self.left)]
            computer = self.sitting(at, self.child_with(owner).name)
            computer.open(board := board_for(then[0], computer.desk()))
            ask(board, "open", computer.games[owner, slot], name="backup", slot=slot)
            assert self.as_seen(board) == then
            self.play(at, 2, right=True)

    @rule(name=CHILDREN, to=COMPUTERS)
    def merge(self, name, to):
        file = ask(self.sitting(1 - to, name).progress, "download")["text"]
        self.back_up()
        ask(progress := self.sitting(to, name).progress, "open", file, name="mine")
        assert progress.feedback.tone == "news" or not file

    @rule(at=COMPUTERS, as_text=st.booleans())
    def hand_in(self, at, as_text):
        progress = self.computers[at].progress
        if card := ask(progress, "hand_in"):
            if as_text:
                ask(self.report, "paste", text=card["text"])
                assert self.report.feedback.tone == "news"
                ask(progress, "copied")
            else:
                assert not self.room.merge_file(ask(progress, "download")["text"].encode(), "mine").problems

    @rule(level=st.sampled_from(["adding", "squares"]), hints=st.booleans())
    def set_work(self, level, hints):
        ask(self.form, "work", level=level, hints=hints)
        self.task = self.form.code

    @rule()
    def the_teacher_comes_back_next_day(self):
        self.calendar.next_day()
        self.open_the_teachers_page()

    def child_with(self, pupil_id):
        (child,) = (each for each in self.children.values() if pupil_id in each.ids)
        return child

    @staticmethod
    def as_seen(board):
        view = board.view(None)
        return board.game.scenario, view.game, view.options, view.bots, view.moves

    @invariant()
    def back_up(self):
        for at, computer in enumerate(self.computers):
            computer.back_up()
            board = computer.activity
            if getattr(board, "game", None) and board.game.history:
                self.left[at, computer.record.pupil_id, board.view(None).slot] = self.as_seen(board)
        for page in (self.report, self.form):
            ask(page, "refresh")

    @invariant()
    def no_record_has_an_answer_twice_or_of_anyone_else(self):
        for computer in self.computers:
            recorded = Counter(each.text for each in computer.record.attempts)
            given = computer.child.answers if computer.child else Counter()
            assert recorded <= given

    @invariant()
    def the_teachers_settings_last(self):
        self.back_up()
        assert [each.name for each in self.report.pupils] == list(NICKNAMES)
        assert self.task in (None, self.form.code)

    def everyone_hands_in(self):
        for name, child in self.children.items():
            used = [at for at in (0, 1) if child.ids & self.computers[at].names.keys()]
            for at in used:
                self.sitting(at, name)
                self.hand_in(at, as_text=True)
        self.back_up()

    def answer_the_reports_questions(self):
        """Truly, as a teacher would who asks the pupils."""
        for _ in range(20):
            if not (queries := self.report.report().queries):
                return
            theirs = self.listed[self.child_with(queries[0].pupil_id).name]
            target = theirs if theirs in dict(queries[0].answers).values() else APART
            ask(self.report, "link", pupil_id=queries[0].pupil_id, target=target)

    def teardown(self):
        for computer in self.computers:
            computer.restart()
        for pick in range(len(self.left)):
            self.carry_on(pick)
        self.everyone_hands_in()
        self.answer_the_reports_questions()
        self.back_up()
        self.open_the_teachers_page()
        self.back_up()
        reported = {each.pupil: each.answers for each in self.report.report().pupils if each.answers}
        assert [each.gaps for each in self.report.report().pupils if each.gaps] == []
        assert reported == {
            name: each.answers.total() for name, each in self.children.items() if each.answers
        }


@pytest.mark.parametrize("host", ["a shared folder", "Binder"])
@pytest.mark.slow
def test_a_school_week(host, tmp_path):
    def week():
        calendar.__init__()
        return SchoolWeek(None if host == "Binder" else Path(tempfile.mkdtemp(dir=tmp_path)), calendar)

    with mock.patch.object(days, "now", calendar := Calendar()):
        # Shrinking a failure would take minutes, and a week is short enough to read.
        limits = settings(
            max_examples=20,
            stateful_step_count=30,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        run_state_machine_as_test(week, settings=limits)
