"""The sentences that every game shares."""

PLAYER_NAMES = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange")

WORDS = {
    "game-over": "This game is over. Play again for a new one!",
    "time-up": "Time's up. Great work!",
    "turns": "Turns",
    "time": "Time",
    "nothing-to-undo": "There is nothing to undo yet.",
    "not-a-move": "That is not a move in this game: {cause}.",
    "code.letter": "A code cannot have “{letter}” there. Check it, and try again.",
    "code.mistyped": "That game code is not quite right. Check each letter and number.",
    "code.unknown": "That game code is mistyped, or is from a newer version of Times Square Widgets.",
    "save.foreign": "{name} is not a saved game from Times Square Widgets.",
    "save.unknown-scenario": "{name} holds {scenario}, which may be from a newer version than this one.",
}


def say(key: str, **details: object) -> str:
    return WORDS[key].format(**details)
