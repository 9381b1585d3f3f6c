"""What the operator has switched on, and who they are."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.shell.errors import error_response

View = Callable[..., Any]


def classes_are_on() -> bool:
    return getattr(settings, "SENTENCEGAME_CLASSES", True)


def makes_backups() -> bool:
    return hasattr(settings, "SENTENCEGAME_BACKUPS")


def operator() -> dict[str, str]:
    return {
        "name": getattr(settings, "SENTENCEGAME_OPERATOR", ""),
        "contact": getattr(settings, "SENTENCEGAME_CONTACT", ""),
    }


def requires_classes(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, **parts: Any) -> Any:
        if classes_are_on():
            return view(request, **parts)
        return error_response(
            request, 404, _("No classes here"), _("This site has turned classes off.")
        )

    return checked
