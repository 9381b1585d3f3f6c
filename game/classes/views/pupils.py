"""The list of a class's pupils: adding names, editing a row in place, and printing slips."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from game.classes import access
from game.classes.addresses import address_of
from game.classes.forms.teaching import NamesForm, PupilForm
from game.classes.pupils import enrolling, names, people
from game.classes.pupils.pasted_names import Listing
from game.classes.views import pages
from game.lists.pasting.lines import Reading
from game.models import Classroom, Teacher
from game.people import private_links, repeats
from game.shell.errors import wants_fragment
from game.shell.refusal import Refused


@access.teacher_only
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("roster")
def pupil_list(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom, form = teacher.classroom, NamesForm(request.POST or None)
    if form.is_valid():
        listing = form.cleaned_data["roster"]
        try:
            return repeats.once(request, lambda: add_names(request, classroom, listing))
        except Refused as refusal:
            form.add_error("roster", str(refusal))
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


def add_names(request: HttpRequest, classroom: Classroom, listing: Listing) -> HttpResponse:
    """Then go to the class's page, which says how the list was read."""
    added = enrolling.add(classroom, listing.people)
    reading = Reading(remarks=list(listing.remarks))
    counts = {"added": len(added), "present": len(listing.people) - len(added)}
    reading.note(_("Added: %(added)d. Already in the class: %(present)d.") % counts)
    reading.warn(
        _("Two people have this name, so one has a number after it. Give them their slips."),
        (person.line for person, pupil in added.items() if pupil.name != person.name),
    )
    for remark in reading.remarks:
        level = messages.WARNING if remark.is_warning else messages.INFO
        text = render_to_string("lists/remark.html", {"remark": remark})
        messages.add_message(request, level, text, extra_tags="names")
    return pages.go_to("markbook", classroom)
