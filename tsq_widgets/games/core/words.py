"""The sentences that every game shares."""

PLAYER_NAMES = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange")

WORDS = {
    "to-move": "Turn {turn}: {player} to move.",
    "game-over": "This game is over. Play again for a new one!",
    "time-up": "Time's up. Great work!",
    "turns": "Turns",
    "time": "Time",
    "star.won": "Win the game",
    "star.finished": "Play to the end",
    "star.beaten": "Beat {least} Zombies",
    "nothing-to-undo": "There is nothing to undo yet.",
    "not-a-move": "That is not a move in this game: {cause}.",
    "code.letter": "A code cannot have “{letter}” there. Check it, and try again.",
    "code.mistyped": "That game code is not quite right. Check each letter and number.",
    "code.unknown": "That game code is mistyped, or is from a newer version of Times Square Widgets.",
    "bot.at-line": "Look at line {number}: {code}",
    "bot.raised": "Your bot {bot} stopped with an error. Python says: {error}",
    "bot.stuck": "Your bot {bot} thought for {seconds} seconds and gave no move. Does it have a loop that "
    "never ends?",
    "bot.no-game": "Your bot {bot} must take the game, and nothing else. Start it with: def {bot}(game):",
    "bot.nothing": "Your bot {bot} gave back None, and not a move. Every way through it must end in a return "
    "with a move. Just now it could return {example}.",
    "bot.nonsense": "Your bot {bot} gave back {given}, which is not a move. Just now it could return "
    "{example}.",
    "bot.several": "Your bot {bot} gave back a list. Return one move at a time, and it will be asked again. "
    "To get the first of a list, put [0] after it.",
    "bot.illegal": "Your bot {bot} gave back {given}, which is not allowed now. {cause} Just now it could "
    "return {example}.",
    "bot.missed": "Your bot {bot} attacked with {given}, which does not hit. {cause}",
    "bot.chose-dice": "Your bot {bot} tried to choose how the dice fall. That is cheating! Give its move no "
    "faces.",
    "bot.not-its-card": "Your bot {bot} tried to play {player}'s card. That is cheating! It may play only "
    "the cards of game.to_move.",
    "bot.peeked": "Your bot {bot} tried to look at {name}. That is cheating! It may see only what its player "
    "sees: {allowed}.",
    "bot.meddled": "Your bot {bot} tried to change the game by itself. A bot only chooses. It must return "
    "its move, such as {example}.",
    "bot.no-such-name": "Your bot {bot} asked for game.{name}, but the game has no such thing. It has: "
    "{allowed}.",
    "bot.misspelt": "Your bot {bot} asked for game.{name}. Did you mean game.{near}?",
    "bot.stalled": "Your bot {bot} played {turns} turns, and the game was still not over. Is there a move "
    "that it never makes?",
    "bot.in-game": "This was on turn {turn} of game {number}.",
    "simulation": "Games: {games}. Won: {won}. Lost: {lost}.",
    "simulation.stalled": "Games that never ended: {count}.",
    "simulation.turns": "Turns in a game: {least} to {most}. The median is {median:g}.",
    "simulation.wins": "{player} won {count}",
    "simulation.axis": "Turns that a game took",
    "simulation.bar": "Turns: {turns}, games: {games}",
    "save.foreign": "{name} is not a saved game from Times Square Widgets.",
    "save.unknown-scenario": "{name} holds {scenario}, which may be from a newer version than this one.",
}


def say(key: str, **details: object) -> str:
    return WORDS[key].format(**details)
