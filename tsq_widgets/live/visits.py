"""What one loaded page shows, and the replies that it has had. It outlasts the page's socket."""

import abc
import asyncio
import contextlib
from pathlib import Path
from typing import TYPE_CHECKING

from tsq_widgets.activities.core import connection, environment
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.answer_box import Preview
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import GoTo, Tab
from tsq_widgets.activities.core.protocol import Query, Request
from tsq_widgets.activities.core.reader import Reader
from tsq_widgets.activities.live.door import LiveDoor
from tsq_widgets.activities.live.open_tabs import OpenTabs
from tsq_widgets.activities.live.projector import ProjectorActivity
from tsq_widgets.activities.live.running_class import RunningClass
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.activities.live.teachers_view import LiveActivity
from tsq_widgets.activities.registry import open_activity, open_tab
from tsq_widgets.live.frames import ChannelMessage, Hello
from tsq_widgets.progress.progress import Progress

if TYPE_CHECKING:
    from tsq_widgets.live.class_server import ClassServer

REPLIES_KEPT = 100  # A page has at most this many requests unanswered. See Outbox.ts.


class Visit(abc.ABC):
    def __init__(self, server: "ClassServer") -> None:
        self._server = server
        self._replies: dict[str, str | None] = {}  # These are by the request's id, the oldest first.
        self.reader = Reader()

    @abc.abstractmethod
    def screens(self) -> list[Activity]: ...

    @abc.abstractmethod
    def close(self) -> None: ...

    def set_connected(self, connected: bool) -> None:  # noqa: B027
        """Notes that the page has lost its socket, or has a new one."""

    def watched(self) -> list[Activity]:
        """Returns another page's screens, which this one shows and cannot use."""
        return []

    @property
    def seat(self) -> Seat | None:
        """The seat that it plays at, or watches."""
        return None

    @property
    def desk(self) -> Desk | None:
        """The desk of the pupil who reads it."""
        return None

    @property
    def given_language(self) -> str | None:
        """The code of a language that it has in place of its browser's."""
        return None

    def reading(self) -> contextlib.AbstractContextManager[None]:
        return self.reader.reading(self.desk, self.given_language)

    @property
    def shared(self) -> list[object]:
        """What its requests change that other pages can change too."""
        seat = self.seat
        return [] if not seat else [seat, seat.table.table] if seat.table else [seat]

    def concerns_everyone(self, activity: Activity, request: Request) -> bool:
        """Returns whether pages that share nothing with this one should hear of the request at once."""
        return not isinstance(request, Query)

    @property
    def covered(self) -> bool:
        """Whether every screen but the first is hidden."""
        return False

    async def reply_to(self, sent: ChannelMessage) -> str | None:
        """Returns the reply. A change that is sent again gets its first reply, and is not made twice."""
        id_ = connection.id_in(sent.text)
        if id_ is None:
            return None
        if id_ in self._replies:
            return self._replies[id_]
        if heard := connection.heard_by(self.reader, self.desk, sent.text):
            return heard
        channel_of = self._server.channels.of
        activity = next((each for each in self.screens() if channel_of(each) == sent.channel), None)
        request = connection.request_in(activity, sent.text) if activity else None
        if not (activity and request and self._takes(activity, request)):
            return connection.ignored(id_)
        reply = await self._run(activity, request, sent)
        if self.concerns_everyone(activity, request):
            self._server.tell_everyone()
        if not isinstance(request, Query):
            self._replies[id_] = reply
            if len(self._replies) > REPLIES_KEPT:
                del self._replies[next(iter(self._replies))]
        return reply

    def _takes(self, activity: Activity, request: Request) -> bool:
        """Returns whether this page may make the request now, of an activity that it is showing."""
        return True

    async def _run(self, activity: Activity, request: Request, sent: ChannelMessage) -> str | None:
        in_their_language = self.reading()

        def reply() -> str | None:
            with in_their_language:
                return connection.reply(activity, None, sent.text, sent.files)

        return await self._server.workers.run(activity.effort(request), reply)


class PupilsVisit(Visit):
    def __init__(self, server: "ClassServer", live: RunningClass, hello: Hello) -> None:
        super().__init__(server)
        self.live, self.door = live, LiveDoor(live, hello.device, leaving=hello.leaving)
        self._at_the_door = Desk.unrecorded()
        self._at_the_door.record.folder = live.folder  # The class's language is read from there.

    def screens(self) -> list[Activity]:
        screens = self.door.screens()
        self.reader.follow(self.desk)  # The pupil may have come in by another of this device's tabs.
        return screens

    def set_connected(self, connected: bool) -> None:
        self.door.set_connected(connected)

    @property
    def seat(self) -> Seat | None:
        return self.door.seat

    @property
    def desk(self) -> Desk:
        return self.door.seat.desk if self.door.seat else self._at_the_door

    def concerns_everyone(self, activity: Activity, request: Request) -> bool:
        # A request that leaves the page covered has won the fight against the horde.
        is_for_all = activity is self.door or self.door.covered
        return is_for_all and not isinstance(request, Query)

    @property
    def covered(self) -> bool:
        return self.door.covered

    def _takes(self, activity: Activity, request: Request) -> bool:
        return activity is self.door or request.counts_in_a_pause() or not self.covered

    async def _run(self, activity: Activity, request: Request, sent: ChannelMessage) -> str | None:
        seat, revision = self.door.seat, activity.revision
        reply = await super()._run(activity, request, sent)
        if seat and (activity.revision != revision or isinstance(request, Preview)):
            seat.monitor.moved()
            self.door.note_work()
        if seat and seat.has_more_to_keep:
            await asyncio.to_thread(seat.keep)
        self.live.keep()
        return reply

    def close(self) -> None:
        self.door.close()


class TeachersVisit(Visit):
    def __init__(self, server: "ClassServer", folder: Path, lessons: Path) -> None:
        super().__init__(server)
        self._desk = Desk(
            Progress(),
            asks_name=False,
            backs_up=environment.browser_may_keep(),
            log_out=environment.log_out(),
            lessons=lessons,
        )
        self._tabs = OpenTabs(self._open)
        self._home = open_activity(
            "TeachersPage", self._desk, display=self._tabs, lessons=lessons, folder=folder
        )
        self._home.handle(None, GoTo("live"))

    def _open(self, tab: Tab) -> Activity:
        # A kernel can show only a link to the live class. This server has the class itself.
        if tab.use and tab.use.widget == "LiveClass":
            return LiveActivity(self._server.current, **tab.use.settings)
        return open_tab(tab, self._desk)

    def screens(self) -> list[Activity]:
        if live := self._server.current.live:
            live.note_the_teacher()
        return [self._home, *self._tabs.shown]

    @property
    def seat(self) -> Seat | None:
        return next((each.watched for each in self._tabs.shown if isinstance(each, LiveActivity)), None)

    def watched(self) -> list[Activity]:
        live, seat = self._server.current.live, self.seat
        return live.screens_of(seat) if live and seat else []

    def close(self) -> None:
        self._tabs.close()


class ProjectorsVisit(Visit):
    def __init__(self, server: "ClassServer") -> None:
        super().__init__(server)
        self._projector = ProjectorActivity(server.current)

    def screens(self) -> list[Activity]:
        return [self._projector]

    @property
    def given_language(self) -> str | None:
        return live.room.roster.language if (live := self._server.current.live) else None

    def close(self) -> None:
        self._projector.close()
