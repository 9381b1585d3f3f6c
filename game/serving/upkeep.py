"""What the site does for itself: a clean-up and a backup each day, and one before a migration."""

import logging
import re
import shutil
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.utils import timezone
from filelock import FileLock

from game.limits import BACKUP_DAYS
from game.privacy import cleanup
from game.serving import backups
from game.shell import database
from game.shell.switches import makes_backups

REASONS = "daily|before-upgrade-from-[0-9]{4}|at-[0-9]{6}"
AUTOMATIC = re.compile(rf"([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})-({REASONS})\.sqlite3")
CLEANED, BACKED_UP = "cleaned-on", "backed-up-on"  # Files in the data folder, each with a date.
SPARE_BYTES = 50 * 2**20
HOUR_S = 3600
logger = logging.getLogger(__name__)


def keep_up() -> None:
    """It begins at once, for a classroom's server may never be up at night."""
    cleaned_on = None
    while True:
        today = timezone.localdate()
        if cleaned_on != today and _succeeds("The clean-up", _clean_up_and_log):
            cleaned_on = today
        if not _file_for("daily").exists():
            _succeeds("The daily backup", back_up)
        time.sleep(HOUR_S)  # Then whatever has failed is tried again.


def clean_up() -> dict[str, int]:
    _delete_old_backups()
    deleted = cleanup.clean_up()
    note(CLEANED)
    return deleted


def back_up(reason: str = "daily") -> Path:
    """There is one for each day and reason, so a server that keeps restarting adds no more."""
    file = _file_for(reason)
    file.parent.mkdir(mode=0o700, exist_ok=True)
    with FileLock(backups.data_folder() / "backups.lock"):
        for draft in file.parent.glob(f"{backups.DRAFTS}*"):  # A server was stopped while writing.
            draft.unlink()
        _delete_old_backups()
        if lack := lack_of_room():
            raise CommandError(lack)
        backups.back_up(file)
    return file


def ensure_nothing_is_lost() -> None:
    """An empty site would look well, and its backups would take the place of the real ones."""
    if (found := list(automatic_backups())) and not backups.site_tables().last_migration:
        raise CommandError(
            f"{database.name()} is empty or missing, but this site has backups. Run `sentencegame "
            f"restore {found[-1]}`, or to start afresh, move {found[-1].parent} away."
        )


def back_up_before_migrating() -> None:
    site = backups.site_tables()
    if site.is_behind and site.last_migration and any(site.count().values()):
        try:
            file = back_up(f"before-upgrade-from-{site.last_migration}")
        except CommandError as error:
            raise CommandError(f"The database has not been upgraded. {error}") from None
        logger.info("The database as it was before this upgrade is in %s.", file)


def lack_of_room() -> str:
    """After a backup there must be room for as much again, which a migration or VACUUM needs."""
    needed, free = 2 * database.size() + SPARE_BYTES, free_bytes()
    if free >= needed:
        return ""
    return (
        f"There is no room for a backup: it needs {database.megabytes(needed)} free in "
        f"{settings.SENTENCEGAME_BACKUPS}, which has {database.megabytes(free)}. Free some space."
    )


def free_bytes() -> int:
    folder = settings.SENTENCEGAME_BACKUPS  # It may be a link to another disk.
    return shutil.disk_usage(folder if folder.exists() else folder.parent).free


def automatic_backups() -> dict[Path, date]:
    """From the oldest. An operator's own files in that folder are not among them."""
    files = sorted(settings.SENTENCEGAME_BACKUPS.glob("*")) if makes_backups() else []
    named = ((file, AUTOMATIC.fullmatch(file.name)) for file in files)
    return {file: date.fromisoformat(found[1]) for file, found in named if found}


def note(name: str) -> None:
    if makes_backups():  # A host project has no data folder.
        (backups.data_folder() / name).write_text(timezone.localdate().isoformat())


def noted(name: str) -> date | None:
    try:
        return date.fromisoformat((backups.data_folder() / name).read_text())
    except (FileNotFoundError, ValueError):  # A full disk leaves the file empty.
        return None


def _file_for(reason: str) -> Path:
    return Path(settings.SENTENCEGAME_BACKUPS, f"{timezone.localdate()}-{reason}.sqlite3")


def _delete_old_backups() -> None:
    found, oldest = automatic_backups(), timezone.localdate() - timedelta(days=BACKUP_DAYS)
    old = [file for file, day in found.items() if day <= oldest]
    if old and len(old) == len(found) and not backups.is_site_sound():
        logger.error("The database is damaged or missing, so %s is kept to restore.", old.pop())
    for file in old:
        file.unlink(missing_ok=True)


def _clean_up_and_log() -> None:
    if any((deleted := clean_up()).values()):
        logger.info("%s", cleanup.in_words(deleted))


def _succeeds(name: str, job: Callable[[], object]) -> bool:
    try:
        job()
    except Error as error:
        logger.error("%s failed. %s", name, database.explain(error))
    except Exception as error:  # Whatever it was, tomorrow's must still be made.
        logger.error("%s failed. %s", name, error)
    else:
        return True
    finally:
        connection.close()
    return False
