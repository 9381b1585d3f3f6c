from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from game.serving import copies
from game.shell import database


class Command(BaseCommand):
    help = "Copy all of the site's data to one private file. It is safe while the site is serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor == "sqlite" and (note := copies.data_folder() / copies.MOVED).exists():
            raise CommandError(
                "This site has moved to PostgreSQL, but DATABASE_URL does not say so. "
                f"Set it, or if you have gone back to SQLite, delete {note}."
            )
        self.stdout.write(f"Copied {copies.back_up(file)} from {database.name()} to {file}.")
