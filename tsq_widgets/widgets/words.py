"""The sentences that a widget says for itself. Those on its buttons are in frontend/words.ts."""

WORDS = {
    "poster": "Or run this cell in Jupyter.",
    "poster.press": "Press here to play",
    "broken": "Sorry, something went wrong. Show your teacher this: {cause}",
    "listener": "A listener failed, but the game goes on. Show your teacher this: {cause}",
    "bot": "Robot",
    "bot-hit": "{bot} hits Zombie {target}!",
    "bot-turn": "Wait a moment. It is {bot}'s turn.",
    "time-up": "Time is up for this game. Play again for a new one!",
    "undone": "That move is taken back.",
    "opened": "Welcome back! Here is your game.",
    "same-names": "Two players have the same name. Change one of them.",
    "other-game": "{name} holds a different game, {scenario}, so it can't be played on this board.",
}


def say(key: str, **details: object) -> str:
    return WORDS[key].format(**details)
