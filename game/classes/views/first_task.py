"""A saved address that has no task's number leads to the class's first task."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from game.shell.switches import requires_classes


@requires_classes
def lead_to(request: HttpRequest, page: str, **parts: str) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        raise Http404  # The page that this leads to could not use what was sent.
    return redirect(reverse(f"classes:{page}", kwargs=parts | {"number": 1}, query=request.GET))
