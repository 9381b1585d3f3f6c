"""What "Try an example" puts in the box. Each language has its own."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


def translation_practice() -> dict[str, Any]:
    # Translators: keep the Spanish, and translate what follows each ::. For Spanish, use French.
    sentences = _(
        "(Yo) vivo cerca del mar. :: I live near the sea.\n"
        "Mi hermana toca el piano. :: My sister plays the piano.\n"
        "Hoy estoy muy cansado/a. :: Today I am very tired.\n"
        "¿Dónde está la estación? :: Where is the station?"
    )
    language = pgettext("the code of the example's language", "es")
    return {
        "sentences": sentences,
        "title": _("Four sentences"),
        "language": language,
        "cue": "memory",
    }


def poem() -> dict[str, Any]:
    sentences = _(
        "The kettle hums, the window pales,\n"
        "A blackbird tries a note or two.\n"
        "The harbour shakes its folded sails,\n"
        "And morning has its work to do."
    )
    language = pgettext("the code of this language", "en")
    return {"sentences": sentences, "title": _("Morning"), "language": language}
