"""The `sentencegame` command, which is also `manage.py`."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import Error
from django.db.migrations.exceptions import MigrationSchemaMissing

from game import __version__
from game.shell import database
from sentencegame import data, environment


def main() -> None:
    if "--version" in sys.argv or sys.argv[1:] == ["version"]:  # Django would print its own.
        print(__version__)
        return
    try:
        _run()
    except BrokenPipeError:  # As in `sentencegame classes | head`.
        sys.exit(1)
    except (ImproperlyConfigured, Error, MigrationSchemaMissing, OSError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"sentencegame: {_explain(error)}")


def _run() -> None:
    if "--env-file" in sys.argv:
        place = sys.argv.index("--env-file")
        environment.load("".join(sys.argv[place + 1 : place + 2]))
        del sys.argv[place : place + 2]
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sentencegame.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("SENTENCEGAME_DEBUG", "1")
    elif sys.argv[1:2] == ["serve"]:
        os.environ["SENTENCEGAME_DEBUG"] = "0"
    data.prepare()
    # Django would hide a faulty setting behind "Unknown command".
    import sentencegame.settings  # noqa: F401

    execute_from_command_line()


def _explain(error: Exception) -> str:
    if isinstance(error, OSError):
        where = error.filename or "a file"
        return f"Cannot use {where}: {error.strerror or error}. Check its permissions and its disk."
    return str(error) if isinstance(error, ImproperlyConfigured) else database.explain(error)
