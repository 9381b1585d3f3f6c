"""Drives the system's own Firefox, WebKit and Chromium, which Playwright cannot or will not hide.

Debian packages no geckodriver, so Firefox is sent the same commands over its Marionette socket.
"""

import json
import subprocess
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from tests.support.chromium import QUIET
from tests.support.server import connect, free_port

ENTER, ESCAPE = "\ue007", "\ue00c"
ROUTES = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "NewWindow": "window/new",
    "SwitchToWindow": "window",
    "GetWindowHandle": "window",
}


class Driver:
    def __init__(self, call):
        self.call = call

    def open(self, url):
        self.call("Navigate", {"url": url})
        while self.evaluate("document.readyState") != "complete":  # WebKit returns sooner.
            time.sleep(0.05)

    def evaluate(self, expression):
        return self.call("ExecuteScript", {"script": f"return {expression}", "args": []})

    def text(self, selector):
        return self.evaluate(f"document.querySelector('{selector}').textContent")

    def wait_for(self, selector):
        shown = f"document.querySelector('{selector}')?.getClientRects().length"
        for _ in range(600):
            if self.evaluate(f"document.readyState == 'complete' && {shown}"):  # With its keys.
                return
            time.sleep(0.05)
        raise TimeoutError(f"No {selector} in: {self.evaluate('document.body.innerText')}")

    def type(self, keys):
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.call("PerformActions", {"actions": [{"type": "key", "id": "k", "actions": strokes}]})

    def look_away(self, seconds):
        own = self.call("GetWindowHandle", None)
        self.call("SwitchToWindow", {"handle": self.call("NewWindow", {"type": "tab"})["handle"]})
        time.sleep(seconds)
        self.call("SwitchToWindow", {"handle": own})


class WebKitDriver(Driver):
    def look_away(self, seconds):
        # Its driver opens a tab but never brings it forward, so the window is taken off the screen.
        find = ["xdotool", "search", "--onlyvisible", "--class", "MiniBrowser"]
        window = subprocess.check_output(find, text=True).strip()
        steps = f"windowunmap {window} sleep {seconds} windowmap --sync {window} sleep 0.5"
        subprocess.run(["xdotool", *steps.split()], check=True)


@contextmanager
def running(command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def over_http(program, capabilities, driver=Driver):
    port, opener = free_port(), urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def send(path, body, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"http://127.0.0.1:{port}/{path}", data, method=method)
        with opener.open(request, timeout=60) as reply:
            return json.load(reply)["value"]

    with running([program, f"--port={port}"]):
        connect(port).close()
        session = send("session", {"capabilities": {"alwaysMatch": capabilities}})["sessionId"]
        try:
            yield driver(lambda name, body: send(f"session/{session}/{ROUTES[name]}", body))
        finally:
            send(f"session/{session}", None, "DELETE")


def webkit(folder):
    [browser] = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))[-1:]
    options = {"binary": str(browser), "args": ["--automation"]}
    return over_http("WebKitWebDriver", {"webkitgtk:browserOptions": options}, WebKitDriver)


def chromium(folder):
    options = {
        "args": [*QUIET, "--no-sandbox", f"--user-data-dir={folder}"],
        "excludeSwitches": ["disable-backgrounding-occluded-windows"],
    }
    return over_http("chromedriver", {"goog:chromeOptions": options})


@contextmanager
def firefox(folder):
    port = free_port()
    # The dead proxy keeps Firefox's own services off the network; loopback does not use it.
    preferences = {"marionette.port": port, "network.proxy.type": 1}
    for scheme in ("http", "ssl"):
        preferences |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": 9}
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--marionette", "--no-remote", "--profile", folder]
    with running(command), connect(port) as link, link.makefile("rb") as replies:

        def receive():
            length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
            return json.loads(replies.read(int(length)))

        def call(name, body):
            message = json.dumps([0, 1, f"WebDriver:{name}", body or {}]).encode()
            link.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert not error, error
            return result.get("value", result) if isinstance(result, dict) else result

        receive()
        call("NewSession", {})
        yield Driver(call)
