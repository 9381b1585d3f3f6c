"""The `sentencegame` command, which is also `manage.py`."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from sentencegame import data


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sentencegame.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("SENTENCEGAME_DEBUG", "1")
    elif sys.argv[1:2] == ["serve"]:
        os.environ["SENTENCEGAME_DEBUG"] = "0"
    try:
        data.prepare()
        # Django would hide a faulty setting behind "Unknown command".
        import sentencegame.settings  # noqa: F401
    except ImproperlyConfigured as error:
        sys.exit(f"sentencegame: {error}")
    execute_from_command_line()
