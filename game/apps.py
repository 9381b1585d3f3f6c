from functools import partial

from django.apps import AppConfig
from django.core import checks
from django.utils import formats, translation

from game.shell import words
from game.shell.checks import check_project


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "Memory Games"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        checks.register(check_project)
        words.translate_with(translation, partial(formats.number_format, force_grouping=True))
