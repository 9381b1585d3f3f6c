from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from game import __version__
from game.limits import BACKUP_DAYS
from game.serving import backups, presence, upkeep
from game.shell import database
from game.shell.database import megabytes

NEARLY_FULL = 0.9
OVERDUE = timedelta(days=2)
COUNTED = ("classes", "pupils", "tasks", "texts", "runs", "sessions")
RUN_BY_ITSELF = "The server does that daily, so check that it is running, and read its log."


class Command(BaseCommand):
    help = "Say how the site is. It exits with an error if something needs attention."

    def handle(self, *args: Any, **options: Any) -> None:
        self.show("Version", __version__)
        upkeep.ensure_nothing_is_lost()
        site = backups.site_tables()
        if site.is_behind:
            raise CommandError(
                f"{database.name()} is new or out of date. "
                "Start the server, or run `sentencegame migrate`."
            )
        counts, automatic = site.count(), upkeep.automatic_backups()
        days = [*automatic.values(), upkeep.noted(upkeep.BACKED_UP)]
        backed_up, cleaned = max(filter(None, days), default=None), upkeep.noted(upkeep.CLEANED)
        is_running = presence.is_serving(settings.DATA_DIR)
        ceiling = f"of {megabytes(database.ceiling())}" if database.ceiling() else "with no ceiling"

        self.show("Address", settings.SITE_URL or "none is set")
        self.show("Server", "running" if is_running else "stopped")
        self.show("New classes", who_makes_classes())
        self.show("Database", f"{megabytes(database.size())} {ceiling}, in {database.name()}")
        self.show("Free disk", megabytes(upkeep.free_bytes()))
        self.show("Last backup", backed_up or "never")
        self.show("Last clean-up", cleaned or "never")
        self.show("Holds", ", ".join(f"{counts[name]} {name}" for name in COUNTED))
        for place, file in enumerate(automatic):
            self.show("" if place else "Backups", file)

        troubles = [*lack_of_room(), *old_copies()]
        if any(counts.values()):
            troubles += overdue("backup", backed_up) + overdue("clean-up", cleaned)
        if troubles:
            raise CommandError("\n".join(["This needs attention:", *troubles]))
        self.stdout.write("All is well." if is_running else "All is in order, but it is stopped.")

    def show(self, label: str, value: object) -> None:
        self.stdout.write(f"{label:15}{value}")


def who_makes_classes() -> str:
    if not settings.SENTENCEGAME_CLASSES:
        return "turned off"
    if settings.SENTENCEGAME_STAFF_PASSPHRASE:
        return "need the staff passphrase"
    return "can be made by anyone, for SENTENCEGAME_STAFF_PASSPHRASE is not set"


def lack_of_room() -> Iterator[str]:
    if database.ceiling() and database.size() >= NEARLY_FULL * database.ceiling():
        yield (
            "The database is at or near its ceiling, past which new classes, tasks and names are "
            "refused. Raise SENTENCEGAME_MAX_DATABASE_MB, or delete some classes."
        )
    if lack := upkeep.lack_of_room():
        yield lack


def old_copies() -> Iterator[str]:
    """Only the operator deletes what a restore set aside."""
    too_old = timezone.now() - timedelta(days=BACKUP_DAYS)
    for file in settings.DATA_DIR.glob(backups.REPLACED):
        if file.stat().st_mtime < too_old.timestamp():
            yield f"{file} is from before a restore, and keeps what people have deleted. Delete it."


def overdue(job: str, day: date | None) -> list[str]:
    if day and timezone.localdate() - day < OVERDUE:
        return []
    return [f"There has been no {job} {f'since {day}' if day else 'yet'}. {RUN_BY_ITSELF}"]
