"""The clean-up: deleting whatever has had its time."""

from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.classes import deleting
from game.limits import COOKIE_DAYS
from game.models import Browser, Classroom, FinishedRun, Key, Sitting, Text
from game.shell import retention, traces


def clean_up() -> dict[str, int]:
    """Return how many of each kind of thing it deleted."""
    today = timezone.localdate()
    sessions = Session.objects.filter(expire_date__lt=timezone.now())
    # A visit renews a browser's cookie, so these have lost theirs.
    browsers = Browser.objects.filter(seen_on__lt=today - timedelta(days=COOKIE_DAYS))
    deleted = {
        "sessions": retention.delete_in_batches(sessions),
        "runs": retention.delete_in_batches(FinishedRun.objects.filter(player__in=browsers)),
        "browsers": retention.delete_in_batches(browsers),
        "classes": deleting.close(_expired(Classroom.objects.filter(is_deleted=False))),
        "pupils": deleting.finish(),
        "texts": _delete_texts(_expired(Text.objects.all())),
    }
    empty_keys = Key.objects.filter(classrooms=None, texts=None)
    empty_keys.filter(used_on__lte=today - retention.period()).delete()
    transaction.on_commit(traces.rewrite_the_file)
    return deleted


def in_words(deleted: dict[str, int]) -> str:
    return f"Deleted {', '.join(f'{count} {name}' for name, count in deleted.items())}."


def _expired(rows: QuerySet[Any]) -> QuerySet[Any]:
    """Write down the day that the period in force gives each row, and return those that are due."""
    for used_on, kept_until in list(rows.values_list("used_on", "kept_until").distinct()):
        if (day := retention.last_day(used_on, kept_until)) != kept_until:
            rows.filter(used_on=used_on, kept_until=kept_until).update(kept_until=day)
    return rows.filter(kept_until__lte=timezone.localdate())


def _delete_texts(texts: QuerySet[Text]) -> int:
    deleted = 0
    for key in retention.with_rests(set(texts.values_list("key", flat=True))):
        with transaction.atomic():
            deleted += texts.filter(key=key).only("pk").delete()[1].get(Text._meta.label, 0)
            Sitting.objects.filter(key=key, key__texts=None).delete()
    return deleted
