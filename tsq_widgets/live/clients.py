"""One page's socket: its messages go to its visit in turn, and the new views come back."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tsq_widgets.activities.live.running_class import RunningClass
from tsq_widgets.language.languages import first_shipped
from tsq_widgets.live.frames import DECODER, ChannelMessage, FrameBuilder, Heartbeat, Hello
from tsq_widgets.live.visits import Visit

if TYPE_CHECKING:
    from tsq_widgets.live.class_server import ClassServer

MESSAGES_A_SECOND, BURST = 30, 200
MOST_WAITING = 8  # With this many requests in hand, the socket is not read until one has been answered.
# Why a socket is closed. The page comes back by itself, unless the code is 4000 or more.
REPLACED, TOO_FAST, FAILED, TOO_MANY, ENDED, ELSEWHERE = 1000, 1008, 1011, 1013, 4000, 4001
_log = logging.getLogger(__name__)


class Client:
    def __init__(
        self,
        server: "ClassServer",
        socket: WebSocketHandler,
        live: RunningClass | None,
        begin: Callable[[Hello], Visit],
    ) -> None:
        """`live` is a pupil's class, or None for the teacher. `begin` makes the visit of a new page."""
        self._server, self._socket, self.live, self._begin = server, socket, live, begin
        self.secret = live.secret if live else None  # This was in the link that the page came by.
        self.visit: Visit | None = None
        self._frames: FrameBuilder | None = None
        self._allowance, self.heard_at = float(BURST), time.monotonic()
        self._waiting: set[asyncio.Task[None]] = set()
        self._closed = False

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
            case Hello() if not self.visit:
                self.visit = self._server.visit_for(self, message, self._begin)
                self.visit.reader.of_the_browser = first_shipped(message.languages)
                self._frames = FrameBuilder(self._server.channels, message.bundles)
                self.catch_up()
                self._server.tell_everyone()
            case ChannelMessage() if self.visit:
                # A heartbeat must not wait behind a slow request, or the page would think the socket dead.
                self._waiting.add(task := asyncio.create_task(self._pass_on(self.visit, message)))
                task.add_done_callback(self._finished)
                if len(self._waiting) >= MOST_WAITING:
                    await asyncio.wait(self._waiting, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.sleep(0)  # A page with many messages waiting lets the others have their turn.

    async def _pass_on(self, visit: Visit, sent: ChannelMessage) -> None:
        async with self._server.lock_on(visit), contextlib.AsyncExitStack() as held:
            for each in (shared := visit.shared):
                await held.enter_async_context(self._server.lock_on(each))
            if self._closed:
                return
            reply = await visit.reply_to(sent)
            if not self._closed:
                # A seat that is newly watched is not locked, so its screens follow in a moment.
                self._send(visit, (sent.channel, reply) if reply else None, watching=shared == visit.shared)
        self._server.tell_those_at(visit)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._waiting.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _log.error("A page could not be answered", exc_info=error)
            self.hang_up(FAILED)

    def catch_up(self) -> None:
        """Sends whatever has changed. A page that is busy catches up when its request ends."""
        visit = self.visit
        if (
            visit
            and not self._closed
            and not any(self._server.lock_on(each).locked() for each in (visit, *visit.shared))
        ):
            self._send(visit, None)

    def _send(self, visit: Visit, reply: tuple[str, str] | None, *, watching: bool = True) -> None:
        if self._frames:
            screens, watched = visit.screens(), visit.watched() if watching else []
            self._server.note_place(self, visit)
            language = visit.reader.for_the_page(visit.desk, visit.given_language)
            with visit.reading():
                frame = self._frames.frame(
                    screens, watched, covered=visit.covered, language=language, reply=reply
                )
            if frame:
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
        if not self._closed:
            self._closed = True
            self._server.lose(self)
