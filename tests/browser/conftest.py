import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.window import Window
from tests.support import chromium
from tests.support.server import serve

expect.set_options(timeout=15_000)


def unavailable(reason):
    """Skips, unless this machine is meant to have every browser."""
    (pytest.fail if os.environ.get("REQUIRE_BROWSERS") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            playwright = stack.enter_context(chromium.driver())
            launched = chromium.launch(playwright)
        except chromium.NoBrowser as error:
            unavailable(str(error))
        yield launched
        launched.close()


@pytest.fixture
def open_window(browser, server):
    """Opens a page as a new player. Its clock stands still until the test moves it."""
    contexts, faults = [], []

    def open_window(path="/", still_clock=True, **options):
        context = browser.new_context(base_url=server.url, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        context.on("request", lambda sent: "//127.0.0.1" in sent.url or faults.append(sent.url))
        # Interception takes a moment to reach a page, so it is on before any test needs it.
        context.route("**/never-requested", lambda route: route.abort())
        if still_clock:
            context.clock.install(time=0)
            context.clock.pause_at(1000)
        return Window(context, path, options.get("java_script_enabled", True))

    yield open_window
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def window(open_window):
    return open_window()
