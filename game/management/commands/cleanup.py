from typing import Any

from django.core.management import BaseCommand

from game.shell import retention


class Command(BaseCommand):
    help = (
        "Delete expired sessions, the runs of players with no new run in 400 days, the names and "
        "results of classes not played for 90, the results of tasks set 400 days ago, and "
        "classes and texts not used for 400."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        sessions, runs, players, pupils, classes, tasks, texts = retention.clean_up()
        self.stdout.write(f"Deleted {sessions} sessions, and {runs} runs of {players} players.")
        if pupils or classes:
            self.stdout.write(f"Deleted the results of {pupils} pupils, and {classes} classes.")
        if tasks:
            self.stdout.write(f"Deleted the results of {tasks} old tasks.")
        if texts:
            self.stdout.write(f"Deleted {texts} texts.")
