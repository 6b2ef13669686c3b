"""Small classes, for the tests of their copies."""

import tsq_widgets as tsq
from tests.progress.helpers import answering


def a_class(folder, name, **answers):
    """Returns a class that lists these pupils, each with so many answers."""
    room = tsq.Classroom(folder)
    if name:
        room.call_it(name)
    for pupil, count in zip(room.add([*answers]), answers.values(), strict=True):
        answering(pupil.progress, *["3x4=12"] * count)
    return room


def file_of(room, folder):
    room.save(path := folder / room.file_name)
    return path


def answers_in(place):
    """Returns how many answers each pupil has, in a class's folder or in its file."""
    room = tsq.Classroom(place if place.is_dir() else None)
    if not place.is_dir():
        room.merge(place)
    return {each.label: len(each.progress.attempts) for each in room.pupils}
