"""Has the sentences for each decision, listed by the names that `telling` gives to its situations."""

from tsq_widgets.language.sentences import counting, wording

# These are said to the player who must decide.
ASKING = {
    # Translators: {tile} is a tile's bare name, such as Library. It cannot change for case or gender.
    "tile": wording("{player}, pick a place for the {tile}."),
    # Translators: A Brain is a token that lets a player roll again.
    "stock.brain": wording("{player}, put a Brain on the new tile."),
    # Translators: A POW is a token, named like a punch in a comic, that adds 1 to a roll.
    "stock.pow": wording("{player}, put a POW on the new tile."),
    "stock.zombie": wording("{player}, put a Zombie on the new tile."),
    "puppy": counting(
        "{player}, put down up to {count} Zombie.",
        "{player}, put down up to {count} Zombies.",
    ),
    "puppy.one": wording("{player}, put down one Zombie. Where is it safest?"),
    "card": wording("{player}, play one card."),
    "roll.move": wording("{player}, roll to move!"),
    "roll.fight": wording("A Zombie! {player}, roll 4, 5 or 6."),
    # Translators: The Narf Gun is a card. {bonus} and {least} are numbers.
    "roll.fight.helped": wording("A Zombie! {player}, your Narf Gun adds {bonus}, so roll {least} or more."),
    "roll.fight.sure": wording("A Zombie! {player}, your Narf Guns add {bonus}, so any roll wins."),
    # Translators: {other} is a player's name. The question asks whether anyone will play a card.
    "window.move.changed": counting(
        "{other} rolled {roll}, and will have {count} step. Any cards?",
        "{other} rolled {roll}, and will have {count} steps. Any cards?",
    ),
    # Translators: {other} is a player's name.
    "window.fight.helped": wording("{other} has {roll} + {bonus} = {total} in the fight. Any cards?"),
    # Translators: {other} is a player's name, and {roll} is the number that they rolled.
    "window.move": wording("{other} has a {roll} to move. Any cards?"),
    # Translators: {other} is a player's name, and {roll} is the number that they rolled.
    "window.fight": wording("{other} has a {roll} in the fight. Any cards?"),
    # Translators: {roll} is the number rolled for the Zombies' steps.
    "window.zombies": wording("The Zombies have a {roll}. Any cards?"),
    # Translators: {card} is the name of a card just played, and {does} is a whole sentence.
    "window.card": wording("{card}: {does} Will anyone stop it?"),
    # Translators: {other} is a player's name.
    "window.turn": wording("{other}'s turn is ending. Any cards?"),
    # Translators: A square is a place on the town's map.
    "walk": counting(
        "{player}, you have {count} step. Pick a square.",
        "{player}, you have {count} steps. Pick a square.",
    ),
    # Translators: {other} is the name of the player whose pawn is moved.
    "date": counting(
        "{player}, move {other} up to {count} step.",
        "{player}, move {other} up to {count} steps.",
    ),
    # Translators: {roll} is the number rolled in a fight.
    "losing": wording("{player}, {roll} is not enough. You need 4."),
    # Translators: {roll} is the number rolled in a fight.
    "losing.tried": wording("{player}, your {roll} still needs help. Spend POWs or a Brain."),
    "losing.tried.pow": wording("{player}, your {roll} still needs help. A POW adds 1."),
    "losing.tried.brain": wording("{player}, your {roll} still needs help. It will cost a Brain."),
    # Translators: {strength} is the number that a sum must make.
    "puzzle": wording("{player}, make {strength} with these dice. You have one try!"),
    # Translators: The Zombies share these steps.
    "shamble": counting(
        "{player}, move Zombies up to {count} step.",
        "{player}, move Zombies up to {count} steps.",
    ),
    "shamble.alone": counting(
        "{player}, move the Zombie up to {count} step.",
        "{player}, move the Zombie up to {count} steps.",
    ),
    # Translators: The Zombies step closer to the players.
    "hunt": counting(
        "{player}, move {count} Zombie one step closer.",
        "{player}, move {count} Zombies one step closer.",
    ),
    "hunt.all": counting(
        "{player}, move {count} Zombie one step closer. No more can move.",
        "{player}, move {count} Zombies one step closer. No more can move.",
    ),
    "hunt.at-most": counting(
        "{player}, move up to {count} Zombie one step closer.",
        "{player}, move up to {count} Zombies one step closer.",
    ),
}

# These are said to those who watch. A situation that is not here takes the sentence of its task's kind.
DOING = {
    # Translators: {tile} is a tile's bare name, such as Library. It cannot change for case or gender.
    "tile": wording("{player} is finding a place for the {tile}…"),
    # Translators: Tokens are being put on it. {tile} is a tile's bare name, such as Library.
    "stock": wording("{player} is filling the {tile}…"),
    # Translators: {tile} is a tile's bare name, such as Library. It cannot change for case or gender.
    "stock.zombie": counting("The {tile} gets {count} Zombie…", "The {tile} gets {count} Zombies…"),
    "puppy": wording("{player}'s puppy is barking for Zombies…"),
    "card": wording("{player} is picking a card…"),
    "roll": wording("{player} is about to roll…"),
    "roll.fight": wording("{player} meets a Zombie!"),
    "walk": counting("{player} has {count} step to walk…", "{player} has {count} steps to walk…"),
    # Translators: {other} is the name of the player whose pawn is moved.
    "date": wording("{player} is moving {other}…"),
    # Translators: {roll} is the number rolled in a fight.
    "losing": wording("{player} has {roll}, and needs 4…"),
    "puzzle": wording("{player} is trying to make {strength}…"),
    "shamble": wording("{player} is moving Zombies…"),
    "shamble.alone": wording("{player} is moving the Zombie…"),
    "hunt": counting("{count} Zombie will step closer…", "{count} Zombies will step closer…"),
    "hunt.all": counting("Only {count} Zombie can step closer…", "Only {count} Zombies can step closer…"),
}
