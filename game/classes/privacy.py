"""What Forget me and the clean-up do to classes."""

from django.db.models import F

from game.classes import deleting
from game.models import Classroom, Play


def forget(browser: str) -> None:
    """Private practice goes. Classes and their results stay."""
    practising = Play.objects.filter(pupil__seats__browser=browser, finished_at__isnull=False)
    practising.update(state=None, step=F("step") + 1, sender="", revision=F("revision") + 1)


def clean_up() -> dict[str, int]:
    expired = Classroom.objects.filter(is_deleted=False).expired()
    return {"classes": deleting.close(expired), "pupils": deleting.finish()}
