"""The quick way to one lesson, a new class with one task; and the teacher's link."""

import secrets
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.classes import access, activities, opening, tasks, titles
from game.classes.activities import Activity
from game.classes.forms.activity import read_activity
from game.classes.views import pages, setting
from game.models import Classroom, Teacher
from game.sentence.maker.views import remember_options
from game.shell import browser_ids, private_links
from game.shell.errors import bad_link, error_response
from game.shell.limits import CLASS_DAYS
from game.shell.refusal import Refused
from game.shell.switches import requires_classes
from game.shell.today import zone_name


@requires_classes
@require_POST
def open_class(request: HttpRequest) -> HttpResponse:
    try:
        activity = read_activity(request.POST)
    except Refused as refusal:
        return error_response(request, 400, _("No class was opened"), str(refusal))
    return _open(request, activity, activity.title, activity.title)


@access.teacher_only
@require_POST
def run_again(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    opening.free_origin(setting.origin_of(request, teacher.browser))
    activity = activities.activity_for(task)
    return _open(request, activity, titles.of_class(teacher.classroom), titles.of_task(task))


@requires_classes
@require_safe
def enter(request: HttpRequest) -> HttpResponse:
    browser = browser_ids.for_classes(request) or secrets.token_hex(16)
    try:
        classroom = opening.let_in(browser, private_links.read(request))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    except Classroom.DoesNotExist:
        message = _(
            "This teacher’s link has been replaced, or its class has been deleted, "
            "as happens after %d days unused."
        )
        return error_response(request, 404, _("This link does not work"), message % CLASS_DAYS)
    match list(classroom.tasks.values_list("number", flat=True)[:2]):
        case [number]:
            response = pages.go_to("board", classroom, number)
        case _:
            response = pages.go_to("markbook", classroom)
    return browser_ids.remember_for_classes(response, browser)


def _open(
    request: HttpRequest, activity: Activity[Any, Any], class_title: str, task_title: str
) -> HttpResponse:
    browser = browser_ids.for_classes_or_new(request)
    origin = setting.origin_of(request, browser)
    try:
        with transaction.atomic():
            classroom = opening.make_class(browser, origin, class_title, zone_name(request))
            tasks.set_for([classroom], activity, origin, task_title)
    except Refused as refusal:
        return error_response(request, 409, _("No class was opened"), str(refusal))
    response = pages.go_to("board", classroom, 1)
    remember_options(request, response)
    return browser_ids.remember_for_classes(response, browser)
