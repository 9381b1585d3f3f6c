from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from game.serving import backups


class Command(BaseCommand):
    help = "Put a backup's data in the database, and check the counts. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="set aside what the database holds"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        for line in backups.restore(file, replace):
            self.stdout.write(line)
        self.stdout.write(backups.WARNING)
