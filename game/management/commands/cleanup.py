from typing import Any

from django.core.management import BaseCommand

from game.privacy import cleanup


class Command(BaseCommand):
    help = (
        "Delete expired sessions, the runs of browsers not seen for 400 days, and the classes and "
        "texts that have not been used for SENTENCEGAME_KEEP_DAYS."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(cleanup.in_words(cleanup.clean_up()))
