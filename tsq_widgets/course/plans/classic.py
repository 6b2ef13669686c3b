from tsq_widgets.course.pages import Choose, Count, Guess, Page, Try
from tsq_widgets.course.pictures import (
    Dice,
    Tokens,
    Town,
    rolls,
    route,
    worked,
)
from tsq_widgets.course.plan import Notes, Plan, Use, minutes
from tsq_widgets.course.trials import fight
from tsq_widgets.games.zombies_jr.odds import fight_risk


def wins(pows: int) -> int:
    """How many faces of the die win."""
    return int(6 * (1 - fight_risk(brains=1, pows=pows)))


PLAN = Plan(
    name="classic",
    title="Race to the Helipad",
    topic="The odds of a fight",
    mascot=8,
    goals=["Count the rolls that win a fight.", "See how POWs change your chances."],
    worked_turn=[
        Page("In Zombies!!! Jr., you race across town to the Helipad.", [Town(((0, 0),), ((3, 0),))]),
        Page(
            "You roll a 3, and walk into a Zombie. Fight!",
            [Town(((3, 0),), ((3, 0),), route((0, 0), (3, 0)))],
        ),
        Page("Roll one die. A 4, 5 or 6 wins.", [rolls(1, lambda face: face >= 4), Tokens(3, 2)]),
        Page("You roll a 3. So close!", [Dice((3,)), Tokens(3, 2)]),
        Page("Each POW adds 1. Spend one, and you win!", [Dice((3,), (0,)), worked("3 + 1"), Tokens(3, 1)]),
        Page(
            "Or spend a Brain to roll again. With no Brains left, you restart.",
            [Dice((3, 5), (1,), (0,)), Tokens(2, 2)],
        ),
    ],
    prediction=[
        Guess(
            "You have no POWs. How often will one roll win?",
            [Dice((4,)), Tokens(1, 0)],
            choices=("Hardly ever", "About half the time", "Nearly always"),
            true="About half the time",
        ),
        Try("Try it! Roll lots of times.", trial=fight(brains=1, pows=0, names=("Lose", "Win"))),
        Page("Count the faces. 3 win, and 3 do not. That is half.", [rolls(1, lambda face: face >= 4)]),
    ],
    puzzles=[
        Count(
            "You roll a 1. How many POWs do you need to win?",
            [Dice((1,))],
            label="POWs",
            right=4 - 1,
            hint="Count on from 1 up to 4.",
            why="1 + 3 = 4.",
        ),
        Count(
            "You have 1 POW. How many faces let you win?",
            [rolls(1), Tokens(3, 1)],
            label="Faces",
            right=wins(1),
            hint="Add 1 to each face. Which reach 4?",
            why="3, 4, 5 and 6 all win.",
            slips={3: "Those win with no help. Which face does the POW save?"},
        ),
        Count(
            "You have 2 POWs. How many faces let you win?",
            [rolls(1), Tokens(3, 2)],
            label="Faces",
            right=wins(2),
            hint="Add 2 to each face. Which reach 4?",
            why="Only the 1 loses.",
        ),
        Choose(
            "You have lost three rolls in a row. Is a win more likely now?",
            [Dice((2, 1, 3))],
            replies={
                "Yes, it is my turn to win": "The die can't remember. Count its faces again.",
                "No, it is less likely": "Bad luck does not stick. Count the faces again.",
                "It is just the same": "The same 3 faces win, every time.",
            },
            right="It is just the same",
        ),
        Choose(
            "5 faces out of 6 win. How do we write that chance?",
            [rolls(1, lambda face: face >= 2)],
            replies={
                "1/6": "That is the chance of losing.",
                "5/6": "The winning faces go on top, and all the faces go below.",
                "1/5": "Count all six faces for the bottom number.",
            },
            right="5/6",
        ),
    ],
    game=Use(
        "Race the robot. If you lose a roll, a maths puzzle can save you!",
        "ZombiesJr",
        scenario="classic",
        bots=1,
        maths_fights=True,
    ),
    talk=[Page("You roll a 2. Would you spend two POWs, or one Brain? Why?", [Dice((2,)), Tokens(3, 2)])],
    notes=Notes(
        aim="Pupils find a chance by trying and by counting faces, and only then write it as a fraction.",
        minutes=minutes(watch=3, guess=4, puzzles=7, game=20),
        questions=["Did everyone get the same tally? Why not?", "Which faces does one more POW save?"],
        mistakes=[
            "Thinking that a win is due after losses, or that a 6 is harder to roll.",
            "Writing 5 wins and 1 loss as 1/5.",
        ],
        easier="Say “5 out of 6”, and leave out the last puzzle. Tally a real die first.",
        harder="Ask why three POWs can never lose, and what the odds beside each choice in a fight mean.",
        talk=(
            "POWs win for sure, but leave the next fight riskier. A Brain keeps them, and the new roll can "
            "be saved on 5 faces of 6. Either is good with a reason."
        ),
        curriculum=["3.OA.C.7", "y4.graphs", "7.SP.C.5", "ks3.chance"],
    ),
)
