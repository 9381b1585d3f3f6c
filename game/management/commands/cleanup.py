from typing import Any

from django.core.management import BaseCommand

from game.shell import kept


class Command(BaseCommand):
    help = "Delete expired sessions, and the runs of players with no new run in 400 days."

    def handle(self, *args: Any, **options: Any) -> None:
        sessions, runs, players = kept.clean_up()
        self.stdout.write(f"Deleted {sessions} sessions, and {runs} runs of {players} players.")
