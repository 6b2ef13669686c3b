"""What a pupil or a teacher reads about a record."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        "not-kept": "Your work is not being saved to a file, so hand it in. Show your teacher this: {cause}",
        "foreign": "{name} is not a pupil's record from Times Square Widgets.",
        "torn": "{name} has {count} cut-off or unreadable lines, which were passed over.",
        "torn.one": "{name} has 1 cut-off or unreadable line, which was passed over.",
        "not-utf-8": "{name} has {count} lines in another encoding, which I left out. Save it as UTF-8.",
        "not-utf-8.one": "{name} has 1 line in another encoding, which I left out. Save it as UTF-8.",
        "other-pupil": "{name} is {theirs}'s record, not {mine}'s.",
        "text.damaged": "Results number {number} in that text are cut short or changed.",
        "text.name": "Result number {number} in that text",
        "text.none": "I found no results in that text. They start with TSQ.",
        "text.too-long": "That text is too long: the limit is {limit} characters.",
        "text.too-much": "That is too much work for a text, so save your file instead.",
        "text.lead": "{pupil}: {count} answers.",
        "text.lead.one": "{pupil}: 1 answer.",
        "repr": "<Progress of {pupil}: {count} answers>",
        "repr.one": "<Progress of {pupil}: 1 answer>",
        "someone": "Pupil",
        # Plots
        "turn": "Turn",
        "start": "Start",
        "to-helipad": "Steps from the Helipad",
        "from-start": "Steps from Town Square",
        "tokens": "Brains and POWs",
        "facts": "My times tables",
        "divisions": "My divisions",
        "divisions.across": "The answer is along the top",
        "squares": "My squares",
        "hits": "Hits and dice used",
        "mistakes": "Things to watch for",
        "times": "My game times",
        "known": "Known",
        "used": "Used",
        "missed": "Missed",
        "hits.hits": "Hits",
        "hits.dice": "Dice used",
        "minutes": "Minutes",
        "game": "Game",
        "spare": "{time} to spare",
        "best": "best {time}",
        "empty.hits": "Hit a Zombie to start this plot!",
        "empty.mistakes": "Nothing to watch for yet!",
        "empty.times": "Win a game with the clock on!",
    }
)
say = WORDS.say
