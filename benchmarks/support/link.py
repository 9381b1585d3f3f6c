"""One kept-alive connection. http.client would cost the crowd a fifth of the two cores."""

import socket
from typing import BinaryIO, NamedTuple

TIMEOUT_S = 30


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    cookies: dict[str, str]
    content: bytes


class Link:
    def __init__(self, port: int) -> None:
        self.port = port
        self.open: tuple[socket.socket, BinaryIO] | None = None

    def request(self, path: str, headers: dict[str, str], body: bytes | None = None) -> Reply:
        """Raises OSError if no whole reply comes."""
        lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: 127.0.0.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        lines += [] if body is None else [f"Content-Length: {len(body)}"]
        try:
            if self.open is None:
                connection = socket.create_connection(("127.0.0.1", self.port), TIMEOUT_S)
                self.open = connection, connection.makefile("rb")
            self.open[0].sendall("\r\n".join([*lines, "", ""]).encode() + (body or b""))
            reply = _read(self.open[1])
        except (OSError, ValueError, IndexError) as error:
            self.close()
            raise OSError from error
        if reply.headers.get("connection") == "close":
            self.close()
        return reply

    def close(self) -> None:
        for each in self.open or ():
            each.close()
        self.open = None


def _read(stream: BinaryIO) -> Reply:
    status, headers, cookies = int(stream.readline().split()[1]), {}, {}
    while (line := stream.readline().decode()) != "\r\n":
        name, value = line.rstrip().split(":", 1)
        headers[name.lower()] = value = value.strip()
        if name.lower() == "set-cookie":
            cookie, _, content = value.partition(";")[0].partition("=")
            cookies[cookie] = content
    if "transfer-encoding" not in headers:
        length = int(headers.get("content-length", 0))
        return Reply(status, headers, cookies, _exactly(stream, length))
    chunks = []
    while length := int(stream.readline(), 16):
        chunks.append(_exactly(stream, length + 2)[:-2])
    stream.readline()
    return Reply(status, headers, cookies, b"".join(chunks))


def _exactly(stream: BinaryIO, length: int) -> bytes:
    if len(content := stream.read(length)) < length:
        raise ConnectionError
    return content
