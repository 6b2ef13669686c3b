"""A question's words may have Markdown and LaTeX, and words that have neither stay as they were."""

import subprocess
import sys

import msgspec
import pypdf
import pytest

import tsq_widgets as tsq
from tests.course.test_prose import lesson_of
from tests.widgets.helpers import ask, state
from tsq_widgets.classroom.reports import lesson_notes
from tsq_widgets.language import formulas, prose

HALF = tsq.Question(
    r"Which is **the same** as $\frac{2}{4}$?",
    choices={r"$\frac12$": r"Both are $\frac{1}{2}$.", r"$\frac14$": "That is *smaller*."},
    answer=r"$\frac12$",
)
NEXT = tsq.Question(
    "What is $(n+1)^2$ when $n = 4$?", answer=25, hint="Work out $n+1$ first.", why="$5^2=25$"
)


@pytest.mark.parametrize(
    "words",
    [
        *("Six hats cost $7 and $8", "$7+$?=$10", "$5-$3", "7$ and 8$", "Give it in $, not in US$."),
        *("Hats ($) and caps ($)", "A $5 hat costs how many $?", "$7 x ? = $42", "$4/$2", "$3*4*$5"),
        *("2 * 3 * 4", "2*3*4", "(1+2)*(3)*4", "?*3=4*?", "2**3 + 3**2", "a*b*c", "* 3 = 12"),
        *(
            "7 x __ = 42",
            "__ + __ = 10",
            "_4 + 3_ = 60",
            "<b>bold</b> &amp; <script>1</script>",
            "3 < 4 > $2",
        ),
        *("1. Add\n2. Halve * 2", "# of hats * 2", "[a](b) * 2", r"6 \ 2", r"$\nosuchthing{2}$", "$x^$"),
    ],
)
def test_plain_words_stay_as_they_were(words):
    assert prose.from_words(words) == [words]


@pytest.mark.parametrize(
    ("words", "written"),
    [
        ("Expand $(n+1)^2$.", "Expand (n + 1)²."),
        (r"It is $7. Is **that** $\frac{1}{2}$ of \$14?", "It is $7. Is that 1/2 of $14?"),
        (
            r"$\frac{n+1}{2n}$, $\frac12 n$, $2\frac13$, $6 \div \frac12$",
            "(n + 1)/(2n), (1/2)n, 2 1/3, 6 ÷ (1/2)",
        ),
        (r"$\frac{1}{2}^2$ $\sqrt{a^2+b^2}$ $\sqrt{2}n$ $\sqrt[3]{8}$", "(1/2)² √(a² + b²) (√2)n ∛8"),
        (r"$2^{10}$ $2^{n+1}$ $x_1$ $90^\circ$ $-3 \times -2$", "2¹⁰ 2^(n + 1) x₁ 90° −3 × −2"),
        (r"\(7 \cdot \square \le 1{,}000\) $ 0.\dot{3} $ $(1,2)$", "7 × □ ≤ 1,000 0.3̇ (1, 2)"),
        (r"$$\left(a-b\right)^2 \text{ is not } \mathbf{a}^2$$", "(a − b)² is not a²"),
        (r"$$\begin{aligned} x &= 2 \\ y &= 3 \end{aligned}$$", "x = 2; y = 3"),
        ("`$x$` is *code*, and $a*b*c$ is not", "$x$ is code, and a × b × c is not"),
    ],
)
def test_a_formula_keeps_its_meaning_on_one_line(words, written):
    assert prose.plain(words) == written


@pytest.mark.parametrize(
    "latex", [r"\def\a{\a\a}\a", r"\newcommand{\a}{\a\a}\a", "{" * 400 + "x" + "}" * 400, "x+" * 600]
)
def test_a_huge_formula_is_refused(latex):
    assert formulas.from_latex(latex) is None


def test_a_formula_carries_no_address_or_style():
    found = formulas.from_latex(r"\href{there}{y} \style{background:url(there)}{z} \text{<img>}")
    assert found.text == "yz<img>"
    assert b"there" not in msgspec.json.encode(found)


def test_a_cells_formulas_are_kept_from_its_markdown():
    source = "| $|x|$ |\n|--|\n\n$$\na_1 * b_1\n- c * d\n$$\n\n<details>$n^2$</details>\n\n    $n^2$"
    found = [prose.text_of([block]) for block in prose.from_markdown(source, {})]
    assert found == ["|x|", "a₁ × b₁ − c × d", "n²", "$n^2$"]


def test_a_typeset_sum_and_typeset_choices_are_marked():
    question = tsq.Question(r"What is $\frac{3}{4}$ of 12?")
    assert (question.answer, question.text) == ("9", r"What is $\frac{3}{4}$ of 12?")
    assert question.id == tsq.Question("What is 3/4 of 12?").id
    assert [HALF.check(each).status for each in ("1/2", r"$\frac12$", "1/4")] == ["hit", "hit", "miss"]


def test_a_view_holds_only_the_trees_of_what_it_shows():
    puzzles = tsq.Puzzles([NEXT])
    assert [*state(puzzles)["marked_up"]] == [NEXT.text]
    ask(puzzles, "give", text="**$x^2$**")
    assert [*state(puzzles)["marked_up"]] == [NEXT.text]
    ask(puzzles, "give", text="17")
    tree = state(puzzles)["marked_up"][state(puzzles)["feedback"]["message"]]
    assert [each["text"] for each in tree if not isinstance(each, str)] == ["n + 1"]


def test_paper_notes_and_the_stand_in_show_no_latex(tmp_path):
    pages = [NEXT, HALF, tsq.Question("Add them.", answer=2, picture=tsq.pictures.line("$1^2+1$"))]
    tsq.worksheet(tmp_path / "sheet.pdf", questions=pages)
    paper = " ".join(page.extract_text() for page in pypdf.PdfReader(tmp_path / "sheet.pdf").pages)
    stand_in = tsq.Puzzles(pages)._repr_mimebundle_()[0]["text/html"]
    notes = lesson_notes.markdown(lesson_of(tmp_path, questions=pages))
    for shown in (paper, stand_in, notes, " ".join(map(str, pages))):
        assert "What is (n + 1)² when n = 4?" in " ".join(shown.split())
        assert [each for each in ("$", "frac", "**the") if each in shown] == []


def test_a_board_loads_no_library_for_words():
    code = (
        "import sys, tsq_widgets as t; t.Invasion(); print({'latex2mathml','markdown_it'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
