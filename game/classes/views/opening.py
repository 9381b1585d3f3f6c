"""The quick way to one lesson, a new class with one task; and the links that open a class."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.classes import access, opening, regaining, titles
from game.classes.activities import Experiment
from game.classes.forms.activity import read_activities
from game.classes.tasks import setting
from game.classes.tasks.setting import Planned
from game.classes.views import making, pages, set_task
from game.lists.forms import TitleField
from game.lists.page import remember_options
from game.models import Classroom, Teacher
from game.people import browsers, private_links, repeats, whose_key
from game.shell.errors import bad_link, error_response
from game.shell.refusal import Refused
from game.shell.switches import requires_classes


@requires_classes
@require_POST
def open_class(request: HttpRequest) -> HttpResponse:
    try:
        parts = read_activities(request.POST)
    except Refused as refusal:
        return set_task.refuse(request, _("No class was opened"), refusal)
    if isinstance(parts[0], Experiment):  # Pupils would see a title, and its own names the design.
        return _open(request, [Planned(parts[0])], "")
    title = parts[0].title if len(parts) == 1 else TitleField("").clean(request.POST.get("title"))
    return _open(request, list(map(Planned, parts)), title)


@access.teacher_only
@require_POST
def run_again(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    return _open(request, [setting.copy_of(task)], titles.to_reuse(teacher.classroom))


@requires_classes
@require_safe
def enter(request: HttpRequest) -> HttpResponse:
    try:
        classroom = Classroom.objects.get(secret=private_links.read(request))
        if classroom.teachers.filter(browser=browsers.of(request)).exists():
            return pages.go_in(classroom)
        return repeats.once(request, lambda: _let_in(request, classroom))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    except Classroom.DoesNotExist:
        message = _("This teacher’s link has been replaced, or its class has been deleted.")
        return error_response(request, 404, _("This link does not work"), message)


@requires_classes
@repeats.posts_once
@require_http_methods(["GET", "HEAD", "POST"])
def regain(request: HttpRequest, code: str) -> HttpResponse:
    """Opening the link only asks, since mail scanners open links."""
    try:
        secret = private_links.read(request)
        classroom = Classroom.objects.get(code=access.code_in(code))
        regaining.check(classroom, secret)
        if request.method != "POST":
            return render(request, "classes/regain.html", {"classroom": classroom})
        if question := whose_key.question(request):
            return question
        regaining.take(browsers.renew(request), whose_key.answer(request), classroom, secret)
    except Refused as refusal:
        return bad_link(request, str(refusal))
    except Classroom.DoesNotExist:
        message = _(
            "This link has been used, or is out of date. Ask whoever runs the site for another."
        )
        return error_response(request, 404, _("This link does not work"), message)
    message = _(
        "The class is yours again. Keep your key, and give colleagues the class’s new link."
    )
    messages.success(request, message)
    return redirect("classes:home")


def _let_in(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    opening.let_in(browsers.renew(request), classroom)
    return pages.go_in(classroom)


def _open(request: HttpRequest, tasks: Sequence[Planned], class_title: str) -> HttpResponse:
    def fill(classroom: Classroom) -> HttpResponse:
        setting.set_for([classroom], tasks, classroom.origin)
        return pages.go_in(classroom)

    try:
        response = making.make(request, fill, title=class_title)
    except Refused as refusal:
        return error_response(request, 409, _("No class was opened"), str(refusal))
    remember_options(request, response)
    return response
