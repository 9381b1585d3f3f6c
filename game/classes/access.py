"""Which browser may see a class. Every teacher's view goes through `teacher_only`."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.classes import codes
from game.classes.addresses import address_of
from game.models import Classroom, Pupil, Task, Teacher
from game.people import browsers, repeats
from game.shell.errors import error_response, wants_fragment
from game.shell.refusal import Refused
from game.shell.switches import View, requires_classes


def teacher_only(view: View) -> View:
    """Hands the view a Teacher in place of the code. A stranger cannot tell if the class exists.

    The view may look up a task or a pupil with `get`: one that has gone is reported here.
    """

    @requires_classes
    @wraps(view)
    def checked(request: HttpRequest, code: str, **parts: Any) -> Any:
        own = Teacher.objects.filter(browser=browsers.of(request))
        try:
            teacher = own.select_related("classroom").get(classroom__code=code_in(code))
            teacher.classroom.note_use()
            return view(request, teacher, **parts)
        except (Teacher.DoesNotExist, Classroom.DoesNotExist):
            return _shut_out(request)
        except Task.DoesNotExist:
            if teacher.classroom.tasks_set:
                messages.warning(request, _("That task is no longer in this class."))
        except Pupil.DoesNotExist:
            messages.warning(request, _("That person is no longer in this class."))
        return _to_markbook(request, teacher.classroom)

    return checked


def teachers_action(view: View) -> View:
    """As `teacher_only`, for a view whose post changes something. A repeat gets the first reply."""
    return repeats.posts_once(teacher_only(view))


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
        "Only a browser that has opened the teacher’s link or key can see this. If it was yours, "
        "the link has been replaced, this browser has signed out, or the class has been deleted."
    )
    message += " " + _("If your key is lost, whoever runs the site can give you the class back.")
    return error_response(request, 404, _("This class is not open here"), message)


def _to_markbook(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    address = address_of("markbook", classroom)
    if wants_fragment(request):
        return HttpResponse(status=404, headers={"HX-Redirect": address})
    return redirect(address)
