"""What must be done before the first request."""

import hashlib
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.db import connection

MIGRATION_LOCK = 0x53454E54


def migrate() -> None:
    try:
        if connection.vendor == "postgresql":
            # Servers on other machines may be starting too. Closing releases the lock.
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0, skip_checks=False)
    finally:
        connection.close()


def collect_static() -> None:
    """Collect only when a file has changed, for another server may be reading the folder."""
    ignored = apps.get_app_config("staticfiles").ignore_patterns  # type: ignore[attr-defined]
    sources = sorted(
        storage.path(name)
        for finder in finders.get_finders()
        for name, storage in finder.list(ignored)
    )
    digest = hashlib.sha256(b"".join(Path(source).read_bytes() for source in sources)).hexdigest()
    stamp = settings.DATA_DIR / "static" / ".sources"
    if not stamp.exists() or stamp.read_text() != digest:
        call_command("collectstatic", interactive=False, clear=stamp.exists(), verbosity=0)
        stamp.write_text(digest)
