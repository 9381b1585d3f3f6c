"""The one rule for deleting: a class or a text goes, whole, after a set time unused."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Self, TypeVar

from django.conf import settings
from django.db import OperationalError, models, transaction
from django.db.models.functions import Greatest
from django.utils import timezone

from game.limits import KEEP_DAYS

NOTICE = timedelta(days=31)  # Thirty whole days, after a restore or a shorter setting.
WARNING = timedelta(days=60)
Row = TypeVar("Row", bound=models.Model)


def keep_period() -> timedelta:
    return timedelta(days=getattr(settings, "SENTENCEGAME_KEEP_DAYS", KEEP_DAYS))


def new_dates() -> dict[str, date]:
    today = timezone.localdate()
    return {"used_on": today, "kept_until": today + keep_period()}


def _last_day(used_on: date, kept_until: date) -> date:
    return max(used_on + keep_period(), min(kept_until, timezone.localdate() + NOTICE))


class ExpiringRows(models.QuerySet[Row]):
    def note_use(self) -> None:
        today = timezone.localdate()
        unnoted = self.filter(used_on__lt=today)
        if unnoted.exists():
            # A full disk must not stop a read.
            with suppress(OperationalError), transaction.atomic():
                longest = Greatest("kept_until", today + keep_period())
                unnoted.update(used_on=today, kept_until=longest)

    def give_notice(self) -> None:
        soonest = timezone.localdate() + NOTICE
        self.filter(kept_until__lt=soonest).update(kept_until=soonest)

    def expired(self) -> Self:
        """Write down the day that the period in force gives each row, and return those now due."""
        for used_on, kept_until in list(self.values_list("used_on", "kept_until").distinct()):
            if (day := _last_day(used_on, kept_until)) != kept_until:
                self.filter(used_on=used_on, kept_until=kept_until).update(kept_until=day)
        return self.filter(kept_until__lte=timezone.localdate())


class Expiring(models.Model):
    used_on = models.DateField()
    # The day on which it was last due to go. If the period is shortened, this shows it.
    kept_until = models.DateField()

    class Meta:
        abstract = True

    @property
    def goes_on(self) -> date:
        """The day on which the clean-up deletes it, unless it is used first."""
        return _last_day(self.used_on, self.kept_until)

    @property
    def goes_soon(self) -> bool:
        today = timezone.localdate()
        return self.used_on < today and self.goes_on <= today + WARNING
