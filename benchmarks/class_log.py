"""A year's class, downloaded, opened and reported on, beside zipping, unzipping and `json.loads`.

Each step runs in a process of its own, for its CPU time and its peak memory. Give numbers of pupils as
arguments to measure other sizes.
"""

import datetime
import json
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import msgspec
from msgspec.structs import replace

import tsq_widgets as tsq
from tsq_widgets.progress.record import folder as record_folder

DAYS, ANSWERS = 190, 60


def write_a_year(folder: Path, pupils: int = 30) -> None:
    """Writes a listed class whose pupils each give 60 answers a day, one in seven of them wrong."""
    chance, model, encoder = random.Random(1), tsq.Progress(pupil="Otter"), msgspec.json.Encoder()
    for a in range(2, 13):
        for b in range(2, 13):
            for result in (a * b, a * b + a):
                model.record(tsq.check(f"{a} x {b} = {result}", target=a * b), skill=f"fact/{a}/{b}")
    hits, misses = model.attempts[::2], model.attempts[1::2]
    start = datetime.datetime.now().astimezone() - datetime.timedelta(days=DAYS * 7 // 5 + 2)
    room = tsq.Classroom(folder)
    for pupil in room.add(f"Otter {number}" for number in range(pupils)):
        lines = [
            replace(
                chance.choice(misses if chance.random() < 1 / 7 else hits),
                id=chance.randbytes(8).hex(),
                at=start + datetime.timedelta(days=day * 7 // 5, seconds=9 * answer + chance.random()),
                pupil=pupil.name,
                pupil_id=pupil.id,
                class_id=room.roster.class_id,
                first=False,
                seconds=round(chance.uniform(1, 8), 1),
            )
            for day in range(DAYS)
            for answer in range(ANSWERS)
        ]
        record_folder.new_path(folder, pupil.id, pupil.name).write_bytes(encoder.encode_lines(lines))


def run(step: str, place: Path) -> None:
    logs, file = sorted((place / "class").glob("*.jsonl")), place / "class.tsq-class.zip"
    classroom = tsq.Classroom  # Importing it is no part of any step.
    began = time.process_time()
    if step == "zip":
        with zipfile.ZipFile(place / "plain.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for path in logs:
                archive.write(path, path.name)
    elif step == "unzip":
        zipfile.ZipFile(place / "plain.zip").extractall(place / "plain")
    elif step == "json.loads":
        for path in logs:
            for line in path.read_bytes().splitlines():
                json.loads(line)
    elif step == "download":
        classroom(place / "class").save(file)
    elif step == "open":
        classroom(place / "elsewhere").merge(file)
    else:
        classroom(place / "class").report().html()
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line)
    print(time.process_time() - began, int(peak.split()[1]) / 1000)


def measure(pupils: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as place:
        write_a_year(Path(place, "class"), pupils)
        size = sum(each.stat().st_size for each in Path(place, "class").glob("*.jsonl"))
        print(f"{pupils} pupils, {pupils * DAYS * ANSWERS:,} answers, {size / 1e6:.0f} MB of lines")
        seconds = {}
        for step, beside in (
            *(("zip", None), ("unzip", None), ("json.loads", None), ("first report", "json.loads")),
            *(("report again", "json.loads"), ("download", "zip"), ("open", "unzip")),
        ):
            command = [sys.executable, "-m", "benchmarks.class_log", "--step", step, place]
            seconds[step], megabytes = map(float, subprocess.check_output(command).split())
            ratio = f", {seconds[step] / seconds[beside]:.2f} times {beside}" if beside else ""
            print(f"  {step}: {seconds[step]:.2f} s{ratio}; peak {megabytes:.0f} MB")
        print(f"  The class file is {Path(place, 'class.tsq-class.zip').stat().st_size / 1e6:.1f} MB.")
    return seconds


if __name__ == "__main__":
    if sys.argv[1:2] == ["--step"]:
        run(sys.argv[2], Path(sys.argv[3]))
    else:
        first, *others = (measure(int(each)) for each in sys.argv[1:] or (30, 300))
        for other in others:
            print("Beside the first:", ", ".join(f"{step} {other[step] / first[step]:.1f}" for step in first))
