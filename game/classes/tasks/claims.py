"""Answers sent with "Mine is right too". No other typed answer is ever stored."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.core import signing
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from game.classes.locks import locked
from game.classes.pupils.people import Person
from game.classes.tasks import correcting, setting
from game.classes.tasks.plays import PlayPlace
from game.limits import MAX_CLAIMS
from game.models import Claim, Classroom, Task, moves
from game.sentence import corrections, list_links
from game.sentence.marking.forgiving.characters import visible
from game.sentence.round import Claimed
from game.sentence.routes import Route
from game.shell.refusal import Refused
from game.shell.slots import Slot
from game.shell.tokens import Position

SALT = "game.classes.claims"


class Alike(NamedTuple):
    """The pupils who have sent one answer, give or take what the list forgives."""

    pk: int  # Of the first claim.
    number: int
    text: str
    sentence: str
    hint: str
    direction: str
    names: list[str]


def as_sent(answer: str) -> str:
    """Return the answer as it would be stored, or nothing if it could not become a wording."""
    text = visible(list_links.CONTROL.sub(" ", answer))
    return "" if list_links.fault(Route("own", (text,)), 0) else text


def seal(text: str, position: Position) -> str:
    """The feedback's form carries the answer, signed so that no other can be sent in its place."""
    return _signer(position).sign(text)


def unseal(sealed: str, position: Position | None) -> str:
    try:
        return _signer(position).unsign(sealed)
    except signing.BadSignature:
        raise Refused(_("Only the answer that was just marked can be sent.")) from None


def has_room(pupil_pk: int) -> bool:
    return len(moves.CLAIMS_OF_PUPIL.rows(pupil=pupil_pk)) < MAX_CLAIMS


class ClaimingPlace(PlayPlace):
    """Saves a claim together with its move."""

    text = ""  # The view sets it, for a move that sends an answer.

    def save(self, slot: Slot, state: Any, **more: Any) -> None:
        if not self.text or state.done[-1].claim != Claimed.SENT:
            super().save(slot, state)
            return
        with locked(self.classroom):
            if not has_room(self.row.pupil_id):
                message = _("%d of your answers are waiting for your teacher, which is the most.")
                raise Refused(message % MAX_CLAIMS)
            super().save(slot, state)
            self.row.claims.create(line=state.index - 1, text=self.text)


def waiting(task: Task, route: Route, people: Sequence[Person]) -> list[Alike]:
    names = {person.pk: person.name for person in people}
    claims = Claim.objects.filter(play__task=task).order_by("line", "pk")
    groups = defaultdict(list)
    for pk, line, text, pupil in claims.values_list("pk", "line", "text", "play__pupil"):
        if line < len(route.sentences):  # The list may have been cut since it was read.
            groups[line, route.normalize(text)].append((pk, text, names.get(pupil, "")))
    found = []
    for (line, _key), group in groups.items():
        pks, texts, senders = zip(*group, strict=True)
        about = route.shown(line), route.hint(line), route.direction(line)
        found.append(Alike(pks[0], line + 1, texts[0], *about, sorted(senders)))
    return found


def tasks_with_some(classroom: Classroom) -> QuerySet[Task]:
    claimed = Claim.objects.filter(play__task__classroom=classroom).values("play__task")
    return setting.of_class(classroom).filter(pk__in=claimed)


def accept(task: Task, pk: int) -> bool:
    """Return whether the wording could be added. Those who asked are credited either way.

    Raises Claim.DoesNotExist if it has been decided already.
    """
    with correcting.holding(task) as activity:
        route = activity.plan.route
        claim, others = _with_its_line(task, pk)
        line, answers = claim.line, (*route.further_answers(claim.line), claim.text)
        wider = corrections.with_line(route, line, route.sentences[line], route.hint(line), answers)
        fits = not list_links.fault(wider, line)
        if fits:
            activity = correcting.save_list(task, corrections.changed(activity.plan, wider, line))
        credited = {
            *_alike(claim, others, route),
            *correcting.now_right(others, activity.plan.route),
        }
        correcting.settle(list(credited), activity, is_accepted=True)
    return fits


def decline(task: Task, pk: int) -> None:
    with correcting.holding(task) as activity:
        alike = _alike(*_with_its_line(task, pk), activity.plan.route)
        correcting.settle(alike, activity, is_accepted=False)


def _with_its_line(task: Task, pk: int) -> tuple[Claim, list[Claim]]:
    claims = Claim.objects.filter(play__task=task)
    claim = claims.get(pk=pk)
    return claim, list(claims.filter(line=claim.line))


def _alike(claim: Claim, others: list[Claim], route: Route) -> list[Claim]:
    return [each for each in others if route.normalize(each.text) == route.normalize(claim.text)]


def _signer(position: Position | None) -> signing.Signer:
    return signing.Signer(salt=f"{SALT} {position}")
