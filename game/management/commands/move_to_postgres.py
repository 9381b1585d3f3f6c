from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from game.serving import backups, presence
from game.shell import database


class Command(BaseCommand):
    help = "Copy an SQLite site into the database that DATABASE_URL names, and check the counts."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", type=Path, nargs="?", help="if not the data folder's db.sqlite3"
        )

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("DATABASE_URL names no PostgreSQL database, so nothing has moved.")
        file = file or backups.data_folder() / "db.sqlite3"
        note = backups.data_folder() / presence.MOVED
        if note.exists():
            raise CommandError(f"This site has moved already. To move it again, delete {note}.")
        for line in backups.restore(file, replaces=False):
            self.stdout.write(line)
        note.write_text(f"{database.name()}\n", encoding="utf-8")
        self.stdout.write(f"{file} is as it was. Delete it once the site works.")
