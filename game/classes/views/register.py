"""What New class and Add names share: the preview of a register, and storing its names."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from game.classes import opening
from game.classes.forms.register import ROLES, NamesForm
from game.classes.pupils import enrolling, matching, names
from game.classes.pupils.pasted_names import Column, Entry, Register, Role, entries
from game.classes.views import pages
from game.models import Classroom, Pupil

MOST_UNFOLDED = 6  # With more columns than this, those that are not kept are folded away.


def preview(
    request: HttpRequest, form: NamesForm, context: dict[str, Any], pupils: Sequence[Pupil] = ()
) -> HttpResponse:
    """`pupils` are those who are in the class already."""
    assert form.register
    register = form.register
    present = _compare([each for each in register.entries if each.is_ticked], pupils)
    context |= {
        "form": form,
        "fields": form.shown().items(),
        "warnings": register.warnings,
        "entries": register.entries,
        "counts": {"new": len(register.people) - present, "present": present},
        "doubted": [at for at, entry in enumerate(register.entries) if entry.is_doubted],
        "tables": [_folded(each) for each in register.columns],
        "has_columns": sum(map(len, register.columns)) > 1,
        "roles": ROLES.items(),
    }
    return render(request, "classes/register.html", context, status=400 if form.errors else 200)


def add_names(request: HttpRequest, classroom: Classroom, pasted: Register) -> HttpResponse:
    people = pasted.people
    if classroom.joining == Classroom.Joining.OPEN:
        if classroom.pupils.exists():
            message = _("Anyone with the code can still join. Settings can change that.")
        else:
            opening.change(classroom, joining=Classroom.Joining.LISTED)
            message = _("Only these names can join. Settings can change that.")
        messages.success(request, message)
    added = enrolling.add(classroom, people)
    if pasted.canvas_column and not classroom.canvas_column:
        opening.change(classroom, canvas_column=pasted.canvas_column)
    counts = {"added": len(added), "present": len(people) - len(added)}
    messages.success(request, _("Added: %(added)d. Already in the class: %(present)d.") % counts)
    if any(pupil.name != people[at].name for at, pupil in added.items()):
        message = _(
            "Two people have one name, so one has a number after it. Give them their slips."
        )
        messages.warning(request, message, extra_tags="names")
    return pages.go_to("markbook", classroom)


def _compare(ticked: list[Entry], pupils: Sequence[Pupil]) -> int:
    """Mark those who are in the class already, and count them. Warn of any clash with it."""
    people = [each.person for each in ticked if each.person]
    known, taken = matching.already_present(people, pupils), {each.name_key for each in pupils}
    for at, (entry, person) in enumerate(zip(ticked, people, strict=True)):
        entry.is_present = at in known
        if at in known and matching.is_named_otherwise(person, known[at]):
            entry.warning = _("Someone in the class has this ID under another name. Check it.")
        elif at not in known and names.key(person.name) in taken:
            entry.warning = entries.same_name_warning()
    return len(known)


def _folded(columns: list[Column]) -> tuple[list[Column], list[Column]]:
    """Return the columns that are on show, and the rest."""
    kept = [each for each in columns if each.role != Role.NOTHING]
    if len(columns) <= MOST_UNFOLDED or not kept:
        return columns, []
    return kept, [each for each in columns if each.role == Role.NOTHING]
