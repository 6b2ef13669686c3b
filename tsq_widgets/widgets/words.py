"""The sentences that a widget says for itself. Those on its buttons are in frontend/."""

WORDS = {
    "invasion": "The Invasion Begins",
    "transformation": "Transformation",
    "outnumbered": "Outnumbered",
    "classic": "Zombies!!! Jr.",
    "team": "Zombies!!! Jr.: Team",
    "cooperative": "No One is Left Behind",
    "challenge": "Challenge",
    "targeting-wheel": "Targeting Wheel",
    "power-up": "Power up!",
    "poster": "Or run this cell in Jupyter.",
    "poster.press": "Press here to play",
    "broken": "Sorry, something went wrong. Show your teacher this: {cause}",
    "listener": "A listener failed, but the game goes on. Show your teacher this: {cause}",
    "bot": "Robot",
    "bot-hit": "{bot} hits Zombie {target}!",
    "bot-turn": "Wait a moment. It is {bot}'s turn.",
    "bot-cards": "A robot plays its own cards.",
    "time-up": "Time is up for this game. Play again for a new one!",
    "undone": "That move is taken back.",
    "opened": "Welcome back! Here is your game.",
    "same-names": "Two players have the same name. Change one of them.",
    "other-code": "That code is for a different game, {game}. Open that game to use it.",
    "no-folder": "Can't save to {name}: there is no folder {folder}.",
    "not-saved": "You can play on, but show your teacher this: {cause}",
    "no-hints": "Hints are off in this game.",
    "offer": "Wait! There is a hit to find. Would you like a hint?",
    "offer.help": "Wait! A card could help you hit. Would you like a hint?",
    "better": "With {dice}, this turn would have done more:",
    "no-better": "I found no better turn than yours. Well played!",
    "replay.deal": "This is how the game began.",
    "replay.roll": "{player} rolls {dice}.",
    "replay.attack": "{player} hits Zombie {target}!",
    "replay.end_turn": "{player} ends the turn.",
    "replay.reveal": "{player} turns over a card.",
    "replay.other": "{player} plays a card.",
    "way.new": "Hit! That is way number {count}. Can you find another?",
    "way.first": "Hit! Can you find another way?",
    "way.again": "That hits too! It is the same way as {earlier}. Can you find a new one?",
    "way.none": "I have no new way to show you, but there may be more!",
    "other-game": "{name} holds a different game, {game}, so it can't be played on this board.",
}


def say(key: str, **details: object) -> str:
    return WORDS[key].format(**details)


def title(scenario: str) -> str:
    return WORDS[scenario]
