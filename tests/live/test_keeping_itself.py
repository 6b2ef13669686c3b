"""A live class loses nothing to a killed server, a stopped Binder or a full disk."""

import datetime
import errno
import json

import msgspec
import pytest

import tsq_widgets as tsq
from benchmarks import missions
from tests.activities.computers import ask
from tests.live.pages import PICTURES
from tsq_widgets.activities.live import lesson_files
from tsq_widgets.activities.live.current_class import CurrentClass
from tsq_widgets.activities.live.door import LiveDoor
from tsq_widgets.activities.live.teachers_view import LiveActivity
from tsq_widgets.storage import disk, logs

ADDRESS = "http://127.0.0.1:8888/"


class Tablet:
    def __init__(self, current, device):
        self.live, self.door, self.kept = current.live, LiveDoor(current.live, device), {}

    def join(self, name):
        ask(self.door, "name", pupil=name)
        for each in self.door.door.names:
            ask(self.door, "name", pupil=name, pupil_id=each.id)
        ask(self.door, "pictures", pictures=PICTURES)
        return self

    @property
    def last(self):
        return self.door.screens()[-1]

    def do(self, type_, screen=-1, **fields):
        """Does what the server does for a request, and keeps the pieces as the browser does."""
        answer = ask(self.door.screens()[screen], type_, **fields)
        self.door.seat.keep()
        self.live.keep()
        self.kept |= msgspec.to_builtins(self.door.view(None).keeping.pieces)
        return answer

    def practise(self, *texts):
        self.do("go", 1, tile="practice")
        for text in texts:
            if not (self.last.round and self.last.round.question):
                self.do("begin", mode="facts")
            self.do("give", text=text, seconds=2)
            self.do("next")
        return self


@pytest.fixture
def start(tmp_path):
    """Starts a server, as it would be after a kill. With a folder, the teacher opens that class."""

    def start(folder=None):
        current = CurrentClass(note=tmp_path / "open-class.json")
        if folder:
            current.end()
            current.open(tmp_path / folder, tmp_path, ADDRESS)
        return current

    return start


def teachers_view(current):
    return LiveActivity(current, current.live.folder, current.live.lessons).view(None).open


def texts(folder):
    return {
        each.name: [line.text.split()[-1] for line in each.progress.attempts]
        for each in tsq.Classroom(folder).pupils
    }


@pytest.mark.parametrize("tile", ["game/invasion", "square-zombies"])
def test_a_restarted_server_has_the_same_link_pupils_and_games(start, tile):
    first = start("4a")
    stoat = Tablet(first, "a").join("Stoat")
    stoat.do("go", tile=tile)
    stoat.do("play", move={"kind": "roll"})
    first.live.locked = True
    Tablet(first, "a").do("refresh", 1)
    second = start()
    again = Tablet(second, "a").last
    assert (second.link, second.live.locked, Tablet(second, "b").door.seat) == (first.link, True, None)
    assert (again.slot, again.game.view()) == (stoat.last.slot, stoat.last.game.view())
    assert len(again.game.history) == 1


def test_a_restarted_server_has_the_same_mission(start):
    stoat = Tablet(start("4a"), "a").join("Stoat")
    stoat.do("go", tile="mission")
    missions.answer(stoat.last, stoat.last.round.question, True)
    stoat.do("give", text="999")
    before, after = (each.last.view(None) for each in (stoat, Tablet(start(), "a")))
    assert (after.mission, after.round.question) == (before.mission, before.round.question)
    assert (after.mission.outcomes, after.mission.misses) == (["star"], 1)


@pytest.mark.parametrize("scenario", ["invasion", "classic"])
def test_a_restarted_server_has_the_same_table(start, scenario):
    first = start("4a")
    tablets = [Tablet(first, name).join(name) for name in ("Stoat", "Mole")]
    first.live.begin_table(scenario, [each.door.seat for each in tablets])
    game = tablets[0].last.table.board.game
    for _ in range(7):
        game.play(tsq.bot_move(game))
    tablets[0].door.seat.keep()
    first.live.keep()
    second = start()
    stoats, moles = (Tablet(second, name).last for name in ("Stoat", "Mole"))
    assert stoats.table is moles.table
    assert moles.view(None).game == tablets[1].last.view(None).game
    second.live.end_table_of(second.live.seat_of(tablets[1].door.seat.id))
    assert Tablet(start(), "Mole").last.bundle == "home"


def test_a_class_that_was_ended_or_left_overnight_does_not_come_back(start, calendar, tmp_path):
    first = start("4a")
    Tablet(first, "a").join("Stoat").practise("1")
    link = first.link
    calendar.next_day()
    assert (Tablet(first, "a").door.seat, start().live) == (None, None)
    second = start("4a")
    assert (second.link, second.live.seats) == (link, {})
    second.end()
    assert start().live is None


def test_a_tablet_brings_back_what_binder_lost_whoever_has_it_now(start, tmp_path):
    first = start("monday")
    first.live.room.add(["Red", "Blue"])
    first.live.room.save(copy := tmp_path / "before-the-lesson.zip")
    answers = [str(1000 + number) for number in range(25)]
    pieces = [*Tablet(first, "a").join("Red").practise(*answers).kept.values()]

    second = start("tuesday")
    door = Tablet(second, "a").door
    assert pieces[0]["key"] not in door.view(None).keeping.keys
    tsq.Classroom(tmp_path / "tuesday").merge(copy)
    second.live.keep_up()
    assert pieces[0]["key"] in door.view(None).keeping.keys
    replies = [ask(door, "give_back", pieces=pieces)["had_it_all"] for _ in range(2)]
    assert (replies, texts(tmp_path / "tuesday")) == ([False, True], {"Red": answers, "Blue": []})
    assert door.view(None).keeping.pieces == {}


def test_a_piece_that_is_altered_or_is_another_classs_or_an_erased_pupils_adds_nothing(start, tmp_path):
    theirs = [*Tablet(start("5b"), "a").join("Mole").practise("1").kept.values()]
    current = start("4a")
    (piece,) = Tablet(current, "a").join("Red").practise("4321").kept.values()
    door, line = Tablet(current, "b").door, json.loads(piece["text"].splitlines()[-1])
    altered = piece | {"text": json.dumps(line | {"id": "another"})}
    ask(door, "give_back", pieces=[altered, altered | {"seal": "é"}, *theirs])
    assert texts(tmp_path / "4a") == {"Red": ["4321"]}
    current.live.erase([piece["pupil_id"]])
    assert ask(door, "give_back", pieces=[piece])["erased"] == [piece["pupil_id"]]
    assert [*(tmp_path / "4a").rglob("*red*"), *(tmp_path / "4a").glob("unfinished/*")] == []


def test_with_a_full_disk_play_goes_on_the_teacher_is_told_and_nothing_is_lost(start, tmp_path, monkeypatch):
    def no_room(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    current = start("4a")
    with monkeypatch.context() as full:
        full.setattr(logs, "_write", no_room)
        full.setattr(disk, "atomic_save", no_room)
        stoat = Tablet(current, "a").join("Stoat").practise("1001", "1002")
        assert Tablet(current, "a").door.seat is stoat.door.seat
        current.live.room.refresh()
        view = teachers_view(current)
        assert ("No space left" in view.problem, view.seats[0].answers) == (True, 2)
        assert "= 1002" in "".join(each["text"] for each in stoat.kept.values())
    current.live.room.refresh()
    assert (teachers_view(current).problem, logs.waiting_in(tmp_path)) == (None, {})
    assert texts(tmp_path / "4a") == {"Stoat": ["1001", "1002"]}


def test_the_card_counts_as_the_report_does_and_only_this_lesson(start, calendar):
    Tablet(start("4a"), "a").join("Stoat").practise("1001")
    calendar.time += datetime.timedelta(days=1)
    current = start("4a")
    stoat = Tablet(current, "a").join("Stoat")
    stoat.do("go", tile="game/invasion")
    game = stoat.last.game
    while not any(line.status == "hit" for line in stoat.door.seat.record.attempts):
        game.play(move := tsq.bot_move(game))
    stoat.do("press", button="undo")
    game.play(move)
    stoat.do("go", 1, tile="practice")
    stoat.do("begin", mode="dice")
    stoat.do("next")
    assert len(stoat.door.seat.record.attempts) == 3
    for server in (current, start()):
        (row,) = teachers_view(server).seats
        assert (row.hits, row.answers) == (1, 2)


def test_a_long_game_with_an_undo_and_a_line_cut_off_comes_back_as_it_was(start, monkeypatch):
    monkeypatch.setattr(lesson_files, "_MOST_LINES", 5)
    (stoat := Tablet(start("4a"), "a").join("Stoat")).do("go", tile="game/outnumbered")
    game = stoat.last.game
    for number in range(13):
        game.play(tsq.bot_move(game))
        stoat.do("press", button="undo" if number == 8 else "carry_on")
    (file,) = stoat.live.folder.glob("unfinished/*/place.json")
    assert 1 < len(file.read_text().splitlines()) <= 5
    with file.open("a") as cut_off:
        cut_off.write('{"tile": "game/outn')
    again = Tablet(start(), "a").last.game
    assert (again.history, again.position) == (game.history, game.position)
