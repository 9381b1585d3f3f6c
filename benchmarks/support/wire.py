"""A light HTTP client, so that the benchmarks measure the server and not themselves."""

import html
import re
import secrets
import time
from collections.abc import Mapping
from gzip import decompress
from urllib.parse import urlencode

from benchmarks.support.link import Link

HIDDEN_FIELD = re.compile(r'<input\s+type="hidden"\s+name="(\w+)"\s+value="([^"]*)"')


class Wire:
    """One browser tab. With several ports, its requests take turns among them."""

    def __init__(self, ports: list[int], path: str) -> None:
        self.path = path
        self.links = [Link(port) for port in ports]
        self.idle: list[Link] = []
        self.cached: set[str] = set()
        self.cookies: dict[str, str] = {}
        self.page_load = secrets.token_hex(8)
        self.page = ""
        self.times_ms: list[float] = []

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.page)
        return html.unescape(found[1]) if found else ""

    @property
    def phase(self) -> str:
        return self.find(r'data-phase="(\w+)"')

    def load_assets(self) -> None:
        """Fetches the page's files, each on a connection that is then left open, as browsers do."""
        for path in re.findall(r'(?:src|href)="(/static/[^"]+)"', self.page):
            if path in self.cached:
                continue
            self.cached.add(path)
            self.idle.append(link := Link(self.links[0].port))
            began = time.perf_counter()
            assert link.request(path, {"Accept-Encoding": "br"}).content
            self.times_ms.append(1000 * (time.perf_counter() - began))

    def request(self, fields: Mapping[str, object] | None = None, query: str = "") -> int:
        """Loads the page, posts its form, or polls. The page changes only if one comes back."""
        headers = {"Accept-Encoding": "gzip"} | ({"HX-Request": "true"} if query else {})
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        body = None
        if fields is not None:
            body = urlencode(dict(HIDDEN_FIELD.findall(self.page), **fields)).encode()
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers |= {"HX-Request": "true", "X-Page-Load": self.page_load}
            if fields.get("event") == "hide":
                headers["Prefer"] = "return=minimal"
        self.links.append(link := self.links.pop(0))
        began = time.perf_counter()
        try:
            reply = link.request(self.path + query, headers, body)
        except OSError:
            return 0
        self.times_ms.append(1000 * (time.perf_counter() - began))
        self.cookies |= reply.cookies
        content = reply.content
        if reply.status == 302:
            self.path = reply.headers["location"]
            return self.request()
        self.reply = (decompress(content) if content[:2] == b"\x1f\x8b" else content).decode()
        if content and reply.status < 500:
            self.page = self.reply
        return reply.status
