"""How long a handed-in text is, for rounds of Practice with one answer in five wrong."""

import datetime
import random
from unittest import mock

import tsq_widgets as tsq
from benchmarks import missions
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.pupil.practice import PracticeActivity
from tsq_widgets.progress.record import days


def main() -> None:
    chance, time, record = random.Random(1), days.now(), tsq.Progress(pupil="Otter")

    def now() -> datetime.datetime:
        nonlocal time
        time += datetime.timedelta(seconds=chance.uniform(1, 8))
        return time

    with mock.patch.object(days, "now", now):
        for rounds in range(1, 61):
            practice = PracticeActivity(Desk(record), "facts", seed=rounds)
            while practice.round and (question := practice.round.question):
                missions.answer(practice, question, chance.random() < 0.8)
            if rounds in (1, 6, 60):
                answers, text, file = len(record.attempts), len(record.as_text()[0]), len(record.as_file())
                print(f"{answers} answers: {text:,} characters, {text / answers:.0f} each", end="; ")
                print(f"{file / answers:.0f} each in a file")


if __name__ == "__main__":
    main()
