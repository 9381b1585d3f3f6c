"""Carries a correction to the other classes that were ticked, and says what became of it."""

from collections.abc import Callable, Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.classes import titles
from game.classes.tasks.alike import Alike, Finder
from game.models import Classroom, Task
from game.shell.refusal import Refused

MOST_NAMED = 10  # The notice travels in a cookie.


def offer(request: HttpRequest, finder: Finder, others: Sequence[Alike]) -> dict[str, Any]:
    """The context of classes/also.html."""
    return {"others": others, "unlike": finder.unlike(others), "also": request.POST.getlist("also")}


def ticked(request: HttpRequest, task: Task, others: Sequence[Alike]) -> list[Alike]:
    """It locks the classes too, all in one order, so that two corrections cannot deadlock."""
    chosen = [each for each in others if each.code in request.POST.getlist("also")]
    for pk in sorted({task.classroom_id, *(each.classroom.pk for each in chosen)}):
        Classroom.objects.filter(pk=pk).lock()
    return chosen


def change(
    request: HttpRequest, chosen: Sequence[Alike], act: Callable[[Task, int], object]
) -> None:
    changed, causes = [], {}
    for each in chosen:
        title = titles.of_class(each.classroom)
        for place in each.places:
            try:
                act(*place)
            except Refused as refusal:
                causes[title] = str(refusal)
        each.classroom.note_use()
        changed += [] if title in causes else [title]
    if changed:
        names = _(", ").join(changed[:MOST_NAMED]) + "…" * (len(changed) > MOST_NAMED)
        messages.success(request, _("Changed too in: %s") % names)
    for title, cause in list(causes.items())[:MOST_NAMED]:
        messages.warning(request, _("Not changed in “%s”.") % title + f" {cause}")
    if set(request.POST.getlist("also")) - {each.code for each in chosen}:
        message = _("A class that was ticked no longer has the same words, so it was left alone.")
        messages.warning(request, message)
