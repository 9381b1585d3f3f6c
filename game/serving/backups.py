"""The operator's backups. A backup is an SQLite file, whichever database the site uses."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS as SITE
from django.db import Error, connection, connections, transaction
from django.utils import timezone

from game import models
from game.classes.pupils import review
from game.serving import presence, tables
from game.serving.tables import Tables, listed
from game.shell import database

SQLITE_HEAD = b"SQLite format 3"
DRAFTS = ".sentencegame-*.draft"
REPLACED = "replaced-*.sqlite3"
WARNING = (
    "Whatever was deleted since that backup has come back, and keys, links and carry-on codes that "
    "were replaced since then work again. Tell the teachers, so that they can do those again."
)


def back_up(file: Path) -> str:
    """Save a snapshot and return its counts. `file` is replaced only by a whole, checked copy."""
    site = site_tables()
    if not site.last_migration:
        raise CommandError(
            f"{database.name()} has no tables. If it is new, run `sentencegame migrate`."
        )
    if file.exists() and not any(site.count().values()):
        raise CommandError(f"{database.name()} holds no data, so {file} has been left as it is.")
    _check_target(file)
    with _draft(file.parent) as (draft, copy):
        if connection.vendor == "sqlite":
            _copy_file(Path(connection.settings_dict["NAME"]), draft)
        else:
            site.make_in(copy)
            with transaction.atomic():
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                site.copy_to(copy)
        counts = Tables(copy).count()
        connections[copy].close()
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    return listed(counts)


def restore(file: Path, replaces: bool) -> Iterator[str]:
    """Restore all of `file` or none of it, and yield a line for each step. It is only read."""
    if not file.is_file():
        raise CommandError(f"There is no file {file}.")
    if not _head(file):
        raise CommandError(f"{file} is empty.")
    if presence.is_serving(data_folder()):
        raise CommandError("Stop the site first, or what is played meanwhile will be lost.")
    with tempfile.TemporaryDirectory() as folder, _draft(Path(folder)) as (draft, copy):
        _copy_file(file, draft)
        saved = Tables(copy)
        if saved.is_newer or not saved.last_migration:
            raise CommandError(f"{file} is not from this site, or is from a newer version of it.")
        if not any(saved.count().values()):
            raise CommandError(f"{file} holds no data, so nothing has changed.")
        tables.migrate(copy)
        for table in (models.Classroom, models.Text):  # Or the next clean-up could undo this.
            table.objects.using(copy).give_notice()
        if any((present := site_tables().count()).values()):
            if not replaces:
                raise CommandError(
                    f"{database.name()} already holds {listed(present)}, so nothing has changed. "
                    f"If they are not wanted, use `restore --replace {file}`."
                )
            yield f"What was there is kept in {_keep_replaced()}. Delete it once all is well."
        tables.migrate(SITE)
        yield f"Copied {listed(Tables(copy).copy_to(SITE))} to {database.name()}."
    review.finish_upgrade()


def site_tables() -> Tables:
    if (site := Tables(SITE)).is_newer:
        raise CommandError(
            f"{database.name()} is from a newer version of the site. Install that version again, "
            "or follow “Going back” in the manual."
        )
    return site


def is_site_sound() -> bool:
    """Whether the site's data can all be read. On SQLite this reads the whole file."""
    try:
        if connection.vendor == "sqlite":
            [verdict] = connection.cursor().execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                return False
        return bool(Tables(SITE).last_migration)
    except Error:
        return False


def data_folder() -> Path:
    return Path(getattr(settings, "DATA_DIR", "."))


def _keep_replaced() -> Path:
    kept = data_folder() / REPLACED.replace("*", f"{timezone.now():%Y%m%d-%H%M%S}")
    back_up(kept)
    return kept


def _check_target(file: Path) -> None:
    own = Path(connection.settings_dict["NAME"]), data_folder() / "db.sqlite3"
    if file.resolve() in [each.resolve() for each in own]:
        raise CommandError("That is the site's own database. Name another file.")
    if file.is_dir() or not os.access(file.parent, os.W_OK):
        raise CommandError(f"Name a file in a folder that exists and can be written, not {file}.")
    if file.exists() and _head(file) not in (b"", SQLITE_HEAD):
        raise CommandError(f"{file} is not a backup, so it has been left as it is.")


def _head(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(len(SQLITE_HEAD))


@contextmanager
def _draft(folder: Path) -> Iterator[tuple[Path, str]]:
    """Make an empty private file, and yield it with its alias as a Django database."""
    prefix, suffix = DRAFTS.split("*")
    handle, name = tempfile.mkstemp(suffix, prefix, folder)
    os.close(handle)
    copy = Path(name).name
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": name}
    connections.settings[copy] = connections.configure_settings({SITE: config})[SITE]
    try:
        yield Path(name), copy
    finally:
        connections[copy].close()
        del connections[copy], connections.settings[copy]
        Path(name).unlink(missing_ok=True)


def _copy_file(source: Path, target: Path) -> None:
    try:
        with closing(sqlite3.connect(source)) as old:
            old.execute("SELECT count(*) FROM sqlite_master")  # Or the target would get the blame.
            old.execute("VACUUM INTO ?", [str(target)])  # It leaves out traces of deleted rows.
        with closing(sqlite3.connect(target)) as new:
            [verdict, *_more] = new.execute("PRAGMA quick_check").fetchone()
    except sqlite3.Error as error:
        verdict = error
    if verdict != "ok":
        raise CommandError(f"Cannot copy {source}: {' '.join(str(verdict).split())}.")
