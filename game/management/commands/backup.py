from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from game.serving import backups
from game.shell import database


class Command(BaseCommand):
    help = "Copy all of the site's data to one private file. It is safe while the site is serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        self.stdout.write(f"Copied {backups.back_up(file)} from {database.name()} to {file}.")
