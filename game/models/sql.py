"""Runs the few queries that are written as SQL, because the ORM is slow to build them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model


class Part:
    """The columns that a query reads of one table: all, or else its id and `only` these."""

    def __init__(self, model: type[Model], *only: str) -> None:
        self.model, self.name = model, model._meta.model_name
        fields = model._meta.concrete_fields
        self.fields = [each for each in fields if not only or each.primary_key or each.name in only]
        self.names = [each.attname for each in self.fields]

    @property
    def columns(self) -> str:
        return ", ".join(f'"{self.name}"."{field.column}"' for field in self.fields)

    def take(self, row: Iterator[Any], database: BaseDatabaseWrapper) -> Any:
        """Return its object, or None for a LEFT JOIN that found nothing."""
        values = list(islice(row, len(self.fields)))
        if values[0] is None:
            return None
        for place, convert, column in _converters(self, database.vendor):
            values[place] = convert(values[place], column, database)
        return self.model.from_db(database.alias, self.names, values)


class Select:
    """`sql` begins at FROM, and calls each table by its model's name."""

    def __init__(self, *parts: Part, sql: str, locks: str = "") -> None:
        self.parts, self.locks = parts, locks
        self.sql = f"SELECT {', '.join(part.columns for part in parts)} {' '.join(sql.split())}"

    def rows(self, **params: Any) -> list[list[Any]]:
        """Each has an object for each part."""
        database, sql = connections[DEFAULT_DB_ALIAS], self.sql
        if self.locks and database.features.has_select_for_update:
            sql += f" FOR UPDATE OF {self.locks}"
        with database.cursor() as cursor:
            cursor.execute(*_with_lists(sql, params))
            found = map(iter, cursor.fetchall())
        return [[part.take(row, database) for part in self.parts] for row in found]

    def first(self, **params: Any) -> list[Any]:
        """If there is no row, each object is None."""
        return next(iter(self.rows(**params)), [None] * len(self.parts))


def update(row: Model, changes: dict[str, Any], where: str = "id = %s", *params: Any) -> bool:
    """Write the changes to the row, if `where` finds it, and then to the object too."""
    database = connections[DEFAULT_DB_ALIAS]
    fields: list[Any] = list(map(row._meta.get_field, changes))
    values = [field.get_db_prep_save(changes[field.name], database) for field in fields]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    with database.cursor() as cursor:
        cursor.execute(
            f'UPDATE "{row._meta.db_table}" SET {columns} WHERE {where}',
            [*values, *(params or [row.pk])],
        )
        if not cursor.rowcount:
            return False
    vars(row).update(changes)
    return True


def _with_lists(sql: str, params: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """Each item of a list or tuple, for IN, becomes a parameter of its own."""
    for name, value in list(params.items()):
        if isinstance(value, list | tuple):
            items = {f"{name}{place}": item for place, item in enumerate(params.pop(name))}
            sql = sql.replace(f"%({name})s", ", ".join(f"%({each})s" for each in items) or "NULL")
            params |= items
    return sql, params


@cache
def _converters(part: Part, _vendor: str) -> Sequence[tuple[int, Any, Any]]:
    """What the ORM would do to the values, such as parsing JSON."""
    database = connections[DEFAULT_DB_ALIAS]
    columns = (field.cached_col for field in part.fields)
    return [
        (place, convert, column)
        for place, column in enumerate(columns)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]
