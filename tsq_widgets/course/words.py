"""What every lesson says. A lesson's own sentences are in its notebook."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        # The parts of a lesson, where its notebook gives no heading
        "learn": "Learn",
        "learn.heading": "What you will learn",
        "learn.own": "Win a star for each puzzle.",
        "explore": "Explore",
        "puzzles": "Puzzles",
        "steps": "Watch",
        "game": "Play",
        "progress": "Progress",
        "notes": "Notes",
        "prose.first": "Read first",
        "prose.more": "Read",
        "prose.too-long": "There is more to read here, in the lesson's notebook.",
        # Pages
        "won-before": "You won this star already. One answer is {answer}.",
        "guessed": "Your guess: {guess}. Let's find out!",
        "called-it": "Your guess was “{guess}”. You called it!",
        "surprise": "Your guess was “{guess}”. Surprises help us learn!",
        "go-on": "Hit! Now use the dice that are left.",
        "all-hit": "Hit! You shared your dice, and hit them all.",
        "out-of-reach": "That hits! But then the dice left can't hit the rest. Try sharing them another way.",
        "other": "Other",
        "for-table": "{title}: {table} times table",
        # For whoever writes a lesson
        "it": "It",
        "bad.page": "Page {number}, “{text}”: {cause}",
        "bad.table": "For the {table} times table: {cause}",
        "bad.item": "Question {number}, “{text}”: It must be a sum in quotation marks, or a tsq.Question.",
        "save.no-folder": "I can't save {name}, because the folder {folder} is not there.",
        "save.title-taken": "The notebook {name} already has a lesson with this title. Choose another title.",
        "bad.turn": "A worked turn has {sum}, which does not hit. {cause}",
        "repr.pages": "{count} pages",
        "repr.pages.one": "1 page",
        "answers.damaged": "{name} is damaged, so the answers in it can't be read.",
        "answers.several": "There are answers here from {pupils}, so I can't tell whose score you want. "
        "Give your nickname first, or give the Puzzles one record with progress=.",
        "answers.nameless": "a pupil with no name",
        "notebook.broken": "The lesson {name} can't be shown. {cause}",
        "notebook.damaged": "Its file is damaged.",
        "notebook.name": "This notebook",
        "notebook.not-run": "Cell {cell} has not been run. Run all its cells, and save it.",
        "notebook.failed": "Cell {cell} has an error. Mend it, run it, and save.",
        "notebook.too-long": "The limit is {limit} widgets.",
        "notebook.too-many": "Only the first {limit} notebooks in the lessons folder are shown.",
    }
)
say = WORDS.say
