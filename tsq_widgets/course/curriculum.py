"""Where the lessons meet two curricula, in our own words."""

from typing import NamedTuple


class CurriculumLink(NamedTuple):
    where: str
    what: str
    beyond_primary: bool = False  # after grade 5, or after England's Year 6


LINKS = {
    "3.OA.A.1": CurriculumLink("Common Core 3.OA.A.1", "a product as equal groups"),
    "3.OA.A.2": CurriculumLink(
        "Common Core 3.OA.A.2", "a quotient as the size of a share, or the number of groups"
    ),
    "3.OA.A.4": CurriculumLink("Common Core 3.OA.A.4", "the unknown number in a × or ÷ equation"),
    "3.OA.B.6": CurriculumLink("Common Core 3.OA.B.6", "division as finding a missing factor"),
    "3.OA.B.5": CurriculumLink(
        "Common Core 3.OA.B.5", "turning a product round, or splitting it, to work it out"
    ),
    "3.OA.C.7": CurriculumLink("Common Core 3.OA.C.7", "fluent × and ÷ within 100"),
    "4.OA.A.3": CurriculumLink("Common Core 4.OA.A.3", "problems of several steps with the four operations"),
    "4.OA.B.4": CurriculumLink("Common Core 4.OA.B.4", "all the factor pairs of a number to 100, and primes"),
    "5.OA.A.1": CurriculumLink("Common Core 5.OA.A.1", "writing and working out sums with brackets"),
    "5.G.A.1": CurriculumLink("Common Core 5.G.A.1", "what each number of a pair of coordinates means"),
    "6.EE.A.1": CurriculumLink("Common Core 6.EE.A.1", "sums with whole-number powers", True),
    "6.EE.A.2": CurriculumLink("Common Core 6.EE.A.2", "letters that stand for numbers", True),
    "6.EE.A.3": CurriculumLink("Common Core 6.EE.A.3", "rewriting an expression as an equal one", True),
    "6.NS.C.6": CurriculumLink("Common Core 6.NS.C.6", "coordinates below zero", True),
    "6.SP.B.4": CurriculumLink("Common Core 6.SP.B.4", "showing numerical data in a histogram", True),
    "7.SP.C.5": CurriculumLink("Common Core 7.SP.C.5", "chance as a number from 0 to 1", True),
    "7.SP.C.6": CurriculumLink("Common Core 7.SP.C.6", "estimating a chance from many trials", True),
    "7.SP.C.8": CurriculumLink(
        "Common Core 7.SP.C.8", "the chance of two things together, from a table", True
    ),
    "8.EE.A.2": CurriculumLink("Common Core 8.EE.A.2", "the √ sign, and roots of small squares", True),
    "y3.missing": CurriculumLink("England, Year 3", "missing-number problems with × and ÷"),
    "y4.tables": CurriculumLink("England, Year 4", "× and ÷ facts to 12 × 12"),
    "y4.pairs": CurriculumLink(
        "England, Year 4", "factor pairs, and turning a product round, in mental work"
    ),
    "y4.grid": CurriculumLink("England, Year 4", "coordinates in the first quadrant"),
    "y4.graphs": CurriculumLink("England, Year 4", "reading bar charts and time graphs"),
    "y5.factors": CurriculumLink("England, Year 5", "all the factor pairs of a number, and primes"),
    "y5.squares": CurriculumLink("England, Year 5", "square numbers, and the ² sign"),
    "y5.mixed": CurriculumLink("England, Year 5", "problems that mix the four operations, and what = means"),
    "y6.order": CurriculumLink("England, Year 6", "the order of operations"),
    "y6.grid": CurriculumLink("England, Year 6", "coordinates in all four quadrants"),
    "y6.mean": CurriculumLink("England, Year 6", "the mean as an average"),
    "ks2.programs": CurriculumLink(
        "England, Key Stage 2 computing", "writing and debugging programs that choose and repeat"
    ),
    "y6.formulae": CurriculumLink("England, Year 6", "simple formulae, and missing numbers as letters"),
    "ks3.expand": CurriculumLink("England, Key Stage 3", "substituting, and multiplying out brackets", True),
    "ks3.roots": CurriculumLink("England, Key Stage 3", "square roots", True),
    "ks3.chance": CurriculumLink(
        "England, Key Stage 3", "probability, by experiment and by listing outcomes", True
    ),
}
