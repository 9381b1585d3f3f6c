"""A task's sentences, whose rows are corrected in place. In an address, they count from 1."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from game.classes import access
from game.classes.activities import Sentences
from game.classes.forms.lines import LineForm
from game.classes.tasks import alike, correcting
from game.classes.views import also, pages
from game.models import Task, Teacher
from game.shell.errors import wants_fragment
from game.shell.refusal import Refused


@access.teacher_only
@require_safe
def line_list(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    activity = correcting.list_of(task)
    lines = [_line(activity, index + 1) for index in activity.lines]
    return pages.page(request, teacher, "lines", {"task": task, "lines": lines})


@access.teacher_only
@require_safe
def line_row(request: HttpRequest, teacher: Teacher, number: int, line: int) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    if wants_fragment(request) and (shown := _line(correcting.list_of(task), line)):
        return pages.row(request, teacher, "line_row", {"task": task, "line": shown})
    return _back_to_list(request, task)


@access.teachers_action
@require_http_methods(["GET", "HEAD", "POST"])
def edit_line(request: HttpRequest, teacher: Teacher, number: int, line: int) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    shown = _line(correcting.list_of(task), line)
    if not (shown or request.POST):
        return _back_to_list(request, task)
    form = LineForm(request.POST or None, initial=shown, auto_id=f"line-{line}-%s")
    finder = alike.Finder(teacher.browser_id, task)
    others = finder.with_line(line - 1)
    if form.is_valid():
        try:
            chosen = also.ticked(request, task, others)
            is_void = correcting.change_line(task, line - 1, **form.cleaned_data)
            set_aside = _("Saved. Any results so far on this sentence are set aside.")
            messages.success(request, set_aside if is_void else _("Saved."))
            also.change(request, chosen, partial(correcting.change_line, **form.cleaned_data))
            return pages.go_to("line_row", teacher.classroom, number, line)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"task": task, "number": line, "form": form} | also.offer(request, finder, others)
    context["results"] = alike.results_at(task, line - 1) if shown else 0
    return pages.row_form(request, teacher, "line_form", context)


@access.teachers_action
@require_http_methods(["GET", "HEAD", "POST"])
def leave_out_line(request: HttpRequest, teacher: Teacher, number: int, line: int) -> HttpResponse:
    task, refusal = teacher.classroom.tasks.get(number=number), ""
    finder = alike.Finder(teacher.browser_id, task)
    others = finder.with_line(line - 1)
    if request.method == "POST":
        try:
            chosen, stamp = also.ticked(request, task, others), request.POST.get("stamp", "")
            correcting.leave_out(task, line - 1, stamp)
            messages.success(request, _("The sentence has been left out, with its results."))
            also.change(request, chosen, partial(correcting.leave_out, stamp=stamp))
            return pages.go_to("lines", teacher.classroom, number)
        except Refused as cause:
            refusal = str(cause)
    context = {"task": task, "line": _line(correcting.list_of(task), line), "refusal": refusal}
    if not context["line"]:
        return _back_to_list(request, task)
    context["results"] = alike.results_at(task, line - 1)
    return pages.page(
        request,
        teacher,
        "leave_out_line",
        context | also.offer(request, finder, others),
        409 if refusal else 200,
    )


def _line(activity: Sentences, number: int) -> dict[str, Any]:
    """Return nothing for a line that the list does not have."""
    route, index = activity.plan.route, number - 1
    if index not in activity.lines:
        return {}
    return {
        "number": number,
        "text": route.sentences[index],
        "hint": route.hint(index),
        "answers": "\n".join(route.further_answers(index)),
        "wordings": route.wordings(index) if route.has_other_wordings(index) else (),
        "language": route.language,
        "direction": route.direction(index),
        "stamp": correcting.stamp_of(route, index),
    }


def _back_to_list(request: HttpRequest, task: Task) -> HttpResponse:
    response = pages.go_to("lines", task.classroom, task.number)
    return HttpResponseClientRedirect(response["Location"]) if wants_fragment(request) else response
