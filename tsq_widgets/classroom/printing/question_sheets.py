"""Sheets of questions, two to a row, and then their key."""

from collections.abc import Iterable, Iterator, Sequence

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, HRFlowable, Spacer

from tsq_widgets.art import pieces
from tsq_widgets.art.arranging import in_rows
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import INK, Group, Label
from tsq_widgets.art.zombies import HEIGHT, WIDTH, zombie
from tsq_widgets.classroom.printing.contents import Worksheet
from tsq_widgets.classroom.printing.inking import InkedDrawing
from tsq_widgets.classroom.printing.lettering import Align, can_print, paragraph, width_of
from tsq_widgets.classroom.printing.paper import MARGIN, PrintSection, grid, name_notices, shrunk_to_fit
from tsq_widgets.course.page_sets import AnyPage, sums_in, wording_of
from tsq_widgets.language.languages import being_read, reading
from tsq_widgets.language.lines import without_idle_marks
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import joined, say, shown
from tsq_widgets.questions.kinds.kind import Buttons, DiceTray
from tsq_widgets.questions.question import Question

_GAP, _PADDING, _NUMBER_WIDTH = 3 * mm, 2.5 * mm, 9 * mm
_PICTURE_SCALE = 0.3 * mm
_LONGEST_BARE_SUM = 17  # A sum of up to this many letters is printed large, with a gap for its answer.
_BLANK = "____"


def sections(sheets: Iterable[Worksheet], size: tuple[float, float]) -> Iterator[PrintSection]:
    """Yields each sheet as it is made, and then the key to them all in the teacher's language."""
    made = []
    for number, sheet in enumerate(sheets, 1):
        made.append(sheet)
        with reading(sheet.language):
            section = _sheet(sheet, number, size)
        yield section
    heading = [
        paragraph(say("Answers: one way for each. Any other way that works is right too."), 12, bold=True),
        Spacer(0, 2 * mm),
    ]
    yield PrintSection(size, _keys(made), heading)


def _sheet(sheet: Worksheet, number: int, size: tuple[float, float]) -> PrintSection:
    width = ((size[0] - 2 * MARGIN) * mm - _GAP) / 2
    cells = [_cell(sheet, at) for at in range(len(sheet.questions))]
    unprintable = (at for at, each in enumerate(sheet.questions, 1) if not all(map(can_print, _texts(each))))
    notices = [
        *name_notices(sheet.pupil, number),
        *(
            []
            if can_print(sheet.title)
            else [say("The title can't be printed rightly here, so it is left blank.")]
        ),
        *(
            say("Question {number} can't be printed rightly here, so it is left blank.", number=at)
            for at in unprintable
        ),
    ]
    rows = [_boxed(cells[at : at + 2], width) for at in range(0, len(cells), 2)]
    return PrintSection(size, rows, _heading(sheet, number), notices)


def _heading(sheet: Worksheet, number: int) -> list[Flowable]:
    title = shrunk_to_fit([paragraph(sheet.title, 18, bold=True)], 17 * mm)
    name = shrunk_to_fit([_name(sheet, 13)], 12 * mm)
    label = say("Name:")
    return [
        grid([[title, paragraph(say("Sheet {number}", number=number), 10, align="end")]], ["*", 25 * mm]),
        Spacer(0, 3 * mm),
        grid(
            [[paragraph(label, 12), name, ""]],
            [max(17 * mm, width_of(label, 12) + 2 * mm), 110 * mm, "*"],
            ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
            ("BOTTOMPADDING", (0, 0), (-1, 0), 1 * mm),
            ("LINEBELOW", (1, 0), (1, 0), 0.6, INK),
        ),
        Spacer(0, 3 * mm),
        *([paragraph(sheet.rule), Spacer(0, 2 * mm)] if sheet.rule else []),
    ]


def _name(sheet: Worksheet, size: float) -> Flowable:
    name = paragraph(sheet.pupil, size)
    if not sheet.picture:
        return name
    picture = InkedDrawing(Drawing(WIDTH, HEIGHT, [zombie(sheet.picture)]), 2 * size / HEIGHT)
    return grid([[picture, name]], [2 * size, "*"], ("VALIGN", (0, 0), (-1, 0), "BOTTOM"))


def _boxed(cells: Sequence[Sequence[Flowable]], width: float) -> Flowable:
    """Returns one or two questions side by side, in boxes of one height."""
    row = [*cells[0], "", *(cells[1] if len(cells) > 1 else ("", ""))]
    boxes = [((3 * at, 0), (3 * at + 1, 0)) for at in range(len(cells))]
    return grid(
        [row],
        [_NUMBER_WIDTH, width - _NUMBER_WIDTH, _GAP, _NUMBER_WIDTH, width - _NUMBER_WIDTH],
        *(("BOX", *box, 0.7, INK) for box in boxes),
        *((f"{side}PADDING", *box, _PADDING) for box in boxes for side in ("TOP", "BOTTOM")),
        *(("LEFTPADDING", first, first, 1.5 * mm) for first, _ in boxes),
        *(("RIGHTPADDING", last, last, _PADDING) for _, last in boxes),
        spaceAfter=_GAP,
    )


def _cell(sheet: Worksheet, at: int) -> list[list[Flowable]]:
    """Returns a question's number, and beside it the question with room for its answer."""
    stars = [paragraph("\n".join("★" * sheet.stars[at]), 10)] if sheet.stars else []
    return [[paragraph(f"{at + 1}.", 9), *stars], _asked(sheet.questions[at], has_words=not sheet.rule)]


def _asked(question: AnyPage, *, has_words: bool) -> list[Flowable]:
    drawn = [block for row in question.picture for block in _picture(row.drawing())]
    if not isinstance(question, Question):
        return [paragraph(wording_of(question)), *drawn]
    controls, bare = question.kind.controls, question.kind.bare_sum
    if bare and len(bare) <= _LONGEST_BARE_SUM:
        gapped = shown(bare if "?" in bare else f"{bare} = ?")
        # A sum stays at the left, since at the right its question's number would look like a power.
        left: Align = "end" if being_read().is_right_to_left else "start"
        return [
            Spacer(0, 1.5 * mm),
            paragraph(gapped.replace("?", _BLANK), 16, align=left),
            Spacer(0, 1.5 * mm),
            *drawn,
        ]
    blocks = [*[paragraph(wording_of(question))] * has_words, *drawn]
    match controls:
        case Buttons(choices):
            return [*blocks, *map(_choice, choices)]
        case DiceTray(dice, targets):
            table = _picture(_dice_and_targets(dice, targets))
            return [*blocks, *table, *(_line() for _ in range(max(len(targets), 2)))]
    return [*blocks, _line()]


def _texts(question: AnyPage) -> list[str]:
    return [
        wording_of(question),
        *sums_in(question),
        *map(plain, getattr(question.settings, "choices", None) or ()),
    ]


def _picture(drawing: Drawing) -> list[Flowable]:
    return [Spacer(0, 1.5 * mm), InkedDrawing(drawing, _PICTURE_SCALE, save_ink=True)]


def _dice_and_targets(dice: Sequence[int], targets: Sequence[int]) -> Drawing:
    """Returns the Zombies and the dice. There are no Wheels, which would give the answers away."""
    zombies = [Drawing(56, 64, [zombie(each, 9, 0, 46), Label(28, 64, str(each), 21)]) for each in targets]
    rolled = [Drawing(48, 48, [Group(pieces.die(face, numeral=True), scale=0.7)]) for face in dice]
    return in_rows([in_rows(zombies, gap=4), in_rows(rolled, gap=0)], gap=6, room=260)


def _choice(choice: str) -> Flowable:
    return grid([[paragraph("○", 12), paragraph(plain(choice))]], [6 * mm, "*"], spaceBefore=1.5 * mm)


def _line() -> Flowable:
    return HRFlowable("100%", 0.5, color=INK, spaceBefore=7.5 * mm, spaceAfter=0)


def _keys(sheets: Sequence[Worksheet]) -> list[Flowable]:
    """Returns a key for each sheet, or just one if they all have the same questions."""
    if len(sheets) > 1 and all(each.questions == sheets[0].questions for each in sheets):
        return [_key([paragraph(say("Every sheet"), 10, bold=True), ""], sheets[0])]
    return [
        _key([paragraph(say("Sheet {number}", number=at), 10, bold=True), _name(each, 10)], each)
        for at, each in enumerate(sheets, 1)
    ]


def _key(names: Sequence[Flowable | str], sheet: Worksheet) -> Flowable:
    answers = [
        joined([f"{at})", plain(each.answer)], "\u00a0")
        for at, each in enumerate(sheet.questions, 1)
        if each.answer
    ]
    longest = max((len(without_idle_marks(shown(each))) for each in answers), default=0)
    across = 8 if longest <= 9 else 4 if longest <= 20 else 2
    cells = [*(paragraph(each, 10) for each in answers), *[""] * (-len(answers) % across)]
    return grid(
        # A span shows its leftmost cell, which is the last one on a mirrored page.
        [[grid([names], [28 * mm, "*"])] * across]
        + [cells[at : at + across] for at in range(0, len(cells), across)],
        [f"{100 / across}%"] * across,
        ("SPAN", (0, 0), (-1, 0)),
        ("TOPPADDING", (0, 0), (-1, -1), 0.8 * mm),
        ("LINEABOVE", (0, 0), (-1, 0), 0.4, INK),
        spaceAfter=4 * mm,
    )
