"""Times thirty worksheets beside the same from version 0.1. It needs this repository's history."""

import subprocess
import sys
import tempfile
from pathlib import Path

RELEASE, REPEATS = "37f79ba", 3
CHECKOUT = Path(__file__).parents[1]
# The first call pays for loading the libraries, and the second does not.
TIMED = """
import sys, time
from tsq_widgets import worksheet
for seed in (3, 4):
    start = time.process_time()
    worksheet(sys.argv[1], tables=[6, 7, 8], seed=seed, class_list=[f"Otter {n}" for n in range(30)])
    print(time.process_time() - start)
"""


def seconds(source: Path, out: Path) -> list[float]:
    runs = [
        subprocess.check_output([sys.executable, "-c", TIMED, out], cwd=source, text=True).split()
        for _ in range(REPEATS)
    ]
    return [min(map(float, each)) for each in zip(*runs, strict=True)]


def main(home: Path) -> None:
    archive = subprocess.check_output(["git", "archive", RELEASE, "tsq_widgets"], cwd=CHECKOUT)
    subprocess.run(["tar", "-x"], input=archive, cwd=home, check=True)
    then, now = (seconds(source, home / "sheets.pdf") for source in (home, CHECKOUT))
    for name, before, after in zip(("first", "next"), then, now, strict=True):
        print(f"The {name} thirty worksheets: {after / before:.2f} of version 0.1's {before:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
