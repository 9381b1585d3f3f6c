"""A teacher corrects the text of a by-heart task, or one pupil's own."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from game.classes import access, activities
from game.classes.addresses import address_of
from game.classes.forms.texts import OwnTextForm, SharedTextForm
from game.classes.pupils import people
from game.classes.tasks import alike, by_heart
from game.classes.views import also, pages
from game.models import Teacher, Text
from game.shell.refusal import Refused
from game.texts.content import Content
from game.texts.forms import ParagraphForm


@sensitive_post_parameters("sentences")
@access.teachers_action
@require_http_methods(["GET", "HEAD", "POST"])
def correct_shared(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    activity, board = activities.by_heart_for(task), address_of("board", teacher.classroom, number)
    if not activity.is_shared:
        return redirect(board)
    form = SharedTextForm(activity.content, request.POST or None)
    finder = alike.Finder(teacher.browser_id, task)
    others = finder.with_text()
    chosen = also.ticked(request, task, others) if form.is_valid() else []
    if _saves(request, form, partial(by_heart.correct_shared, task)):
        also.change(request, chosen, lambda other, _line: by_heart.follow(other, form.content))
        return redirect(board)
    context = {"task": task, "form": form, "stamp": activity.content.digest, "back": board}
    context |= also.offer(request, finder, others) | {"results": alike.results_at(task, 0)}
    return pages.page(request, teacher, "heart/correct", context, 400 if form.errors else 200)


@sensitive_post_parameters("sentences")
@access.teachers_action
@require_http_methods(["GET", "HEAD", "POST"])
def correct_own(request: HttpRequest, teacher: Teacher, number: int, pk: int) -> HttpResponse:
    classroom = teacher.classroom
    task, pupil = classroom.tasks.get(number=number), classroom.pupils.get(pk=pk)
    back = address_of("person", classroom, number, pk)
    text = Text.objects.filter(play__task=task, play__pupil=pupil).first()
    is_hidden = teacher.hides_names and request.method != "POST"
    if task.total or is_hidden or not (text and text.play):
        return redirect(back)
    old = Content.load(text.content)
    form = OwnTextForm(old, request.POST or None)
    if _saves(request, form, partial(by_heart.write_own, text.play)):
        return redirect(back)
    context = {"task": task, "form": form, "stamp": old.digest, "back": back}
    context["person"] = people.as_person(pupil, teacher.hides_names)
    return pages.page(request, teacher, "heart/correct", context, 400 if form.errors else 200)


def _saves(request: HttpRequest, form: ParagraphForm, save: Callable[[str, Content], int]) -> bool:
    if not form.is_valid():
        return False
    try:
        set_aside = save(form.cleaned_data["stamp"], form.content)
    except Refused as refusal:
        form.add_error(None, str(refusal))
        return False
    message = ngettext(
        "Saved. The words have changed, so %(count)d pupil’s recital is set aside.",
        "Saved. The words have changed, so %(count)d pupils’ recitals are set aside.",
        set_aside,
    )
    messages.success(request, message % {"count": set_aside} if set_aside else _("Saved."))
    return True
