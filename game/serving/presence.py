"""Whether a server is using the data folder. Each holds a lock, which ends with its process."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

MOVED = "moved-to-postgresql"  # A note that no server is to use the folder's SQLite file.
_held: list[FileLock] = []


def announce(folder: Path) -> None:
    is_serving(folder)
    _held.append(lock := FileLock(folder / f"serving-{os.getpid()}.lock"))
    with suppress(Timeout):  # Another container's server has this process id, and will do.
        lock.acquire(blocking=False)


def is_serving(folder: Path) -> bool:
    """Also clears away what dead servers have left."""
    is_held = False
    for file in folder.glob("serving-*.lock"):
        try:
            FileLock(file).acquire(blocking=False).lock.release()
            file.unlink(missing_ok=True)
        except Timeout:
            is_held = True
    return is_held
