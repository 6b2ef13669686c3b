"""What one page has been sent, and so what it needs next."""

import itertools
import json
import weakref
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec

from tsq_widgets.activities.core import connection
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.bundles import bundle
from tsq_widgets.activities.core.desk import PupilsView
from tsq_widgets.activities.core.door_protocol import Device
from tsq_widgets.activities.core.reader import Tags


class Hello(msgspec.Struct, tag="hello"):
    device: Device
    # The page chooses this when it loads, and gives it again after a dropped connection.
    visit: Annotated[str, msgspec.Meta(max_length=40)]
    leaving: bool = False  # The pupil has pressed Log out.
    bundles: Annotated[list[str], msgspec.Meta(max_length=40)] = []  # that it has already
    languages: Tags = []  # These are the browser's, the best first.


class ChannelMessage(msgspec.Struct, tag="send"):
    channel: str
    text: str
    files: list[bytes] = []


class Heartbeat(msgspec.Struct, tag="beat"):
    """Answered at once, so that each end can tell a dead connection."""


DECODER = msgspec.json.Decoder(Hello | ChannelMessage | Heartbeat)


class ChannelNames:
    """An activity keeps its channel, so a page that reconnects keeps its half-built answer."""

    def __init__(self, prefix: str) -> None:
        self._names = (f"{prefix}{number}" for number in itertools.count())
        self._given: weakref.WeakKeyDictionary[Activity, str] = weakref.WeakKeyDictionary()

    def of(self, activity: Activity) -> str:
        if activity not in self._given:
            self._given[activity] = next(self._names)
        return self._given[activity]


class FrameBuilder:
    def __init__(self, channels: ChannelNames, bundles: Sequence[str]) -> None:
        self._channels, self._bundles = channels, set(bundles)
        self._shown: list[str] = []
        self._revisions: dict[str, int] = {}
        self._covered, self._language = False, ""

    def frame(
        self,
        screens: Sequence[Activity],
        watched: Sequence[Activity],
        *,
        covered: bool,
        language: str,
        reply: tuple[str, str] | None = None,
    ) -> str | None:
        """None if the page has it all. `covered` hides every screen but the first."""
        frame: dict[str, Any] = {"reply": reply} if reply else {}
        if language != self._language:
            frame["language"] = self._language = language
            self._revisions = {}
        shown = {self._channels.of(each): each for each in (*screens, *watched)}
        if [*shown] != self._shown or covered != self._covered:
            frame["screens"] = [
                (channel, each.bundle, {**each.browser_values}) for channel, each in shown.items()
            ]
            frame["bundles"] = {
                each.bundle: bundle(each.bundle)
                for each in shown.values()
                if each.bundle not in self._bundles
            }
            frame["watched"] = len(watched)
            frame["covered"] = self._covered = covered
            self._bundles |= frame["bundles"].keys()
            self._shown = [*shown]
        before, self._revisions = self._revisions, {channel: each.revision for channel, each in shown.items()}
        stale = {channel: each for channel, each in shown.items() if before.get(channel) != each.revision}
        if stale:
            frame["states"] = {
                channel: _state_of(each, silent=each in watched) for channel, each in stale.items()
            }
        return json.dumps(frame) if frame else None


def _state_of(activity: Activity, *, silent: bool) -> str:
    view = activity.view(None)
    if silent and isinstance(view, PupilsView):
        view.desk = msgspec.structs.replace(view.desk, sound=False, aloud=False)
    return connection.as_text(view)
