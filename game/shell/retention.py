"""The one rule for deleting: a class or a text goes, whole, after a set time unused."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.db import OperationalError, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Greatest
from django.utils import timezone

from game.limits import KEEP_DAYS
from game.models import Classroom, Expiring
from game.shell import traces

NOTICE = timedelta(days=31)  # Thirty whole days, after a restore or a shorter setting.
WARNING = timedelta(days=60)
BATCH = 500  # Rows in one transaction. Short ones do not keep turns waiting.
WORK_S, REST_S = 0.015, 0.03
T = TypeVar("T")


def period() -> timedelta:
    return timedelta(days=getattr(settings, "SENTENCEGAME_KEEP_DAYS", KEEP_DAYS))


def goes_on(kept: Expiring) -> date:
    """The day on which the clean-up deletes it, unless it is used first."""
    return last_day(kept.used_on, kept.kept_until)


def last_day(used_on: date, kept_until: date) -> date:
    return max(used_on + period(), min(kept_until, timezone.localdate() + NOTICE))


def goes_soon(kept: Expiring) -> bool:
    today = timezone.localdate()
    return kept.used_on < today and goes_on(kept) <= today + WARNING


def new_dates() -> dict[str, date]:
    today = timezone.localdate()
    return {"used_on": today, "kept_until": today + period()}


def note_use(rows: QuerySet[Any]) -> None:
    dates = new_dates()
    unnoted = rows.filter(used_on__lt=dates["used_on"])
    if unnoted.exists():
        with suppress(OperationalError), transaction.atomic():  # A full disk must not stop a read.
            longest = Greatest("kept_until", dates["kept_until"])
            unnoted.update(used_on=dates["used_on"], kept_until=longest)


def note_class_use(classroom: Classroom) -> None:
    if classroom.used_on < timezone.localdate():
        note_use(Classroom.objects.filter(pk=classroom.pk))
        classroom.refresh_from_db(fields=["used_on", "kept_until"])


def give_notice(rows: QuerySet[Any]) -> None:
    soonest = timezone.localdate() + NOTICE
    rows.filter(kept_until__lt=soonest).update(kept_until=soonest)


def lock_classes(classes: QuerySet[Classroom]) -> bool:
    """Lock the classes' rows until the transaction ends. Return False if there are none.

    An UPDATE locks on both databases, whereas SQLite ignores `select_for_update`.
    """
    return bool(classes.update(revision=F("revision") + 1))


def erase_traces() -> None:
    """Make sure that what this transaction deletes is gone from the database's files too."""
    transaction.on_commit(traces.empty_the_log)


def with_rests(items: Iterable[T]) -> Iterator[T]:
    """A turn that finds SQLite locked sleeps and tries again, so it needs gaps to get in."""
    rested_at = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - rested_at > WORK_S:
            time.sleep(REST_S)
            rested_at = time.monotonic()


def delete_in_batches(rows: QuerySet[Any]) -> int:
    """Return how many went, without those of other tables that went with them."""
    pks, deleted = list(rows.values_list("pk", flat=True)), 0
    for start in with_rests(range(0, len(pks), BATCH)):
        _total, by_table = rows.filter(pk__in=pks[start : start + BATCH]).only("pk").delete()
        deleted += by_table.get(rows.model._meta.label, 0)
    return deleted
