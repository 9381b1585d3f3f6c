"""The teacher's decision on an answer that pupils have sent."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from game.classes import access
from game.classes.tasks import alike, claims, correcting
from game.classes.views import also, pages
from game.models import Claim, Task, Teacher


@access.teachers_action
@require_POST
def decide(
    request: HttpRequest, teacher: Teacher, number: int, pk: int, accepts: bool
) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    try:
        if not accepts:
            claims.decline(task, pk)
            message = _("Declined. The answer has been deleted.")
            messages.success(request, message, extra_tags="claims")
        else:
            _accept(request, teacher, task, Claim.objects.get(play__task=task, pk=pk))
    except Claim.DoesNotExist:
        messages.warning(request, _("That answer is no longer waiting, so nothing has changed."))
    return pages.go_to("board", teacher.classroom, number)


def _accept(request: HttpRequest, teacher: Teacher, task: Task, claim: Claim) -> None:
    chosen = also.ticked(
        request, task, alike.Finder(teacher.browser_id, task).with_line(claim.line)
    )
    if claims.accept(task, claim.pk):
        message = _("Accepted. That wording is right from now on.")
        messages.success(request, message, extra_tags="claims")
        also.change(request, chosen, partial(correcting.add_answer, answer=claim.text))
    else:
        message = _(
            "Those who asked have been credited, but the sentence has no room for another wording."
        )
        messages.warning(request, message)
