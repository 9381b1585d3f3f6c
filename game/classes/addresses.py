from django.urls import reverse

from game.classes import codes
from game.models import Classroom


def address_of(page: str, classroom: Classroom, *parts: object) -> str:
    """The path of one of a class's pages."""
    return reverse(f"classes:{page}", args=[codes.shown(classroom.code), *parts])
