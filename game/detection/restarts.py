"""Notices when a run's trials have been begun before, and left unfinished.

Starting them again shows the first trial a second time, so it is flagged as a reload would be.
"""

from dataclasses import replace

from django.http import HttpRequest

from game.detection.run import Run
from game.shell import cookies

KEPT = 5  # How many unfinished sets of trials the options cookie remembers.


def marked(request: HttpRequest, run: Run) -> Run:
    return replace(run, reloaded=True) if run.setup.trials_key in _unfinished(request) else run


def cookie_changes(request: HttpRequest, run: Run) -> dict[str, list[str]]:
    """Given a run that has just begun or finished, return what the cookie should now hold."""
    setup = run.setup
    if not (run.is_seeded or run.is_replay or setup.day or setup.form):
        return {}  # Its trials are fresh, and will not come again.
    others = [key for key in _unfinished(request) if key != setup.trials_key]
    return {"unfinished": others if run.is_complete else [*others, setup.trials_key][-KEPT:]}


def _unfinished(request: HttpRequest) -> list[str]:
    return list(cookies.read_options(request).get("unfinished", []))
