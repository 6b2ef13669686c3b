"""Every page that is connected to a server's class, and the telling of each when another has changed it."""

import asyncio
import contextlib
import gc
import logging
import secrets
import time
import weakref
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from tornado.websocket import WebSocketHandler

from tsq_widgets.activities.core import environment
from tsq_widgets.activities.live.current_class import CurrentClass
from tsq_widgets.activities.live.running_class import MAX_SEATS
from tsq_widgets.live.clients import ELSEWHERE, ENDED, REPLACED, TOO_MANY, Client
from tsq_widgets.live.frames import ChannelNames, Hello
from tsq_widgets.live.visits import ProjectorsVisit, PupilsVisit, TeachersVisit, Visit
from tsq_widgets.live.workers import WorkerThreads

PAGES_FOR_A_SEAT = 3
SILENT_SECONDS = 90  # A browser may wake a hidden page only once a minute.
AWAY_SECONDS = 600  # A page that comes back within this time carries on with its visit.
_GATHER_SECONDS = 0.1  # Changes this close together reach the other pages together.
_ROUND_SECONDS = 1  # Every page is looked at this often, for what changes with no request of its own.
_log = logging.getLogger(__name__)


class ClassServer:
    def __init__(self, report_activity: Callable[[], None], address: str | None, note: Path | None) -> None:
        # Every pupil waits while the collector searches, so it is told to pass over Jupyter and SymPy.
        gc.collect()
        gc.freeze()
        self._report_activity = report_activity
        self.current, self.workers = CurrentClass(address, note), WorkerThreads()
        self.channels = ChannelNames(secrets.token_hex(3))
        self.clients: dict[Client, None] = {}  # the oldest first
        self._visits: weakref.WeakValueDictionary[object, Visit] = weakref.WeakValueDictionary()
        self._away: dict[Visit, float] = {}  # These have had no socket since that time, the oldest first.
        self._locks: weakref.WeakKeyDictionary[object, asyncio.Lock] = weakref.WeakKeyDictionary()
        self._pages_at: weakref.WeakKeyDictionary[object, weakref.WeakSet[Client]] = (
            weakref.WeakKeyDictionary()
        )
        self._rounds: asyncio.Task[None] | None = None
        self._has_news = asyncio.Event()

    def for_a_pupil(self, socket: WebSocketHandler) -> Client:
        live = self.current.live
        assert live
        client = Client(self, socket, live, lambda hello: PupilsVisit(self, live, hello))
        self.clients[client] = None
        self._make_room()
        return client

    def for_the_teacher(self, socket: WebSocketHandler, folder: Path | None, lessons: Path | None) -> Client:
        places = folder or environment.folder(), lessons or environment.lessons()
        self.clients[client := Client(self, socket, None, lambda _: TeachersVisit(self, *places))] = None
        return client

    def for_the_projector(self, socket: WebSocketHandler) -> Client:
        self.clients[client := Client(self, socket, None, lambda _: ProjectorsVisit(self))] = None
        return client

    def visit_for(self, client: Client, hello: Hello, begin: Callable[[Hello], Visit]) -> Visit:
        """Returns the visit that the page had before its socket dropped, or else a new one."""
        key = (client.live, hello.device, hello.visit)  # A pupil's socket can never name a teacher's visit.
        visit = self._visits.get(key)
        for former in [each for each in self.clients if visit and each.visit is visit]:
            former.hang_up(REPLACED)
        if visit and visit in self._away:
            del self._away[visit]
            visit.set_connected(True)
        else:
            visit = self._visits[key] = begin(hello)
        return visit

    def lose(self, client: Client) -> None:
        del self.clients[client]
        if client.visit:
            self._away[client.visit] = time.monotonic()
            client.visit.set_connected(False)
            self.tell_everyone()

    def lock_on(self, thing: object) -> asyncio.Lock:
        if thing not in self._locks:
            self._locks[thing] = asyncio.Lock()
        return self._locks[thing]

    def heard_a_message(self) -> None:
        self._report_activity()
        self.current.end_if_lapsed()
        if live := self.current.live:
            live.keep_up()

    def tell_those_at(self, visit: Visit) -> None:
        """Tells the pages that share a seat or a table with this one. The rest of the class can wait."""
        for place in visit.shared[-1:]:
            for client in [*self._pages_at.get(place, ())]:
                self._tell(client)

    def note_place(self, client: Client, visit: Visit) -> None:
        """A page that has since moved on is still told of this place, which does no harm."""
        for place in visit.shared[-1:]:
            self._pages_at.setdefault(place, weakref.WeakSet()).add(client)

    def tell_everyone(self) -> None:
        self._has_news.set()
        if not self._rounds or self._rounds.done():
            self._rounds = asyncio.create_task(self._do_the_rounds())

    async def _do_the_rounds(self) -> None:
        while self.clients or self._has_news.is_set():
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._has_news.wait(), _ROUND_SECONDS)
            await asyncio.sleep(_GATHER_SECONDS)
            self._has_news.clear()
            self._make_room()
            for client in [*self.clients]:
                self._tell(client)
                await asyncio.sleep(0)  # An answer does not wait for the whole class.

    def _tell(self, client: Client) -> None:
        try:
            client.catch_up()
        except Exception:  # The others must still hear.
            _log.exception("A page could not be drawn")

    def _make_room(self) -> None:
        """The newest pages stay. Those that have not taken a seat can never push out one that has."""
        pages = Counter[str | None]()
        for each in [each for each in reversed(self.clients) if each.live]:
            seat = each.visit.door.seat if isinstance(each.visit, PupilsVisit) else None
            pages[seat.id if seat else None] += 1
            if each.live and each.live.ended:
                each.hang_up(REPLACED if self.current.live else ENDED)  # The same link may still lead in.
            elif each.live and each.secret != each.live.secret:  # The teacher has changed the link.
                each.hang_up(REPLACED)
            elif seat and pages[seat.id] > PAGES_FOR_A_SEAT:
                each.hang_up(ELSEWHERE)
            elif (not seat and pages[None] > MAX_SEATS) or time.monotonic() - each.heard_at > SILENT_SECONDS:
                each.hang_up(TOO_MANY)
        for visit, since in [*self._away.items()]:
            overdue = len(self._away) > MAX_SEATS or time.monotonic() - since > AWAY_SECONDS
            if overdue and not self.lock_on(visit).locked():
                del self._away[visit]
                visit.close()
