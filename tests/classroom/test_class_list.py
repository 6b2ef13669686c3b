import datetime
import json
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

import tsq_widgets as tsq
from tests.widgets.helpers import ask, message, state
from tsq_widgets import cli
from tsq_widgets.classroom.roster import class_list, spreadsheets

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

CASES = Path(__file__).parents[1] / "data/class-lists"
CLEAN = 'Name,Tables\nRed Fox,"2, 5, 10"\nZoë Blue,2-5\nGreen O’Hare,\n'
PUPILS = [("Red Fox", (2, 5, 10)), ("Zoë Blue", (2, 3, 4, 5)), ("Green O’Hare", ())]


def read(tmp_path, content, encoding="utf-8"):
    path = tmp_path / "class.csv"
    path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
    return [(pupil.name, pupil.tables) for pupil in tsq.read_class_list(path)]


def workbook(tmp_path, *rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "book.xlsx")
    return (tmp_path / "book.xlsx").read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "NAME;TIMES TABLES\r\nRed Fox;2, 5, 10\r\nZoë Blue;2–5\r\nGreen O’Hare;\r\n",
        "sep=;\ntables;pupil name\n2 5 10;Red Fox\n2 to 5;Zoë Blue\n;Green O’Hare",
        "Class 4B, spring term\n\n Student \tNotes\tTables\n\n"
        "Red  Fox \tfast, neat\t2x and 5x, 10x\n\t\t\nZoë Blue\t\t2-5\rGreen O’Hare\n",
        "No.,Surname,First Name,Tables\n1,Fox,Red,2,5,10\n2,Blue,Zoë,2-5\n3,O’Hare,Green\n",
        "Pupils\n" + CLEAN,
        CLEAN.partition("\n")[2],
        "1;Red;Fox;2 5 10\n2;Zoë;Blue;2-5\n3;Green;O’Hare\n",
    ],
)
def test_a_list_reads_as_a_clean_one_however_it_was_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == PUPILS


@pytest.mark.parametrize(
    ("text", "encoding", "names"),
    [
        ("Red\nBlue\n", "utf-8", ["Red", "Blue"]),
        ("Year 4 list\n-----\nRed\nBlue 2\n", "utf-8", ["Red", "Blue 2"]),
        ("Name\nFox, Red\n", "utf-8", ["Red Fox"]),
        ("红\nأزرق\nZoe\u0308\n", "utf-16", ["红", "أزرق", "Zoë"]),
        (
            "Name\nКрасная Лиса\nСиний Кит\nЗелёная Лягушка\n",
            "cp1251",
            ["Красная Лиса", "Синий Кит", "Зелёная Лягушка"],
        ),
    ],
)
def test_names_alone_in_any_script(tmp_path, text, encoding, names):
    assert [name for name, _ in read(tmp_path, text, encoding)] == names


def test_a_workbook(tmp_path):
    rows = [
        ["Class 4B"],
        [],
        [None, "Forename", "Surname", "Tables"],
        [None, "Red", "Fox", 7.0],
        [None, "Blue", None, "2-3"],
    ]
    assert read(tmp_path, workbook(tmp_path, *rows)) == [("Red Fox", (7,)), ("Blue", (2, 3))]
    with pytest.raises(tsq.FileError, match=r"row 5: “2026-02-05” is a date"):
        read(tmp_path, workbook(tmp_path, *rows[:4], [None, "Blue", None, datetime.datetime(2026, 2, 5)]))


@pytest.mark.parametrize(
    ("row", "why"),
    [
        *((f"Blue,{cell}", "is a date") for cell in ("02-May", "5-Feb", "2/5/2026", "2026-02-05", "46058")),
        ("Blue,2.5", "turns 2,5 into a decimal"),
        ("Blue,13", "from 1 to 12"),
        ("Blue,5-2", "from 1 to 12"),
        (",2", "tables but no name"),
        ("B" * 61, "1 to 60 letters"),
        ('"Blue,2\nGreen,3\nYellow,4', "never closes"),
    ],
)
def test_what_is_unclear_is_named_by_row_and_cause(tmp_path, row, why):
    with pytest.raises(tsq.FileError, match=f"class.csv, row 4: .*{why}"):
        read(tmp_path, f"Name,Tables\nRed,2\n\n{row}\n")


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "no names"),
        (b"Name,Tables\n", "no names"),
        (b"%PDF-1.7\n", "not a class list"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0", "not a class list"),
        (b"PK\3\4 cut off", "damaged"),
        (b"Tables\n2-5\n7\n", "which column"),
        (b"a,b,c\nd,e,f\n", "which column"),
        (b"Red\n" * (spreadsheets.MAX_ROWS + 1), "5000 rows"),
        (b"x" * (spreadsheets.MAX_BYTES + 1), "5 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_is_no_list_says_why(tmp_path, content, why):
    with pytest.raises(tsq.FileError, match=why):
        read(tmp_path, content)


@pytest.mark.parametrize("text", ["Red, Blue", "Red\nBlue\n", "Name\tTables\nRed\t2\nBlue\t3"])
def test_pasted_names(text):
    assert [
        pupil.name
        for pupil in class_list.read(class_list.pasted(text), "", class_list.ListChoices()).pupils()
    ] == ["Red", "Blue"]


@pytest.mark.parametrize(("name", "pupils"), json.loads((CASES / "expected.json").read_bytes()).items())
def test_each_sample_list_gives_its_pupils(name, pupils):
    assert [[each.name, list(each.tables)] for each in tsq.read_class_list(CASES / name)] == pupils


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("totals-below.csv", "row 4, Class average .*row 5, Total: 2 pupils"),
        ("roles.csv", "row 4, Gail Webb"),
        ("windows-1250.csv", "guessed that windows-1250.csv is in cp1250"),
    ],
)
def test_a_row_left_out_or_a_guessed_encoding_is_warned_of(name, warning, tmp_path):
    with pytest.warns(UserWarning, match=warning):
        tsq.read_class_list(CASES / name)
    words = ["report", str(tmp_path), "--out", str(tmp_path / "class.csv"), "--class-list", str(CASES / name)]
    assert name in CliRunner().invoke(cli.main, words).output


@pytest.mark.filterwarnings("error")
def test_the_encoding_and_the_columns_can_be_given(tmp_path):
    (path := tmp_path / "class.csv").write_bytes("Name,Kod,Alias,Goal\nAlpha,1,Żuk,7\n".encode("cp1250"))
    for columns in ({"names": "alias", "tables": "Goal"}, {"names": [3], "tables": 4}):
        assert tsq.read_class_list(path, "cp1250", **columns) == [class_list.ListedName("Żuk", (7,))]
    with pytest.raises(tsq.FileError, match="not in the encoding utf-8"):
        tsq.read_class_list(path, "utf-8")
    for bad, named in (({"encoding": "klingon"}, "encoding must be"), ({"names": "Surname"}, "'Alias'")):
        with pytest.raises(ValueError, match=named):
            tsq.read_class_list(path, **{"encoding": "cp1250"} | bad)


def test_filtered_rows_are_left_out_and_a_far_empty_cell_is_passed_over(tmp_path):
    book = openpyxl.Workbook()
    for name in ("Name", "Otter", "Wren", "Vole"):
        book.active.append([name])
    book.active.row_dimensions[3].hidden = True
    book.active.cell(100_000, 1).number_format = "0.00"
    book.save(tmp_path / "book.xlsx")
    with pytest.warns(UserWarning, match=r"row 3, Wren \(hidden"):
        assert [each.name for each in tsq.read_class_list(tmp_path / "book.xlsx")] == ["Otter", "Vole"]


def test_the_form_shows_what_it_read_and_can_be_corrected():
    form = tsq.SetWork()
    ask(form, "names", [b"Name,Tables,Next\nOtter,2-5,7\nWren,02-May,8\nTotal,,\n"], name="class.csv")
    rows = state(form)["school_class"]["list_being_read"]["reading"]["rows"]
    assert [(row["name"], row["tables"], row["left_out"], bool(row["trouble"])) for row in rows] == [
        ("Otter", [2, 3, 4, 5], None, False),
        ("Wren", [], None, True),
        ("Total", [], "not a pupil", False),
    ]
    assert (form.pupils, "row 3" in message(form)) == ([], True)
    ask(form, "read_again", choices={"tables": 2, "not_pupils": [2], "pupils": [4]})
    ask(form, "add_list")
    assert [(each.name, each.tables) for each in form.pupils] == [("Wren", (8,)), ("Total", ())]


@pytest.mark.parametrize(
    "content",
    [
        b'Tables\n"2, 5"\n3 to 4\n',
        'Name,Tables\nZoë Ash\0,"2, 5, 10"\nOmar Shah,3 to 4\nJosé Núñez,7\n'.encode(),
    ],
)
def test_a_file_with_no_names_to_be_found_is_not_read_as_some(tmp_path, content):
    (path := tmp_path / "list.csv").write_bytes(content)
    with pytest.raises(tsq.FileError, match=path.name):
        tsq.read_class_list(path)


TWO = ["Red Fox", "Blue Jay"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        *(
            (f"Name,Test 1,Test 2\n{row}\nRed Fox,14,22\nBlue Jay,18,19\n{row}\n", TWO)
            for row in (
                "Date set,12/09/2026,19/09/2026",
                "Pass mark,10,12",
                "Weighting,40%,60%",
                "Highest score,18,22",
                "Durchschnitt,16,20",
                "Moyenne,1,2",
                "Number of pupils,2,2",
                "12 Sep,,",
                "32,,",
                "Boys",
                "Group 2",
                "Kerr (TA)",
                "Class teacher: Owl",
            )
        ),
        ("Name,Post\nRed Fox,Student\nOwl,Librarian\nBlue Jay,Student\n", TWO),
        ("Name,Role\nRed Fox,Pupil\nOwl,Student teacher\nBlue Jay,\n", TWO),
        ("Name;Funktion\nRed Fox;Schülerin\nOwl;Hausmeister\nBlue Jay;Schüler\n", TWO),
        ("Name,Role\nRed Fox,Member\nOwl,Owner\nBlue Jay,Member\n", TWO),
        ("Red Fox,Pupil\nBlue Jay,Pupil\nOwl,Cook\n", TWO),
        ("Name,Role\nMr Fox,Pupil\nJay,\n", ["Mr Fox", "Jay"]),
        ("Name,Teacher,Contact,Type\nRed Fox,Mr Owl,Parent,Day\nBlue Jay,Mr Owl,Guardian,Boarder\n", TWO),
        ("Name,Quiz\nMax,3\nMark,9\nMay,4\nMin,5\n", ["Max", "Mark", "May", "Min"]),
        (
            "Name\nRed Parent\nBlue Ta\nGreen Due\nMissy\nDrew\n",
            ["Red Parent", "Blue Ta", "Green Due", "Missy", "Drew"],
        ),
        ("ID,Name,Quiz\n1,Red Fox,3\n2,Blue Jay,4\n3,Wren,5\n", [*TWO, "Wren"]),
        ("Name\nWren\nWren\n", ["Wren", "Wren"]),
        ("G,Red Fox\nB,Blue Jay\n", TWO),
        ("```csv\n# Source: office\nRed Fox\n\nBlue Jay\n```\n", TWO),
        ("Red Fox\nBlue Jay,7\nWren,8\n", [*TWO, "Wren"]),
        ("Red,Fox,F\nBlue,Jay,M\n", TWO),
        ("Red,Fox,Girl\nBlue,Jay,Boy\n", TWO),
        ("Name\nRed Fox,G\nBlue Jay,B\n", TWO),
        ("Name,Initial\nRed Fox,R\nBlue Jay,B\n", TWO),
        ("Name,Initial\nRed,G\nBlue,B\n", ["Red G", "Blue B"]),
        ("Red,G.\nBlue,B.\n", ["Red G.", "Blue B."]),
        ("Red,K\nRed,S\nBlue,T\n", ["Red K", "Red S", "Blue T"]),
        ("红,狐\n蓝,鸟\n", ["红 狐", "蓝 鸟"]),
        ("Name\n\u202aRed Fox\u202c\n\u3164\nBlue Jay\n", TWO),
    ],
)
def test_only_pupils_are_read_and_only_their_names(tmp_path, text, names):
    assert [name for name, _ in read(tmp_path, text)] == names


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Red Fox\nMrs Owl\nBlue Jay\n", "row 2: .*“Mrs Owl” is a pupil. It has an adult's title. Delete"),
        ("Title,Name\n,Red Fox\nDr,Tawny Owl\n", "row 3: .*adult's title"),
        ("Name\nRed Fox\nStaff\nTawny Owl\n", "row 4: .*listed as staff"),
        ("Name,Role\nRed Fox,\nTawny Owl,Cook\n", "row 3: .*says “Cook”"),
        ("Red Fox\nTawny Owl,Teacher\n", "row 2: .*says “Teacher”"),
        ("Name,A\nSpelling test,20\nRed Fox,3\n", "row 2: .*heading or a total"),
        ("Surname,Forename,A\nCeiling,,20\nFox,Red,3\nJay,Blue,4\n", "row 2: .*dates or marks"),
        ("Name,ID,A\nRed Fox,1,3\nBlue Jay,2,4\nNext door,,5\n", "row 4: .*dates or marks"),
        ("Name,A\nSat,12 Sep\nRed,3\nBlue,4\n", "row 2: .*dates or marks"),
        ("Name,A,B\nMax,20,25\nRed,3,25\nBlue,4,9\n", "row 2: .*dates or marks"),
        ("Oak Lane\n\nRed Fox\nBlue Jay\n", "row 1: .*heading"),
        ("Oak Lane\nRed,Fox\nBlue,Jay\n", "row 1: .*heading"),
        ("Voller Name\nRed Fox\n", "row 1: .*heading"),
        ("Red,G\nBlue,B\n", "row 1: .*“G” is part of the name. Put a heading"),
        ("Red Fox,Oaks\nBlue Jay,Elms\n", "row 1: .*“Oaks” is part of the name"),
        ("Red,Oaks\nBlue,Elms\nGreen,Oaks\nPink,Elms\n", "row 1: .*“Oaks” is part of the name"),
    ],
)
def test_what_may_not_be_a_pupil_or_a_name_is_asked_about(tmp_path, text, why):
    with pytest.raises(tsq.FileError, match=why):
        read(tmp_path, text)


def groups(text, **choices):
    reading = class_list.read(text.encode(), "class.csv", class_list.ListChoices(**choices))
    return [each.groups for each in reading.pupils()]


@pytest.mark.parametrize(
    "heading", ["Group", "SET", "Table group", "Maths set", "Table", "Gruppe", "Ryhmä", "Группа"]
)
@pytest.mark.parametrize("cell", ['"Oaks, Elms"', "Oaks; Elms", "Oaks/Elms", "Oaks,Elms,oaks"])
def test_a_group_column_is_read(heading, cell):
    text = f"Name,Year group,{heading}\nRed,4,{cell}\nBlue,4,ELMS\nGreen,4,n/a\nPink,4\n"
    assert groups(text) == [("Oaks", "Elms"), ("Elms",), (), ()]


def test_the_group_column_can_be_chosen(tmp_path):
    (path := tmp_path / "class.csv").write_text(text := "Name,Set,House\nRed,3/4,Oaks\n")
    assert (groups(text), groups(text, groups=-1)) == ([("3/4",)], [()])
    assert tsq.read_class_list(path, groups="House") == [class_list.ListedName("Red", (), ("Oaks",))]
    assert groups("Red,A,7\nBlue,B,8\n", groups=1) == [("A",), ("B",)]


def test_the_form_adds_nobody_until_its_questions_are_answered():
    form = tsq.SetWork()
    ask(form, "names", text="Red,G\nBlue,B\nDr Owl,G\n")
    assert (form.pupils, "part of the name" in message(form)) == ([], True)
    ask(form, "read_again", choices={"names": [0]})
    assert (form.pupils, "“Dr Owl” is a pupil" in message(form)) == ([], True)
    ask(form, "read_again", choices={"names": [0], "not_pupils": [3]})
    ask(form, "read_again", choices={"names": [0], "not_pupils": [1, 3]})
    ask(form, "read_again", choices={"names": [0], "not_pupils": [3]})
    assert form.pupils == []
    ask(form, "add_list")
    assert [each.name for each in form.pupils] == ["Red", "Blue"]
