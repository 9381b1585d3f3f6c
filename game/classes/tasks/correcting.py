"""A teacher's changes to a task's list, and what they do to the plays that have begun."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from game.classes import activities
from game.classes.activities import Sentences
from game.classes.locks import locked
from game.classes.pupils import review
from game.classes.tasks import plays
from game.models import Card, Claim, Play, Task
from game.sentence import corrections, later, list_links
from game.sentence.events import Plan
from game.sentence.marking import verdicts
from game.sentence.routes import Route
from game.sentence.rules import State
from game.shell import traces
from game.shell.refusal import Refused

Change = Callable[[State], State]


def has_list(task: Task) -> bool:
    """The classic sentences and a run cannot be changed."""
    activity = activities.work_of(task)
    return isinstance(activity, Sentences) and activity.plan.route.is_list


def list_of(task: Task) -> Sentences:
    activity = activities.work_of(task)
    if not (isinstance(activity, Sentences) and has_list(task)):
        raise Task.DoesNotExist
    return activity


def stamp_of(route: Route, line: int) -> str:
    """Name a line as it stands, so that a form left open cannot overwrite a later change."""
    parts = route.as_written(line), route.hint(line)
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def change_line(
    task: Task, line: int, stamp: str, text: str, hint: str, answers: tuple[str, ...]
) -> bool:
    """Return whether results on the line have been set aside."""
    with holding(task) as old:
        route = corrections.with_line(old.plan.route, line, text, hint, answers)
        if line in old.lines and not list_links.fault(route, line):
            route = corrections.without_repeats(route, line)
        if line in old.lines and stamp_of(route, line) == stamp_of(old.plan.route, line):
            return False
        _ensure_unchanged(old, line, stamp)
        if cause := list_links.fault(route, line):
            raise Refused(_("That cannot be played.") + f" {cause}")
        if old.plan.wait_s and later.too_short(route):
            raise Refused(_("Line %d needs three words or more for now and later.") % (line + 1))
        is_void = corrections.sets_aside(old.plan, route, line)
        new = save_list(task, corrections.changed(old.plan, route, line))
        change = partial(corrections.after_change, new=route, line=line, now=_now_ms())
        for play in task.plays.exclude(started_at=None):
            rewrite(play, old, new, change, line if is_void else None)
        waiting = Claim.objects.filter(play__task=task, line=line)
        cards = Card.objects.filter(play__task=task, line=line)
        cards.update(sentence=review.sentence_of(route, line))
        settle(now_right(waiting.all(), route), new, is_accepted=True)
        if is_void:
            waiting.delete()
            cards.delete()
            traces.erase()
    return is_void


def add_answer(task: Task, line: int, answer: str) -> None:
    with holding(task) as activity:
        route = activity.plan.route
        if line in activity.lines:
            written = route.sentences[line], route.hint(line)
            answers = *route.further_answers(line), answer
            change_line(task, line, stamp_of(route, line), *written, answers)


def leave_out(task: Task, line: int, stamp: str) -> None:
    with holding(task) as old:
        _ensure_unchanged(old, line, stamp)
        if len(old.lines) == 1:
            raise Refused(_("That is the only sentence. Delete or hide the task instead."))
        new = save_list(task, corrections.without_line(old.plan, line))
        change = partial(corrections.after_leaving_out, line=line, now=_now_ms())
        for play in task.plays.exclude(started_at=None):
            rewrite(play, old, new, change, line)
        for model in (Claim, Card):
            rows = model.objects.filter(play__task=task)
            rows.filter(line=line).delete()
            rows.filter(line__gt=line).update(line=F("line") - 1)
        traces.erase()


def now_right(claims: Iterable[Claim], route: Route) -> list[Claim]:
    return [each for each in claims if verdicts.right_wording(route, each.line, each.text)]


def settle(claims: list[Claim], activity: Sentences, is_accepted: bool) -> None:
    """Tell each pupil's play the decision, and delete what they sent. Call it while `holding`."""
    for claim in claims:
        change = partial(corrections.after_claim, line=claim.line, is_accepted=is_accepted)
        rewrite(claim.play, activity, activity, change)
        if is_accepted:
            claim.play.cards.filter(line=claim.line).delete()
        claim.delete()
    traces.erase()


@contextmanager
def holding(task: Task) -> Iterator[Sentences]:
    """Lock the task, and yield its list. A move in flight waits, and is then judged afresh."""
    with locked(task.classroom):
        task.refresh_from_db(fields=["activity"])
        task.plays.update(revision=F("revision") + 1)
        yield list_of(task)


def save_list(task: Task, plan: Plan) -> Sentences:
    new = Sentences(plan)
    task.activity, task.total = activities.dump(new), new.total
    task.save(update_fields=["activity", "total"])
    return new


def rewrite(
    play: Play, old: Sentences, new: Sentences, change: Change, void_line: int | None = None
) -> None:
    """A pupil who is at `void_line` has a page that no longer fits, so its token is spent."""
    version = new.game.format.version
    live = plays.load(old, play.version, play.state)
    counted = change(plays.counted(play, old))
    fields = plays.totals(new, counted) | {"version": version}
    if live and void_line is not None and corrections.is_at(live, void_line):
        fields |= {"step": play.step + 1, "sender": plays.TEACHER}
    if counted.is_complete:
        practice = new.game.dump(change(live)) if live and play.handed_in else None
        fields |= {"handed_in": [version, new.game.dump(counted)], "state": practice}
        fields["finished_at"] = play.finished_at or play.played_at
    else:
        fields["state"] = new.game.dump(counted)
    Play.objects.filter(pk=play.pk).update(**fields)


def _ensure_unchanged(activity: Sentences, line: int, stamp: str) -> None:
    if line not in activity.lines or stamp != stamp_of(activity.plan.route, line):
        raise Refused(
            _("This sentence has changed since you opened it. Press Cancel to see it as it is now.")
        )


def _now_ms() -> float:
    return timezone.now().timestamp() * 1000
