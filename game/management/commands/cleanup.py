from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.core.management import BaseCommand
from django.db.models import Max
from django.utils import timezone

from game.models import FinishedRun
from game.shell.limits import COOKIE_DAYS

BATCH = 500  # Short transactions, so that turns are not kept waiting.


class Command(BaseCommand):
    help = "Delete expired sessions, and the runs of players with no new run in 400 days."

    def handle(self, *args: Any, **options: Any) -> None:
        now = timezone.now()
        expired = Session.objects.filter(expire_date__lt=now)
        sessions = 0
        while deleted := expired.filter(pk__in=expired.values("pk")[:BATCH]).delete()[0]:
            sessions += deleted

        # Storing a run, played or restored, is what renews the player's cookie.
        cutoff = now - timedelta(days=COOKIE_DAYS)
        latest = FinishedRun.objects.values("player").annotate(latest=Max("stored_at"))
        gone = list(latest.filter(latest__lt=cutoff).values_list("player", flat=True))
        runs = sum(FinishedRun.objects.filter(player=each).delete()[0] for each in gone)
        self.stdout.write(f"Deleted {sessions} sessions, and {runs} runs of {len(gone)} players.")
