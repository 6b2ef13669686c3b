import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tsq_widgets as tsq
from tests import readers

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@st.composite
def damaged(draw, reader):
    content = bytearray(draw(st.sampled_from(readers.samples(reader))))
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(content)))
        content[at : at + draw(st.integers(0, 8))] = draw(st.binary(max_size=4))
    return bytes(content)


@pytest.mark.parametrize("reader", ["save", "record", "pupils"])
@given(data=st.data())
def test_a_damaged_file_is_refused_or_usable(reader, data):
    readers.READERS[reader](data.draw(damaged(reader)))


@pytest.mark.parametrize("reader", ["answer", "save_values", "record_values"])
@given(content=st.binary(min_size=4, max_size=13))
def test_odd_values_are_refused_or_usable(reader, content):
    readers.READERS[reader](content)


@pytest.mark.parametrize("huge", [{"target": 10**30}, {"dice": [10**30]}])
def test_a_record_with_a_huge_number_can_still_be_handed_in(huge):
    lines = [json.loads(line) for line in readers.RECORD.splitlines()]
    lines += [line | huge | {"id": "huge"} for line in lines if line.get("status") == "miss"][:1]
    readers.record("\n".join(map(json.dumps, lines)).encode())


def test_a_record_with_an_impossible_name_is_refused_by_its_own_name(tmp_path):
    (tmp_path / "odd.tsq.jsonl").write_bytes(readers.RECORD.replace(b'"Red"', b'"' + b"R" * 61 + b'"'))
    with pytest.raises(tsq.FileError, match=r"odd\.tsq\.jsonl.*1 to 60 letters"):
        tsq.Progress(tmp_path / "odd.tsq.jsonl")
