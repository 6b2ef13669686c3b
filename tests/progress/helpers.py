import datetime

import tsq_widgets as tsq

FIRST_DAY = datetime.datetime(2026, 3, 2, 9, tzinfo=datetime.UTC)


class Calendar:
    def __init__(self):
        self.time = FIRST_DAY

    def __call__(self):
        self.time += datetime.timedelta(seconds=5)
        return self.time

    def next_day(self):
        self.time += datetime.timedelta(days=1)


def answering(progress, *answers, **helps):
    """Each is a text, or a text and its target."""
    for each in answers:
        text, target = (each, None) if isinstance(each, str) else each
        progress.record(tsq.check(text, None, target), **{"seconds": 2, **helps})
    return progress
