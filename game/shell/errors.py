"""Failures in plain words: a page for a browser, one line of text for the script."""

from collections.abc import Callable
from typing import TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

View = TypeVar("View", bound=Callable[..., HttpResponse])

NO_COOKIE = (
    "Your browser did not send this site’s cookie, so nothing has changed. "
    "Try again; if this keeps happening, allow cookies for this site."
)


def wants_fragment(request: HttpRequest) -> bool:
    meta = request.META
    return "HTTP_HX_REQUEST" in meta and "HTTP_HX_HISTORY_RESTORE_REQUEST" not in meta


def failure(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    if wants_fragment(request):
        return HttpResponse(message, "text/plain; charset=utf-8", status)
    return render(request, "shell/error.html", {"title": title, "message": message}, status=status)


def bad_link(request: HttpRequest, cause: str) -> HttpResponse:
    return failure(request, 400, "This link does not work", cause)


def takes_turns(view: View) -> View:
    """Mark a view that changes state only through `take_turn`.

    Such a view still answers a post that failed the CSRF check. The turn is refused, and the
    player stays in the game with their text and a new cookie.
    """
    view.takes_turns = True  # type: ignore[attr-defined]
    return view


def failed_csrf(request: HttpRequest) -> bool:
    return "CSRF_FAILED" in request.META


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    match = request.resolver_match
    if match and hasattr(match.func, "takes_turns"):
        request.META["CSRF_FAILED"] = True
        response: HttpResponse = match.func(request, **match.kwargs)
        return response
    return failure(request, 403, "A cookie is missing", NO_COOKIE)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "The request was malformed, or named a host that this site does not serve."
    return failure(request, 400, "That request could not be read", message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "There is nothing at this address for this browser. A link may have been cut short."
    return failure(request, 404, "Page not found", message)


def server_error(request: HttpRequest) -> HttpResponse:
    message = "The server ran into a fault. Your game is safe, so please try again."
    return failure(request, 500, "Something went wrong", message)
