from typing import Any

from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS

from game.classes.pupils import review
from game.serving import backups, upkeep


class Command(migrate.Command):
    help = "Back up the database if its tables are out of date, and then update them."

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        changes_site = options["database"] == DEFAULT_DB_ALIAS and not only_looks
        if changes_site:
            upkeep.ensure_nothing_is_lost()
            upkeep.back_up_before_migrating()
        super().handle(*args, **options)
        if changes_site and not backups.site_tables().is_behind:
            review.finish_upgrade()
