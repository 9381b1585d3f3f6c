from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from game.serving import backups, upkeep
from game.shell import database
from game.shell.switches import makes_backups


class Command(BaseCommand):
    help = "Copy all of the site's data to one private file. It is safe while the site is serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="?", help="if not one more automatic backup")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if file:
            self.stdout.write(f"Copied {backups.back_up(file)} from {database.name()} to {file}.")
            upkeep.note(upkeep.BACKED_UP)
        elif makes_backups():
            file = upkeep.back_up(f"at-{timezone.localtime():%H%M%S}")
            self.stdout.write(f"Copied {database.name()} to {file}.")
        else:
            raise CommandError("Name the file to write.")
