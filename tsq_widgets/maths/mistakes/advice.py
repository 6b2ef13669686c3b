"""What each kind of mistake is called, and what a teacher can do about it."""

from tsq_widgets.language.sentences import say

_NAMES_AND_ADVICE = {
    "square-as-double": (
        # Translators: Each mistake has a short name, such as this, and then advice for a teacher.
        say("Doubling for squaring"),
        # Translators: PowerUp is the name of an activity.
        say("Build 5 rows of 5 beside 2 rows of 5. PowerUp's second scene does this."),
    ),
    "power-as-added": (
        # Translators: The small 2 is the exponent in 5².
        say("Adding the small 2"),
        say("Write 5² out as 5 × 5: the small 2 counts the fives. Then build the square."),
    ),
    "power-as-digit": (
        say("Reading the small 2 as a digit"),
        say("Set 5² beside 52, and read each aloud. Build both from counters."),
    ),
    "square-as-root": (
        # Translators: The pupil took a square root when asked to square.
        say("A root for a square"),
        say("Go both ways on one picture: 3² is the whole square, and √9 is its side."),
    ),
    "root-as-half": (
        say("Halving for a root"),
        say("Make 16 and 36 counters into squares, and read the side. See PowerUp, scene 4."),
    ),
    "root-as-square": (
        # Translators: The pupil squared when asked for a square root.
        say("A square for a root"),
        say("Go both ways on one picture: √9 is the side, and 3² is the whole square."),
    ),
    "root-as-double": (
        say("Doubling for a root"),
        say("Ask first whether the side can be longer than the count. Then make the square."),
    ),
    "root-twice": (
        say("Taking a root twice"),
        say("Check each root by squaring it: 3 × 3 is not 81, but 9 × 9 is."),
    ),
    "power-left-out": (
        say("Passing over a square or a root"),
        say("Ring each ² and √ before working, and write its value above it."),
    ),
    "square-of-sum": (
        # Translators: Here a sum is an addition, as in (3 + 4)².
        say("Squaring a sum"),
        say("Cut a 7 by 7 square into 3², 4² and two rectangles. See PowerUp, scene 8."),
    ),
    "root-of-sum": (
        # Translators: Here a sum is an addition, as in √(9 + 16).
        say("The root of a sum"),
        say("Compare √(9 + 16) with √9 + √16, and check each by squaring it."),
    ),
    "add-before-subtract": (
        say("+ before −"),
        say("+ and − have equal rank. Act out 12 − 3 + 4 in order on a number line."),
    ),
    "multiply-before-divide": (
        say("× before ÷"),
        say("× and ÷ have equal rank. Act out 12 ÷ 2 × 3: share, then scale."),
    ),
    "left-to-right": (
        # Translators: This mistake is about the order of operations.
        say("What comes first"),
        say("Ring each product or square before working. Compare 2 + 6 × 8 with (2 + 6) × 8."),
    ),
    "adding-first": (
        say("+ and − before × and ÷"),
        say("Draw 4 × 5 + 3 as an array and three more, beside 4 × (5 + 3)."),
    ),
    "brackets-ignored": (
        say("What brackets do"),
        say("Treat a bracket as a parcel: work it out, and write that in its place."),
    ),
    "missing-brackets": (
        say("Missing brackets"),
        say("Have pupils say their steps aloud, then put brackets round the first."),
    ),
    "swapped": (
        say("Order in − and ÷"),
        say("Compare 12 − 3 with 3 − 12, and 12 ÷ 3 with 3 ÷ 12. Only + and × can be turned round."),
    ),
    "wrong-sign": (
        # Translators: The pupil used the wrong one of + − × and ÷.
        say("The wrong sign"),
        say("Have pupils read the sign aloud, and estimate the answer before working."),
    ),
    "table-slip": (
        # Translators: The pupil gave a neighbouring product, such as 6 × 7 for 6 × 8.
        say("Next-door facts"),
        say("Practise neighbours together: build 6 × 7 as an array, and add a row for 6 × 8."),
    ),
    "division-slip": (
        say("Next-door divisions"),
        say("Check each division by the multiplication that undoes it. Write fact families."),
    ),
    "remainder": (
        # Translators: This mistake is about the remainder of a division.
        say("What is left over"),
        say("Share 7 counters in twos, and ask what happens to the last. Check by multiplying."),
    ),
    "one-and-zero": (
        say("Working with 1 and 0"),
        say("Act out 6 shared by 1 and 6 shared by 6, then one lot of 6 and no lots of 6."),
    ),
    "part-multiplied": (
        say("Multiplying in parts"),
        say("Cut a 14 by 3 array into 10 × 3 and 4 × 3, and add the two in full."),
    ),
    "place-value": (
        say("Ten times too big or small"),
        say("Say 30 × 4 as 3 tens times 4, which is 12 tens. Estimate before working."),
    ),
    "counting-slip": (
        # Translators: The pupil's count was wrong by one.
        say("Counting one out"),
        say("Count jumps on a number line, not the numbers on it. Then bridge through ten."),
    ),
    "smaller-from-larger": (
        say("Smaller digit from larger"),
        say("Do 42 − 17 with rods and cubes, and break a rod before taking 7 away."),
    ),
    "tens-slip": (
        # Translators: This mistake is about carrying and exchanging.
        say("A ten lost or gained"),
        say("Add and take away with rods and cubes, and write down each exchange as it is made."),
    ),
    "digits-reversed": (
        say("Digits turned round"),
        say("Build 56 and 65 with rods and cubes, and say each as tens and ones."),
    ),
    "half-multiplied": (
        # Translators: The pupil wrote 3a + 2 for 3(a + 2).
        say("A bracket half multiplied"),
        say("Draw 3(a + 2) as a rectangle cut in two, and name both areas. Try a = 10."),
    ),
    "unlike-terms": (
        say("Unlike terms joined"),
        say("Lay out 2a + 3b with rods of two lengths. Try a = 3 and b = 4 in it and in 5ab."),
    ),
    "sign-lost": (
        say("A minus sign lost"),
        say("Ring each term with the sign before it. Compare 10 − (3 + 2) with 10 − 3 + 2."),
    ),
    "wrong-inverse": (
        # Translators: The pupil undid a step of an equation with the wrong operation.
        say("The wrong inverse"),
        say("Draw both sides as equal bars, and do the same to each. Try the answer in it."),
    ),
}


def name_of(mistake: str) -> str:
    """Returns the mistake's name, or its code if only a newer version knows that kind."""
    return _NAMES_AND_ADVICE.get(mistake, (mistake, ""))[0]


def advice_on(mistake: str) -> str:
    return _NAMES_AND_ADVICE.get(mistake, (mistake, ""))[1]
