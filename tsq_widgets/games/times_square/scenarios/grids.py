"""Holds what Games 1 and 2 share: face-up Zombies in a grid, and one more for each unused die."""

from collections.abc import Container

from tsq_widgets.games.times_square.table.position import Position


def invaded(position: Position, count: int, reserved: Container[int] = ()) -> Position:
    """Deals up to `count` Zombies into the first empty places, and then into new ones."""
    for _ in range(min(count, position.deck_size)):
        empty = (at for at, zombie in enumerate(position.places) if zombie is None and at not in reserved)
        dealt = position.with_place(next(empty, len(position.places)), position.as_printed(position.dealt))
        position = dealt.but(dealt=position.dealt + 1)
    return position


def told_of(position: Position, came: int) -> Position:
    return position.telling(f"came.{min(came, 2)}", number=came)


def verify(position: Position) -> None:
    if any(isinstance(card, str) for card in position.deck) or position.face_down or position.choosing:
        raise ValueError("it has cards from another game")
