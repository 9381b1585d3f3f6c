from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.classes import codes, deleting, titles
from game.models import Classroom
from game.shell.refusal import Refused


class Command(BaseCommand):
    help = "List the classes, or delete one with its names and results."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--delete", metavar="CODE", help="the code that pupils join with")

    def handle(self, *args: Any, delete: str | None, **options: Any) -> None:
        if delete is None:
            return self.list_classes()
        try:
            code = codes.read(delete)
        except Refused as refusal:
            raise CommandError(refusal) from None
        if not deleting.close(Classroom.objects.filter(code=code)):
            raise CommandError(f"No class has the code {codes.shown(code)}.")
        deleting.finish()
        return self.stdout.write(f"Deleted class {codes.shown(code)}.")

    def list_classes(self) -> None:
        kept = Classroom.objects.filter(is_deleted=False)
        self.stdout.write("Code       People  Made        Last used   Title")
        for each in kept.order_by("pk"):
            title = titles.of_class(each)
            dates = f"{each.made_on}  {each.used_on}"
            self.stdout.write(
                f"{codes.shown(each.code)}  {each.pupils.count():6}  {dates}  {title}"
            )
