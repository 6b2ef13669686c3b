"""One browser's link to an activity, as JSON text. Whatever carries the text is handed in."""

import contextlib
import json
import logging
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.protocol import Request, Upload, Who
from tsq_widgets.activities.core.reader import LanguageRequest, Reader
from tsq_widgets.language.sentences import for_the_reader, say

_log = logging.getLogger(__name__)


class _Message(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(max_length=64)]
    revision: int  # of the view that it was made on
    request: Any
    zone: Annotated[int, msgspec.Meta(ge=-720, le=840)] | None = None  # minutes ahead of UTC


def as_text(content: object) -> str:
    # Python's own encoder, because msgspec's refuses the lone surrogates that a pupil's text can hold.
    return json.dumps(as_data(content), separators=(",", ":"))


def as_data(content: object) -> Any:
    """Returns plain data, with each sentence in the language that is being read."""
    return msgspec.to_builtins(content, enc_hook=for_the_reader)


def heard_by(reader: Reader, desk: Desk | None, text: Any) -> str | None:
    """Takes a message about the page's language, and returns the reply. Any other is left for an activity."""
    if isinstance(text, str) and "language" in text and (message := _read(text)):
        with contextlib.suppress(msgspec.ValidationError):
            reader.hear(msgspec.convert(message.request, LanguageRequest), desk)
            return ignored(message.id)
    return None


def reply(activity: Activity, who: Who, text: Any, files: Sequence[bytes | memoryview]) -> str | None:
    """Hands the message's request to the activity. Returns the reply, or None if the text is no message."""
    if not (message := _read(text)):
        return None
    answer = None
    try:
        answer = _answer(activity, who, message, files)
    except Exception as error:  # Otherwise nobody would see it.
        _log.exception("A request failed")
        activity.feedback = feedback.refusal(
            # Translators: cause is a programmer's message, in English.
            say("Sorry, something went wrong. Show your teacher this: {cause}", cause=repr(error))
        )
        activity.changed()
    return as_text({"id": message.id, "revision": activity.revision, "answer": answer})


def request_in(activity: Activity, text: str) -> Request | None:
    """Returns the request that `reply` would hand to the activity, if the text holds one."""
    message = _read(text)
    return _request(activity, message) if message else None


def id_in(text: str) -> str | None:
    """Returns the id of the message in the text, or None if there is no message."""
    message = _read(text)
    return message.id if message else None


def ignored(id_: str) -> str:
    """Returns the reply to a message that is not passed on, so that the browser does not wait for one."""
    return as_text({"id": id_, "revision": 0, "answer": None})


def _read(text: Any) -> _Message | None:
    try:
        return msgspec.convert(json.loads(text), _Message)
    except (TypeError, ValueError, RecursionError):
        return None


def _request(activity: Activity, message: _Message) -> Request | None:
    try:
        request: Request | None = msgspec.convert(message.request, activity.requests)
    except msgspec.ValidationError as error:
        _log.info("Ignored a malformed request: %s", error)
        return None
    return request


def _answer(activity: Activity, who: Who, message: _Message, files: Sequence[bytes | memoryview]) -> object:
    if (request := _request(activity, message)) is None:
        return None
    if not request.on_any_view and message.revision != activity.revision:
        return None  # A double click, or a view that is behind.
    if message.zone is not None:
        activity.set_zone(message.zone)
    if isinstance(request, Upload):
        request.files = tuple(map(bytes, files))
    return activity.handle(who, request)
