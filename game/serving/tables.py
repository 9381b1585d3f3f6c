"""A database's tables as its own migrations left them, which may be an earlier release's."""

from itertools import islice

from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.core.management.commands.migrate import Command as Migrate
from django.db import connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

APPS = ("sessions", "game")  # A host project's other tables are its own.
# What an operator reads for each model, in order.
NAMES = {
    "session": "sessions",
    "browser": "browsers",
    "finishedrun": "runs",
    "key": "keys",
    "classroom": "classes",
    "teacher": "teachers",
    "pupil": "pupils",
    "seat": "seats",
    "task": "tasks",
    "play": "plays",
    "claim": "claims",
    "formername": "former names",
    "holder": "holders",
    "classroom_keys": "classes on keys",
    "text": "texts",
    "card": "cards",
    "sitting": "sittings",
    "snapshot": "snapshots",
}
BATCH = 500


class Tables:
    def __init__(self, alias: str) -> None:
        self.alias, self.loader = alias, MigrationLoader(connections[alias])
        self.applied = sorted(each for each in self.loader.applied_migrations if each[0] in APPS)

    @property
    def last_migration(self) -> str:
        """The number of the games' latest one, or "" for a database that has none."""
        return max((name[:4] for app, name in self.applied if app == "game"), default="")

    @property
    def is_newer(self) -> bool:
        return not set(self.applied) <= set(self.loader.disk_migrations)

    @property
    def is_behind(self) -> bool:
        own = {each for each in self.loader.disk_migrations if each[0] in APPS}
        return not own <= set(self.applied)

    def models(self) -> dict[str, type[Model]]:
        apps = self.loader.project_state(self.applied).apps
        found = {each._meta.model_name: each for each in apps.get_models(include_auto_created=True)}
        return {words: found[name] for name, words in NAMES.items() if name in found}

    def count(self) -> dict[str, int]:
        return _count(self.models(), self.alias)

    def make_in(self, target: str) -> None:
        """Give an empty database the same tables."""
        MigrationExecutor(connections[target]).migrate(list(dict(self.applied).items()))

    def copy_to(self, target: str) -> dict[str, int]:
        """Replace all of the target's rows. Foreign keys are checked only at the end."""
        into, tables = connections[target], self.models()
        with transaction.atomic(using=target), into.cursor() as cursor:
            for table in reversed(tables.values()):
                cursor.execute(f"DELETE FROM {into.ops.quote_name(table._meta.db_table)}")
            for table in tables.values():
                self._copy_rows(table, target)
            for statement in into.ops.sequence_reset_sql(no_style(), list(tables.values())):
                cursor.execute(statement)
            if (arrived := _count(tables, target)) != (sent := _count(tables, self.alias)):
                raise CommandError(f"Of {listed(sent)}, {listed(arrived)} arrived. It is undone.")
        return arrived

    def _copy_rows(self, table: type[Model], target: str) -> None:
        """This uses plain INSERTs, because the ORM would reset each run's `stored_at` to now."""
        into, fields = connections[target], table._meta.concrete_fields
        quoted = into.ops.quote_name
        columns = ", ".join(quoted(str(field.column)) for field in fields)
        places = ", ".join(["%s"] * len(fields))
        insert = f"INSERT INTO {quoted(table._meta.db_table)} ({columns}) VALUES ({places})"
        rows = (
            [field.get_db_prep_save(value, into) for field, value in zip(fields, row, strict=True)]
            for row in table._default_manager.using(self.alias).values_list().iterator(BATCH)
        )
        with into.cursor() as cursor:
            while batch := list(islice(rows, BATCH)):
                cursor.executemany(insert, batch)


def migrate(alias: str) -> None:
    """With Django's own command, for a restore needs no backup first."""
    call_command(Migrate(), database=alias, interactive=False, verbosity=0, skip_checks=False)


def listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items())


def _count(tables: dict[str, type[Model]], alias: str) -> dict[str, int]:
    return {name: table._default_manager.using(alias).count() for name, table in tables.items()}
