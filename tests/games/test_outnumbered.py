import pytest

import tsq_widgets as tsq
from tests.games.helpers import HEROES, item_names, outnumbered, reveal, use, waste_turn
from tests.widgets.helpers import state
from tsq_widgets.games.times_square.table import hero_rows

# Two Heroes, each with a front row and then a back row.
DEAL = [1, 2, 3, 21, 22, 24, 4, 5, 6, 25, 27, 28]
MORE = [30, 32, 33, 35, 36, 40]


def given(cards=DEAL + MORE, **settings):
    return tsq.new_game("outnumbered", seed=1, heroes=2, deck=cards, **settings)


def places(game):
    view = game.view()
    return ["?" if at in view["face_down"] else z and z["strength"] for at, z in enumerate(view["places"])]


def held(game):
    return [hero["items"] for hero in game.view()["heroes"]]


def leaving(game, dice):
    """Ends a turn with this many dice unused, and no hit."""
    game.roll([1, 1, 1, 1])
    position = game.position
    game.position = position.but(dice=position.dice[:dice])
    game.end_turn()


@pytest.mark.parametrize(("players", "heroes"), [(1, 4), (2, 4), (3, 5), (4, 6), (6, 6)])
def test_the_number_of_heroes_and_of_zombies_follows_the_players(players, heroes):
    game = tsq.new_game("outnumbered", seed=1, players=players)
    assert len(game.view()["heroes"]) == heroes
    assert sum(isinstance(card, int) for card in game.position.deck) == heroes * 6 + 12


@pytest.mark.parametrize(
    ("settings", "zombies", "others"),
    [
        ({"zombie_cards": "all"}, 59, 13),
        ({"zombie_cards": 24, "events": False}, 24, 7),
        ({"tables": [2]}, 36, 13),
    ],
)
def test_seven_items_and_six_events_are_shuffled_in(settings, zombies, others):
    deck = tsq.new_game("outnumbered", **settings).position.deck
    assert (len(deck), len({card for card in deck if isinstance(card, str)})) == (zombies + others, others)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"heroes": 1}, "heroes.*2 to 6"),
        ({"heroes": 7}, "heroes.*2 to 6"),
        ({"zombie_cards": 23}, "zombie_cards.*24"),
        ({"zombie_cards": "many"}, "zombie_cards.*'all'"),
        ({"deck": DEAL}, "deck is too short.*24"),
        ({"deck": DEAL, "heroes": 2, "zombie_cards": 12}, "cannot go with zombie_cards"),
        ({"hard": "yes"}, "hard"),
        ({"relapse": True}, "no setting 'relapse'"),
    ],
)
def test_a_bad_setting_is_named(settings, named):
    with pytest.raises(ValueError, match=named):
        tsq.new_game("outnumbered", **settings)


def test_a_given_deck_is_dealt_hero_by_hero_front_row_first():
    game = given()
    assert (places(game), game.deck_size) == ([1, 2, 3, "?", "?", "?", 4, 5, 6, "?", "?", "?"], 6)


def test_every_game_starts_with_a_roll_and_no_hero_flees_during_set_up():
    for seed in range(100):
        game = tsq.new_game("outnumbered", seed=seed, heroes=2 + seed % 5)
        assert game.legal_moves()[0].kind == "roll"
        assert all(hero["revealed"] in (3, 4) for hero in game.view()["heroes"])


def test_each_unused_die_reveals_a_card_of_the_players_choice():
    game = given(players=2)
    game.roll([1, 2, 9, 9])
    game.attack("1")
    game.attack("2")
    game.end_turn()
    assert ({move.kind for move in game.legal_moves()}, game.to_move) == ({"reveal"}, "Red")
    for move, why in [(game.roll, "Pick a card first"), (lambda: reveal(game, 0), "can't pick that")]:
        with pytest.raises(tsq.IllegalMove, match=why):
            move()
    reveal(game, 4, 11)
    assert (places(game)[3:6], places(game)[9:], game.to_move) == (["?", 22, "?"], ["?", "?", 28], "Blue")
    with pytest.raises(tsq.IllegalMove, match="no card to turn over"):
        reveal(game, 3)


@pytest.mark.parametrize(("hard", "behind"), [(False, "?"), (True, 32)])
def test_a_place_is_filled_at_once_face_up_in_front_and_behind_only_if_hard(hard, behind):
    game = given(hard=hard)
    leaving(game, 1)
    reveal(game, 3)
    game.roll([7, 3, 1, 1])
    game.attack("1")
    game.attack("7x3")
    assert (places(game)[:4], game.view()["graveyard"]) == ([30, 2, 3, behind], [1, 21])


def test_a_hero_with_six_revealed_flees_at_once_with_their_items_and_the_places_close():
    game = outnumbered(["mirror", *DEAL[1:6], 1, *DEAL[6:], *MORE])
    waste_turn(game)
    reveal(game, 3, 4, 5)
    view = game.view()
    assert ([hero["state"] for hero in view["heroes"]], view["reveals"]) == (["fled", "human"], 1)
    assert (places(game)[:6], len(view["graveyard"]), item_names(game)) == ([None] * 6, 6, [])
    reveal(game, 9)
    game.roll([4, 2, 2, 2])
    with pytest.raises(tsq.IllegalMove, match="Baker has run away"):
        game.play({"kind": "ability", "hero": "baker", "dice": [0], "to": 8})


@pytest.mark.parametrize("cards", [DEAL, DEAL + MORE])
def test_losing_the_last_hero_loses_even_if_it_clears_the_table(cards):
    game = given(cards)
    waste_turn(game)
    reveal(game, 3, 4, 5, 9)
    waste_turn(game)
    reveal(game, 10, 11)
    assert (game.outcome, game.winners, game.legal_moves(), game.targets) == ("lost", (), [], ())


def test_once_the_deck_is_empty_places_stay_empty_and_the_board_says_when_no_hero_can_flee():
    game = given(DEAL)
    game.roll([1, 4, 9, 9])
    game.attack("1")
    assert (places(game)[0], game.view()["safe"]) == (None, False)
    game.attack("4")
    assert game.view()["safe"]


def test_with_no_face_down_card_unused_dice_cost_nothing():
    game = given(DEAL)
    game.roll([1, 4, 9, 9])
    game.attack("1")
    game.attack("4")
    game.end_turn()
    reveal(game, 3, 4)
    waste_turn(game)
    reveal(game, 5, 9, 10, 11)
    waste_turn(game)
    assert (game.legal_moves()[0].kind, game.view()["turn"]) == ("roll", 4)


def test_cards_are_revealed_free_when_none_shows_and_an_empty_table_wins():
    game = outnumbered([1, 1, 1, 2, "mirror", "fog", 1, 1, 1, "spanner", "parcel", "lucky_coin"], gentle=True)
    for _ in range(6):
        game.roll([1, 1, 1, 1])
        game.attack("1")
        game.end_turn()
    assert game.targets == (2,)
    game.roll([2, 1, 1, 1])
    game.attack("2")
    assert (game.outcome, places(game)) == ("won", [None] * 12)


def test_a_found_item_goes_to_its_hero_and_its_place_is_filled_face_up():
    game = outnumbered([*DEAL[:9], "spanner", *DEAL[10:], *MORE])
    leaving(game, 1)
    reveal(game, 9)
    assert (held(game), places(game)[9]) == ([[], ["spanner"]], 30)


def test_a_third_item_goes_to_another_hero_with_room_or_is_discarded():
    items = ["mirror", "spanner", "lucky_coin", "barricade", "shrink_ray"]
    game = outnumbered([*items[:3], 21, 22, 24, *items[3:], 1, 2, 3, *DEAL[6:], *MORE])
    assert [len(each) for each in held(game)] == [2, 2]
    assert len(game.position.discarded) == 1


def test_a_spent_item_makes_room_for_another():
    game = outnumbered(["mirror", "spanner", 3, 21, 22, 24, 1, 2, *DEAL[6:], "barricade", *MORE])
    game.roll([1, 1, 1, 1])
    use(game, "spanner", dice=[0], to=2)
    game.attack("1")
    assert held(game)[0][-1] == "barricade"


def test_a_barricade_or_a_gentle_game_reveals_nothing():
    barricaded, gentle = outnumbered(["barricade", *DEAL, *MORE]), given(gentle=True)
    for game in (barricaded, gentle):
        game.roll([9, 9, 9, 9])
    use(barricaded, "barricade")
    for game in (barricaded, gentle):
        game.end_turn()
        assert game.legal_moves()[0].kind == "roll"


def test_of_equal_strengths_the_one_that_eases_a_hero_is_hit():
    game = given([1, 2, 3, 21, 22, 24, 4, 5, 6, 1, 27, 28, *MORE])
    leaving(game, 1)
    reveal(game, 9)
    game.roll([1, 9, 9, 9])
    game.attack("1", 1)
    assert (places(game)[0], places(game)[9]) == (1, "?")


def test_the_bot_and_the_hint_reveal_by_the_safest_hero():
    game = given()
    waste_turn(game)
    reveal(game, 3)
    assert tsq.bot_move(game).place >= 6
    assert game.view()["heroes"][1]["name"] in game.hints(None)[0].text


# Events. Each comes up when the 1 is hit.


def drawing(event, behind=(), cards=DEAL, **settings):
    game = outnumbered([*cards, event, *MORE], **settings)
    if behind:
        leaving(game, len(behind))
        reveal(game, *behind)
    game.roll([1, 9, 9, 9])
    game.attack("1", card=0)
    return game


def to_next_roll(game):
    game.position = game.position.but(barricaded=True)
    game.end_turn()


@pytest.mark.parametrize("real", [None, [9, 9, 9, 9], [9, 9, 9, 9, 2]])
def test_parcel_gives_a_free_fifth_die_next_turn(real):
    game = drawing("parcel")
    assert (len(game.dice), places(game)[0]) == (3, 30)
    to_next_roll(game)
    game.roll(real)
    assert (len(game.dice), game.view()["cost"]) == (5, 4)
    to_next_roll(game)
    assert len(game.roll()) == 4


def test_banana_skin_sends_the_weakest_zombie_to_the_graveyard():
    game = drawing("banana_skin")
    assert (game.view()["graveyard"], game.view()["hits"], sorted(places(game)[:2])) == ([1, 2], 1, [30, 32])


def test_the_players_settle_a_tie():
    game = drawing("banana_skin", cards=[1, 2, 3, 21, 22, 24, 2, 5, 6, 25, 27, 28])
    assert [(move.kind, move.place) for move in game.legal_moves()] == [("choose", 6), ("choose", 1)]
    with pytest.raises(tsq.IllegalMove, match="Pick a card first"):
        game.end_turn()
    game.play({"kind": "choose", "place": 6})
    assert (places(game)[1], places(game)[6], game.dice) == (2, 30, (9, 9, 9))


def test_lullaby_turns_a_back_row_zombie_face_down():
    game = drawing("lullaby", behind=[4])
    assert places(game)[3:6] == ["?"] * 3
    game.end_turn()
    reveal(game, 4)
    assert places(game)[4] == 22


@pytest.mark.parametrize(("event", "settings"), [("lullaby", {}), ("fog", {"rules": tsq.Rules("+-")})])
def test_an_event_that_cannot_apply_is_discarded(event, settings):
    game = drawing(event, **settings)
    assert (game.position.discarded, game.view()["events"], places(game)[0]) == ((event,), [], 30)
    assert "nothing happens" in game.news()[0].text


def test_fog_bans_times_next_turn_but_not_power_up():
    game = drawing("fog")
    assert "*" in game.rules.operations
    to_next_roll(game)
    game.roll([2, 3, 5, 6])
    verdict = game.attack("5x6", 30)
    assert (verdict.reason, "Fog" in verdict.message) == ("operation-off", True)
    assert "×" not in tsq.bot_move(game).text + game.hints(None)[-1].text
    assert game.attack("2x2", 4).status == "hit"
    to_next_roll(game)
    game.roll([2, 3, 5, 6])
    assert game.attack("5x6", 30).status == "hit"


def test_pigeon_takes_the_highest_die_of_the_next_roll_at_no_cost():
    game = drawing("pigeon")
    to_next_roll(game)
    assert (game.roll([3, 11, 2, 6]), game.view()["cost"]) == ((3, 2, 6), 3)


@pytest.mark.parametrize(("strength", "dice"), [(16, 3), (20, 4)])
def test_a_gentle_roll_hits_under_fog_and_pigeon_or_else_they_lapse(strength, dice):
    for seed in range(5):
        game = outnumbered(["fog", "pigeon", *[strength] * 14], level="tables")
        game.seed = seed
        assert tsq.solve(game.roll(), strength, game.rules)
        assert len(game.dice) == dice


def test_alarm_clock_reveals_a_card_by_the_hero_with_fewest():
    game = drawing("alarm_clock", behind=[3, 4])
    assert places(game)[3:] == [21, 22, "?", 4, 5, 6, 25, "?", "?"]


def test_alarm_clock_asks_which_of_two_heroes():
    game = drawing("alarm_clock", behind=[3], heroes=HEROES[:2])
    assert {move.place for move in game.legal_moves() if move.kind == "reveal"} == {4, 5, 9, 10, 11}


def pending(event, behind, finder):
    """Returns a game in which this Event has turned up in a Hero's last place, which is still to be filled.

    Each Hero shows three Zombies in front and `behind` more in the back row.
    """
    game = outnumbered([*range(1, 13), 13, 14, 15])
    position = game.position
    for hero in (0, 1):
        for place in range(hero * 6 + 3, hero * 6 + 3 + behind):
            position = hero_rows.turned_up(position, place)
    place = finder * 6 + 5
    game.position = position.with_face_down(place, None).but(event=event, owed=(place,))
    return game


@pytest.mark.parametrize("finder", [0, 1])
@pytest.mark.parametrize(("event", "behind"), [("lullaby", 2), ("alarm_clock", 1)])
def test_the_hint_and_the_meter_count_the_place_that_an_event_leaves_to_be_filled(event, behind, finder):
    game = pending(event, behind, finder)
    meters = [hero["revealed"] for hero in game.view()["heroes"]]
    assert (meters[finder], meters[1 - finder]) == (4 + behind, 3 + behind)
    named = finder if event == "lullaby" else 1 - finder
    assert game.view()["heroes"][named]["name"] in game.hints(None)[0].text
    game.play(tsq.bot_move(game))
    assert [hero["state"] for hero in game.view()["heroes"]] == ["human", "human"]


def test_every_event_of_the_set_up_is_announced():
    game = outnumbered([1, 2, 3, 4, 5, 6, "banana_skin", "fog", *range(7, 18)])
    dealt = [each["text"] for each in state(tsq.Outnumbered(game=game))["dealt"]]
    assert dealt[0] == "Banana Skin! Zombie 1 slips into the Graveyard."
    assert [text.split("!")[0] for text in dealt] == ["Banana Skin", "Fog"]
