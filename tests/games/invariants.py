"""For the random-play suite: each scenario's settings, and what is always true of its table."""


def settings(scenario, seed):
    own = {
        "invasion": {},
        "transformation": {"relapse": seed > 3},
        "outnumbered": {"heroes": 2 + seed % 5, "hard": seed > 5},
    }
    return {"players": 2, "level": ["adding", "tables", "squares", "rulebook"][seed % 4]} | own[scenario]


def check(game, chance):
    position = game._position
    assert len(position.dice) <= 5
    assert position.deck == (game._past[0][1] if game._past else position).deck
    hidden = [position.face_down[place] for place in position.hidden]
    named = [*position.discarded, *filter(None, [position.event]), *position.items]
    everywhere = [
        *(zombie.id for zombie in position.zombies),
        *hidden,
        *position.graveyard,
        *(12 + hero for hero in position.saved),
        *(position.deck.index(name) for name in named if name in position.deck),
    ]
    assert sorted(everywhere) == list(range(position.dealt)), "each card dealt is in just one place"

    unseen = [*hidden, *range(position.dealt, len(position.deck))]
    swaps = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    twin = game._rewound(len(game._past))
    twin._position = position.but(
        deck=tuple(position.deck[swaps.get(at, at)] for at in range(len(position.deck)))
    )
    assert twin.view() == game.view(), "no view shows a hidden card"
