from tsq_widgets.course.pages import Guess, Page, Turn, attack, work
from tsq_widgets.course.pictures import (
    Arrays,
    Line,
    Zombies,
    worked,
)
from tsq_widgets.course.plan import Notes, Plan, Use, minutes

turn = Turn(zombies=(56,), dice=(7, 8, 3, 1))

PLAN = Plan(
    name="my-progress",
    title="My progress",
    topic="What to practise next",
    mascot=144,
    goals=["See which facts you know.", "Practise the tricky ones.", "Hand in your work."],
    worked_turn=[
        turn.hit("You hit 56 with the Wheel's help. That fact is marked Used.", "7 × 8", 56),
        Page("Later you say that 7 × 8 is 54. Now it is marked Missed.", [Line("7 × 8 = ?")]),
        Page(
            "That is useful! Now you know what to practise.",
            [Arrays(((7, 8),), new_rows=2), worked("40 + 16")],
        ),
        Page(
            "Get it right with no help, on two other days. Then it is Known!",
            [Zombies((56,), (56,), False), worked("7 × 8")],
        ),
    ],
    prediction=[
        Guess(
            "The 12 by 12 table has 144 facts. How many different ones must you learn?",
            [Arrays(((12, 12),))],
            choices=("All 144", "About 120", "About 80"),
            true="About 80",
        ),
        Page("Learn one fact, and you get its twin free.", [Arrays(((3, 8), (8, 3))), worked("3 × 8")]),
        Page(
            "12 facts are squares. The other 132 are 66 pairs of twins.",
            [worked("132 ÷ 2"), worked("66 + 12")],
        ),
    ],
    explore=Use("Find a fact that you know, and one that is tricky.", "ProgressView"),
    puzzles=[
        work("6 × 8", hint="It is 5 × 8, and one more 8."),
        work("9 × 7", hint="It is 10 × 7, with one 7 taken away."),
        work("8²", hint="It is 8 rows of 8."),
        work("12 × 6", hint="Add 10 × 6 and 2 × 6."),
        attack((9, 5, 3), 72, powers=True),
    ],
    game=Use("Pick a round. Your tricky facts will come back until they stick.", "Practice"),
    talk=[
        Page(
            "Which fact will you learn next? How will you remember it?", [Zombies((42, 56, 63), wheels=False)]
        )
    ],
    notes=Notes(
        aim="Pupils read their own record, choose what to practise, and hand their work in.",
        minutes=minutes(watch=2, guess=3, explore=4, puzzles=4, game=12),
        questions=[
            "Where do your tricky facts bunch together?",
            "Which fact that you know is next door to that one?",
        ],
        mistakes=[
            (
                "Expecting a fact to be Known at once. It takes right answers on two days, with no hint or "
                "Wheel."
            ),
            "Leaving without pressing Hand in, where no shared folder collects the records.",
        ],
        easier="Practise only the 2, 5 and 10 times tables.",
        harder="Try the timed round, which has the shape of England's Year 4 check.",
        talk="One named fact, and a way to reach it: a neighbour, a double, or a twin.",
        curriculum=["3.OA.C.7", "y4.tables", "y4.graphs"],
    ),
)
