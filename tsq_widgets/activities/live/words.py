"""What a live class says."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        "title": "Live class",
        "mission": "Today's mission",
        "lesson": "Lesson {number}: {name}",
        "projector": "Times Square",
        "home": "Home",
        "locked": "This class is locked. Ask your teacher to unlock it.",
        "full": "This class is full: it has {limit} places.",
        "first-class": "Your first class",
        "your-turn-only": "Wait a moment. It is {player}'s turn.",
        "table-size": "A table is for 2 to 6 pupils, and {count} are chosen.",
        "table-size.one": "A table is for 2 to 6 pupils, and 1 is chosen.",
        "at-a-table": "{name} is at a table already.",
        "nobody-here": "Nobody has joined yet.",
        "seat-held": "{name} has dropped out. A robot plays for them until they are back.",
        "seat-taken-back": "{name} is back!",
        "seat-left": "{name} has left the table. {robot} plays on for them.",
        "hint-sent": "{name} has a hint on their screen.",
        "no-hint": "There is no further hint for what {name} is doing just now.",
        "easier-sent": "{name} is being asked “{question}”, and then goes back to their work.",
        "from-your-teacher": "From your teacher",
        "class-question": "Class question",
        "one-question": "Type one question, such as 7 x 8, or Make 24 with 2, 3, 4, 6.",
        "no-miss": "That is no longer their latest answer.",
        "miss": "{sum} = {result}",
        "someone-got": "Someone got {result} for {sum}. What do you get?",
        "task": "{day}: {name}",
        "task.for-groups": "{day}, {groups}: {name}",
        "vote.focus": "The focus",
        "no-homework": "Binder stops soon after a lesson. Send homework as a task's link.",
        "vote": "Class vote",
        "vote.answer": "The answer is “{answer}”.",
        "vote.power-up": "Power up",
    }
)
say = WORDS.say
