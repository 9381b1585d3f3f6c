"""Plain explanations of database errors for the operator, and the check on the database's size."""

import logging

from django.conf import settings
from django.db import connection
from django.db.migrations.exceptions import MigrationSchemaMissing
from django.utils.translation import gettext as _

from game.shell.refusal import Refused

# Phrases in an error's text, each with its remedy. The first match is used.
REMEDIES: dict[tuple[str, ...], str] = {
    ("permission denied", "must be owner"): (
        "Give it to the user in DATABASE_URL: ALTER DATABASE name OWNER TO user."
    ),
    ("no such table", "no such column", "relation ", "column "): (
        "Its tables are missing or out of date. "
        "If this is the database that you mean, run `sentencegame migrate`."
    ),
    ("not a database", "malformed"): (
        "It is damaged. Move it aside with its -wal and -shm files, and run `sentencegame restore` "
        "with the latest backup's path. Automatic ones are in `backups`, in the data folder."
    ),
    ("disk is full", "no space left", "disk i/o"): (
        "Free some space on its disk, or check the disk."
    ),
    ("readonly", "unable to open"): "Let this user write to it, and to its folder.",
    ("read-only",): "It must be a primary server that takes writes.",
    ("invalid connection option", "invalid sslmode"): "Correct that option in DATABASE_URL.",
    ("authentication failed", 'role "', "no password"): (
        "Check the user and password in DATABASE_URL."
    ),
    ("does not exist",): "Make it with `createdb --owner USER NAME`, or correct DATABASE_URL.",
    ("locked",): "Another program is holding it.",
}
SQLITE_BYTES = (
    "SELECT (page_count - freelist_count) * page_size"
    " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
POSTGRESQL_BYTES = "SELECT pg_database_size(current_database())"
logger = logging.getLogger(__name__)


def name() -> str:
    """Describe the database, without its password."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(config["NAME"])
    return f"{config['NAME']} on PostgreSQL at {config['HOST'] or 'this machine'}"


def explain(error: Exception) -> str:
    """Return one line for the log or the command line: the cause, and what to do."""
    # Django wraps the real cause in this error when it cannot create its table of migrations.
    original = error.__context__ if isinstance(error, MigrationSchemaMissing) else error
    cause = str(original).strip().partition("\n")[0].rstrip(".")
    return f"Cannot use the database {name()}: {cause}. {_remedy(cause)}"


def _remedy(cause: str) -> str:
    for phrases, remedy in REMEDIES.items():
        if any(phrase in cause.lower() for phrase in phrases):
            return remedy
    return "Check that it is running, and that DATABASE_URL is right."


def ceiling() -> int:
    """In bytes, or 0 for none."""
    return int(getattr(settings, "SENTENCEGAME_MAX_DATABASE_MB", 0) * 2**20)


def is_full() -> bool:
    """Whether it has reached the operator's ceiling. That stops whatever could add much to it."""
    if not ceiling() or size() < ceiling():
        return False
    logger.error(
        "Something new was refused, for the database has reached its ceiling of %s. "
        "Raise SENTENCEGAME_MAX_DATABASE_MB, or delete some classes.",
        megabytes(ceiling()),
    )
    return True


def ensure_room() -> None:
    if is_full():
        raise Refused(_("This site has no room for anything new. Please tell whoever runs it."))


def size() -> int:
    """The bytes in use."""
    with connection.cursor() as cursor:
        cursor.execute(SQLITE_BYTES if connection.vendor == "sqlite" else POSTGRESQL_BYTES)
        return int(cursor.fetchone()[0])


def megabytes(count: int) -> str:
    return f"{count / 2**20:,.1f}".removesuffix(".0") + " MB"
