"""The words in pictures, and what a screen reader says of each."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        "picture.array": "{count} rows of {across}",
        "picture.array.one": "1 row of {across}",
        "picture.split.more": "Rows of dots. {first}, and {dots} more are added. {sum}",
        "picture.split.less": "Rows of dots. {first}, and {dots} are taken away. {sum}",
        "picture.split.half": "Rows of dots. {first}, and half are taken away. {sum}",
        "picture.split.same": "Rows of dots. {sum}",
        "picture.zombie": "Zombie {strength}",
        "picture.zombie.hit": "{zombie}. Hit!",
        "picture.stamp": "Hit!",
        "picture.dice": "Dice: {faces}",
        "picture.brains": "{count} Brains",
        "picture.brains.one": "1 Brain",
        "picture.pows": "{count} POWs",
        "picture.pows.one": "1 POW",
        "picture.hero": "{name}: {revealed} of 6 cards showing",
        "picture.rolls": "All {count} rolls.",
        "picture.rolls.marked": "All {count} rolls. Marked: {marked}",
        "picture.roll": "{first} and {second}",
        "picture.groups": "{count} hoops, with {size} in each",
        "picture.groups.one": "1 hoop, with {size} in it",
        "picture.frame": "A ten frame with {count} counters",
        "picture.frame.one": "A ten frame with 1 counter",
        "picture.frame.more": "A ten frame with {count} counters and {second} more",
        "picture.frame.more.one": "A ten frame with 1 counter and {second} more",
        "picture.town": "A town of six tiles. The Helipad is at {square}",
        "picture.town.pawn": "{player} is at {square}",
        "picture.town.zombie": "A Zombie is at {square}",
        "picture.player.0": "Red",
        "picture.player.1": "Blue",
    }
)
say = WORDS.say
