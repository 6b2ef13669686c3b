from tsq_widgets.course.pages import Choose, Count, Guess, Page, Try
from tsq_widgets.course.pictures import (
    Arrays,
    Dice,
    Line,
    Tokens,
    Town,
    Zombies,
    rolls,
)
from tsq_widgets.course.plan import Notes, Plan, Use, minutes
from tsq_widgets.course.trials import fight
from tsq_widgets.games.zombies_jr.odds import fight_risk

TWO_BRAINS = fight(brains=2, pows=0)
BOTH_LOSE = rolls(2, lambda first, second: max(first, second) < 4)

PLAN = Plan(
    name="cooperative",
    title="No One is Left Behind",
    topic="Many trials and exact odds",
    mascot=100,
    goals=["Try something many times, and count.", "Compare your tally with the exact chance."],
    worked_turn=[
        Page(
            "Now you all win together. But one restart loses for everyone!",
            [Town(((3, 0), (0, 3)), ((3, 0), (5, 3)))],
        ),
        Page("You are in a fight, with 2 Brains and no POWs.", [Zombies((8,), wheels=False), Tokens(2, 0)]),
        Page("You roll a 2. That loses, so it costs a Brain.", [Dice((2,)), Tokens(1, 0)]),
        Page(
            "One more losing roll would take your last Brain.",
            [rolls(1, lambda face: face < 4), Tokens(1, 0)],
        ),
        Page(
            "You roll a 5. Phew! A restart takes two losing rolls in a row.",
            [Dice((2, 5), (1,), (0,)), Tokens(1, 0)],
        ),
    ],
    prediction=[
        Guess(
            "You have 2 Brains and no POWs. In 100 fights, how many end in a restart?",
            [Tokens(2, 0)],
            choices=("About 10", "About 25", "About 50"),
            true=f"About {100 * fight_risk(brains=2, pows=0)}",
        ),
        Try("Try 10 fights. Then try 100.", trial=TWO_BRAINS),
        Page("Here are all 36 ways for two rolls to fall. In 9, both lose.", [BOTH_LOSE]),
        Try("9 out of 36 is 1 in 4. Try lots! Your line gets close to it.", trial=TWO_BRAINS, exact=True),
    ],
    puzzles=[
        Count(
            "The exact chance is 1 in 4. About how many restarts in 40 fights?",
            [Arrays(((4, 10),), new_rows=1)],
            label="Restarts",
            right=int(40 * fight_risk(brains=2, pows=0)),
            hint="Share 40 into 4 equal rows.",
            why="40 ÷ 4 = 10. A real tally may be a few more or less.",
            slips={30: "That is how many you would win."},
        ),
        Choose(
            "Red tries 8 fights, and gets 4 restarts. Is the die broken?",
            [Line("4 out of 8")],
            replies={
                "Yes, it must be 2": "2 is the most likely. But a few tries can jump about.",
                "We can't tell yet": "8 tries is too few. Try many more.",
            },
            right="We can't tell yet",
        ),
        Count(
            "With 1 POW, only a 1 or a 2 loses. In how many of these do both rolls lose?",
            [rolls(2)],
            label="Ways",
            right=int(36 * fight_risk(brains=2, pows=1)),
            hint="Look for pairs with only 1s and 2s.",
            why="They make a square: 2 × 2 = 4.",
            slips={3: "A 1 then a 2 is not the same as a 2 then a 1."},
        ),
        Choose(
            "4 ways out of 36 end in a restart. Which fraction is that?",
            [rolls(2, lambda first, second: max(first, second) < 3)],
            replies={
                "1/4": "That was 9 out of 36.",
                "1/9": "36 ÷ 4 = 9, so it is 1 in 9.",
                "1/36": "That would be just one way.",
            },
            right=str(fight_risk(brains=2, pows=1)),
        ),
        Choose(
            "A third Brain gives one more roll. With no POWs, what happens to the risk?",
            [Tokens(3, 0)],
            replies={
                "It halves": "The extra roll wins half the time. 1/4 becomes 1/8.",
                "It stays the same": "You get one more chance to win.",
                "It goes away": "Three losing rolls can still happen.",
            },
            right="It halves",
        ),
    ],
    game=Use(
        "Get everyone to the Helipad. Look at the odds before each choice.",
        "ZombiesJr",
        scenario="cooperative",
        bots=1,
        maths_fights=True,
    ),
    talk=[
        Page(
            "Your tally was not the same as your partner's. Who is right? How could you get closer?",
            [BOTH_LOSE],
        )
    ],
    notes=Notes(
        aim=(
            "Pupils see a tally settle near the exact chance as trials grow, and find that chance by "
            "counting outcomes."
        ),
        minutes=minutes(watch=2, guess=6, puzzles=7, game=20),
        questions=[
            "How far apart are our tallies after 10 fights? After 100?",
            "Why do the losing pairs make a square?",
        ],
        mistakes=[
            "Expecting exactly 25 in every 100.",
            "Adding the two halves. Two losses in a row are half of a half.",
            "Asking why a second roll is listed after a first that won. It keeps the 36 ways equally likely.",
        ],
        easier="Stay with counts, and leave out the last two puzzles. Pool the class's tallies on the board.",
        harder="Ask for the risk with 3 Brains and 1 POW, which is 1/27, and how to get it with no table.",
        talk=(
            "Both are: tallies vary. Adding them together, or trying more, tends to bring the share closer "
            "to 1 in 4."
        ),
        curriculum=["y4.graphs", "7.SP.C.6", "7.SP.C.8", "ks3.chance"],
    ),
)
