from typing import Any

from django.core.management import BaseCommand

from game.privacy import cleanup
from game.serving import upkeep


class Command(BaseCommand):
    help = (
        "Delete expired sessions and automatic backups, the runs of browsers not seen for 400 "
        "days, and the classes and texts that have not been used for SENTENCEGAME_KEEP_DAYS."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(cleanup.in_words(upkeep.clean_up()))
