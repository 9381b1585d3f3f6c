"""Which browser may see what. Every view of a class goes through one of these."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from game.classes import codes
from game.models import Classroom, Teacher
from game.shell import browser_ids
from game.shell.errors import error_response, wants_fragment
from game.shell.refusal import Refused

View = Callable[..., Any]


def classes_are_on() -> bool:
    return getattr(settings, "SENTENCEGAME_CLASSES", True)


def browser(request: HttpRequest) -> str:
    return browser_ids.read(request, browser_ids.CLASSES_COOKIE)


def browser_or_new(request: HttpRequest) -> str:
    """A new id comes from the CSRF secret, so a retry after a lost reply gets the same one."""
    seed = f"classes {request.META.get('CSRF_COOKIE') or get_random_string(32)}"
    return browser_ids.read_or_make(request, seed, browser_ids.CLASSES_COOKIE)


def remember(response: HttpResponse, browser: str) -> HttpResponse:
    browser_ids.set_cookie(response, browser, browser_ids.CLASSES_COOKIE)
    return response


def requires_classes(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, **parts: Any) -> Any:
        if classes_are_on():
            return view(request, **parts)
        return error_response(
            request, 404, _("No classes here"), _("This site has turned classes off.")
        )

    return checked


def teacher_only(view: View) -> View:
    """Hands the view a Teacher in place of the code. A stranger cannot tell if the class exists."""

    @requires_classes
    @wraps(view)
    def checked(request: HttpRequest, code: str, **parts: Any) -> Any:
        teachers = Teacher.objects.select_related("classroom").defer("classroom__activity")
        try:
            teacher = teachers.get(browser=browser(request), classroom__code=code_in(code))
            return view(request, teacher, **parts)
        except (Teacher.DoesNotExist, Classroom.DoesNotExist):
            return _shut_out(request)

    return checked


def code_in(code: str) -> str:
    """Read the code in an address. For a bad one return "", which no class has."""
    try:
        return codes.read(code)
    except Refused:
        return ""


def _shut_out(request: HttpRequest) -> HttpResponse:
    if wants_fragment(request):  # An open board must not go on showing names.
        return HttpResponse(status=404, headers={"HX-Refresh": "true"})
    message = _(
        "Only a browser that has opened the teacher’s link can see this. If it was yours, the "
        "link has been replaced, this browser has left the class, or the class has been deleted."
    )
    return error_response(request, 404, _("This class is not open here"), message)
