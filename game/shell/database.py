"""The database as an operator meets it: what is wrong with it, and whether it has room."""

from django.conf import settings
from django.db import connection
from django.db.migrations.exceptions import MigrationSchemaMissing

# The first that is found in an error's text says what to do.
REMEDIES: dict[tuple[str, ...], str] = {
    ("permission denied", "must be owner"): (
        "Give it to the user in DATABASE_URL: ALTER DATABASE name OWNER TO user."
    ),
    ("no such table", "no such column", "relation ", "column "): (
        "Its tables are missing or out of date. "
        "If this is the database that you mean, run `sentencegame migrate`."
    ),
    ("not a database", "malformed"): (
        "It is damaged. Move it aside with its -wal and -shm files, and run `sentencegame restore`."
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


def name() -> str:
    """Never with the password."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(config["NAME"])
    return f"{config['NAME']} on PostgreSQL at {config['HOST'] or 'this machine'}"


def explain(error: Exception) -> str:
    """One line, for the log or the command line."""
    cause = (
        str(error.__context__ if isinstance(error, MigrationSchemaMissing) else error)
        .strip()
        .partition("\n")[0]
        .rstrip(".")
    )
    found = (remedy for signs, remedy in REMEDIES.items() if any(s in cause.lower() for s in signs))
    remedy = next(found, "Check that it is running, and that DATABASE_URL is right.")
    return f"Cannot use the database {name()}: {cause}. {remedy}"


def is_full() -> bool:
    """Whether it has passed the operator's ceiling, which stops only what can wait."""
    if not (most_mb := getattr(settings, "SENTENCEGAME_MAX_DATABASE_MB", 0)):
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            if connection.vendor == "sqlite"
            else "SELECT pg_database_size(current_database())"
        )
        return bool(cursor.fetchone()[0] >= most_mb * 2**20)
