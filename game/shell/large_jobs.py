"""Only one large restore or backup runs at a time on a machine, so that play stays quick.

A second one is told to come back later, because waiting for the lock would tie up a thread too.
"""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from django.conf import settings
from django.utils.crypto import salted_hmac
from filelock import FileLock, Timeout

SALT = "game.shell.heavy"  # Two releases on one machine must find the same lock.
LIGHT_ROWS = 5000  # This many trials take under a second, and need no lock.


class Busy(Exception):
    """Another large job is running. GamePages turns this into a 503."""


def one_at_a_time(rows: int) -> ExitStack:
    """Take the lock if the job is large."""
    held = ExitStack()
    if rows > LIGHT_ROWS:
        try:
            held.enter_context(FileLock(_lock_file(), blocking=False))
        except Timeout:
            raise Busy from None
    return held


def _lock_file() -> Path:
    if folder := getattr(settings, "DATA_DIR", None):
        return Path(folder) / "heavy.lock"
    return Path(tempfile.gettempdir()) / f"{salted_hmac(SALT, '').hexdigest()}.lock"
