"""Large restores and downloads take turns, across a machine's processes, so that play goes on.

One that finds another at work is told to come back, for waiting would hold a thread too.
"""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from django.conf import settings
from django.utils.crypto import salted_hmac
from filelock import FileLock, Timeout

SALT = "game.shell.heavy"  # Two releases on one machine must find the same lock.
LIGHT_ROWS = 5000  # Trials or CSV rows: under a second's work.


class Busy(Exception):
    """The games' middleware answers it."""


def one_at_a_time(rows: int) -> ExitStack:
    """Held until it is closed, which a streamed reply does from another thread."""
    held = ExitStack()
    if rows > LIGHT_ROWS:
        try:
            held.enter_context(FileLock(_lock_file(), blocking=False, thread_local=False))
        except Timeout:
            raise Busy from None
    return held


def _lock_file() -> Path:
    if folder := getattr(settings, "DATA_DIR", None):
        return Path(folder) / "heavy.lock"
    return Path(tempfile.gettempdir()) / f"{salted_hmac(SALT, '').hexdigest()}.lock"
