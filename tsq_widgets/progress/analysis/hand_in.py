"""A summary as a short text that survives a school's messaging: any case, and broken anywhere by spaces."""

import base64
import re
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.progress.analysis.evidence import Slips
from tsq_widgets.progress.analysis.summary import Summary
from tsq_widgets.progress.words import WORDS, say
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import check_version
from tsq_widgets.storage.packing import pack, unpack

VERSION = 3
MAX_CHARACTERS = 1_000_000
_MOST_MISTAKES, _MOST_DAYS, _MOST_RESULTS = 5, 30, 12
_MOST_BYTES = 20_000
_GROUP = 20
# 0 and 1 are not in base 32, so neither marker can turn up in between.
_TEXT = re.compile(r"TSQ(\d)0([^0]*?)(0END|(?=TSQ\d0)|(?=0)|$)")


class HandIns(NamedTuple):
    summaries: list[Summary]
    problems: list[str]
    records: Sequence[bytes] = ()  # the lines that each text carries


def write(summary: Summary) -> str:
    cut = len(summary.diary) > _MOST_DAYS or max(len(summary.checks), len(summary.tasks)) > _MOST_RESULTS
    short = msgspec.structs.replace(
        summary,
        mistakes=summary.mistakes[:_MOST_MISTAKES],
        diary=summary.diary[-_MOST_DAYS:],
        checks=summary.checks[-_MOST_RESULTS:],
        tasks=summary.tasks[-_MOST_RESULTS:],
        partial=summary.partial or cut,
    )
    letters = base64.b32encode(pack(msgspec.msgpack.encode(short))).decode().rstrip("=")
    groups = " ".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))
    lead = say(
        "text.lead",
        pupil=summary.pupil,
        hits=WORDS.count("text.hits", summary.hits),
        known=WORDS.count("text.known", len(summary.having("known"))),
    )
    return f"{lead} TSQ{VERSION}-0 {groups} 0-END"


def is_in(text: str) -> bool:
    """Whether a file holds results as text, and not a record, whose answers could say anything."""
    return "tsq_record" not in text and _TEXT.search(_letters(text[:MAX_CHARACTERS])) is not None


def _letters(text: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", text.upper())


def read(text: str) -> HandIns:
    """Every summary in a text, which may hold many among other words."""
    if len(text) > MAX_CHARACTERS:
        return HandIns([], [say("text.too-long", limit=MAX_CHARACTERS)])
    found = HandIns([], [])
    for number, (version, letters, end) in enumerate(_TEXT.findall(_letters(text)), 1):
        try:
            check_version(int(version), VERSION, say("text.name", number=number))
            found.summaries.append(_summary_in(letters, int(version), number, ended=bool(end)))
        except FileError as error:
            found.problems.append(str(error))
    return found if any(found) else HandIns([], [say("text.none")])


def _from_version_1(summary: Summary) -> Summary:
    """It counted any miss as a mistake. One example of each is all that can be checked now."""

    def is_evidence(slips: Slips) -> bool:
        verdict = judge(slips.text, None, [] if slips.target is None else [slips.target], DEFAULT_RULES)
        return verdict.mistake == slips.mistake

    return msgspec.structs.replace(summary, mistakes=tuple(filter(is_evidence, summary.mistakes)))


def _summary_in(letters: str, version: int, number: int, *, ended: bool) -> Summary:
    """Returns one text's summary in today's form. Raises FileError if the text is damaged."""
    damaged = FileError(say("text.damaged", number=number, start=letters[:_GROUP]))
    if not (ended and version):
        raise damaged
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8))
        summary = msgspec.msgpack.decode(unpack(packed, _MOST_BYTES, letters[:_GROUP]), type=Summary)
    except (ValueError, msgspec.MsgspecError):
        raise damaged from None
    summary = summary if summary.diary else msgspec.structs.replace(summary, partial=True)
    return _from_version_1(summary) if version == 1 else summary
