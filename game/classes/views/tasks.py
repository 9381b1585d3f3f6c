"""The list of a class's tasks, whose rows are edited in place."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.classes import access, activities, titles
from game.classes.forms.tasks import DatesForm, TaskForm
from game.classes.tasks import correcting, setting
from game.classes.views import pages
from game.lists.forms import fields_for
from game.lists.page import maker_page
from game.models import Teacher
from game.shell.errors import wants_fragment


@access.teacher_only
@require_safe
def task_list(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return pages.page(request, teacher, "tasks", {"tasks": setting.of_class(teacher.classroom)})


@access.teacher_only
@require_safe
def task_row(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = setting.of_class(teacher.classroom).get(number=number)
    if wants_fragment(request):
        return pages.row(request, teacher, "task_row", {"task": task})
    return pages.go_to("tasks", teacher.classroom)


@access.teachers_action
@require_http_methods(["GET", "HEAD", "POST"])
def edit_task(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = setting.of_class(teacher.classroom).get(number=number)
    initial: dict[str, object] = {"title": titles.to_reuse(task), "is_hidden": task.is_hidden}
    initial |= {"opens": task.opens_on, "due": task.due_on}
    form = TaskForm(request, request.POST or None, initial=initial, auto_id=f"task-{number}-%s")
    if form.is_valid():
        chosen = form.cleaned_data
        setting.change(task, chosen["title"], chosen["is_hidden"])
        setting.move(task, chosen["opens"], chosen["due"])
        return pages.go_to("task_row", teacher.classroom, number)
    context = {"task": task, "form": form, "has_list": correcting.has_list(task)}
    return pages.row_form(request, teacher, "task_form", context)


@access.teachers_action
@require_http_methods(["GET", "HEAD", "POST"])
def dates(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = DatesForm(request, request.POST or None, setting.of_class(teacher.classroom))
    if form.is_valid():
        for move in form.moves():
            setting.move(*move)
        messages.success(request, _("Saved."))
        return pages.go_to("dates", teacher.classroom)
    return pages.page(request, teacher, "dates", {"form": form}, 400 if form.errors else 200)


@access.teachers_action
@require_http_methods(["GET", "HEAD", "POST"])
def delete_task(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = setting.of_class(teacher.classroom).get(number=number)
    if request.method != "POST":
        return pages.page(request, teacher, "delete_task", {"task": task})
    setting.delete(task)
    messages.success(request, _("The task has been deleted, with its results."))
    return pages.go_to("tasks", teacher.classroom)


@access.teacher_only
@require_POST
def edit_a_copy(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    activity = activities.work_of(teacher.classroom.tasks.get(number=number))
    if not isinstance(activity, activities.Sentences):
        raise Http404
    return maker_page(request, fields_for(activity.plan))
