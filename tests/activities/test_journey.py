"""The city, today's mission, the album and the Challenge."""

import pytest
from msgspec.structs import replace

import tsq_widgets as tsq
from benchmarks import missions
from tests.progress.helpers import answering
from tests.widgets.helpers import ask, message, state
from tsq_widgets.progress.analysis.facts import FACTS
from tsq_widgets.progress.journey.journey import ALBUM, Journey
from tsq_widgets.progress.journey.streets import STREET_OF, STREETS
from tsq_widgets.progress.record.entries import Answer
from tsq_widgets.widgets.kernels_desk import KERNEL


@pytest.fixture
def page(calendar):
    page = tsq.PupilsPage()
    ask(page.children[0], "name", pupil="Otter")
    return page


def home(page):
    return state(page.children[0])


def answer_questions(page, knows=lambda skill: True, most=99):
    ask(page.children[0], "go", tile="mission")
    asked = []
    while state(page.children[1])["mission"]["stage"] == "round" and len(asked) < most:
        asked.append(question := (round_ := page.children[1])._activity.round.question)
        missions.answer(round_._activity, question, knows(question.skill))
    return asked


def play_a_mission(page, **how):
    asked, shields = answer_questions(page, **how), []
    ask(widget := page.children[1], "boss")
    while question := widget._activity.round.question:
        shields += question.settings.target
        missions.answer(widget._activity, question, right=True)
    gains = state(widget)["mission"]["gains"]
    ask(page.children[0], "go", tile=None)
    return asked, shields, gains


def test_every_fact_has_one_street():
    assert sorted((a, b) for street in STREETS for kind, a, b in street.skills if kind == "fact") == FACTS
    assert len(ALBUM) == 59


@pytest.mark.parametrize("street", range(len(STREETS)))
def test_a_newcomer_is_placed_and_gets_a_game_that_suits_them(page, street):
    asked, deck, gains = play_a_mission(page, knows=lambda skill: STREET_OF[skill] < street)
    states = [each["state"] for each in home(page)["city"]["streets"]]
    assert (states.index("here"), len(asked), len(deck), home(page)["city"]["mission"]) == (
        street,
        15,
        3,
        "done",
    )
    assert (home(page)["level"], bool(gains["gains"])) == (STREETS[street].level, True)
    if street == 0:
        assert ({STREET_OF[each.skill] for each in asked}, max(deck) <= 20) == ({0}, True)


def test_the_second_day_makes_facts_known_and_says_which(page, calendar):
    _, _, first = play_a_mission(page)
    assert ("half way" in first["gains"][0]["text"], first["people"]) == (True, [])
    assert play_a_mission(page)[2]["people"] == []
    calendar.next_day()
    asked, deck, second = play_a_mission(page)
    known = {fact for fact, standing in KERNEL.record.facts.items() if standing == "known"}
    assert second["people"] == [each for each, facts in ALBUM.items() if known >= {*facts}] != []
    assert second["people"] == home(page)["city"]["people"]
    assert {*deck} & {each.skill.a * each.skill.b for each in asked}


def test_a_mission_carries_on_in_a_new_kernel_and_is_not_the_next_pupils(page):
    answer_questions(page, most=9)
    otter, later = KERNEL.record.pupil_id, tsq.PupilsPage()
    ask(later.children[0], "hand_over")
    ask(later.children[0], "name", pupil="Wren")
    assert (home(later)["city"]["mission"], len(page.children)) == ("new", 1)
    ask(later.children[0], "hand_over")
    ask(later.children[0], "name", pupil="Otter", pupil_id=otter)
    assert (home(later)["city"]["mission"], len(answer_questions(later))) == ("begun", 6)


def test_a_missed_month_takes_nothing_away(page, calendar):
    for _ in range(3):
        play_a_mission(page)
        calendar.next_day()
    before = home(page)["city"]
    for _ in range(30):
        calendar.next_day()
    assert home(tsq.PupilsPage())["city"] == before | {"mission": "new"}


def test_the_album_says_what_is_needed_and_a_picture_follows_the_record(page, calendar):
    for _ in range(2):
        answering(KERNEL.record, "3x4=12", "7x7=49")
        calendar.next_day()
    ask(page.children[0], "visit", place="album")
    needed = {each["strength"]: each["needed"] for each in home(page)["album"]["pages"]}
    assert (needed[12], needed[49]) == ([[1, 12], [2, 6]], [])
    ask(page.children[0], "picture", strength=49)
    assert (
        home(page)["desk"]["records"][0]["who"]["picture"] == tsq.Progress(KERNEL.record.path).picture == 49
    )


@pytest.mark.parametrize(
    ("text", "target", "badges"),
    [
        ("7 groups of 8", 56, []),
        ("(7) x (8)", 56, []),
        ("7²", 49, ["power-up"]),
        ("the square of seven", 49, ["power-up"]),
        ("7 to the power of 2", 49, ["power-up"]),
        ("3 + 4 = 7, 7^2 = 49", 49, ["power-up"]),
        ("sqrt(9)", 3, ["power-down"]),
        ("power down 9", 3, ["power-down"]),
        ("{3 + 4} x 8", 56, ["brackets"]),
        ("open bracket 3 + 4 close bracket x 8", 56, ["brackets"]),
    ],
)
def test_a_badge_is_for_the_steps_of_a_hit_however_it_is_worded(text, target, badges):
    record = tsq.Progress(pupil="Otter")
    record.record(tsq.check(text, [7, 8, 9, 3, 4], target))
    (line,) = (each for each in record.in_order() if isinstance(each, Answer))
    assert line.techniques == tuple(badges)
    assert Journey([line]).badges == ["hit", *badges]
    assert Journey([replace(line, techniques=None)]).badges == ["hit", *badges]  # As 0.2 stored it.


def test_badges_are_for_real_things(calendar):
    record = tsq.Progress(pupil="Otter")
    challenge = tsq.Challenge([9, 3, 2, 1], 6, progress=record)
    for text, badges in [
        ("√9 + 2", []),
        ("3 x 2", ["hit"]),
        ("√9 x 2", ["hit", "power-down"]),
        ("(9 - 3) x (2 - 1)", ["hit", "every-die", "power-down", "brackets", "three-ways"]),
    ]:
        ask(challenge, "attack", text=text)
        assert Journey(record.in_order()).badges == badges
    answering(record, "7x8=54", "7x8=56")
    assert "put-right" not in Journey(record.in_order()).badges
    calendar.next_day()
    assert "put-right" in Journey(answering(record, "7x8=56").in_order()).badges


def test_a_steady_pupil_knows_a_fact_on_day_two_and_ten_by_day_five():
    week = missions.term(None, seed=1, length=5)
    assert (week[0].facts, week[1].facts > 0, week[4].facts >= 10) == (0, True, True)


def test_the_ladder_climbs_and_the_days_puzzle_is_everyones(calendar):
    ladder = tsq.Challenge(mode="ladder", seed=1)
    for rung in (1, 2, 3):
        assert state(ladder)["rung"] == [rung, 5]
        ask(ladder, "attack", text=(way := tsq.solve(ladder.dice, ladder.target)).text)
        assert (sum(way.text.count(sign) for sign in "+−×÷²√"), state(ladder)["we_found"] >= 1) == (
            rung,
            True,
        )
        ask(ladder, "another")
    today = {
        (each.dice, each.target)
        for each in (tsq.Challenge(mode="daily"), tsq.Challenge(mode="daily", use_all=True))
    }
    calendar.next_day()
    assert (len(today), ((later := tsq.Challenge(mode="daily")).dice, later.target) in today) == (1, False)


def test_every_die_is_asked_for_and_hinted_at():
    challenge = tsq.Challenge([7, 3, 5, 1], 56, use_all=True)
    ask(challenge, "attack", text="7x(3+5)")
    assert (challenge.ways, "every die" in message(challenge)) == ((), True)
    ask(challenge, "attack", text="7x(3+5)x1")
    assert len(challenge.ways) == 1
    with pytest.raises(ValueError, match="every die"):
        tsq.Challenge([7, 8, 2], 56, rules=tsq.Rules("*", powers=False), use_all=True)


def test_adding_has_bonds_and_counters_and_a_deck_can_be_all_squares():
    cards = state(tsq.Invasion(level="adding", deck=[13, 7, 4]))["game"]["places"]
    assert [each["bond"] for each in cards if each] == [[10, 3], [5, 2], [3, 1]]
    assert {each**0.5 % 1 for each in tsq.new_game("outnumbered", deck="squares").targets} == {0}
    for mode in ("adding", "groups"):
        practice = tsq.Practice(record := tsq.Progress(pupil="Otter"), mode=mode)
        while question := practice._activity.round.question:
            assert state(practice)["round"]["question"]["picture"]
            missions.answer(practice._activity, question, right=True)
        assert state(practice)["round"]["marks"] == [True] * 10
        assert "supplied" not in [how for each in record.attempts for *_, how in each.facts]


def test_a_teacher_can_turn_the_pupils_sound_off():
    menu = tsq.TeachersPage().children[0]
    for allowed in (False, True):
        ask(menu, "sound", allowed=allowed)
        assert state(tsq.Invasion())["desk"]["sound"] is allowed
