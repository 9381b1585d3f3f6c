"""A class's settings, and the ends of a teacher's link and of a class."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from game.classes import access, deleting, opening, titles
from game.classes.addresses import address_of
from game.classes.forms.teaching import SettingsForm
from game.classes.views import pages
from game.models import Classroom, Teacher
from game.people import browsers, private_links, teachers
from game.shell import referrers, sharing
from game.shell.errors import error_response


@access.teachers_action
@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom = teacher.classroom
    initial = {
        "title": titles.to_reuse(classroom),
        "joining": classroom.joining,
        "class_zone": classroom.zone,
        "has_review": classroom.has_review,
    }
    form = SettingsForm(request.POST or None, initial=initial)
    if form.is_valid():
        chosen = form.cleaned_data
        opening.change(classroom, zone=chosen.pop("class_zone"), **chosen)
        messages.success(request, _("Saved."))
        return pages.go_to("settings", classroom)
    context = {
        "form": form,
        "link": sharing.address(request, address_of("join", classroom)),
        "is_owner": teachers.owns(teacher),
    }
    return pages.page(request, teacher, "settings", context, 400 if form.errors else 200)


@access.teachers_action
@require_POST
def hide_names(request: HttpRequest, teacher: Teacher, hides: bool) -> HttpResponse:
    """In all of this browser's classes, for it is the screen that is mirrored."""
    Teacher.objects.filter(browser=teacher.browser_id).update(hides_names=hides)
    return redirect(referrers.next_page(request) or address_of("markbook", teacher.classroom))


@access.teachers_action
@require_POST
def archive(request: HttpRequest, teacher: Teacher, is_archived: bool) -> HttpResponse:
    opening.change(teacher.classroom, is_archived=is_archived)
    return pages.go_to("markbook", teacher.classroom)


@access.teacher_only
def show_link(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """Only a press shows it, so that it is in no tab by chance, and Back cannot fetch it."""
    if request.method != "POST":
        return pages.go_to("settings", teacher.classroom)
    context = {
        "link": private_links.write(request, reverse("classes:enter"), teacher.classroom.secret),
        "back": referrers.next_page(request) or address_of("settings", teacher.classroom),
    }
    return pages.page(request, teacher, "show_link", context)


@access.teachers_action
@require_POST
def replace_link(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if not teachers.owns(teacher):
        return _not_the_owner(request)
    opening.replace_link(teacher)
    browsers.renew(request)
    message = _("The old link no longer works, and other browsers are shut out. Keep the new one.")
    messages.success(request, message, extra_tags="link")
    return pages.go_to("settings", teacher.classroom)


@access.teachers_action
@require_POST
def leave(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    opening.leave(teacher)
    browsers.renew(request)
    message = _("This browser has left the class. Its teacher’s link still opens it.")
    messages.success(request, message, extra_tags="left")
    return redirect("classes:home")


def delete(request: HttpRequest, code: str) -> HttpResponse:
    response: HttpResponse = _close(request, code=code)
    if response.status_code == 302:
        deleting.finish()
    return response


@access.teachers_action
@require_POST
def _close(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if not teachers.owns(teacher):
        return _not_the_owner(request)
    deleting.close(Classroom.objects.filter(pk=teacher.classroom_id))
    message = _("The class has been deleted, with its names and results.")
    messages.success(request, message, extra_tags="signed-out")
    return redirect("classes:home")


def _not_the_owner(request: HttpRequest) -> HttpResponse:
    message = _("Only the class’s owner can delete it, or replace its link.")
    return error_response(request, 403, _("This class is a colleague’s"), message)
