"""Set task: something new, or a task of another class."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from game.classes import access, titles
from game.classes.activities import ByHeart, Sentences
from game.classes.addresses import address_of
from game.classes.forms.activity import OwnTextsForm, read_activities
from game.classes.forms.tasks import SetTaskForm
from game.classes.tasks import setting
from game.classes.tasks.setting import Planned
from game.classes.views import pages
from game.detection import wording
from game.detection.setup import Mode, Palette, preset
from game.lists.page import last_options, maker_page, remember_options
from game.models import Classroom, Teacher
from game.people import repeats
from game.shell.errors import error_response
from game.shell.forms import as_hidden
from game.shell.refusal import Refused
from game.shell.switches import requires_classes
from game.shell.today import zone_name

USUAL_MODES = (Mode.BENCHMARK, Mode.SINGLE, Mode.WHOLE, Mode.LONG)


@access.teacher_only
@require_safe
def new_task(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    others = teacher.classroom.tasks.exclude(kind__in=[Sentences.kind, ByHeart.kind])
    context = {"setups": usual_setups(), "has_other_games": others.exists()}
    context["own_texts"] = OwnTextsForm(initial=last_options(request))
    return pages.page(request, teacher, "new_task", context)


@requires_classes
@require_http_methods(["GET", "HEAD", "POST"])
def set_task(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("classes:home")
    try:
        parts = read_activities(request.POST)
    except Refused as refusal:
        return refuse(request, _("No task was set"), refusal)
    return _set(request, SetTaskForm(request, request.POST), list(map(Planned, parts)))


@access.teacher_only
@require_http_methods(["GET", "HEAD", "POST"])
def copy_task(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    form = SetTaskForm(request, request.POST or None, initial={"title": titles.to_reuse(task)})
    return _set(request, form, [setting.copy_of(task)._replace(title="")])


def usual_setups() -> list[tuple[str, str, str]]:
    setups = [preset(mode, Palette.CLASSIC, seed=1) for mode in USUAL_MODES]
    return [(each.code, wording.mode_name(each.mode), wording.details(each)) for each in setups]


def refuse(request: HttpRequest, title: str, refusal: Refused) -> HttpResponse:
    """A list goes back to its preview, where it can be mended."""
    if "sentences" in request.POST:
        return maker_page(request, request.POST, refusal=str(refusal))
    return error_response(request, 400, title, str(refusal))


def set_as_posted(
    request: HttpRequest,
    classes: Sequence[Classroom],
    parts: Sequence[Planned],
    chosen: dict[str, Any],
) -> HttpResponse:
    """`chosen` is the cleaned data of a TitleAndDatesForm. Raises Refused."""
    title = chosen["title"] if len(parts) == 1 else ""  # A list's parts have their own.
    tasks = [e._replace(title=title, opens_on=chosen["opens"], due_on=chosen["due"]) for e in parts]
    setting.set_for(classes, tasks, repeats.name_of(request), zone_name(request))
    page = address_of("markbook", classes[0]) if len(classes) == 1 else reverse("classes:home")
    messages.success(
        request,
        _("The task has been set.") if len(parts) == 1 else _("The tasks have been set."),
    )
    response = redirect(page)
    remember_options(request, response)
    return response


def _set(request: HttpRequest, form: SetTaskForm, parts: Sequence[Planned]) -> HttpResponse:
    if form.is_valid():
        try:
            return set_as_posted(request, form.cleaned_data["classes"], parts, form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        except Classroom.DoesNotExist:
            form.add_error("classes", form.fields["classes"].error_messages["invalid_choice"])
    shown = {*form.fields, "csrfmiddlewaretoken", "past"}
    context = {
        "setting": form,
        "parts": [each.work for each in parts],
        "fields": as_hidden(request.POST, but=shown),
    }
    return render(request, "classes/set_task.html", context, status=400 if form.errors else 200)
