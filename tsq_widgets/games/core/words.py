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
    "file.unreadable": "Can't open {name}: {cause}.",
    "file.too-big": "{name} is too big to be a saved game: the limit is {limit} MB.",
    "file.empty": "{name} is empty, so it is damaged or is not a saved game.",
    "file.foreign": "{name} is not a saved game from Times Square Widgets.",
    "file.newer": "{name} was saved by a newer version of Times Square Widgets. Update it to open this game.",
    "file.damaged": "{name} is damaged, so it can't be opened: {cause}.",
    "file.cut-off": "it is cut off or jumbled",
    "file.unknown-scenario": "{name} holds {scenario}, which may be from a newer version than this one.",
}


def say(key: str, **details: object) -> str:
    return WORDS[key].format(**details)
