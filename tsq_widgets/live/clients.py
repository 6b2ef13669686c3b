"""One page's socket: its messages go to its activities in turn, and their new views come back."""

import abc
import asyncio
import contextlib
import functools
import time
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tsq_widgets.activities.boards.backups import CatchUp
from tsq_widgets.activities.core import connection, environment
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.answer_box import Preview
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import GoTo, Tab
from tsq_widgets.activities.core.protocol import Request
from tsq_widgets.activities.live.door import Door
from tsq_widgets.activities.live.open_tabs import OpenTabs
from tsq_widgets.activities.live.running_class import RunningClass
from tsq_widgets.activities.live.teachers_view import LiveActivity
from tsq_widgets.activities.registry import open_activity, open_tab
from tsq_widgets.live.frames import DECODER, ChannelMessage, FrameBuilder, Heartbeat, Hello
from tsq_widgets.progress.progress import Progress
from tsq_widgets.storage.disk import flush_to_disk

if TYPE_CHECKING:
    from tsq_widgets.live.class_server import ClassServer

MESSAGES_A_SECOND, BURST = 30, 200
# Why a socket is closed. The page comes back by itself, unless the code is 4000 or more.
TOO_FAST, TOO_MANY, ENDED, ELSEWHERE = 1008, 1013, 4000, 4001


class Client(abc.ABC):
    def __init__(self, server: "ClassServer", socket: WebSocketHandler) -> None:
        self._server, self._socket = server, socket
        self._frames: FrameBuilder | None = None
        self._allowance, self.heard_at = float(BURST), time.monotonic()
        self._closed = False

    @abc.abstractmethod
    def _greet(self, hello: Hello) -> None: ...

    @abc.abstractmethod
    def _screens(self) -> list[Activity]: ...

    @property
    def _things_changed(self) -> list[object]:
        """Returns what its requests change. No two requests run on one of these at once."""
        return [self]

    @property
    def _covered(self) -> bool:
        return False

    async def hear(self, content: str | bytes) -> None:
        now = time.monotonic()
        self._allowance = min(self._allowance + (now - self.heard_at) * MESSAGES_A_SECOND, BURST) - 1
        self.heard_at = now
        if self._allowance < 0:
            self.hang_up(TOO_FAST)
        if self._closed:
            return
        try:
            message = DECODER.decode(content)
        except (msgspec.MsgspecError, ValueError, RecursionError):
            return
        self._server.heard_a_message()
        match message:
            case Heartbeat():
                self._write("{}")
            case Hello() if not self._frames:
                self._greet(message)
                self._frames = FrameBuilder(self._server.channels, message.bundles)
                self.catch_up()
            case ChannelMessage() if self._frames:
                await self._pass_on(self._frames, message)
        await asyncio.sleep(0)  # A page with many messages waiting lets the others have their turn.

    async def _pass_on(self, frames: FrameBuilder, sent: ChannelMessage) -> None:
        async with contextlib.AsyncExitStack() as held:
            for each in self._things_changed:
                await held.enter_async_context(self._server.lock_on(each))
            if self._closed:
                return
            screens = self._screens()
            activity = frames.shown.get(sent.channel)
            request = connection.request_in(activity, sent.text) if activity else None
            if activity and request and activity in screens and self._takes(activity, request):
                reply = await self._run(activity, request, sent)
            else:
                reply = connection.ignored(sent.text)
            if not self._closed:
                self._send((sent.channel, reply) if reply else None)
        self._server.tell_everyone()

    def _takes(self, activity: Activity, request: Request) -> bool:
        """Returns whether this page may make the request now, of an activity that it is showing."""
        return True

    async def _run(self, activity: Activity, request: Request, sent: ChannelMessage) -> str | None:
        reply = functools.partial(connection.reply, activity, None, sent.text, sent.files)
        return await self._server.workers.run(activity.effort(request), reply)

    def catch_up(self) -> None:
        """One that is busy catches up when its request ends."""
        if not any(self._server.lock_on(each).locked() for each in self._things_changed):
            self._send(None)

    def _send(self, reply: tuple[str, str] | None) -> None:
        if self._frames and (
            frame := self._frames.frame(self._screens(), covered=self._covered, reply=reply)
        ):
            self._write(frame)

    def _write(self, frame: str) -> None:
        with contextlib.suppress(WebSocketClosedError):
            self._socket.write_message(frame).add_done_callback(
                lambda done: done.cancelled() or done.exception()
            )

    def hang_up(self, code: int) -> None:
        self._socket.close(code)
        self.close()

    def close(self) -> None:
        self._closed = True
        self._server.clients.pop(self, None)


class PupilsClient(Client):
    def __init__(self, server: "ClassServer", socket: WebSocketHandler, live: RunningClass) -> None:
        super().__init__(server, socket)
        self.live = live
        self.door: Door | None = None

    def _greet(self, hello: Hello) -> None:
        self.door = Door(self.live, hello.device, hello.seat)

    def _screens(self) -> list[Activity]:
        return self.door.screens() if self.door else []

    @property
    def _things_changed(self) -> list[object]:
        seat = self.door.seat if self.door else None
        return [self] if not seat else [seat, seat.table.table] if seat.table else [seat]

    @property
    def _covered(self) -> bool:
        return bool(self.door and self.door.covered)

    def _takes(self, activity: Activity, request: Request) -> bool:
        # A game's backup changes nothing, and must not miss the last move before a pause.
        return activity is self.door or isinstance(request, CatchUp) or not self._covered

    async def _run(self, activity: Activity, request: Request, sent: ChannelMessage) -> str | None:
        seat = self.door.seat if self.door else None
        lines, revision = len(seat.record.lines) if seat else 0, activity.revision
        reply = await super()._run(activity, request, sent)
        if seat and (activity.revision != revision or isinstance(request, Preview)):
            seat.monitor.moved()
        if seat and len(seat.record.lines) > lines and (path := seat.record.path):
            await asyncio.to_thread(_to_the_disk, path)
        return reply

    def close(self) -> None:
        if self.door and not self._closed:
            self.door.close()
        super().close()


def _to_the_disk(path: Path) -> None:
    # If the file can't be written, the record has said so already.
    with contextlib.suppress(OSError):
        flush_to_disk(path)


class TeachersClient(Client):
    def __init__(self, server: "ClassServer", socket: WebSocketHandler, folder: Path, lessons: Path) -> None:
        super().__init__(server, socket)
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

    def _greet(self, hello: Hello) -> None:
        self._home.handle(None, GoTo("live"))

    def _open(self, tab: Tab) -> Activity:
        # A kernel can show only a link to the live class. This server has the class itself.
        if tab.use and tab.use.widget == "LiveClass":
            return LiveActivity(self._server.current, **tab.use.settings)
        return open_tab(tab, self._desk)

    def _screens(self) -> list[Activity]:
        return [self._home, *self._tabs.shown]

    def close(self) -> None:
        self._tabs.close()
        super().close()
