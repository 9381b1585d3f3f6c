"""Long jobs on the database go in short transactions, so that they keep no turn waiting."""

import time
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from django.db.models import QuerySet

BATCH = 500  # Rows in one transaction.
WORK_S, REST_S = 0.015, 0.03
T = TypeVar("T")


def with_rests(items: Iterable[T]) -> Iterator[T]:
    """A turn that finds SQLite locked sleeps and tries again, so it needs gaps to get in."""
    rested_at = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - rested_at > WORK_S:
            time.sleep(REST_S)
            rested_at = time.monotonic()


def delete(rows: QuerySet[Any]) -> int:
    """Return how many went, without those of other tables that went with them."""
    pks, deleted = list(rows.values_list("pk", flat=True)), 0
    for start in with_rests(range(0, len(pks), BATCH)):
        _total, by_table = rows.filter(pk__in=pks[start : start + BATCH]).only("pk").delete()
        deleted += by_table.get(rows.model._meta.label, 0)
    return deleted
