"""What the teacher sees and does, and what the class does together."""

import pytest

from tests.browser.servers import until


def showing(bundle):
    return lambda page: bundle in page.screens


def roll_together(teacher, *pupils):
    teacher.order("ask", line="Make 12 with 2, 3, 4, 6")
    for pupil in pupils:
        pupil.until(showing("challenge"))


def test_who_is_stuck_and_on_what(teacher, arrive):
    roll_together(teacher, stoat := arrive().join("Stoat"))
    stoat.ask("challenge", "attack", text="3² = 6")
    assert teacher.row("Stoat")["stuck"] is None
    stoat.ask("challenge", "attack", text="6² = 12")
    stuck = teacher.row("Stoat")["stuck"]
    assert stuck["tries"] == 2
    assert "doubl" in stuck["mistake"].lower()
    stoat.ask("challenge", "attack", text="6 x 2")
    row = teacher.row("Stoat")
    assert (row["stuck"], row["hits"], row["answers"], row["latest"]["text"]) == (None, 1, 3, "6 × 2")


def test_a_pupil_who_has_gone_is_not_stuck(teacher, arrive):
    roll_together(teacher, stoat := arrive().join("Stoat"))
    for text in ("3² = 6", "6² = 12"):
        stoat.ask("challenge", "attack", text=text)
    assert teacher.row("Stoat")["stuck"]
    stoat.close()
    assert until(lambda: not teacher.row("Stoat")["here"])
    assert teacher.row("Stoat")["stuck"] is None


def test_ways_are_grouped_by_the_checker_and_a_pupil_counts_once(teacher, arrive):
    roll_together(teacher, stoat := arrive().join("Stoat"))
    late = arrive().join("Mole")
    for pupil, text in ((stoat, "2x6"), (stoat, "6x2"), (late, "6*2"), (late, "4+6+2"), (late, "3+4")):
        pupil.ask("challenge", "attack", text=text)
    ways = teacher.view()["exercise"]["ways"]
    assert [(each["reading"], each["pupils"]) for each in ways] == [("2 × 6", 2), ("4 + 6 + 2", 1)]


def test_a_pause_takes_no_answer_and_everyone_can_be_sent_to_one_place(teacher, arrive):
    stoat = arrive().join("Stoat").start_practice()
    teacher.order("set", paused=True)
    stoat.until(lambda page: page.covered).answer()
    assert teacher.row("Stoat")["answers"] == 0
    teacher.order("send", tile="game/outnumbered")
    assert not stoat.until(showing("times_square")).covered
    assert teacher.row("Stoat")["doing"] == stoat["times_square"]["title"]


def test_every_place_that_a_class_can_be_sent_to_opens(teacher, arrive):
    stoat = arrive().join("Stoat")
    for tile, _ in teacher["live_class"]["tiles"]:
        teacher.order("send", tile=None)
        stoat.until(lambda page: len(page.screens) == 2)
        teacher.order("send", tile=tile)
        assert stoat.until(lambda page: len(page.screens) == 3)["home"]["feedback"] is None


def test_against_the_horde_each_plays_at_their_own_level(teacher, arrive):
    pupils = {"adding": arrive().join("Stoat"), "rulebook": arrive().join("Mole")}
    for level, pupil in pupils.items():
        pupil.ask("home", "level", level=level)
    teacher.order("horde", each=3)
    assert teacher.view()["exercise"] == {"kind": "horde", "size": 6, "hits": 0}
    for level, pupil in pupils.items():
        assert pupil.until(showing("times_square"))["times_square"]["game"]["level"] == level


def tool(teacher, tile):
    teacher.ask("menu", "go", tile=tile)
    return [*teacher.screens][-1]


def test_the_teachers_other_tools_share_the_class(teacher, arrive):
    register = tool(teacher, "register")
    teacher.ask(register, "names", text="Name\nStoat\nMole")
    stoat = arrive()
    assert [each["pupil"] for each in stoat.door["names"]] == ["Mole", "Stoat"]
    stoat.join("Stoat")
    stoat.start_practice().answer()
    teacher.ask(register, "refresh")
    rows = {row["name"]: row for row in teacher[register]["rows"]}
    assert [*rows] == ["Mole", "Stoat"]
    teacher.ask(register, "remove", key=rows["Stoat"]["key"])
    tool(teacher, "live")
    assert teacher.view()["seats"] == []
    assert [each["pupil"] for each in stoat.until(lambda page: page.door).door["names"]] == ["Mole"]


@pytest.mark.parametrize("content", [b"", b"{", b'{"format": "another"}'])
def test_a_bad_class_file_is_refused_by_name_and_the_lesson_goes_on(teacher, arrive, content):
    stoat = arrive().join("Stoat").start_practice()
    name = "last week.tsq-class.json"
    teacher.ask("menu", "part", files=[content], upload="1", name=name, size=len(content), start=0)
    assert name in teacher.ask("menu", "open_sent", upload="1")["problems"][0]
    stoat.answer()
    assert teacher.row("Stoat")["answers"] == 1
