"""uvicorn in a few processes, none of which outlives the first."""

import asyncio
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from game.serving import windows
from game.serving.bridge import Bridge

IDLE_S = 75
SPARE_S = 5  # A browser opens several connections for a page's files, and then needs only one.
GRACE_S = 3  # How long a stopping worker waits for its requests.
MAX_HEAD_BYTES = 2**18
CAN_FORK = "fork" in multiprocessing.get_all_start_methods()
IS_WINDOWS = sys.platform == "win32"


class Connection(HttpToolsProtocol):
    """Limits the size of a request's headers, the time they take, and the time spent idle."""

    head_bytes: int | None = 0  # None once all the headers have arrived.
    head_deadline: asyncio.TimerHandle | None = None
    is_spare = True  # It has carried only static files.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_deadline()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # Any data stops uvicorn's own timer, even a stray line end or the rest of a refused body.
        if self.head_bytes is not None or (self.cycle and self.cycle.response_complete):
            self._start_deadline()
        if self.head_bytes is not None:
            self.head_bytes += len(data)
            if self.head_bytes > MAX_HEAD_BYTES:
                self.send_400_response("The request's headers are too large.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.head_bytes = 0

    def on_headers_complete(self) -> None:
        self.head_bytes = None
        self._end_deadline()
        super().on_headers_complete()
        self.is_spare = self.is_spare and self.url.startswith(settings.STATIC_URL.encode())
        self.timeout_keep_alive = SPARE_S if self.is_spare else IDLE_S

    def _start_deadline(self) -> None:
        self.head_deadline = self.head_deadline or self.loop.call_later(
            IDLE_S, self.transport.close
        )

    def _end_deadline(self) -> None:
        if self.head_deadline:
            self.head_deadline.cancel()
        self.head_deadline = None


class Server(uvicorn.Server):
    def run(self, sockets: list[socket.socket] | None = None) -> None:
        if not IS_WINDOWS:
            return super().run(sockets)
        with asyncio.Runner(loop_factory=windows.new_loop) as runner:
            return runner.run(self.serve(sockets))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if CAN_FORK:  # By now uvicorn has put its own handler in place.
            signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The first worker passes a stop on, and waits, so that every request is finished."""
        others = multiprocessing.active_children()
        for worker in others:
            worker.terminate()
        await super().shutdown(sockets)
        for worker in others:
            worker.join(GRACE_S)


def run(site: WSGIHandler, listener: socket.socket, count: int, chore: Callable[[], None]) -> None:
    """This process is one of the workers, and also does the `chore`."""
    # A full garbage collection walks every open connection, and can stop a worker for 150 ms.
    # So full ones are made rare, and skip what is loaded by now, such as Django itself.
    gc.freeze()
    gc.set_threshold(700, 10, 200)
    # A thread in a transaction gives up the GIL at each query, and every writer waits for it.
    sys.setswitchinterval(0.0003)
    if CAN_FORK and connection.vendor == "sqlite":  # Each thread makes its connection from these.
        connection.settings_dict["ENGINE"] = "game.serving.queued_sqlite"
    if CAN_FORK:  # A stop must wait for `startup`, since other workers may already have requests.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})
    for _ in range(count - 1 if CAN_FORK else 0):
        fork = multiprocessing.get_context("fork")
        fork.Process(target=_serve_as_child, args=(site, listener), daemon=True).start()
    threading.Thread(target=chore, daemon=True).start()
    _serve(site, listener)


def _serve_as_child(site: WSGIHandler, listener: socket.socket) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _serve(site, listener)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _serve(site: WSGIHandler, listener: socket.socket) -> None:
    config = uvicorn.Config(
        Bridge(site),
        http=Connection,
        ws="none",
        lifespan="off",
        interface="asgi3",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        backlog=4096,
        timeout_graceful_shutdown=GRACE_S,
    )
    with suppress(KeyboardInterrupt):
        Server(config).run(sockets=[listener])
