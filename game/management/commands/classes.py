from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from game.classes import codes, deleting, regaining, titles
from game.classes.pupils import finding, names
from game.models import Classroom
from game.shell.refusal import Refused

USUAL_ADDRESS = "http://127.0.0.1:8000"


class Command(BaseCommand):
    help = "List the classes, find a pupil, give a class back to its teacher, or delete one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        job = parser.add_mutually_exclusive_group()
        job.add_argument(
            "--title", metavar="WORDS", help="list only those with this in their title"
        )
        job.add_argument("--name", help="list the pupils who have this name, part of it, or ID")
        job.add_argument("--link", metavar="CODE", help="print a link that makes a new owner")
        job.add_argument("--delete", metavar="CODE", help="delete it, with its names and results")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            if options["name"] is not None:
                self.list_pupils(options["name"])
            elif options["link"] is not None:
                self.print_link(with_code(options["link"]))
            elif options["delete"] is not None:
                self.delete(with_code(options["delete"]))
            else:
                self.list_classes(options["title"] or "")
        except Refused as refusal:
            raise CommandError(refusal) from None

    def list_classes(self, wanted: str) -> None:
        kept = Classroom.objects.filter(is_deleted=False).order_by("pk")
        titled = ((each, titles.of_class(each)) for each in kept)
        found = [(each, title) for each, title in titled if names.is_within(wanted, title)]
        if wanted and not found:
            raise CommandError(f"No class has “{wanted}” in its title.")
        self.stdout.write("Code       People  Made        Last used   Title")
        for each, title in found:
            dates = f"{each.made_on}  {each.used_on}"
            self.stdout.write(
                f"{codes.shown(each.code)}  {each.pupils.count():6}  {dates}  {title}"
            )

    def list_pupils(self, wanted: str) -> None:
        if not (pupils := finding.in_any_class(wanted)):
            raise CommandError(
                f"No class has “{wanted}”. Try their whole name, a part, or a nickname."
            )
        self.stdout.write("Code       Class: name (ID)")
        for pupil in pupils:
            classroom, school_id = pupil.classroom, pupil.school_id and f" ({pupil.school_id})"
            code, title = codes.shown(classroom.code), titles.of_class(classroom)
            self.stdout.write(f"{code}  {title}: {pupil.name}{school_id}")

    def print_link(self, classroom: Classroom) -> None:
        site = getattr(settings, "SITE_URL", "")
        self.stdout.write(
            f"Give this link only to the teacher of “{titles.of_class(classroom)}”. It works once, "
            f"within {regaining.DAYS} days, and shuts the class's other teachers out."
        )
        self.stdout.write((site or USUAL_ADDRESS) + regaining.path(classroom))
        if not site:
            self.stdout.write(
                "If the site is reached at another address, begin the link with that."
            )

    def delete(self, classroom: Classroom) -> None:
        deleting.close(Classroom.objects.filter(pk=classroom.pk))
        deleting.finish()
        self.stdout.write(f"Deleted class {codes.shown(classroom.code)}.")


def with_code(typed: str) -> Classroom:
    code = codes.read(typed)
    try:
        return Classroom.objects.get(code=code)
    except Classroom.DoesNotExist:
        raise CommandError(f"No class has the code {codes.shown(code)}.") from None
