"""Each scene plays the real widgets, and yields a recording of every screen that it wants checked.

To add a screen, yield `record(name, widget)` from a scene, or write a new scene.
"""

import json
import re
import shutil
from pathlib import Path
from unittest import mock

import tsq_widgets as tsq
from benchmarks import missions
from tests.browser.layout.gallery import record, record_live
from tests.release.samples import LAST
from tests.widgets.helpers import ask, play, state
from tsq_widgets.activities.core import connection
from tsq_widgets.activities.live.current_class import CurrentClass
from tsq_widgets.activities.live.door import LiveDoor
from tsq_widgets.activities.live.projector import ProjectorActivity
from tsq_widgets.activities.live.teachers_view import LiveActivity
from tsq_widgets.activities.pupil.places import PLACES
from tsq_widgets.activities.teacher.class_register import RegisterActivity
from tsq_widgets.activities.teacher.class_report import ReportActivity
from tsq_widgets.activities.teacher.printer import PrinterActivity
from tsq_widgets.activities.teacher.set_work import SetWorkActivity
from tsq_widgets.course import catalogue
from tsq_widgets.progress.journey.mission import Mission

SCENES = {}
LONG_NAME = "Hippopotamus Magenta"  # as long as a nickname can be
PLAYERS = [LONG_NAME, "Blue", "Green", "Yellow", "Orange", "Purple"]
MISSES = ("2+2+6x8", "6^2=12", "8x6=42", "2-8", "8+6=14x2=28", "8 + banana", "8x8x8")
# People typed these in the scenes, so they are the same in every language.
TYPED = (
    *(*PLAYERS, *MISSES, *(LONG_NAME[:letters] for letters in range(6, 18)), "Red Otter Heron Newt Wren"),
    *("Catch-up Blues Reds Sevens sevens live week", "tsq class", "English Español Français"),
)


def scene(function):
    SCENES[function.__name__] = function
    return function


def signed_in():
    page = tsq.PupilsPage()
    ask(page.children[0], "name", pupil=LONG_NAME)
    return page


def each_tab(page, tile):
    ask(menu := page.children[0], "go", tile=tile)
    for at, name in enumerate(state(menu)["inside"]["tabs"]):
        ask(menu, "turn", tab=at)
        yield f"{tile}, {name}"


def each_page(name, page):
    """Steps through the part of a lesson that is open, or records anything else once."""
    part, at = page.children[-1], None
    if "page" in state(part) and state(part)["tables"]:
        yield record(f"{name}, tables", page)
        ask(part, "table", table=12)
    while state(part).get("at", 0) != at:
        at = state(part).get("at", 0)
        yield record(f"{name}, page {at + 1}", page)
        if "page" in state(part):
            ask(part, "step", forward=True)


def lesson(key):
    def pages():
        page = signed_in()
        for name in each_tab(page, key):
            yield from each_page(name, page)

    return pages


SCENES |= {f"lesson_{each.name}": lesson(each.name) for each in catalogue.shipped().values()}


@scene
def letters():
    misses = {
        "Expand (2a + 3b)(a - 4)": "2a²-12b",
        "2x + 3 = 11": "2x=14; x=7",
        "Find 2 pairs: a + b = 10": "3,7",
    }
    for line, miss in misses.items():
        ask(puzzles := tsq.Puzzles(tsq.read_questions(line)), "give", text=miss)
        yield record(line, puzzles)


@scene
def pupils_page():
    yield record("name", tsq.PupilsPage())
    yield record("home", page := signed_in())
    for place in PLACES:
        ask(page.children[0], "go", tile=None)
        ask(page.children[0], "visit", place=place)
        yield record(place, page)
    for tile in ("mission", "practice", "challenge", "progress"):
        for name in each_tab(page, tile):
            yield record(name, page)
    ask(menu := page.children[0], "go", tile=None)
    ask(menu, "hand_over")
    kept = (LAST / "every-star.tsq.jsonl").read_bytes()
    ask(menu, "name", [kept], pupil="Otter", pupil_id=json.loads(kept.splitlines()[0])["pupil_id"])
    ask(menu, "visit", place="lessons")
    yield record("lessons with stars", page)
    ask(menu, "visit", place="album")
    yield record("album", page)
    yield record("hand in", tsq.ProgressView(), press=["Hand in"])
    yield record("a lesson's opening", tsq.Lesson("classic"))


@scene
def mission():
    with mock.patch.object(Mission, "seed", 1):
        ask((page := signed_in()).children[0], "go", tile="mission")
    activity = (widget := page.children[1])._activity
    while activity.round.question.skill.kind != "fact":
        missions.answer(activity, activity.round.question, right=True)
    for tries in (1, 2):
        ask(widget, "give", text="997")
        yield record(f"miss {tries}", page)
    while question := activity.round.question:
        missions.answer(activity, question, right=True)
    ask(widget, "boss")
    ask(widget, "give", text=str(activity.round.question.settings.dice[0]))
    yield record("a miss at the boss", page)
    while question := activity.round.question:
        missions.answer(activity, question, right=True)
    yield record("the end", page)
    with mock.patch.object(Mission, "seed", 2):
        ask(widget, "again", race=True)
    yield record("a race", page)


@scene
def practice():
    for mode in ("facts", "squares", "check"):
        ask(widget := tsq.Practice(tsq.Progress(pupil="Otter"), seed=1), "begin", mode=mode)
        yield record(f"{mode}, asked", widget)
        ask(widget, "hint")
        yield record(f"{mode}, hinted", widget)
        ask(widget, "give", text="997")
        yield record(f"{mode}, missed", widget)
    ask(widget := tsq.Practice(tsq.Progress(pupil="Otter"), seed=1), "begin", mode="facts")
    while state(widget)["round"]["question"]:
        ask(widget, "give", text="997")
        ask(widget, "next")
    yield record("the end", widget)


@scene
def answers():
    for text in MISSES:
        board = tsq.Invasion(seed=1, deck=[80, 12, 144, *range(13, 25)])
        board.game.roll([8, 2, 2, 6])
        play(board, "attack", text=text, target=12)
        yield record(f"board, {text}", board)
        ask(challenge := tsq.Challenge(dice=[8, 2, 2, 6], target=80), "attack", text=text)
        yield record(f"challenge, {text}", challenge)
    for rung in range(3):
        ask(board, "hint")
        yield record(f"hint {rung + 1}", board)
    yield record("keypad", board, press=["Die 8", "Times", "Die 6"])
    yield record("how to play", board, press=["How to play"])
    yield record("game code", board, press=["Game code"])
    yield record("a Zombie in the sights", board, press=[re.compile("^Zombie 80")])
    yield record("table dice", tsq.Transformation(seed=1, tables=[7, 8]))
    yield record("real dice", tsq.Invasion(seed=1, real_dice=True))


def whole_game(name, board, seen):
    """Records each position that offers new kinds of move or names a new card, and then the end."""
    game = board.game
    while not game.outcome:
        kinds = " or ".join(sorted({move.kind for move in game.legal_moves()} - {"card", "item", "ability"}))
        cards = re.findall(r'"id": "([a-z_]+)", "name"', json.dumps(game.view()))
        if news := {f"{game.scenario}, {kinds}", *cards} - seen:
            seen |= news
            yield record(f"{name}, move {len(game.history)}", board)
        game.play(tsq.bot_move(game))
    yield record(f"{name}, the end", board)


@scene
def times_square():
    for kind in (tsq.Invasion, tsq.Transformation, tsq.Outnumbered):
        yield record(f"{kind.__name__}, start", kind())
        yield from whole_game(kind.__name__, kind(seed=1, players=PLAYERS), set())
    board = tsq.Transformation(seed=3, level="squares")
    while any(hero["state"] == "zombie" for hero in board.game.view()["heroes"]):
        board.game.play(tsq.bot_move(board.game, "weak"))
    yield record("four Heroes with their Items", board)
    yield record("six Heroes", tsq.Outnumbered(seed=3, heroes=6))
    yield from whole_game("adding", board := tsq.Invasion(seed=2, level="adding"), set())
    yield record("replay", board, press=["Replay"])


@scene
def zombies_jr():
    yield record("start", tsq.ZombiesJr())
    yield from whole_game("classic", tsq.ZombiesJr(seed=1, players=PLAYERS[:2], maths_fights=True), set())
    yield record("team", tsq.ZombiesJr("team", seed=1, players=PLAYERS, hidden_hands=True))
    yield record("cooperative", tsq.ZombiesJr("cooperative", seed=1, players=PLAYERS))
    hidden = tsq.ZombiesJr(seed=1, players=PLAYERS, hidden_hands=True)
    while hidden.game.position.task.kind != "window":
        hidden.game.play(tsq.bot_move(hidden.game))
    yield record("time to speak up", hidden)


@scene
def teachers_page():
    shutil.copytree(LAST / "class", "records", dirs_exist_ok=True)
    yield record("menu", page := tsq.TeachersPage())
    tiles = [tile["id"] for shelf in state(page.children[0])["shelves"] for tile in shelf["tiles"]]
    _, *other_lessons = (each.name for each in catalogue.shipped().values())
    for tile in [tile for tile in tiles if tile not in other_lessons]:
        for name in each_tab(page, tile):
            yield record(name, page)
    for form in ("My own puzzles", "A practice round", "Link and QR code"):
        yield record(form, tsq.SetWork(folder="records", seed=1), press=[form])
    for strength in (7, 144, 720):
        yield record(f"wheel of {strength}", tsq.TargetingWheel(strength, all_pairs=True))


def order(activity, type_, **fields):
    message = {"id": "test", "revision": activity.revision, "request": {"type": type_, **fields}}
    connection.reply(activity, None, json.dumps(message), [])


@scene
def live_class():
    teacher = LiveActivity(current := CurrentClass("http://school.example"), Path("live"), Path.cwd())
    yield record_live("closed", [teacher])
    order(teacher, "open", server="")
    for number in range(30):
        door = LiveDoor(current.live, f"{number:032x}")
        order(door, "name", pupil=f"{LONG_NAME[: 17 - number % 12]} {number}")
        if number == 29:
            yield record_live("choosing pictures", door.screens())
        order(door, "pictures", pictures=["robot", "bakery"])
    yield record_live("names", LiveDoor(current.live, "f" * 32).screens())
    yield record_live("thirty pupils", [teacher])
    for type_, fields in {
        "ask": {"line": "Make 12 with 2, 3, 4, 6"},
        "vote": {"question": teacher.view(None).votes[0][0]},
        "horde": {"each": 2},
        "set": {"paused": True},
    }.items():
        order(teacher, type_, **fields)
        yield record_live(f"{type_}, the pupil's", door.screens())
        yield record_live(f"{type_}, the teacher's", [teacher])
    order(teacher, "stay_open", stays=True)
    order(teacher, "end")
    yield record_live("open for homework", [teacher])
    yield record_live("the door at home", LiveDoor(current.live, "e" * 32).screens())
    current.close()


@scene
def a_week():
    room = tsq.Classroom("week")
    pupils = room.add([f"{LONG_NAME[: 17 - number]} {number}" for number in range(6)])
    room.keep_group("Catch-up")
    room.put_in_group(pupils[0], "Catch-up")
    form, register, report = SetWorkActivity(room), RegisterActivity(room), ReportActivity(room)
    order(form, "focus", group="", focus={"tables": [6, 7, 9], "squares": True})
    order(form, "focus", group="Catch-up", focus={"tables": [2, 5, 10]})
    period = room.roster.plans.periods[0].id
    order(form, "draft", period=period)
    yield record_live("a draft", [form])
    order(form, "finish_draft", keep=True)
    yield record_live("a week that is set", [form])._replace(presses=("Focus on 8",))
    for part, value in {"street": "first-tables", "time": "extra", "pictures": True, "aloud": True}.items():
        order(register, "support", key=pupils[0].id, part=part, value=value)
    yield record_live("support", [register])._replace(presses=("Change",))
    order(report, "focus", period=period)
    yield record_live("before and after", [report])
    yield record_live("printing", [PrinterActivity(room)])


@scene
def projector():
    teacher = LiveActivity(current := CurrentClass("http://school.example"), Path("wall"), Path.cwd())
    wall = [ProjectorActivity(current)]
    yield record_live("closed", wall)
    order(teacher, "open", server="")
    yield record_live("nobody yet", wall)
    doors = [LiveDoor(current.live, f"{number:032x}") for number in range(30)]
    for number, door in enumerate(doors):
        order(door, "name", pupil=f"{LONG_NAME[: 17 - number % 12]} {number}")
        order(door, "pictures", pictures=["robot", "bakery"])
    order(teacher, "set", shows_names=True)
    yield record_live("joining", wall)
    order(teacher, "set", shows_link=False)
    yield record_live("thirty names", wall)

    order(teacher, "ask", line="Make 12 with 2, 3, 4, 6")
    for door, way in zip(doors, tsq.ways([2, 3, 4, 6], 12), strict=False):
        order(door.screens()[-1], "attack", text=way.text)
    assert len(wall[0].view(None).exercise.ways) >= 22
    yield record_live("many ways", wall)
    for at in (0, 1, 20, 21):
        order(teacher, "pick_way", at=at, picked=True)
    yield record_live("four side by side", wall)

    votes = teacher.view(None).votes
    order(teacher, "vote", question=next(id_ for id_, label in votes if label.endswith("What is 7²?")))
    yield record_live("a vote", wall)
    order(teacher, "ask", line="7 x 8")
    order(doors[0].screens()[-1], "give", text="54")
    order(teacher, "watch", seat=doors[0].seat.id)
    order(teacher, "share_miss", miss="7 × 8 = 54")
    for number, door in enumerate(doors):
        order(door.screens()[-1], "give", text=str(56 - number * number % 17))
    order(teacher, "show", stage="answer")
    yield record_live("a miss", wall)
    for each in (2, 12):
        order(teacher, "horde", each=each)
        yield record_live(f"a horde of {30 * each}", wall)
    current.end()
