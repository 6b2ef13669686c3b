"""Shows a common mistake to the class at the projector. The example is ours, and never a pupil's answer."""

import msgspec

from tsq_widgets.activities.core.feedback import ShownPicture
from tsq_widgets.language.sentences import joined
from tsq_widgets.maths.checking.checker import check
from tsq_widgets.maths.mistakes.advice import name_of
from tsq_widgets.maths.mistakes.examples import EXAMPLES


class Demonstration(msgspec.Struct):
    title: str
    claim: str
    why: str
    picture: ShownPicture | None
    steps: tuple[str, ...]


def demonstration_of(mistake: str) -> Demonstration:
    text, target = EXAMPLES[mistake]
    verdict = check(text, None, target)
    picture = ShownPicture(verdict.picture.address, verdict.picture.facts) if verdict.picture else None
    claim = joined((verdict.reading, target), " = ") if isinstance(target, int) else verdict.reading
    # With letters, the headline only says which line is wrong.
    why = verdict.more if isinstance(target, str) else verdict.headline
    return Demonstration(name_of(mistake), claim, why, picture, verdict.steps)
