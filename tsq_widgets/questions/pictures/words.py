"""Each picture, in words."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        "still.array": "{count} rows of {across}",
        "still.array.one": "1 row of {across}",
        "still.zombie": "Zombie {strength}",
        "still.dice": "Dice: {faces}",
        "still.tokens": "Brains: {brains}. POWs: {pows}",
        "still.hero": "{name}, with {revealed} of 6 cards showing",
        "still.rolls": "{count} rolls, with {marked} marked",
        "still.town": "A map of the town",
    }
)
say = WORDS.say
