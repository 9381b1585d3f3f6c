"""Where a run can be started."""

from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse

from game.detection import sharing
from game.detection.run import Run
from game.detection.setup import GAME_MODES, Mode, Setup


def lab(request: HttpRequest) -> str:
    return request.build_absolute_uri(reverse("detection:lab"))


def replay(setup: Setup) -> str:
    return f"{reverse('detection:replay')}?run={sharing.write(setup)}"


def start_page(run: Run) -> str:
    """Return the address that offers this run again, or "" for the game's own four modes.

    It gives the same trials if someone chose them, and otherwise fresh ones or the next form.
    """
    setup = run.setup
    if run.is_replay:
        return replay(setup)
    if setup.mode in GAME_MODES:
        return ""
    fields: dict[str, object] = {"palette": setup.palette}
    if setup.mode is Mode.CUSTOM:
        fields |= {
            "probe": "whole" if setup.whole_array else "single",
            "sizes": ",".join(map(str, setup.sizes)),
            "per_size": setup.per_size,
            "study_ms": setup.study_ms,
            "delay_ms": setup.delay_ms,
            "feedback": "each" if setup.feedback else "end",
        }
    if run.is_seeded:
        fields |= {"letter": setup.form} if setup.form else {"seed": setup.seed}
    return f"{reverse('detection:lab_run')}?{urlencode(fields | {'mode': setup.mode})}"


def is_start_page(address: str) -> bool:
    path = address.partition("?")[0]
    return path in (reverse("detection:replay"), reverse("detection:lab_run"))
