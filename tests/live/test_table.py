"""Several pupils at one game, each on their own device."""

from collections import Counter

import msgspec
import pytest

import tsq_widgets as tsq
from tests.games.zombies_jr.helpers import asking
from tests.games.zombies_jr.helpers import table as town
from tests.live.pages import PICTURES
from tsq_widgets.activities.core import connection
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.live import running_class
from tsq_widgets.activities.live.door import LiveDoor
from tsq_widgets.activities.live.game_table import GameTable
from tsq_widgets.activities.live.running_class import RunningClass
from tsq_widgets.games.catalogue import SCENARIOS, ZOMBIES_JR_SCENARIOS
from tsq_widgets.progress.record.entries import Answer

NAMES = ("Stoat", "Mole", "Newt", "Vole", "Wren", "Toad")


def table_for(scenario, count):
    desks = {name: Desk(tsq.Progress(pupil=name), backs_up=False) for name in NAMES[:count]}
    return GameTable(scenario, "tables", desks, seed=3), desks


def ask(place, type_, **fields):
    message = {"id": "", "revision": place.revision, "request": {"type": type_, **fields}}
    return msgspec.json.decode(connection.reply(place, None, connection.as_text(message), []))["answer"]


def answer_nothing(table):
    """Does what the browsers do by themselves, or presses Continue. Returns whether there was need to."""
    for place in table.boards.values():
        view = place.view(None)
        if view.moves_on_in:
            ask(place, "move_on")
            return True
        if view.asked and view.game.decision.kind == "window":
            assert any(card.plays for pawn in view.game.pawns for card in pawn.hand or ())
            ask(place, "play", move={"kind": "continue"})
            return True
    return False


def after_a_roll(*hands):
    """Stoat has rolled to move, at a table where the pupils hold these cards."""
    table, _ = table_for("classic", len(hands))
    dealt = town(players=NAMES[: len(hands)], hands=hands, settings={"hidden_hands": True})
    table.board.game.position = dealt.position
    ask(table.boards["Stoat"], "play", move={"kind": "roll", "face": 3})
    return table.board.game, *table.boards.values()


def test_only_those_with_a_card_that_fits_are_asked_and_all_at_once():
    game, stoat, mole, newt, vole = after_a_roll(["time_out"], ["bad_luck"], ["narf_gun"], ["toy_cars"])
    assert [each.view(None).asked for each in (stoat, mole, newt, vole)] == [False, True, False, True]
    ask(vole, "play", move={"kind": "continue"})
    ask(newt, "move_on")
    assert (asking(game), vole.view(None).asked, mole.is_to_move) == (("Stoat", "window move"), False, True)
    ask(mole, "play", move={"kind": "continue"})
    assert asking(game) == ("Stoat", "walk")
    assert stoat.view(None).feedback.message == "Stoat rolls 3 to move."


def test_a_pupils_view_is_the_same_whoever_holds_a_card_that_fits():
    def seen(place):
        view = place.view(None)
        return view.game, view.asked, view.moves_on_in, view.moves, view.revision, view.feedback

    fits, idle = ["bad_luck"], ["narf_gun"]
    tables = [after_a_roll([], *hands) for hands in ((fits, idle), (idle, fits), (idle, idle))]
    first, second, third = (stoat for _, stoat, *_ in tables)
    assert seen(first) == seen(second) == seen(third)
    for stoat in (first, second, third):
        ask(stoat, "move_on")
    assert seen(first) == seen(second)
    assert asking(tables[2][0]) == ("Stoat", "walk")


@pytest.mark.parametrize("count", [2, 3, 6])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_moves_in_their_own_turn_and_has_their_own_answers(scenario, count):
    table, desks = table_for(scenario, count)
    game, moved, attacks = table.board.game, set(), Counter()
    while not game.outcome and len(game.history) < 120:
        if scenario in ZOMBIES_JR_SCENARIOS and answer_nothing(table):
            continue
        mover, made, move = game.to_move, len(game.history), tsq.bot_move(game)
        other = next(place for name, place in table.boards.items() if name != mover)
        if mover in game.bots:
            ask(other, "press", button="bot")
        else:
            ask(other, "play", move=move)
            assert len(game.history) == made
            assert f"{mover}'s turn" in other.view(None).feedback.message
            ask(table.boards[mover], "play", move=move)
        assert len(game.history) > made
        moved.add(mover)
        attacks[mover] += move.kind == "attack"
    assert len(moved) > 1
    recorded = {
        name: sum(isinstance(each, Answer) for each in desk.record.lines) for name, desk in desks.items()
    }
    assert recorded == {name: attacks[name] for name in desks}


@pytest.mark.parametrize(
    "scenario", [name for name, game in SCENARIOS.items() if "hidden_hands" in game.setting_names]
)
def test_nothing_that_a_pupil_can_ask_shows_a_rivals_hand(scenario):
    table, _ = table_for(scenario, 2)
    game = table.board.game
    for name, place in table.boards.items():
        ask(place, "look", player=game.players[0])
        for pawns in (
            connection.as_data(place.view(None).game)["pawns"],
            ask(place, "replay", step=0)["game"]["pawns"],
        ):
            seen = {pawn["name"] for pawn in pawns if pawn["hand"] is not None}
            assert name in seen
            assert seen <= {*game.team_of(name)}
        assert (ask(place, "download"), ask(place, "backup"), place.view(None).code) == (None, None, "")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_robot_plays_for_a_pupil_who_is_away_and_none_of_that_is_their_work(scenario):
    table, desks = table_for(scenario, 3)
    game, stoat = table.board.game, table.boards["Stoat"]
    table.hold_seats(["Mole", "Newt"])
    assert "Mole has dropped out" in stoat.view(None).feedback.message
    while not game.outcome and len(game.history) < 80:
        made, view = len(game.history), stoat.view(None)
        if game.to_move in game.bots and not getattr(view, "asked", False):
            ask(stoat, "press", button="bot")
        if len(game.history) == made and not (scenario in ZOMBIES_JR_SCENARIOS and answer_nothing(table)):
            ask(stoat, "play", move=tsq.bot_move(game))
            assert len(game.history) > made
    assert "Mole" in {game.mover(*each) for each in game.history}
    assert desks["Mole"].record.lines == desks["Newt"].record.lines == []
    table.hold_seats(["Newt"])
    assert ("Mole" in game.bots, stoat.view(None).feedback.message) == (False, "Mole is back!")


def test_a_table_outlasts_a_closed_tab_a_removed_pupil_and_a_restart(tmp_path, monkeypatch):
    live = RunningClass(tmp_path, tmp_path)
    doors = {name: LiveDoor(live, f"{at:032x}") for at, name in enumerate(NAMES[:3])}
    for name, door in doors.items():
        ask(door, "name", pupil=name)
        ask(door, "pictures", pictures=PICTURES)
    live.begin_table("invasion", [door.seat for door in doors.values()])

    def seen_by_newt():
        view = doors["Newt"].screens()[-1].view(None)
        return view.bots, view.feedback and view.feedback.message

    doors["Stoat"].set_connected(False)
    assert seen_by_newt() == ((), None)
    monkeypatch.setattr(running_class, "HOLD_SECONDS", 1e-9)
    assert seen_by_newt()[0] == ("Stoat",)
    doors["Stoat"].set_connected(True)
    assert seen_by_newt() == ((), "Stoat is back!")
    ask(doors["Stoat"].screens()[-1], "play", move={"kind": "roll"})
    live.send_out(doors["Stoat"].seat)
    assert seen_by_newt() == (("Robot 1",), "Stoat has left the table. Robot 1 plays on for them.")

    live.keep()
    again = RunningClass(tmp_path, tmp_path).seats[doors["Newt"].seat.id].table.table.board.game
    assert (again.players, len(again.history)) == (("Robot 1", "Mole", "Newt"), 1)


def test_a_teacher_lays_a_table_and_ends_it(teacher, arrive):
    stoat, mole = arrive().join("Stoat").start_practice(), arrive().join("Mole")
    before, seats = stoat["practice"], [each["id"] for each in teacher.view()["seats"]]
    teacher.order("table", scenario="classic", seats=seats[:1])
    assert "2 to 6 pupils" in teacher["live_class"]["feedback"]["message"]
    teacher.order("table", scenario="transformation", seats=seats)
    for pupil in (stoat, mole):
        pupil.until(lambda page: "times_square" in page.screens)
    mole.ask("times_square", "play", move={"kind": "roll"})
    stoat.until(lambda page: page["times_square"]["game"] == mole["times_square"]["game"])
    teacher.order("end_table", seat=seats[0])
    after = stoat.until(lambda page: "practice" in page.screens)["practice"]
    assert after["round"] | {"clock": None} == before["round"] | {"clock": None}  # Its time starts again.
