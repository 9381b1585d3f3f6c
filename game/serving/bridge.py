"""Runs Django's WSGI handler under uvicorn, so that no thread ever waits for the network.

Django's own ASGI handler would give each request a new thread and database connection, and the
usual adapters either hold a thread while a body comes in, or accept a body of any size.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar
from urllib.parse import unquote_to_bytes

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponseBase
from django.urls import Resolver404, resolve

from game.limits import HAS_WAITED, MAX_BODY_BYTES, WAIT_S
from game.shell.middleware import body_limit

THREADS = 2  # One may be busy with a large job. More would only compete for the GIL.
PATIENCE_S = 60  # How long to wait for each piece of a body, coming or going.
CLOSE = [(b"connection", b"close"), (b"content-length", b"0")]
# Most of an arriving class's requests are for a few static files, so those replies are kept.
FILE_REQUEST = """REQUEST_METHOD PATH_INFO HTTP_ACCEPT_ENCODING HTTP_X_FORWARDED_PROTO HTTP_RANGE
    HTTP_IF_NONE_MATCH HTTP_IF_MODIFIED_SINCE""".split()  # noqa: SIM905
MAX_FILES = 300
T = TypeVar("T")
Message = dict[str, Any]
Reply = tuple[Message, bytes, HttpResponseBase | None]  # Headers, and a body or a stream.
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Bridge:
    def __init__(self, site: WSGIHandler) -> None:
        self.site, self.pool = site, ThreadPoolExecutor(THREADS)
        self.queue = asyncio.Lock()  # It serves its waiters in the order in which they came.
        self.files: dict[tuple[str, ...], tuple[Message, bytes]] = {}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        asked = tuple(environ.get(name, "") for name in FILE_REQUEST)
        if asked in self.files:
            start, content = self.files[asked]
            stream = None
        else:
            start, content, stream = await self._ask(environ, receive)
        if start["status"] == 200 and _never_changes(start) and len(self.files) < MAX_FILES:
            self.files[asked] = start, content
        await send(start)
        if stream is not None:
            await self._stream(stream, receive, send)
        await send({"type": "http.response.body", "body": content})

    async def _ask(self, environ: Message, receive: Receive) -> Reply:
        # Only an uploaded backup is large enough to go to disk. Typed text stays in memory.
        with SpooledTemporaryFile(MAX_BODY_BYTES) as body:
            try:
                if "CONTENT_LENGTH" in environ or "HTTP_TRANSFER_ENCODING" in environ:
                    environ["CONTENT_LENGTH"] = str(await _read_body(body, environ, receive))
            except (TimeoutError, ConnectionAbortedError):
                return {"type": "http.response.start", "status": 408, "headers": CLOSE}, b"", None
            environ["wsgi.input"] = body
            reply = await self._in_pool(self._run, environ.copy())
            if reply[0]["status"] == 429 and await self._wait_in_queue(receive):
                body.seek(0)
                return await self._in_pool(self._run, environ | {HAS_WAITED: True})
            return reply

    async def _wait_in_queue(self, receive: Receive) -> bool:
        """So guessing the passphrase is slow, and staff still get in. False if they have gone."""
        gone = asyncio.ensure_future(_disconnect(receive))
        async with self.queue:
            await asyncio.wait([gone], timeout=WAIT_S)
        return gone.cancel()

    def _run(self, environ: Message) -> Reply:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> Any:
            start["status"] = int(status[:3])
            start["headers"] = [(k.encode(), v.strip().encode("latin-1")) for k, v in headers]

        response = self.site(environ, start_response)
        if response.streaming and "Content-Length" not in response:
            return start, b"", response
        try:
            return start, b"".join(response), None
        finally:
            response.close()

    async def _stream(self, response: Any, receive: Receive, send: Send) -> None:
        """After an error the closing chunk is never sent, so the browser knows the file is cut."""
        pieces: Iterator[bytes] = iter(response)
        gone = asyncio.ensure_future(_disconnect(receive))
        try:
            while not gone.done():
                piece = await self._in_pool(next, pieces, None)
                if piece is None:
                    break
                async with asyncio.timeout(PATIENCE_S):
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
        finally:
            gone.cancel()
            await self._in_pool(response.close)

    def _in_pool(self, work: Callable[..., T], *arguments: Any) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self.pool, work, *arguments)


async def _read_body(body: IO[bytes], environ: Message, receive: Receive) -> int:
    """Read the body and return its length. One over the limit is left for Django to refuse."""
    length = int(environ.get("CONTENT_LENGTH", 0))
    has_more = not _is_too_long(length, environ)
    while has_more and not _is_too_long(body.tell(), environ):
        async with asyncio.timeout(PATIENCE_S):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body.write(message["body"])
        has_more = message.get("more_body", False)
    length = max(length, body.tell())
    body.seek(0)
    return length


def _is_too_long(length: int, environ: Message) -> bool:
    if length > MAX_BODY_BYTES:
        with suppress(Resolver404):
            return length > body_limit(resolve(environ["PATH_INFO"]).func)
    return length > MAX_BODY_BYTES


def _never_changes(start: Message) -> bool:
    return b"immutable" in dict(start["headers"]).get(b"Cache-Control", b"")


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _environ(scope: Message) -> Message:
    host, port = scope["server"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        if b"_" in name:
            continue  # In WSGI it would look the same as a header that a proxy had set.
        key = name.decode("latin-1").upper().replace("-", "_")
        if key not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            key = f"HTTP_{key}"
        text = value.decode("latin-1")
        separator = "; " if key == "HTTP_COOKIE" else ","
        environ[key] = f"{environ[key]}{separator}{text}" if key in environ else text
    return environ
