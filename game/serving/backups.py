"""The operator's backups. A backup is an SQLite file, whichever database the site uses."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS as SITE
from django.db import connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from game import models
from game.serving import presence
from game.shell import database

# Each table comes after those that its foreign keys point to.
TABLES: dict[str, type[Model]] = {
    "sessions": Session,
    "browsers": models.Browser,
    "runs": models.FinishedRun,
    "keys": models.Key,
    "classes": models.Classroom,
    "teachers": models.Teacher,
    "pupils": models.Pupil,
    "seats": models.Seat,
    "tasks": models.Task,
    "plays": models.Play,
    "claims": models.Claim,
    "former names": models.FormerName,
    "holders": models.Holder,
    "classes on keys": models.Classroom.keys.through,
    "texts": models.Text,
    "cards": models.Card,
    "sittings": models.Sitting,
    "snapshots": models.Snapshot,
}
BATCH = 500
SQLITE_HEAD = b"SQLite format 3"


def back_up(file: Path) -> str:
    """Save a snapshot and return its counts. `file` is replaced only by a whole, checked copy."""
    if not any(_count(SITE).values()) and file.exists():
        raise CommandError(f"{database.name()} holds no data, so {file} has been left as it is.")
    _check_target(file)
    with _draft(file.parent) as (draft, copy):
        if connection.vendor == "sqlite":
            _copy_file(Path(connection.settings_dict["NAME"]), draft)
        else:
            _migrate(copy)
            with transaction.atomic():
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                _copy_rows(SITE, copy)
        counts = _count(copy)
        connections[copy].close()
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    return _listed(counts)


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
        loader = MigrationLoader(connections[copy])
        applied = {each for each in loader.applied_migrations if each[0] == "game"}
        if not applied or not applied <= set(loader.disk_migrations):
            raise CommandError(f"{file} is not from this site, or is from a newer version of it.")
        _migrate(copy)
        if not any(_count(copy).values()):
            raise CommandError(f"{file} holds no data, so nothing has changed.")
        for table in (models.Classroom, models.Text):  # Or the next clean-up could undo this.
            table.objects.using(copy).give_notice()
        _migrate(SITE)
        if any((present := _count(SITE)).values()):
            if not replaces:
                raise CommandError(
                    f"{database.name()} already holds {_listed(present)}, so nothing has changed. "
                    f"If they are not wanted, use `restore --replace {file}`."
                )
            yield f"What was there is kept in {_keep_replaced()}. Delete it once all is well."
        yield f"Copied {_listed(_copy_rows(copy, SITE))} to {database.name()}."


def data_folder() -> Path:
    return Path(getattr(settings, "DATA_DIR", "."))


def _keep_replaced() -> Path:
    kept = data_folder() / f"replaced-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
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
    handle, name = tempfile.mkstemp(dir=folder, prefix=".sentencegame-", suffix=".draft")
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
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode=DELETE")  # So it needs no -wal file beside it.
            [verdict, *_more] = new.execute("PRAGMA quick_check").fetchone()
    except sqlite3.Error as error:
        verdict = error
    if verdict != "ok":
        raise CommandError(f"Cannot copy {source}: {' '.join(str(verdict).split())}.")


def _copy_rows(source: str, target: str) -> dict[str, int]:
    """This uses plain INSERTs, because the ORM would reset each run's `stored_at` to now."""
    into, tables = connections[target], list(TABLES.values())
    quoted = into.ops.quote_name
    with transaction.atomic(using=target), into.cursor() as cursor:
        for table in reversed(tables):
            cursor.execute(f"DELETE FROM {quoted(table._meta.db_table)}")
        for table in tables:
            fields = table._meta.concrete_fields
            columns = ", ".join(quoted(str(field.column)) for field in fields)
            places = ", ".join(["%s"] * len(fields))
            insert = f"INSERT INTO {quoted(table._meta.db_table)} ({columns}) VALUES ({places})"
            read = table._default_manager.using(source).values_list().iterator(BATCH)
            rows = (
                [
                    field.get_db_prep_save(value, into)
                    for field, value in zip(fields, row, strict=True)
                ]
                for row in read
            )
            while batch := list(islice(rows, BATCH)):
                cursor.executemany(insert, batch)
        for statement in into.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)
        if (arrived := _count(target)) != (sent := _count(source)):
            raise CommandError(f"Of {_listed(sent)}, {_listed(arrived)} arrived. It is undone.")
    return arrived


def _migrate(alias: str) -> None:
    call_command("migrate", database=alias, interactive=False, verbosity=0, skip_checks=False)


def _count(alias: str) -> dict[str, int]:
    return {name: table._default_manager.using(alias).count() for name, table in TABLES.items()}


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items())
