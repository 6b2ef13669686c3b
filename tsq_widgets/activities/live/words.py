"""What a live class says."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        "title": "Live class",
        "mission": "Today's mission",
        "lesson": "Lesson {number}: {name}",
        "pupil": "Pupil {number}",
        "problem": "Some work is not being kept. Show names to see why.",
        "home": "Home",
        "locked": "This class is locked. Ask your teacher to unlock it.",
        "full": "This class is full: it has {limit} places.",
        "first-class": "Your first class",
        "your-turn-only": "Wait a moment. It is {player}'s turn.",
        "table-size": "A table is for 2 to 6 pupils, and {count} are chosen.",
        "table-size.one": "A table is for 2 to 6 pupils, and 1 is chosen.",
        "at-a-table": "{name} is at a table already.",
        "nobody-here": "Nobody has joined yet.",
        "vote": "Class vote",
        "vote.answer": "The answer is “{answer}”.",
        "vote.power-up": "Power up",
    }
)
say = WORDS.say
