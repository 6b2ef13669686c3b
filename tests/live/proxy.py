"""The network between a browser and a test's own server, which can fail as a school's or Binder's does."""

import contextlib
import socket
import socketserver
import threading
from urllib.parse import urlsplit

_STOPPED = b"HTTP/1.1 424 Failed Dependency\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, url):
        """`url` is the server's, on this machine."""
        super().__init__(("127.0.0.1", 0), None)
        self._open, self._dead = set(), set()
        self.mend(url)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def address_of(self, url):
        return urlsplit(url)._replace(netloc=f"127.0.0.1:{self.server_address[1]}").geturl()

    def mend(self, url=None):
        """Lets new connections through, to `url` if the server has moved."""
        self._refusal = None
        if url:
            self._port = urlsplit(url).port

    def cut(self, refusal=b""):
        """Closes every connection, and each new one too."""
        self._refusal = refusal
        for each in [*self._open]:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def stop_as_binder_does(self):
        self.cut(_STOPPED)

    def fall_silent(self):
        """Leaves the connections open but carries nothing more on them, as after a tablet's sleep."""
        self._dead |= self._open

    def finish_request(self, browser, _):
        with contextlib.suppress(OSError):
            if (refusal := self._refusal) is not None:
                browser.recv(65536)
                browser.sendall(refusal)
                return
            with socket.create_connection(("127.0.0.1", self._port)) as server:
                self._open |= {browser, server}
                threading.Thread(target=self._carry, args=(server, browser), daemon=True).start()
                self._carry(browser, server)

    def _carry(self, source, sink):
        with contextlib.suppress(OSError):
            while content := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(content)
        with contextlib.suppress(OSError):
            if source not in self._dead:
                sink.shutdown(socket.SHUT_RDWR)

    def server_close(self):
        self.cut()
        self.shutdown()
        super().server_close()
