"""Merge: a preview of what will stay, and then two names made one."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from game.classes import access
from game.classes.addresses import address_of
from game.classes.forms.teaching import MergeForm
from game.classes.pupils import enrolling, people
from game.classes.results import markbook
from game.classes.tasks import plays
from game.classes.views import pages
from game.models import Play, Pupil, Task, Teacher, Text
from game.texts.content import Content


@access.teachers_action
@require_POST
def merge(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    classroom = teacher.classroom
    extra = classroom.pupils.get(pk=pk)
    form = form_for(teacher, extra, request.POST)
    if not form.is_valid():
        message = _("Nothing was merged. Choose a name that is still in the class.")
        messages.warning(request, message)
        return pages.go_to("person", classroom, pk)
    kept = classroom.pupils.get(pk=form.cleaned_data["kept"])
    rivals = enrolling.rival_texts(extra, kept)
    chosen = {task: request.POST.get(f"stays-{task.number}", "") for task in rivals}
    is_settled = all(chosen[task] in [str(e.play_id) for e in rivals[task]] for task in rivals)
    if "confirmed" not in request.POST or not is_settled:
        return pages.page(request, teacher, "merge", _preview(teacher, extra, kept, rivals))
    plays.share_debriefings(extra, kept)
    enrolling.merge(extra, kept, {task.pk: int(play) for task, play in chosen.items()})
    messages.success(request, _("The two names are now one. Both carry-on codes work."))
    return pages.go_to("person", classroom, kept.pk)


def _preview(
    teacher: Teacher, extra: Pupil, kept: Pupil, rivals: dict[Task, list[Text]]
) -> dict[str, Any]:
    """For each task that either has begun, both results, and which of them stays."""
    both = [people.as_person(each, teacher.hides_names) for each in (extra, kept)]
    columns, rows = markbook.read(teacher.classroom, both)
    staying = Play.objects.filter(pk__in=enrolling.plays_that_stay(extra, kept).values())
    whose = dict(staying.exclude(started_at=None).values_list("task", "pupil"))
    tasks = [
        (column, [(row.cells[place], row.person.pk == whose[column.task.pk]) for row in rows])
        for place, column in enumerate(columns)
        if column.task.pk in whose and column.task not in rivals
    ]
    texts = {
        column.title: [
            (column.task.number, text.play_id, row.person, row.cells[place], _lines_of(text))
            for text, row in zip(rivals[column.task], rows, strict=True)
        ]
        for place, column in enumerate(columns)
        if column.task in rivals
    }
    return {
        "extra": both[0],
        "kept": both[1],
        "tasks": tasks,
        "texts": texts,
        "has_own_text": any(map(enrolling.own_texts, (extra, kept))),
        "way_back": address_of("person", teacher.classroom, extra.pk),
    }


def _lines_of(text: Text) -> tuple[str, ...]:
    return Content.load(text.content).route.sentences


def form_for(teacher: Teacher, pupil: Pupil, posted: QueryDict | None = None) -> MergeForm:
    everyone = people.in_order(teacher.classroom, teacher.hides_names)
    return MergeForm([each for each in everyone if each.pk != pupil.pk], posted)
