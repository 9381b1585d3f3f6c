from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from game.serving import copies
from game.shell import database


class Command(BaseCommand):
    help = "Copy an SQLite site into the database that DATABASE_URL names, and check the counts."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", type=Path, nargs="?", help="if not the data folder's db.sqlite3"
        )
        parser.add_argument("--replace", action="store_true", help="delete what the database holds")

    def handle(self, *args: Any, file: Path | None, replace: bool, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("DATABASE_URL names no PostgreSQL database, so nothing has moved.")
        file = file or settings.DATA_DIR / "db.sqlite3"
        self.stdout.write(f"Moved {copies.restore(file, replace)} to {database.name()}.")
        self.stdout.write(f"{file} is as it was. Delete it once the site works.")
