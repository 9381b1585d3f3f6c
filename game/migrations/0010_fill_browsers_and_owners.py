"""The data for 0009. PostgreSQL cannot alter a table and its rows in one transaction."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Max
from django.utils import timezone

PERIOD, NOTICE = timedelta(days=400), timedelta(days=31)
Rows = Callable[[str], Any]  # A model's rows, by its name.


def hashed(value: str, name: str) -> str:
    return hashlib.sha256(f"{name}={value}".encode()).hexdigest()[:32]


def successor(rows: Rows, cookie: str, old_id: str, seen_on: date) -> str:
    """Make the browser that this cookie will be exchanged for, and return its id."""
    old, salt = f"1.{old_id}", secrets.token_hex(16)
    pk = hashed(f"1.{hashed(old, salt)}", "browser")
    rows("Browser").create(pk=pk, seen_on=seen_on, replaces=hashed(old, cookie), salt=salt)
    return pk


def make_browsers(rows: Rows) -> None:
    tables = [rows(name) for name in ("Teacher", "Holder", "Seat")]
    for old in {each for table in tables for each in table.values_list("browser", flat=True)}:
        new = successor(rows, "classes", old, timezone.localdate())
        for table in tables:
            table.filter(browser=old).update(browser=new)
    runs = rows("FinishedRun")
    for old, latest in list(runs.values_list("player").annotate(Max("stored_at"))):
        runs.filter(player=old).update(player=successor(rows, "player", old, latest.date()))


def name_owners(rows: Rows) -> None:
    """The maker's key, or else the first that was attached. With no key, all teachers own it."""
    for classroom in rows("Classroom"):
        attached = rows("Classroom_keys").filter(classroom=classroom).order_by("pk")
        makers = classroom.teachers.filter(is_maker=True).values("browser")
        if owner := attached.filter(key__holders__browser__in=makers).first() or attached.first():
            rows("Classroom").filter(pk=classroom.pk).update(owner=owner.key_id)
        else:
            classroom.teachers.update(is_owner=True)


def set_dates(rows: Rows) -> None:
    for classroom in rows("Classroom"):
        moved_at = rows("Play").filter(task__classroom=classroom).aggregate(at=Max("played_at"))
        days = [classroom.used_on, classroom.played_on, moved_at["at"] and moved_at["at"].date()]
        rows("Classroom").filter(pk=classroom.pk).update(used_on=max(filter(None, days)))
    soonest = timezone.localdate() + NOTICE
    for table in (rows("Classroom"), rows("Text")):
        for day in set(table.values_list("used_on", flat=True)):
            table.filter(used_on=day).update(kept_until=max(day + PERIOD, soonest))


def fill(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    def rows(name: str) -> Any:
        return apps.get_model("game", name).objects.using(editor.connection.alias)

    make_browsers(rows)
    name_owners(rows)
    set_dates(rows)
    rows("Key").update(is_shown=True)  # Each was on a page that anyone could have opened.
    rows("Play").update(has_cards=False)  # A sentence now has a card in each task that has it.


class Migration(migrations.Migration):
    dependencies = [("game", "0009_browsers_and_owners")]

    operations = [migrations.RunPython(fill)]
