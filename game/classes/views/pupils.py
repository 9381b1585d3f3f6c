"""The list of a class's pupils: adding names, editing a row in place, and printing slips."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from game.classes import access, titles
from game.classes.addresses import address_of
from game.classes.forms.register import NamesForm
from game.classes.forms.teaching import PupilForm
from game.classes.pupils import enrolling, names, people
from game.classes.views import pages, register
from game.models import Teacher
from game.people import private_links, repeats
from game.shell.errors import wants_fragment
from game.shell.refusal import Refused


@access.teacher_only
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("roster")
def pupil_list(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom, form = teacher.classroom, NamesForm(request.POST or None)
    if form.is_valid() and form.is_settled and form.register:
        listed = form.register
        try:
            return repeats.once(request, lambda: register.add_names(request, classroom, listed))
        except Refused as refusal:
            form.add_error(None if form.needs_preview else "roster", str(refusal))
    if form.needs_preview:
        context: dict[str, Any] = {"title": titles.of_class(classroom), "way_back": request.path}
        return register.preview(request, form, context, list(classroom.pupils.order_by("pk")))
    context = {"people": people.in_order(classroom, teacher.hides_names), "names_form": form}
    return pages.page(request, teacher, "pupils", context, 400 if form.errors else 200)


@access.teacher_only
@require_safe
def pupil_row(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    person = people.as_person(teacher.classroom.pupils.get(pk=pk), teacher.hides_names)
    if wants_fragment(request):
        return pages.row(request, teacher, "pupil_row", {"person": person})
    return pages.go_to("pupils", teacher.classroom)


@access.teachers_action
@require_http_methods(["GET", "HEAD", "POST"])
def edit_pupil(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    pupil = teacher.classroom.pupils.get(pk=pk)
    if teacher.hides_names and request.method != "POST":
        return pages.go_to("pupil_row", teacher.classroom, pk)
    initial = {"name": pupil.name, "school_id": pupil.school_id}
    form = PupilForm(request.POST or None, initial=initial, auto_id=f"pupil-{pk}-%s")
    if form.is_valid():
        try:
            enrolling.change(pupil, form.cleaned_data["name"], form.cleaned_data["school_id"])
            return pages.go_to("pupil_row", teacher.classroom, pk)
        except Refused as refusal:
            form.add_error("name", str(refusal))
    return pages.row_form(request, teacher, "pupil_form", {"pupil": pupil, "form": form})


@access.teacher_only
@require_safe
def slips(request: HttpRequest, teacher: Teacher, pk: int | None = None) -> HttpResponse:
    classroom = teacher.classroom
    chosen = list(classroom.pupils.all()) if pk is None else [classroom.pupils.get(pk=pk)]
    chosen.sort(key=lambda pupil: names.in_order(pupil.name))
    path = address_of("slip", classroom)
    links = [(pupil, private_links.write(request, path, pupil.slip)) for pupil in chosen]
    return pages.page(request, teacher, "slips", {"slips": [] if teacher.hides_names else links})
