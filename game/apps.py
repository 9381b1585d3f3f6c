from functools import partial

from django.apps import AppConfig
from django.core import checks
from django.utils import dateformat, formats, translation

from game.shell import words
from game.shell.checks import check_encoding, check_project


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "Memory Games"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        checks.register(check_project)
        checks.register(check_encoding, checks.Tags.database)
        format_number = partial(formats.number_format, force_grouping=True)
        words.translate_with(translation, format_number, dateformat.format)
