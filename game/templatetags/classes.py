"""Tags and filters for the pages of classes."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from django import template
from django.contrib.messages.storage.base import Message
from django.template.loader import render_to_string

from game.classes import codes, titles
from game.classes.forms.tasks import SetTaskForm
from game.classes.pupils import daily
from game.classes.pupils.days import Days
from game.classes.results.markbook import Cell
from game.classes.results.reports.base import SHADES
from game.classes.results.reports.passes import Pass
from game.classes.tasks import class_gaps, due, setting
from game.lists import gap_ticks
from game.models import Classroom, Pupil, Task
from game.people import browsers, teachers
from game.sentence.marking.masks import has_word
from game.sentence.normalize import Word
from game.sentence.routes import Route
from game.shell import qr_codes, switches

MOST_DOORS = 3
PUPILS_PAGES = ("join", "slip", "leave", "my_tasks", "play", "review", "text", "recite", "write")

register = template.Library()
register.simple_tag(switches.classes_are_on)
register.filter("in_groups", codes.shown)
register.filter("class_title", titles.of_class)
register.filter("task_title", titles.of_task)
register.filter("title_for_pupils", titles.for_pupils)
register.filter("qr_code", qr_codes.as_svg)


@register.simple_tag(takes_context=True)
def is_for_pupils(context: template.Context) -> bool:
    """Those pages lead to a pupil's own work, and to nothing else."""
    match = getattr(context.get("request"), "resolver_match", None)
    return bool(match and match.app_name == "classes" and match.url_name in PUPILS_PAGES)


@register.simple_tag(takes_context=True)
def taught_classes(context: template.RequestContext) -> Iterable[Classroom]:
    return teachers.taught_by(browsers.of(context.request)).order_by("-used_on", "-pk")


@register.filter
def current(classes: Iterable[Classroom]) -> list[Classroom]:
    return [each for each in classes if not each.is_archived]


@register.simple_tag(takes_context=True)
def joined_classes(context: template.RequestContext) -> Iterable[Classroom]:
    if not (browser := browsers.of(context.request)):
        return []
    joined = Classroom.objects.filter(seats__browser=browser, seats__pupil__isnull=False)
    return joined.order_by("-seats__seen_at")


@register.simple_tag(takes_context=True)
def work_waiting(context: template.RequestContext) -> list[tuple[Classroom, int]]:
    """The classes last played in this browser, with how many things are to do in each."""
    if not (browser := browsers.of(context.request)):
        return []
    pupils = Pupil.objects.filter(
        seats__browser=browser, classroom__is_archived=False
    ).select_related("classroom")
    return [
        (pupil.classroom, setting.unfinished_by(pupil).count() + daily.is_due(pupil))
        for pupil in pupils.order_by("-seats__seen_at")[:MOST_DOORS]
    ]


@register.simple_tag(takes_context=True)
def set_task_form(context: template.RequestContext, ticked: str = "") -> SetTaskForm | None:
    """The fields of Set task, if this browser has a class. `ticked` is a class's code."""
    browser = browsers.of(context.request)
    posted = context.request.POST
    initial = {"classes": posted.getlist("classes") or [ticked]}
    dates = {name: posted.get(name) for name in ("opens", "due")}
    form = SetTaskForm(context.request, initial=initial | dates) if browser else None
    return form if form and form.taught else None


@register.simple_tag(takes_context=True)
def ticks_for_gaps(context: template.RequestContext, route: Route) -> list[gap_ticks.Line]:
    """A list for one class is shown with the gaps that it would get now."""
    form = context.get("purpose") == "class" and set_task_form(
        context, context.request.GET.get("class", "")
    )
    ticked = [form.taught[e] for e in form.initial["classes"] if e in form.taught] if form else []
    return gap_ticks.lines(route, class_gaps.hardness(ticked[0]) if len(ticked) == 1 else None)


@register.filter
def is_to_come(task: Task) -> bool:
    return due.is_to_come(task.classroom, task)


@register.filter
def item(items: Sequence[object], index: int) -> object:
    return items[index]


@register.filter
def has_place(mask: int, place: int) -> bool:
    return bool(mask) and has_word(mask, place)


@register.filter
def sort_direction(order: str, column: object) -> str:
    """The value of `aria-sort` for a column of the markbook."""
    return {f"{column}": "ascending", f"-{column}": "descending"}.get(order, "none")


@register.filter
def next_order(order: str, column: object) -> str:
    return f"-{column}" if order == f"{column}" else f"{column}"


@register.filter
def of_pupil(counts: dict[int, Days], pk: int) -> Days | None:
    return counts.get(pk)


@register.filter
def as_td(cell: Cell) -> str:
    """A markbook has thousands of cells, but few that look different, so each is drawn once."""
    return _drawn(cell._replace(share=None))


@lru_cache(maxsize=2000)
def _drawn(cell: Cell) -> str:
    return render_to_string("classes/markbook_cell.html", {"cell": cell})


@register.filter
def short_address(address: str) -> str:
    """As people would type it. Browsers add "https://" by themselves."""
    return address.removeprefix("https://").rstrip("/")


class ShadedWord(NamedTuple):
    text: str
    space: str  # What follows it: nothing, in a script without spaces.
    missed: int
    shade: int


@register.filter
def shaded(words: Sequence[Word], tries: Pass) -> Iterator[ShadedWord]:
    """Give each word the number of pupils who missed it, and a shade for their share."""
    for place, word in enumerate(words):
        missed = tries.missed[place]
        space = " " if word.written[-1:].isspace() else ""
        shade = math.ceil(SHADES * missed / tries.answered(place)) if missed else 0
        yield ShadedWord(word.written.strip(), space, missed, shade)


@register.filter
def about(messages: Iterable[Message], subject: str) -> list[Message]:
    return [message for message in messages if message.extra_tags == subject]
