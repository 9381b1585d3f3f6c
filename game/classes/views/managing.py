"""What a teacher can change: the class, or one person in it."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from game.classes import access, activities, codes, opening, reports, roster
from game.classes.forms import NameForm, TitleForm
from game.classes.views import live
from game.classes.views.opening import open_and_show
from game.models import Classroom, Pupil, Teacher
from game.sentence.maker.forms import fields_for
from game.sentence.maker.views import maker_page
from game.shell import retention
from game.shell.errors import error_response


@access.teacher_only
@require_POST
def change_class(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom, action = teacher.classroom, request.POST.get("action")
    this_class = Classroom.objects.filter(pk=classroom.pk)
    match action:
        case "again":
            return open_and_show(request, activities.activity_for(classroom))
        case "edit" if isinstance(
            activity := activities.activity_for(classroom), activities.Sentences
        ):
            return maker_page(request, fields_for(activity.plan))
        case "leave":
            teacher.delete()
            return redirect(f"{reverse('classes:home')}?done=leave")
        case "delete":
            retention.delete_classes(this_class)
            return redirect(f"{reverse('classes:home')}?done=delete")
        case "hide-names" | "show-names":
            # In all of this browser's classes, for it is the screen that is mirrored.
            own = Teacher.objects.filter(browser=teacher.browser)
            own.update(hides_names=action == "hide-names")
        case "close" | "reopen":
            with roster.locked(classroom):
                this_class.update(is_open=action == "reopen")
        case "title":
            if not (form := TitleForm(request.POST)).is_valid():
                return error_response(
                    request, 400, _("Nothing has changed"), str(form.errors["title"][0])
                )
            with roster.locked(classroom):
                this_class.update(title=form.cleaned_data["title"])
        case "replace-link":
            opening.replace_link(teacher)
        case _:
            raise BadRequest
    return _to_board(classroom, action)


@access.teacher_only
@require_http_methods(["GET", "HEAD", "POST"])
def person(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    classroom = teacher.classroom
    if not (pupil := classroom.pupils.filter(pk=number).first()):
        return _to_board(classroom, "gone")
    if request.method != "POST":
        return _page(request, teacher, pupil, NameForm(initial={"name": pupil.name}))
    match action := request.POST.get("action"):
        case "remove":
            roster.remove(classroom, pupil)
            return _to_board(classroom, action)
        case "rename":
            if not _rename(classroom, pupil, form := NameForm(request.POST)):
                return _page(request, teacher, pupil, form)
        case "replace-code":
            roster.replace_code(classroom, pupil)
        case "include" | "leave-out":
            roster.include(classroom, pupil, action == "include")
        case _:
            raise BadRequest
    return redirect(f"{request.path}?done={action}")


def _rename(classroom: Classroom, pupil: Pupil, form: NameForm) -> bool:
    try:
        if form.is_valid():
            roster.rename(classroom, pupil, form.cleaned_data["name"])
    except roster.Taken as refusal:
        form.add_error("name", str(refusal))
    return form.is_valid()


def _page(request: HttpRequest, teacher: Teacher, pupil: Pupil, form: NameForm) -> HttpResponse:
    report = reports.report_for(teacher.classroom)
    standing = pupil.progress and report.standing(pupil)
    context = live.about(teacher.classroom, report) | report.pupil_results(pupil)
    context |= {
        "pupil": pupil,
        "hides_names": teacher.hides_names,
        "total": report.total,
        "standing": standing,
        "figures": standing and zip(report.headings, standing.figures, strict=True),
        "is_cut_off": roster.is_cut_off(pupil),
        "form": form,
        "done": request.GET.get("done"),
        "way_back": request.path,
    }
    return render(request, "classes/person.html", context, status=400 if form.errors else 200)


def _to_board(classroom: Classroom, done: str | None) -> HttpResponse:
    return redirect(f"{reverse('classes:board', args=[codes.shown(classroom.code)])}?done={done}")
