"""The teacher's decision on an answer that pupils have sent."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from game.classes import access
from game.classes.tasks import claims
from game.classes.views import pages
from game.models import Claim, Teacher


@access.teachers_action
@require_POST
def decide(
    request: HttpRequest, teacher: Teacher, number: int, pk: int, accepts: bool
) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    try:
        if accepts:
            done = "accept" if claims.accept(task, pk) else "accept-only"
        else:
            claims.decline(task, pk)
            done = "decline"
    except Claim.DoesNotExist:
        done = "no-claim"
    return pages.go_to("board", teacher.classroom, number, done=done)
