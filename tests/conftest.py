import csv
import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.deals import secrets_from
from tests.language import false_language
from tests.progress.helpers import Calendar
from tsq_widgets.games.core import chance
from tsq_widgets.progress.record import days
from tsq_widgets.widgets.kernels_desk import KERNEL

collect_ignore = ["data"]  # nbval would run the notebooks that earlier releases stored.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Keeps the garbage collector from searching SymPy and every other import again and again."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def public_rows():
    """Reads other people's data in place, from the folder that TSQ_PUBLIC_DATA names."""

    def rows(name):
        if not (folder := os.environ.get("TSQ_PUBLIC_DATA")):
            pytest.skip(f"set TSQ_PUBLIC_DATA to a folder that holds {name}")
        with (Path(folder) / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    return rows


@pytest.fixture
def calendar(monkeypatch):
    monkeypatch.setattr(days, "now", calendar := Calendar())
    return calendar


@pytest.fixture
def false():
    """The false language, as if it were shipped."""
    with false_language.shipped() as language:
        yield language


@pytest.fixture(autouse=True)
def the_same_deals(monkeypatch):
    monkeypatch.setattr(chance, "secrets", secrets_from(1))


@pytest.fixture(autouse=True)
def own_record(monkeypatch, tmp_path):
    """Each test starts as a new kernel does, and no lesson writes a record into the checkout."""
    monkeypatch.setenv("TSQ_RECORDS", str(tmp_path / "records"))
    monkeypatch.setenv("TSQ_LESSONS", str(tmp_path))
    KERNEL.record._watchers, KERNEL.record.folder = [], None
    KERNEL.record.hand_over()
    KERNEL._followers.clear()
    KERNEL.reader.__init__(KERNEL.reader._changed)
