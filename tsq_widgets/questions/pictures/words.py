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
        "still.groups": "{count} hoops, with {size} in each",
        "still.groups.one": "1 hoop, with {size} in it",
        "still.frame": "A ten frame with {first} counters",
        "still.frame.more": "A ten frame with {first} counters and {second} more",
        "still.town": "A map of the town",
    }
)
say = WORDS.say
