"""Finds a Chromium: an installed one, else Playwright's own."""

import shutil
import subprocess
import sys
from contextlib import AbstractContextManager, suppress
from typing import Any

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class NoBrowser(Exception):
    pass


def driver() -> AbstractContextManager[Playwright]:
    """Playwright's own Node.js needs libraries that a bare machine lacks."""
    tried = subprocess.run([sys.executable, "-m", "playwright", "--version"], capture_output=True)
    if tried.returncode:
        raise NoBrowser(f"Playwright cannot start here: {tried.stderr.decode().strip()}")
    return sync_playwright()


def launch(playwright: Playwright) -> Browser:
    paths = filter(None, map(shutil.which, NAMES))
    choices: list[dict[str, Any]] = [{"executable_path": path} for path in paths]
    for choice in [*choices, {"channel": "chrome"}, {}]:
        with suppress(Error):
            return playwright.chromium.launch(args=QUIET, **choice)
    install = [sys.executable, "-m", "playwright", "install", "chromium"]
    try:
        subprocess.run(install, check=True, capture_output=True, timeout=300)
        return playwright.chromium.launch(args=QUIET)
    except (Error, subprocess.SubprocessError) as error:
        raise NoBrowser(
            "No Chromium or Chrome is installed, and `playwright install chromium` did not give "
            f"one that starts ({type(error).__name__}). Are you offline?"
        ) from error
