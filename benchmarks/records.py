"""Measures the cost of refreshing a class report and of recording an answer as ratios from this run."""

import datetime
import functools
import itertools
import random
import tempfile
import time
import zlib
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

import tsq_widgets as tsq
from tsq_widgets.activities.core.protocol import Refresh
from tsq_widgets.activities.teacher.class_report import ReportActivity
from tsq_widgets.progress.record import files
from tsq_widgets.progress.record.entries import Answer

PUPILS, ATTEMPTS, REPEATS = 30, 10_000, 3


def best_time(work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


@functools.cache
def _answers() -> tuple[Answer, ...]:
    """Returns simulated answers that multiply two dice, a fifth of them wrong."""
    chance, model = random.Random(1), tsq.Progress(pupil="Red")
    for _ in range(2000):
        a, b = chance.randint(2, 12), chance.randint(2, 12)
        model.record(tsq.check(f"{a}x{b}={a * (b + (chance.random() < 0.2))}", [a, b, 1, 3], a * b), 4)
    return model.attempts


def simulated_lines(count: int, pupil: str, pupil_id: str, a_day: int = 50) -> list[Answer]:
    return [
        replace(
            line,
            id=f"{zlib.crc32(f'{pupil_id}/{at}'.encode()):08x}{at:08}",
            pupil=pupil,
            pupil_id=pupil_id,
            first=not at,
            at=line.at - datetime.timedelta((count - at) // a_day),
        )
        for at, line in zip(range(count), itertools.cycle(_answers()))
    ]


def write_class(folder: Path, pupils: int) -> Path:
    folder.mkdir()
    for pupil in range(pupils):
        lines = simulated_lines(ATTEMPTS, f"Pupil {pupil}", f"{pupil}")
        (folder / f"{pupil}{files.SUFFIX}").write_bytes(files.encode(lines))
    return folder


def refresh_after_one_answer(folder: Path) -> float:
    report = ReportActivity(tsq.Classroom(folder))
    report.watch(lambda: report.view(None))
    record = tsq.Progress(folder / f"0{files.SUFFIX}")
    verdict, times = tsq.check("7x8=56", [7, 8], 56), []
    for _ in range(REPEATS):
        record.record(verdict)
        start = time.perf_counter()
        report.handle(None, Refresh())
        times.append(time.perf_counter() - start)
    return min(times)


def main(home: Path) -> None:
    folder = write_class(home / "one", PUPILS)
    start = time.perf_counter()
    tsq.Classroom(folder).report().html()
    first = time.perf_counter() - start
    print(f"A refresh after one answer: 1/{first / refresh_after_one_answer(folder):.0f} of a first report")

    verdict = tsq.check("7x8=56", [7, 8], 56)
    new, long = (tsq.Progress(home / f"{name}{files.SUFFIX}", "Red") for name in ("new", "long"))
    for _ in range(20_000):
        long.record(verdict)
    early, late = (
        best_time(lambda each=each: [each.record(verdict) for _ in range(200)]) for each in (new, long)
    )
    print(f"Recording an answer after 20,000, beside one in a new record: {late / early:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
