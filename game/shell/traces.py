"""Removes what SQLite's files still hold of deleted rows. PostgreSQL is left to its own vacuum."""

from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from game.shell import database

CHECKPOINT_WAIT_MS = 100
# Turns wait while the file is rewritten, so a larger one is rewritten only once a week.
QUICK_BYTES = 10 * 2**20
REWRITE_EVERY = timedelta(days=7)


def erase() -> None:
    """Make sure that what this transaction deletes is gone from the database's files too."""
    transaction.on_commit(empty_the_log)


def empty_the_log() -> None:
    """SQLite zeroes deleted rows, but earlier copies stay in its log until that is emptied."""
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        [[usual_wait]] = cursor.execute("PRAGMA busy_timeout").fetchall()
        # Turns wait while this runs, so it soon gives up on a long reader such as a backup.
        cursor.execute(f"PRAGMA busy_timeout = {CHECKPOINT_WAIT_MS}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual_wait}")


def rewrite_the_file() -> None:
    """Zeroing misses the copies that SQLite leaves behind when it moves a row between pages."""
    folder = getattr(settings, "DATA_DIR", None)  # A host project looks after its own database.
    if connection.vendor != "sqlite" or folder is None:
        return
    stamp, today = Path(folder) / "rewritten-on", timezone.localdate()
    is_due = not stamp.exists() or stamp.read_text() <= (today - REWRITE_EVERY).isoformat()
    if is_due or database.size() <= QUICK_BYTES:
        connection.cursor().execute("VACUUM")
        empty_the_log()
        stamp.write_text(today.isoformat())
