"""A release's database, as an operator has it before upgrading."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager

import psycopg
from django.db import connection

from tests.support.postgres import scratch_database
from tests.support.server import manage


@contextmanager
def released_database(release, folder):
    """Gives the settings for commands that are run in `folder`."""
    file = shutil.copy(release.folder / "db.sqlite3", folder)
    if connection.vendor != "postgresql":
        yield {}
        return
    with (
        closing(sqlite3.connect(file)) as recorded,
        scratch_database(os.environ["DATABASE_URL"]) as url,
    ):
        applied = recorded.execute("SELECT app, MAX(name) FROM django_migrations GROUP BY app")
        for app, migration in applied.fetchall():
            assert manage(folder, "migrate", app, migration, DATABASE_URL=url).returncode == 0
        with psycopg.connect(url, options="-c TimeZone=UTC") as postgres:
            _copy_rows(recorded, postgres.cursor())
        yield {"DATABASE_URL": url}


def _copy_rows(recorded, cursor):
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB 'game_*'"
    for table in ["django_session", *(name for (name,) in recorded.execute(tables))]:
        rows = recorded.execute(f"SELECT * FROM {table}")
        columns = ", ".join(f'"{column[0]}"' for column in rows.description)
        with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
        if table != "django_session":
            cursor.execute(
                f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), MAX(id)) FROM {table}"
            )
