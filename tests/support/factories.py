"""Fixtures that are built once through the site, and then put straight into the database."""

from copy import deepcopy
from functools import wraps

import pytest
from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.utils import timezone

NOT_OURS = ("db", "clock")


def all_rows():
    tables = apps.get_models(include_auto_created=True)
    return {table: list(table.objects.order_by("pk").values()) for table in tables}


@transaction.atomic
def put_back(rows):
    for table in rows:
        table.objects.all().delete()
    for table, values in rows.items():
        table.objects.bulk_create(table(**deepcopy(each)) for each in values)
    with connection.cursor() as cursor:  # Another test may have wound PostgreSQL's counters back.
        for statement in connection.ops.sequence_reset_sql(no_style(), list(rows)):
            cursor.execute(statement)


def factory(build):
    """Make a fixture. A test that starts from the same rows in the same minute gets a copy.

    The fixtures that it is built on get their copies too, for building may have changed them.
    """
    built = {}

    @pytest.fixture
    @wraps(build)
    def fixture(**given):
        start = repr(all_rows()), f"{timezone.now():%F %R}"
        bases = [each for name, each in given.items() if name not in NOT_OURS]
        if start not in built:
            result = build(**given)
            built[start] = all_rows(), timezone.now(), deepcopy((result, bases))
            return result
        rows, moment, (result, saved_bases) = built[start]
        put_back(rows)
        if "clock" in given:
            given["clock"].move_to(moment, tick=False)
        copies = {id(saved): base for saved, base in zip(saved_bases, bases, strict=True)}
        for saved, base in zip(saved_bases, bases, strict=True):
            vars(base).update(deepcopy(vars(saved), copies))
        return deepcopy(result, copies)

    return fixture
