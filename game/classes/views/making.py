"""What every way of making a class goes through."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from game.classes import opening
from game.classes.views import pages
from game.models import Classroom
from game.people import browsers, repeats, staff, teachers, whose_key
from game.shell.today import zone_name


def make(
    request: HttpRequest, fill: Callable[[Classroom], HttpResponse], **fields: str
) -> HttpResponse:
    """Make a class once, and return what `fill` makes of it. Raises Refused."""
    if question := staff.question(request, whose_key.wants_new(request)):
        return question
    origin = repeats.name_of(request)

    def act() -> HttpResponse:
        if made := teachers.taught_by(browsers.of(request)).filter(origin=origin).first():
            return pages.go_in(made)
        if question := whose_key.question(request):
            return question
        browser, key = browsers.renew(request), whose_key.answer(request)
        staff.remember(request, key)
        return fill(
            opening.make_class(browser, key, origin=origin, zone=zone_name(request), **fields)
        )

    return repeats.once(request, act)
