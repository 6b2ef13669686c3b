from tsq_widgets.course.pages import Count, Guess, Page, Turn, attack
from tsq_widgets.course.pictures import (
    Dice,
    Zombies,
)
from tsq_widgets.course.plan import Notes, Plan, Use, minutes

TABLE = ((14, 30, 35), (7, 2, 5, 6))
hasty, careful = Turn(*TABLE), Turn(*TABLE)
shared = Turn(zombies=(9, 20), dice=(4, 5, 6, 3))

PLAN = Plan(
    name="transformation",
    title="Transformation",
    topic="Sharing dice",
    mascot=18,
    goals=["Share four dice between Zombies.", "Look at every Zombie before you attack."],
    worked_turn=[
        hasty.look("Now every unused die brings a Zombie, with no limit!"),
        hasty.hit("You could hit 35 straight away.", "7 × 5", 35),
        hasty.look("But 2 and 6 can't hit the others. Two new Zombies would come.", lit=(2, 6)),
        careful.look("Undo! Let's share the dice another way."),
        careful.hit("7 and 2 hit 14.", "7 × 2", 14),
        careful.hit("5 and 6 hit 30. Two hits, and no dice left over!", "5 × 6", 30),
    ],
    prediction=[
        Guess(
            "How many ways can four dice be split into two pairs?",
            [Dice((4, 5, 6, 3))],
            choices=("2 ways", "3 ways", "6 ways"),
            true="3 ways",
        ),
        Page(
            "The 4 can go with the 5, the 6 or the 3. The rest make the other pair.",
            [Dice((4, 5, 6, 3), (0, other)) for other in (1, 2, 3)],
        ),
        shared.hit("Try each split. Here, 4 and 5 can hit 20.", "4 × 5", 20),
        shared.hit("That leaves 6 and 3 for 9. Only 3 splits to try!", "6 + 3", 9),
    ],
    puzzles=[
        attack((5, 2, 6, 4), 10, 24, powers=True),
        attack((8, 3, 4, 5), 12, 40, powers=True),
        Count(
            "You hit one Zombie with 6 × 5, and end your turn. How many new Zombies come?",
            [Zombies((30,), (30,)), Dice((6, 5, 2, 1), used=(0, 1))],
            label="Zombies",
            right=2,
            hint="Count the dice that you did not use.",
            why="One comes for each unused die.",
        ),
        attack((6, 3, 2, 4), 36, 20, text="Hit both. One of them needs only one die.", powers=True),
        attack((5, 4, 3, 7), 25, 16, 21, powers=True),
    ],
    game=Use(
        "Hit a Hero's card to turn them human. Try to use all four dice.", "Transformation", level="squares"
    ),
    talk=[
        Page(
            "Is it better to hit one Zombie with four dice, or with two? Why?",
            [Zombies((24,)), Dice((6, 4, 3, 2))],
        )
    ],
    notes=Notes(
        aim="Pupils try the ways to split a roll in order, and compare plans before they act.",
        minutes=minutes(watch=3, guess=3, puzzles=9, game=20),
        questions=["What will the dice that are left be able to do?", "Have you tried all three splits?"],
        mistakes=[
            "Taking the first hit seen. Undo is free, and “A better turn?” shows another plan.",
            "Counting each split twice, to get 6.",
        ],
        easier="Press New game, and choose the Tables level. Move real dice into two groups.",
        harder="Press New game, and let Heroes turn back after a turn with no hit.",
        talk=(
            "Two dice are better only if the other two can hit as well. If not, use all four, as in 6 × 4 × "
            "(3 − 2) = 24, so that no Zombie comes."
        ),
        curriculum=["3.OA.C.7", "4.OA.A.3", "5.OA.A.1", "y5.mixed"],
    ),
)
