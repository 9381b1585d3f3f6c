"""Copies of the site's data. A copy is an SQLite file, whichever database the site uses."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS as SITE
from django.db import connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from game.models import Classroom, FinishedRun, Pupil, Seat, Teacher
from game.shell import database

# In an order in which each row's parents come before it.
TABLES: dict[str, type[Model]] = {
    "sessions": Session,
    "runs": FinishedRun,
    "classes": Classroom,
    "teachers": Teacher,
    "pupils": Pupil,
    "seats": Seat,
}
COPY, BATCH = "copy", 500


def back_up(file: Path) -> str:
    """One moment's data. `file` is replaced only by a whole copy that has been checked."""
    if file.resolve() == Path(connection.settings_dict["NAME"]).resolve():
        raise CommandError("That is the database itself. Name another file.")
    if not any(_count(SITE).values()) and file.exists():
        raise CommandError(f"{database.name()} holds no data, so {file} has been left as it is.")
    with _draft(file.parent) as draft:
        if connection.vendor == "sqlite":
            _copy_file(Path(connection.settings_dict["NAME"]), draft)
        else:
            _migrate(COPY)
            with transaction.atomic():
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                _copy_rows(SITE, COPY)
        counts = _count(COPY)
        connections[COPY].close()
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    return _listed(counts)


def restore(file: Path, replaces: bool) -> str:
    """All of it or none. `file` may be from any earlier release, and is not changed."""
    if not file.is_file():
        raise CommandError(f"There is no file {file}.")
    with tempfile.TemporaryDirectory() as folder, _draft(Path(folder)) as draft:
        _copy_file(file, draft)
        loader = MigrationLoader(connections[COPY])
        applied = {each for each in loader.applied_migrations if each[0] == "game"}
        if not applied or not applied <= set(loader.disk_migrations):
            raise CommandError(f"{file} is not from this site, or is from a newer version of it.")
        _migrate(COPY)
        if not any(_count(COPY).values()):
            raise CommandError(f"{file} holds no data, so nothing has changed.")
        _migrate(SITE)
        if any((present := _count(SITE)).values()) and not replaces:
            raise CommandError(
                f"{database.name()} already holds {_listed(present)}. "
                "Nothing has changed; --replace deletes them."
            )
        return _listed(_copy_rows(COPY, SITE))


@contextmanager
def _draft(folder: Path) -> Iterator[Path]:
    """An empty file that only its owner can read, as the database COPY."""
    handle, name = tempfile.mkstemp(dir=folder, prefix=".sentencegame-", suffix=".draft")
    os.close(handle)
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": name}
    connections.settings[COPY] = connections.configure_settings({SITE: config})[SITE]
    try:
        yield Path(name)
    finally:
        connections[COPY].close()
        del connections[COPY], connections.settings[COPY]
        Path(name).unlink(missing_ok=True)


def _copy_file(source: Path, target: Path) -> None:
    try:
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode=DELETE")  # One file, which needs no others beside it.
            [verdict, *_more] = new.execute("PRAGMA quick_check").fetchone()
    except sqlite3.Error as error:
        verdict = error
    if verdict != "ok":
        raise CommandError(f"Cannot copy {source}: {' '.join(str(verdict).split())}.")


def _copy_rows(source: str, target: str) -> dict[str, int]:
    """Plain inserts, for the ORM's would stamp each run with the present time."""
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
    call_command("migrate", database=alias, interactive=False, verbosity=0)


def _count(alias: str) -> dict[str, int]:
    return {name: table._default_manager.using(alias).count() for name, table in TABLES.items()}


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items())
