from tsq_widgets.course.pages import Count, Guess, Page, find
from tsq_widgets.course.pictures import (
    Town,
    route,
    steps,
)
from tsq_widgets.course.plan import Notes, Plan, Use, minutes

HELIPAD = (6, 3)
ACROSS_THEN_UP = "Go across first, then up."

PLAN = Plan(
    name="team",
    title="Team up",
    topic="Coordinates and shortest routes",
    mascot=30,
    goals=["Name a square with two numbers.", "Find the shortest route."],
    worked_turn=[
        Page("You are Red. You start in Town Square, at (0, 0).", [Town(((0, 0),))]),
        Page("You roll a 4. Walk 3 across, to (3, 0).", [Town(((3, 0),), route=route((0, 0), (3, 0)))]),
        Page(
            "Then 1 up, to (3, 1). The first number is across. The second is up.",
            [Town(((3, 1),), route=(*route((0, 0), (3, 0)), (3, 1)))],
        ),
        Page("Blue is your buddy, at (0, 3). You both have to get to the Helipad.", [Town(((3, 1), (0, 3)))]),
        Page(
            f"Count the steps. You are {steps((3, 1), HELIPAD)} steps from its middle.",
            [Town(((3, 1), (0, 3)), route=route((3, 1), HELIPAD))],
        ),
    ],
    prediction=[
        Guess(
            "Red and Blue are side by side. How many steps from Red to Blue?",
            [Town(((4, 1), (5, 1)))],
            choices=("1 step", "2 steps", "3 steps"),
            true=f"{steps((4, 1), (5, 1))} steps",
        ),
        Page(
            "A wall is in the way! Tiles join only at their arrows.",
            [Town(((4, 1), (5, 1)), route=route((4, 1), (5, 1)))],
        ),
    ],
    puzzles=[
        find("Tap the square at (4, 2).", (4, 2), ACROSS_THEN_UP),
        find("Now tap (2, 4).", (2, 4), ACROSS_THEN_UP),
        find(
            "Red walks 2 across to the right, then 1 down. Tap where Red stops.",
            (3, 2),
            "Start at Red. Count 2 right, then 1 down.",
            (1, 3),
        ),
        Count(
            "What is the fewest steps from Red to the middle of the Helipad?",
            [Town(((0, 0),))],
            label="Steps",
            right=steps((0, 0), HELIPAD),
            hint="Follow the road. Count each step, but not the square you start on.",
            why="It is 6 across and 3 up.",
            slips={10: "Did you count the square that Red is on?"},
        ),
        Count(
            "Go round the Zombie. What is the fewest steps from Red to Blue?",
            [Town(((2, 3), (4, 3)), ((3, 3),))],
            label="Steps",
            right=steps((2, 3), (4, 3), zombies=((3, 3),)),
            hint="Inside a tile, you may leave the road. You can't walk diagonally.",
            why="Going round takes 2 more steps.",
            slips={2: "That way meets the Zombie, or goes diagonally."},
        ),
        find("Left of 0, the numbers go below zero. Tap (−1, 3).", (-1, 3), "Go 1 left from 0, then 3 up."),
    ],
    game=Use(
        "Your buddy is a robot. Say each square's numbers as you land on it.",
        "ZombiesJr",
        scenario="team",
        bots=3,
        maths_fights=True,
    ),
    talk=[
        Page(
            "Is the shortest route always the best one? When would you go round?",
            [Town(((0, 0),), ((3, 0),), route((0, 0), (3, 0)) + route((3, 0), HELIPAD)[1:])],
        )
    ],
    notes=Notes(
        aim=(
            "Pupils read and find coordinates, and count and compare routes that walls and Zombies get in "
            "the way of."
        ),
        minutes=minutes(watch=3, guess=2, puzzles=7, game=23),
        questions=["How are (4, 2) and (2, 4) different?", "Is there another route that is just as short?"],
        mistakes=[
            "Going up before across.",
            "Counting the starting square as a step.",
            "Here a pair names a square. On a graph it names a point where lines cross, so show both.",
        ],
        easier="Leave out the last puzzle, and walk the routes on a floor grid.",
        harder="Ask when the steps between two squares equal the difference across plus the difference up.",
        talk=(
            "A fight is lost on 3 faces of 6, so it may cost tokens. Two more steps can be cheaper, above "
            "all on a last Brain. A longer way may also pass tokens."
        ),
        curriculum=["5.G.A.1", "y4.grid", "y6.grid", "6.NS.C.6"],
    ),
)
