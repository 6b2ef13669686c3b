"""What must hold for any bytes at all. The fuzzer and the property tests both call these.

Each returns whether the content could be read, so that a test can tell a reader that refuses everything.
"""

import contextlib
import functools
import io
import json
import re
import zipfile
from pathlib import Path

import openpyxl

import tsq_widgets as tsq
from tsq_widgets.classroom.roster import class_list
from tsq_widgets.games import catalogue
from tsq_widgets.games.core import saves
from tsq_widgets.progress.analysis import hand_in
from tsq_widgets.storage import json_files

DATA = Path(__file__).parent / "data"
SAVES = [path.read_bytes() for path in sorted(DATA.glob("saves/*.json"))]
RECORD = (DATA / "records/v1.tsq.jsonl").read_bytes()
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    7,
    13,
    10**6,
    10**30,
    0.5,
    1e308,
    "",
    "x",
    [],
    [0],
    [[0, 0]],
    [9, 9],
    {},
]
ODD_VALUES += ["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "{0.x}", "\ud800", "hit", "won"]
RULES = [tsq.Rules(), tsq.Rules("+-", powers=False, negatives=False, fractions=False), tsq.Rules("+/")]


def answer(content):
    text = content.decode(errors="replace")
    rules, dice = RULES[len(text) % 3], [None, [8, 2, 2, 6]][len(text) % 2]
    verdict = tsq.check(text, dice, 80, rules)
    assert verdict.message.encode()
    assert verdict.span is None or 0 <= verdict.span[0] <= verdict.span[1] <= len(text)
    assert (verdict.value == 80) or verdict.status != "hit"
    if verdict.correction:
        assert tsq.check(verdict.correction, dice, 80, rules).status == "hit"
    return verdict.status != "unreadable"


def save(content):
    """It is refused, or else it can be shown, played on, saved again and undone to its start."""
    try:
        game = catalogue.from_save(saves.decode(content, "save"), "save")
    except tsq.FileError:
        return False
    json.dumps(game.view(), allow_nan=False)
    for _ in range(4):
        if not game.outcome:
            game.play(game.legal_moves()[-1])
    assert saves.decode(json_files.encode(game.to_save()).encode(), "again")
    while game.history:
        game.news()
        game.undo()
        game.view()
    return True


def record(content):
    room, progress = tsq.Classroom(), tsq.Progress()
    with contextlib.suppress(tsq.FileError):
        room.merge_file(content, "record")
    report = room.report()
    assert all(report.as_file(kind) for kind in ("html", "csv"))
    assert room.news_for({}).pieces
    try:
        merged = progress.merge_content(content, "record")
    except tsq.FileError:
        merged = 0
    if merged:
        assert progress.merge_content(content, "record") == 0
        assert hand_in.read(progress.as_text()[0]).records
        assert all(weight > 0 for weight in progress.weights().values())
    return bool(merged or (report.pupils and b"tsq_record" not in content))


def pupils(content):
    try:
        found = class_list.read(content, "list", class_list.ListChoices()).pupils()
    except tsq.FileError:
        return False
    for pupil in found:
        assert pupil.name.encode()
        assert {*pupil.tables} <= {*range(1, 13)}
    return bool(found)


def tampered(document, choices):
    """Still JSON, with a value changed for each three bytes. Flipping bytes seldom gets that far."""
    for high, low, kind in zip(choices[0:12:3], choices[1::3], choices[2::3], strict=False):
        places = list(_places(document))
        holder, key = places[(high * 256 + low) * 7919 % len(places)]
        holder[key] = json.loads(json.dumps(ODD_VALUES[kind % len(ODD_VALUES)]))
    return document


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])


def save_values(choices):
    document = json.loads(SAVES[sum(choices[:1]) % len(SAVES)])
    if sum(choices[:1]) > 127:  # With no history to contradict it, a changed position gets further.
        document["history"] = []
    return save(json.dumps(tampered(document, choices[1:])).encode())


def record_values(choices):
    lines = tampered([json.loads(line) for line in RECORD.splitlines()], choices)
    return record("\n".join(map(json.dumps, lines)).encode())


def _undated(file):
    """An xlsx file holds the time that it was made, and the same bytes are needed on every run."""
    same = io.BytesIO()
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(same, "w") as new:
        for name in old.namelist():
            content = re.sub(rb"\d{4}-[\d-]+T[\d:]+Z", b"2000-01-01T00:00:00Z", old.read(name))
            new.writestr(zipfile.ZipInfo(name), content)
    return same.getvalue()


@functools.cache
def samples(reader):
    if reader == "pupils":
        book, file = openpyxl.Workbook(), io.BytesIO()
        for row in (["Name", "Tables"], ["Red", "2-5"], ["Blue", 7]):
            book.active.append(row)
        book.save(file)
        text = 'Class 4\nFirst name;Surname;Tables\nRed;"One";2, 5 and 10\nBlue;Two;all\n'
        return [text.encode(), text.encode("utf-16"), b"1,Red,2 to 5\n2,Blue,3x", _undated(file)]
    return {"save": SAVES, "record": [RECORD, (DATA / "records/v1-results.txt").read_bytes()]}.get(reader, [])


READERS = {each.__name__: each for each in (answer, save, save_values, record, record_values, pupils)}
