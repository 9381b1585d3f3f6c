"""A pupil's own pages: their tasks, and each task's game with the usual turns and screens."""

from dataclasses import replace
from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.classes import titles
from game.classes.activities import ByHeart, Experiment, Sentences
from game.classes.pupils import daily, people, support
from game.classes.pupils.daily import PupilsDeck
from game.classes.results import markbook
from game.classes.tasks import claims, class_gaps, due, plays, setting
from game.classes.tasks.claims import ClaimingPlace
from game.classes.tasks.experiments import AlternatingPlace
from game.classes.views import learning, seats
from game.limits import MAX_CLAIMS
from game.models import Play, Pupil, Task
from game.sentence.events import Action, Event
from game.sentence.views import takes_answers
from game.shell import tokens
from game.shell.refusal import Refused
from game.shell.stage import needs_no_page, render_turn
from game.shell.turns import Turn, take_turn


@seats.pupil_only
@require_safe
def my_tasks(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    columns, [row] = markbook.read(pupil.classroom, [people.as_person(pupil)])
    pairs = zip(columns, row.cells, strict=True)
    shown = [(column, cell) for column, cell in pairs if column.is_open]
    to_do = [(column, cell) for column, cell in shown if cell.is_to_do]
    deck = PupilsDeck(pupil)
    context = seats.about(request, pupil) | {
        "to_do": sorted(to_do, key=lambda each: each[0].task.due_on or date.max),
        "finished": [(column, cell) for column, cell in shown[::-1] if not cell.is_to_do],
        "is_review_due": daily.is_due(pupil, deck),
        "to_recite": [
            text.play.task_id for text in deck.to_recite(due.today(pupil.classroom)) if text.play
        ],
        "is_review": not deck.active,
    }
    return render(request, "classes/my_tasks.html", context)


@takes_answers
@seats.pupil_only
def play(request: HttpRequest, pupil: Pupil, number: int) -> HttpResponse:
    row = plays.find_or_open(pupil, number)
    if row.task.kind == ByHeart.kind:
        return learning.practise(request, pupil, row)
    place = _place(pupil, row)
    activity = place.activity

    def read_event() -> Any:
        if request.POST.get("event") == "restart" and not place.handed_in:
            raise Refused(_("In a class your first play counts, so it cannot be restarted."))
        if request.POST.get("event") == Action.CLAIM and isinstance(place, ClaimingPlace):
            position = tokens.read(request, activity.game.name)
            place.text = claims.unseal(request.POST.get("claimed", ""), position)
            return Event(Action.CLAIM, place.text)
        return activity.read_event(request, place.handed_in)

    turn = take_turn(request, activity.game, read_event, place)
    if turn.refusal and not turn.event and place.row.sender == plays.TEACHER:
        turn.refusal = _(
            "Your teacher has just changed or left out the sentence that you were on. "
            "That has cost you nothing."
        )
    if (
        isinstance(activity, Sentences)
        and turn.accepted
        and turn.accepted.plan
        and "study" in request.POST
    ):
        support.remember_choice(pupil, turn.accepted.plan.study_ms, activity.plan.study_ms)
    if needs_no_page(request, turn):
        return HttpResponse(status=204)
    handed_in = place.handed_in
    screen = activity.screen(request, turn := replace(turn, state=turn.state or handed_in))
    context = seats.about(request, pupil) | {
        "task": place.row.task,
        "task_title": titles.for_pupils(place.row.task),
        "here": request.path,
        "game_page": activity.page,
        "game_screen": screen.template,
        "is_private": handed_in and screen.context.get("earlier_summary", turn.state) != handed_in,
    }
    if screen.phase == "complete":
        context |= _what_follows(pupil, place.row.task)
    if isinstance(activity, Sentences) and place.row.finished_at and not context["is_private"]:
        context["day"] = due.day_of(pupil.classroom, place.row.finished_at)
    if screen.phase == "feedback" and not handed_in:
        context |= _claim_offered(pupil, turn, screen.context["typed"])
    if isinstance(place, ClaimingPlace) and place.text and turn.accepted and turn.state:
        context["claim"] = turn.state.done[-1].claim
    screen = screen._replace(template="classes/screen.html", context=screen.context | context)
    return render_turn(request, turn, "classes/play.html", screen)


def _place(pupil: Pupil, play: Play) -> plays.PlayPlace:
    class_gaps.settle(play.task)
    places = {Sentences.kind: ClaimingPlace, Experiment.kind: AlternatingPlace}
    return places.get(play.task.kind, plays.PlayPlace)(play, pupil)


def _what_follows(pupil: Pupil, task: Task) -> dict[str, Any]:
    """If the next step was set along with this one, a private round of it would be wasted work."""
    together = setting.unfinished_by(pupil).filter(origin=task.origin, number__gt=task.number)
    following = together.defer("activity").order_by("number").first() if task.origin else None
    return {"next_task": following, "next_step": None} if following else {}


def _claim_offered(pupil: Pupil, turn: Turn[Any, Any], typed: str | None) -> dict[str, Any]:
    if not (turn.state and turn.state.can_claim and typed and (text := claims.as_sent(typed))):
        return {}
    if not claims.has_room(pupil.pk):
        return {"most_claims": MAX_CLAIMS}
    return {"claimed": claims.seal(text, turn.position)}
