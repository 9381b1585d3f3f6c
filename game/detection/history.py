"""A player's finished runs. Each question takes the same few queries, however many there are."""

from collections.abc import Iterable
from datetime import date, datetime
from itertools import pairwise
from uuid import UUID

from django.db.models import Exists, Max, OuterRef, QuerySet

from game.detection import setup, storage
from game.detection.results import results
from game.detection.run import MAX_MS, Run
from game.models import FinishedRun
from game.shell import streaks


def runs_of(player: str) -> QuerySet[FinishedRun]:
    """Newest first."""
    return FinishedRun.objects.filter(player=player).order_by("-finished_at", "-id")


def of_mode(player: str, version: int, mode: setup.Mode) -> QuerySet[FinishedRun]:
    """Return the runs of one mode, in any palette."""
    return runs_of(player).filter(setup__startswith=f"{version}.{mode}.")


def setup_of(row: FinishedRun) -> setup.Setup:
    return setup.parse(f"{row.setup}.{row.seed}")


def as_run(row: FinishedRun) -> Run:
    return Run(str(row.uid), setup_of(row), row.is_replay, storage.read_answers(row.answers))


def as_row(player: str, run: Run, finished_at: datetime, is_restored: bool = False) -> FinishedRun:
    scores, day, uid = results(run), run.setup.day, UUID(run.uid)
    accuracy = len(run.correct) / len(run.answers)
    speed = 0 if scores.median_ms is None else MAX_MS - scores.median_ms
    # As text, this sorts by accuracy and then by speed. The id breaks ties.
    standing = f"{round(accuracy * 10_000):05}{speed:07}{uid.hex}"
    return FinishedRun(
        player_id=player,
        uid=uid,
        setup=run.setup.like,
        seed=run.setup.seed,
        answers=storage.write_answers(run.answers),
        finished_at=finished_at,
        is_replay=run.is_replay,
        is_restored=is_restored,
        day=day.toordinal() if day and not run.is_replay else None,
        is_clean=not run.faults,
        trials=len(run.answers),
        accuracy=accuracy,
        median_ms=scores.median_ms,
        k_max=scores.k_max,
        counts=[[row.size, *row.counts] for row in scores.rows],
        standing="" if run.faults or run.is_replay else standing,
    )


def store(player: str, rows: Iterable[FinishedRun]) -> None:
    """Add the runs that the player lacks. Call it in a transaction."""
    stored = FinishedRun.objects.bulk_create(rows, batch_size=500, ignore_conflicts=True)
    if days := [row.day for row in stored if row.day]:
        # Only the first finished Daily of a date counts, and a restore may bring an earlier one.
        dailies = FinishedRun.objects.filter(player=player, day__range=(min(days), max(days)))
        in_order = dailies.order_by("day", "finished_at", "id").only("day")
        repeats = [later.id for earlier, later in pairwise(in_order) if later.day == earlier.day]
        FinishedRun.objects.filter(id__in=repeats).update(is_repeat=True, standing="")


def bests(player: str) -> QuerySet[FinishedRun]:
    """The best run of each setup: accuracy, then median time."""
    own = FinishedRun.objects.filter(player=player)
    tops = own.values("setup").annotate(top=Max("standing")).exclude(top="").values("top")
    return own.filter(standing__in=tops).defer("answers", "counts")


def is_best(row: FinishedRun) -> bool:
    """Whether the run beats every other of its setup. A first run has beaten nothing."""
    rivals = FinishedRun.objects.filter(player=row.player_id, setup=row.setup).exclude(pk=row.pk)
    top = rivals.aggregate(top=Max("standing"))["top"]
    return bool(top) and row.standing > top


def streak(player: str, today: date) -> int:
    dailies = FinishedRun.objects.filter(player=player, day__isnull=False).order_by("-day")
    # A streak begins on a date that has no Daily on the day before.
    firsts = dailies.filter(~Exists(dailies.filter(day=OuterRef("day") - 1)))
    first = firsts.values_list("day", flat=True).first()
    last = dailies.values_list("day", flat=True).first()
    return streaks.length([(first, last)], today) if first and last else 0


def first_daily(player: str, day: date) -> FinishedRun | None:
    return FinishedRun.objects.filter(player=player, day=day.toordinal(), is_repeat=False).first()


def next_form(player: str, mode: setup.Mode) -> int:
    """The seed of the form after the last one that the player finished in this mode."""
    played = of_mode(player, setup.VERSION, mode).filter(is_replay=False)
    return (played.values_list("seed", flat=True).first() or 0) % len(setup.FORMS) + 1
