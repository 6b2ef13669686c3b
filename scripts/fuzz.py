"""Fuzzes everything that reads a person's text or file, guided by coverage. `make fuzz` runs it."""

import argparse
import csv
import sys
import tempfile
import warnings
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tsq_widgets"]):
    from tests import readers

DATA = Path(__file__).parents[1] / "tests/data"


def samples(reader: str) -> list[bytes]:
    if reader == "answer":
        with (DATA / "answers.csv").open(encoding="utf-8") as file:
            return [row["text"].encode() for row in csv.DictReader(file)]
    return readers.samples(reader)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=readers.READERS)
    parser.add_argument("--seconds", type=int, default=120)
    given = parser.parse_args()
    warnings.simplefilter("ignore")
    Path("test-results").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as corpus:
        for number, sample in enumerate(samples(given.reader)):
            Path(corpus, str(number)).write_bytes(sample)
        options = [f"-max_total_time={given.seconds}", "-timeout=10", "-artifact_prefix=test-results/"]
        atheris.Setup([sys.argv[0], corpus, *options], readers.READERS[given.reader])
        atheris.Fuzz()
