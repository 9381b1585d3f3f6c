"""Whether a server is using the data folder. Each holds a lock, which ends with its process."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

MOVED = "moved-to-postgresql"  # A file that stops servers from using SQLite there.
_held: list[FileLock] = []


def announce(folder: Path) -> None:
    """Hold a lock for as long as this process lives."""
    is_serving(folder)  # Only to delete stale lock files.
    lock = FileLock(folder / f"serving-{os.getpid()}.lock")
    _held.append(lock)
    # A server in another container may have the same process id. Its lock serves as well.
    with suppress(Timeout):
        lock.acquire(blocking=False)


def is_serving(folder: Path) -> bool:
    """Whether any server holds a lock. The lock files of dead servers are deleted."""
    is_held = False
    for file in folder.glob("serving-*.lock"):
        try:
            FileLock(file).acquire(blocking=False).lock.release()
            file.unlink(missing_ok=True)
        except Timeout:
            is_held = True
    return is_held
