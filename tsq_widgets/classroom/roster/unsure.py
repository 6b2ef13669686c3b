"""The questions that a teacher is asked about whose work something is. One tap answers each."""

from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec

from tsq_widgets.classroom.log.events import APART
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.language.sentences import say
from tsq_widgets.pupils.identity import same_name


class UnsureMatch(msgspec.Struct):
    text: str
    pupil_id: str
    answers: list[tuple[str, str]]  # each with the id to link it to. Its own id puts it on the list.
    likely: int  # how many of those to show at first
    pictures: dict[str, int] = {}  # by id, of the work and of any namesakes among the answers


def unsure_matches(pupils: Sequence[Pupil]) -> Iterator[UnsureMatch]:
    firsts: dict[str, Pupil] = {}
    listed = [each for each in pupils if each.listed]
    names = Counter(same_name(each.name) for each in pupils)
    pictures = {each.id: each.picture for each in pupils if names[same_name(each.name)] > 1}
    for pupil in (each for each in pupils if each.has_work):
        first = firsts.setdefault(name := same_name(pupil.name), pupil)
        if listed and not pupil.listed:
            # A namesake or a pupil with no work is likeliest, but anyone may have worked under two names.
            likely = [each for each in listed if same_name(each.name) == name or not each.has_work]
            likely.sort(key=lambda each: same_name(each.name) != name)
            answers = [
                (each.label, each.id) for each in (*likely, *(each for each in listed if each not in likely))
            ]
            answers.insert(0, (say("A new pupil"), pupil.id))
            yield UnsureMatch(
                say("Who is {name}?", name=pupil.label),
                pupil.id,
                answers,
                len(likely) + 1,
                {**pictures, pupil.id: pupil.picture},
            )
        elif first is not pupil and not (pupil.listed or pupil.told_apart or first.told_apart):
            answers = [(say("Yes, the same"), first.id), (say("No, another pupil"), APART)]
            yield UnsureMatch(
                say("Is {name} the same pupil as {other}?", name=pupil.label, other=first.label),
                pupil.id,
                answers,
                2,
                pictures,
            )
        elif pupil.guessed and pupil.nickname:
            answers = [(say("Yes, it is"), pupil.id), (say("No, another pupil"), APART)]
            text = say(
                "Work by “{nickname}” is counted as {name}'s, as the name fits. Is it theirs?",
                name=pupil.label,
                nickname=pupil.nickname,
            )
            yield UnsureMatch(text, pupil.guessed[0], answers, 2)
