from tsq_widgets.course.pages import Choose, Count, Guess, Page, Try, Turn, attack
from tsq_widgets.course.pictures import (
    Hero,
    Zombies,
    rolls,
)
from tsq_widgets.course.plan import Notes, Plan, Use, minutes
from tsq_widgets.course.trials import products

HEROES = [Hero("baker", 5), Hero("ninja", 3)]
turn = Turn(zombies=(25, 12), dice=(5, 1, 1, 2))

PLAN = Plan(
    name="outnumbered",
    title="Outnumbered",
    topic="Weighing risk",
    mascot=25,
    goals=["Spot which Hero is in danger.", "Count ways, to tell likely from unlikely."],
    worked_turn=[
        Page(
            "Each Hero has six cards. If all six show, the Hero flees.", [Hero("baker", 3), Hero("ninja", 3)]
        ),
        Page("Five show by the Baker. One more, and the Baker is gone!", [*HEROES]),
        turn.hit("Hit a Zombie, and use as many dice as you can.", "5² × 1 × 1", 25),
        turn.look("One die is left. So you must turn over one card.", lit=(2,)),
        Page("You choose where. The Ninja has room, so turn it there.", [Hero("baker", 5), Hero("ninja", 4)]),
    ],
    prediction=[
        Guess(
            "Roll two dice, and times them. Which comes up more: 12 or 25?",
            [Zombies((12, 25))],
            choices=("12", "25", "About the same"),
            true="12",
        ),
        Try("Try it! Roll lots of times.", trial=products(12, 25)),
        Page("Only one roll makes 25.", [rolls(2, lambda a, b: a * b == 25)]),
        Page("Four rolls make 12. So 12 is more likely.", [rolls(2, lambda a, b: a * b == 12)]),
    ],
    puzzles=[
        Choose(
            "You must turn over one card. Which Hero is the safest place?",
            [Hero("pirate", 4), Hero("wizard", 5), Hero("builder", 3)],
            replies={
                "Pirate": "The Pirate would be one card from fleeing.",
                "Wizard": "The Wizard would have six, and flee.",
                "Builder": "The Builder has the most room.",
            },
            right="Builder",
        ),
        Count(
            "How many cards can you turn over here, with nobody fleeing?",
            [Hero("pirate", 4), Hero("builder", 3)],
            label="Cards",
            right=(5 - 4) + (5 - 3),
            hint="Each Hero is safe with five showing.",
            why="One by the Pirate, and two by the Builder.",
            slips={5: "That turns over every card. A Hero flees at six!"},
        ),
        Count(
            "Times the two dice. How many of these rolls make 6?",
            [rolls(2)],
            label="Rolls",
            right=sum(a * b == 6 for a in range(1, 7) for b in range(1, 7)),
            hint="Think of the factor pairs of 6.",
            why="They are 1 × 6, 6 × 1, 2 × 3 and 3 × 2.",
            slips={2: "Each pair can fall two ways round. Count both."},
        ),
        Choose(
            "You can hit just one now. Which will be harder to hit later?",
            [Zombies((12, 77))],
            replies={
                "12": "Many rolls make 12. It can wait.",
                "77": "Few rolls make 77, so take your chance now.",
            },
            right="77",
        ),
        attack((6, 5, 2, 4), 30, 8, text="Keep every Hero safe. Hit both!", powers=True),
    ],
    game=Use(
        "Watch for the Hero in danger. Turn cards over where there is room.",
        "Outnumbered",
        level="squares",
        heroes=2,
    ),
    talk=[Page("Would you use your last Item now, or save it? What would change your mind?", [*HEROES])],
    notes=Notes(
        aim="Pupils compare choices by what could go wrong and how often, using counts and the word likely.",
        minutes=minutes(watch=3, guess=4, puzzles=8, game=20),
        questions=["What is the worst that could happen next turn?", "How many rolls would save you?"],
        mistakes=[
            "Counting 2 × 3 and 3 × 2 as one roll. Use dice of two colours.",
            "Judging a choice by how it turned out. A good choice can be unlucky.",
        ],
        easier="Press New game, and choose the Tables level, where unused dice turn nothing over.",
        harder=(
            "Press New game, and choose the Rulebook level and the whole deck. It can be lost, and may need "
            "a second lesson."
        ),
        talk=(
            "It depends on how many cards can still turn over safely, and how many dice the Item would "
            "save. An Item is lost if its Hero flees."
        ),
        curriculum=["3.OA.C.7", "4.OA.B.4", "y4.pairs", "7.SP.C.8", "ks3.chance"],
    ),
)
