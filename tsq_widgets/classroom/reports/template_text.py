"""The sentences of the report's templates. They stand here because Babel does not read templates."""

from tsq_widgets.language.sentences import counting, say, say_as, wording

_REPORT = {
    "title": say("Class report"),
    "title_of_group": wording("Class report: {group}"),
    # Translators: Each of the blanks in these three is a date.
    "between": wording("From {since} to {until}."),
    "since": wording("From {since} to the latest work."),
    "until": wording("From the start to {until}."),
    "one_table": wording(
        "Only products and divisions in the {table} times table are counted. "
        "Tasks, checks and texts from before version 0.3 are left out."
    ),
    "who": say("Who needs me?"),
    "nobody": say("Nobody stands out."),
    # Translators: This names more pupils who need the teacher's help.
    "and_others": wording("And {names}."),
    # Translators: This follows "Who needs me?", and asks what they need help with.
    "with_what": say("With what?"),
    # Translators: {name} is a kind of mistake. The others are like "3 pupils" and "5 times".
    "topic": wording("{name}: {pupils}, {times}"),
    "pupils": counting("1 pupil", "{count} pupils"),
    # Translators: This is how often a mistake was made.
    "times": counting("1 time", "{count} times"),
    # Translators: {examples} are pupils' wrong answers.
    "such_as": wording("Such as {examples}."),
    # Translators: {sum} is what a pupil typed, to make the number {target}.
    "aimed": wording("{sum} for {target}"),
    # Translators: A button. It shows an example of the mistake to the whole class.
    "show": say("Show the class"),
    # Translators: A button. It gives these pupils the lesson on their mistake, as a task.
    "set_lesson": say("Set them its lesson"),
    "no_topics": say("Nobody keeps making the same mistake."),
    "unproven": wording("Also seen, but put right or too seldom to tell from a slip: {mistakes}."),
    "teach": say("What shall I teach next?"),
    "see": wording("See {lesson}."),
    # Translators: A button. It gives these pupils the facts that they missed, as a task.
    "set_facts": say("Set them these facts"),
    "no_facts": say("No fact stands missed. Go on to the next lesson, or set the tables check."),
    # Translators: This counts the pupils whose work has reached the teacher.
    "handed_in": counting("{count} handed in.", "{count} handed in."),
    # Translators: This counts the pupils whose work has not reached the teacher.
    "missing": counting("{count} not handed in.", "{count} not handed in."),
    "missing_named": counting("{count} not handed in: {names}.", "{count} not handed in: {names}."),
    "unlisted": wording("Not on the class list: {names}."),
    # Translators: This heads the charts of progress from day to day.
    "over_time": say("Over time"),
    "tasks": say("Tasks"),
    "homework": wording("{task} (homework)"),
    # Translators: {who} is groups, "3 pupils" or "everyone". {done} of {all} pupils have done the task.
    "task": wording("{task}, for {who}: {done} of {all} done"),
    # Translators: {who} is groups, "3 pupils" or "everyone". The task is to be done by {day}.
    "task_by": wording("{task}, for {who}, by {day}: {done} of {all} done"),
    "each_pupil": say("Each pupil"),
    "pupils_columns": (
        say("Pupil"),
        # Translators: This heads a column of dates.
        say("Last played"),
        # Translators: A hit is a right answer.
        say("Hits"),
        say("With a hint"),
        say("Facts known"),
        say("Divisions known"),
        say("Tables checks"),
        say("Missed facts"),
        say("Needs help with"),
    ),
    # Translators: This counts questions.
    "skipped": counting("{count} skipped", "{count} skipped"),
}

_PARTS = {
    # Translators: This is a score, as in "7 of 10".
    "of": wording("{some} of {all}"),
    # Translators: This ends a list of names or sums that has been cut short.
    "and_more": counting("{things} and {count} more", "{things} and {count} more"),
    # Translators: This is how a figure changed over time. Point the arrow from {first} to {last}.
    "change": wording("{first} → {last}"),
    "week_of": wording("Week of {day}"),
    "each_week": say("Each week"),
    "each_day": say("Each day"),
    # Translators: These two head the grids of one pupil's products and divisions.
    "theirs": {"facts": say("Their facts"), "divisions": say("Their divisions")},
    "the_class": {"facts": say("The class's facts"), "divisions": say("The class's divisions")},
    "about_divisions": say("The answer is along the top. 7 × ? = 56 counts as 56 ÷ 7."),
    # Translators: Keep ★ and ? as they are, since they are the marks in the grid.
    "about_theirs": say("★ is known: given unaided, on more than one day. “?” was last missed."),
    "about_the_class": say(
        "Each number is how many pupils know the fact: they gave its product unaided, on more than one day. "
        "“2?” means that two pupils last missed it."
    ),
    # Translators: Pupils' names follow this.
    "lacking": say("Some work has not arrived:"),
    "about_lacking": say(
        "Counts are of what is here, and any figure that needs the rest is left out. "
        "Ask them to hand in “All my work”, or their file."
    ),
}

_GRIDS = {
    "pupil": say("Pupil"),
    # Translators: This says that an answer was correct, or heads a count of those that were.
    "right": say("Right"),
    "no_answers": say("No answers"),
    "got_it": say("Pupils who got it right"),
    "about_marks": say(
        "✓ was right at the first try, and (✓) after a miss or a hint. "
        "✗ shows the last answer that was tried, and – had no answer."
    ),
}

_PUPIL = {
    "score": counting("{right} of {asked} right, on 1 day.", "{right} of {asked} right, on {count} days."),
    "score_with_skips": counting(
        "{right} of {asked} right, with {skipped} skipped, on 1 day.",
        "{right} of {asked} right, with {skipped} skipped, on {count} days.",
    ),
    "known": counting("1 fact known.", "{count} facts known."),
    "games": counting("1 game finished.", "{count} games finished."),
    "checks": say("Tables checks:"),
    # Translators: These are one pupil's.
    "answers": say("Their answers"),
    "old_text": say("A text from an older version has totals and no answers. Their file has them."),
    # Translators: Both blanks count answers.
    "latest": wording("The latest {some} of {all}. Choose earlier dates to see the rest."),
    "answers_columns": (
        say("When"),
        say("Dice"),
        say("Zombie"),
        say_as("column", "Answer"),
        # Translators: This heads a column that says whether each answer was right.
        say("Result"),
        say("Seconds"),
    ),
    "was_skipped": say_as("one answer", "Skipped"),
    "hit": say("✓ Right"),
    "too_late": say("No answer in time"),
    # Translators: The answer broke a rule of the game.
    "illegal": say("Not allowed"),
    "miss": say_as("one answer", "Missed"),
    # Translators: {mark} says how an answer went, as in "Right".
    "hinted": wording("{mark}, with a hint"),
    # Translators: {mark} says how an answer went. The pupil gave it together with others.
    "together": wording("{mark}, together"),
    # Translators: {mark} says how an answer went, and {mistake} names its likely cause.
    "perhaps": wording("{mark}. Perhaps: {mistake}"),
}

TEXT = _REPORT | _PARTS | _GRIDS | _PUPIL
