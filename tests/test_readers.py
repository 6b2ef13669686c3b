import pytest
from hypothesis import given
from hypothesis import strategies as st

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
