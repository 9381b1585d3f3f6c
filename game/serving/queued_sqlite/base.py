"""The SQLite backend of `serve`'s workers, in which each writer wakes as soon as the last is done.

Left alone, a writer that finds SQLite locked sleeps for up to 100 ms at a time, while later ones
overtake it. This queue is only for speed: SQLite's own lock still keeps the data safe.
"""

import fcntl
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db.backends.sqlite3 import base

WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.queue = (settings.DATA_DIR / "writers.lock").open("ab")
        self.execute_wrappers.append(self._in_turn)

    def set_autocommit(self, autocommit: bool, *args: Any, **options: Any) -> None:
        if autocommit:  # A transaction has just been committed or rolled back.
            self._make_way()
        super().set_autocommit(autocommit, *args, **options)

    def close(self) -> None:
        self._make_way()
        super().close()

    def _in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self.in_atomic_block or not sql.startswith(WRITES):
            return execute(sql, *rest)
        fcntl.flock(self.queue, fcntl.LOCK_EX)
        try:
            return execute(sql, *rest)
        finally:
            if not self.connection.in_transaction:
                self._make_way()

    def _make_way(self) -> None:
        fcntl.flock(self.queue, fcntl.LOCK_UN)
