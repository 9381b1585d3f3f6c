"""A class's settings, and the ends of a teacher's link and of a class."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from game.classes import access, opening, titles
from game.classes.addresses import address_of
from game.classes.forms.teaching import SettingsForm
from game.classes.views import pages
from game.models import Classroom, Teacher
from game.shell import referrers, retention, sharing


@access.teacher_only
@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom = teacher.classroom
    initial = {
        "title": titles.of_class(classroom),
        "joining": classroom.joining,
        "class_zone": classroom.zone,
        "has_review": classroom.has_review,
    }
    form = SettingsForm(request.POST or None, initial=initial)
    if form.is_valid():
        chosen = form.cleaned_data
        opening.change(classroom, zone=chosen.pop("class_zone"), **chosen)
        return pages.go_to("settings", classroom, done="save")
    context = {
        "form": form,
        "link": sharing.address(request, address_of("join", classroom)),
        "teacher_link": pages.teachers_link(request, classroom),
    }
    return pages.page(request, teacher, "settings", context, 400 if form.errors else 200)


@access.teacher_only
@require_POST
def hide_names(request: HttpRequest, teacher: Teacher, hides: bool) -> HttpResponse:
    """In all of this browser's classes, for it is the screen that is mirrored."""
    Teacher.objects.filter(browser=teacher.browser).update(hides_names=hides)
    return redirect(referrers.next_page(request) or address_of("markbook", teacher.classroom))


@access.teacher_only
@require_POST
def replace_link(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    opening.replace_link(teacher)
    return pages.go_to("settings", teacher.classroom, done="replace-link")


@access.teacher_only
@require_POST
def leave(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    opening.leave(teacher)
    return redirect(reverse("classes:home", query={"done": "leave"}))


@access.teacher_only
@require_POST
def delete(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    retention.delete_classes(Classroom.objects.filter(pk=teacher.classroom.pk))
    return redirect(reverse("classes:home", query={"done": "delete"}))
