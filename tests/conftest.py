import gc
import os
from datetime import UTC, datetime

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.backends.signals import connection_created
from django.dispatch import receiver
from django.test import override_settings
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.support.player import Player
from tests.support.postgres import scratch_database

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
# Playwright keeps an event loop in the test thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@receiver(connection_created)
def _reverse_unordered_rows(connection, **_):
    """PostgreSQL gives them in any order, so code that counts on one must fail every time."""
    if connection.vendor == "sqlite":
        connection.connection.execute("PRAGMA reverse_unordered_selects = ON")


def pytest_collection_finish():
    """Garbage collection would walk all the test cases again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True, scope="session")
def _own_data_folder(tmp_path_factory):
    """Nothing may touch a checkout's own backups. The static files are left uncollected."""
    folder = tmp_path_factory.getbasetemp()
    static, backups = folder / "static", folder / "backups"
    with override_settings(DATA_DIR=folder, STATIC_ROOT=static, SENTENCEGAME_BACKUPS=backups):
        yield


@pytest.fixture(autouse=True)
def _english():
    """A request leaves its language active in the thread."""
    translation.deactivate()


@pytest.fixture
def player(db):
    return Player()


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(datetime(2027, 3, 10, 12, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture
def saved(db):
    """Reads all that the session table holds, to show that nothing has changed."""
    return lambda: list(Session.objects.order_by("pk").values_list())


@pytest.fixture(scope="module")
def database():
    """Settings for a real server, on the kind of database that the tests use."""
    if connection.vendor != "postgresql":
        yield {}
        return
    with scratch_database(os.environ["DATABASE_URL"]) as url:
        yield {"DATABASE_URL": url}


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if skipped:
        terminalreporter.section(f"{len(skipped)} TESTS DID NOT RUN", sep="!", red=True, bold=True)
        for reason in sorted({report.longrepr[2] for report in skipped}):
            terminalreporter.line(reason, red=True)
