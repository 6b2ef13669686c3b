import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tsq_widgets as tsq
from tsq_widgets.pupils.identity import id_by_name, same_name
from tsq_widgets.storage import names
from tsq_widgets.storage.settings import checked_name

RECORD = (Path(__file__).parents[1] / "data/records/v1.tsq.jsonl").read_bytes()
INVISIBLE = (
    "\u3164\u2800\u115f\u1160\uffa0\u200b\u200c\u200d\u2060\ufeff\u00ad"
    "\u034f\u17b4\u180e\ufe0f\u202e\u2067\U000e0041"
)


@pytest.mark.parametrize(
    "name", [*INVISIBLE, INVISIBLE, "\u0301\u0302", "\u0e49 \u200d\u20dd", " "], ids=ascii
)
def test_a_name_with_nothing_to_see_is_refused(name):
    with pytest.raises(ValueError, match="Your name must be something that people can see"):
        checked_name("Your name", name)


@pytest.mark.parametrize("extra", INVISIBLE, ids=ascii)
def test_an_invisible_character_makes_no_twin(extra):
    name = "Zoe\u0308 Fox"
    twins = [name[:at] + extra + name[at:] for at in range(len(name) + 1)]
    assert {same_name(each) for twin in twins for each in (twin, checked_name("name", twin))} == {"zoë fox"}


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u202eRed\u2067", "Red"),
        ("\u0301Red", "Red"),
        ("ก" + "\u0e49" * 50, "ก\u0e49"),
        ("R" + "\u0301\u0302\u0303" * 15 + "ed", "R\u0301\u0302\u0303ed"),
        ("R" + "\u0301\u200d\u0302\u200d" * 9, "R\u0301\u200d\u0302\u200d\u0301"),
    ],
    ids=range(5),
)
def test_a_name_cannot_spoil_the_text_round_it(name, shown):
    assert checked_name("name", name) == shown


@pytest.mark.parametrize(
    "name",
    [
        "Nguye\u0302\u0303n",
        "علی\u200cرضا",
        "مُحَمَّد",
        "ශ්\u200dරී",
        "അവന്\u200d",
        "လျှို့ဝှက်",
        "བསྒྲུབས",
        "น้ำผึ้ง",
        "שָּׁלוֹם",
        "लक्ष्मी",
        "葛\U000e0100城",
        "여우",
        "O’Hare-Fox 2",
        "🐻\u200d❄\ufe0f",
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    ],
    ids=ascii,
)
def test_a_real_name_is_kept_as_it_is(name):
    assert checked_name("name", name) == name


@given(st.text(INVISIBLE + "a \u0301\u0302\u0e49\u0e34", max_size=20))
def test_a_tidy_name_stays_as_it_is(name):
    assert names.tidy(names.tidy(name)) == names.tidy(name)


def test_ids_that_come_from_names_never_change():
    assert [id_by_name(each) for each in (" RED  Fox", "Red\u200b", "\u3164", "Zoe\u0308")] == [
        "r82c3c7d2",
        "rf931532d",
        "rc743ac63",
        "rc79eed14",
    ]


@pytest.mark.parametrize(("stored", "shown"), [("\u3164", "?"), ("\u202eRed", "Red")], ids=ascii)
def test_a_record_under_a_name_that_is_now_refused_still_opens(tmp_path, stored, shown):
    (plain := tmp_path / "plain.tsq.jsonl").write_bytes(RECORD)
    (path := tmp_path / "odd.tsq.jsonl").write_bytes(RECORD.replace(b'"Red"', f'"{stored}"'.encode()))
    record = tsq.Progress(path)
    assert (record.pupil, len(record.attempts)) == (shown, len(tsq.Progress(plain).attempts))


@pytest.mark.parametrize("scenario", ["outnumbered", "classic"])
@pytest.mark.parametrize(
    ("stored", "shown"), [("\u3164", ("Red", "?")), ("Red\u2800", ("Red 1", "Red 2"))], ids=ascii
)
def test_a_save_with_a_name_that_is_now_refused_still_opens(tmp_path, scenario, stored, shown):
    tsq.new_game(scenario, seed=1, players=["Red", "Otter"]).save(path := tmp_path / "game.json")
    path.write_text(path.read_text().replace('"Otter"', json.dumps(stored)))
    assert tsq.load_game(path).players == shown
