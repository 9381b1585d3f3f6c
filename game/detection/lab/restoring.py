"""Adding a backup's runs to a history, without keeping anyone's move waiting."""

import time
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Sum
from django.utils.translation import gettext as _

from game.detection import backup, history
from game.shell import database
from game.shell.refusal import Refused
from game.shell.words import number

# A restore may fill a history with no more than two of the largest backups.
MAX_RUNS, MAX_TRIALS = 2 * backup.MAX_RUNS, 2 * backup.MAX_TRIALS
BATCH = 50
BREATHER_S = 0.01  # SQLite does not queue writers, so leave them a gap between batches.


def add(owner: str, runs: list[backup.Kept]) -> int:
    """Return how many runs were new. If the server stops half way, a retry adds the rest."""
    known = set(history.runs_of(owner).values_list("uid", flat=True))
    by_id = {UUID(kept.run.uid): kept for kept in runs[::-1]}
    new = [kept for uid, kept in by_id.items() if uid not in known]
    if new:
        _check_room(owner, new)
    for start in range(0, len(new), BATCH):
        rows = [
            history.as_row(owner, *kept, is_restored=True) for kept in new[start : start + BATCH]
        ]
        if start > 0:
            time.sleep(BREATHER_S)
        with transaction.atomic():
            history.store(owner, rows)
    return len(new)


def _check_room(owner: str, new: list[backup.Kept]) -> None:
    if database.is_full():
        raise Refused(_("This site has no room for a restore. Please tell whoever runs it."))
    has = history.runs_of(owner).aggregate(runs=Count("pk"), trials=Sum("trials", default=0))
    trials = has["trials"] + sum(len(kept.run.answers) for kept in new)
    if has["runs"] + len(new) > MAX_RUNS or trials > MAX_TRIALS:
        message = _(
            "That would take your history past %(trials)s trials or %(runs)s runs, which is as far "
            "as a restore can fill it."
        )
        raise Refused(message % {"trials": number(MAX_TRIALS), "runs": number(MAX_RUNS)})
