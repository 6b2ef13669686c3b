"""Which buttons make a move in Zombies!!! Jr."""

# Prints the strong bot's move on `board`, or null at the end. It first skips what the board does by itself.
ADVISE = """import json
from tsq_widgets.activities.boards.zombies_jr_protocol import MoveOn
while board._state.get("moves_on_in"):
    board._activity.handle(None, MoveOn())
from tsq_widgets.games.zombies_jr.table.card_texts import name_of
move = None if board.game.outcome else tsq.bot_move(board.game).to_json()
print(json.dumps(move and move | {"name": name_of(move.get("card", ""))}))"""
_BUTTONS = {"auto": "Do it", "roll": "Roll", "stop": "Stop", "pow": "Spend"}


def buttons(move, find):
    """`find` gives the first enabled button whose name starts so. Press each before taking the next."""
    at = "({}, {})".format(*move.get("square", (0, 0))).replace("-", "−")
    if move["kind"] == "lay":
        if (place := find(f"Place at {at}")).get_attribute("aria-pressed") == "false":
            yield place
        yield find("Lay it")
    elif move["kind"] == "card":
        yield find(f"{move['player']},")
        yield find(f"{move['name']}, {move['player']}'s card")
        yield find(f"Play it on {move['target']}" if move.get("target") else "Play it")
    elif move["kind"] == "brain":
        yield find("Spend a B") or find("Spend your")
    else:
        yield find(f"Square {at}" if move["kind"] == "walk" else _BUTTONS.get(move["kind"], "Continue"))
