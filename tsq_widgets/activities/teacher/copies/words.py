"""What a teacher is told, and asked, about a copy of a class."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        "opened": "{name} is here, with {count} pupils.",
        "opened.one": "{name} is here, with 1 pupil.",
        "went-there": "That is a copy of {name}, so you are now in that class. It has {count} pupils.",
        "went-there.one": "That is a copy of {name}, so you are now in that class. It has 1 pupil.",
        "interrupted": "{name} did not all arrive, so it was not opened. Try again.",
        "pasted": "What you pasted",
        "the-file": "The file",
        "no-room": "The server has no room for {name}: {cause}.",
        "another": "This is another class, {theirs}. It is never mixed with {ours}.",
        "another.unnamed": "This is another class. It is never mixed with {ours}.",
        "alone": "{refusal} To open it as a class of its own, use the teacher's page.",
        "came-first": "{count} pupils have work here already. Are they in {theirs}?",
        "came-first.one": "1 pupil has work here already. Are they in {theirs}?",
        "unsure": "I can't tell whether {theirs} and {ours} are one class. Are they?",
        "theirs.unnamed": "the class in {name}",
        "for-good": "Two classes that are put together can't be taken apart.",
        "work": "{name} is work from another class. Has that pupil moved to {ours}?",
        "work.known": "{name} is work from {theirs}. Where does it belong?",
        "choose.together": "Yes, put them together",
        "choose.apart": "No, open it as a class of its own",
        "choose.own": "Open it as a class of its own",
        "choose.moved": "Yes, add it to {ours}",
        "choose.add": "Add it to {name}",
        "new-class": "Class {number}",
    }
)
say = WORDS.say
