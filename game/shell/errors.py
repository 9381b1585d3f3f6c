"""Errors in plain words: a page for a browser, or one line of text for an htmx request."""

from typing import Any

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from django.shortcuts import render
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from game.shell import referrers
from game.shell.forms import as_hidden
from game.shell.headers import add_page_headers

# The fields of any form that people type into. Gaps are numbered, as in attempt-1.
TYPED = (
    "attempt",
    "title",
    "name",
    "school_id",
    "sentences",
    "roster",
    "text",
    "hint",
    "answers",
    "table",
)
UNREADABLE = (BadRequest, MultiPartParserError, SuspiciousOperation, UnreadablePostError)


def wants_fragment(request: HttpRequest) -> bool:
    # A request can fail before it reaches the middleware that sets this.
    htmx: HtmxDetails | None = getattr(request, "htmx", None)
    return bool(htmx and not htmx.history_restore_request)


def error_response(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    if wants_fragment(request):
        response = HttpResponse(message, "text/plain; charset=utf-8", status)
    else:
        ways_back = {
            "previous": referrers.previous_page(request),
            "game": referrers.same_game(request),
        }
        context = {"title": title, "message": message} | ways_back | _posted(request, status)
        response = render(request, "shell/error.html", context, status=status)
    add_page_headers(request, response)
    return response


def bad_link(request: HttpRequest, cause: str) -> HttpResponse:
    return error_response(request, 400, _("This link does not work"), cause)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("The request was malformed, or named a host that this site does not serve.")
    return error_response(request, 400, _("That request could not be read"), message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _(
        "There is nothing at this address for this browser. A link may have been cut short."
    )
    return error_response(request, 404, _("Page not found"), message)


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The server ran into a fault. Please try again.")
    return error_response(request, 500, _("Something went wrong"), message)


def _posted(request: HttpRequest, status: int) -> dict[str, Any]:
    """What was typed, so that it is not lost, and the whole post if it is worth sending again."""
    if status == 413 or request.encoding or not referrers.is_posted_from_here(request):
        return {}
    try:
        fields = as_hidden(request.POST)
    except UNREADABLE:
        return {}
    typed = [value for name, value in fields if name.partition("-")[0] in TYPED and value.strip()]
    return {"typed": typed, "fields": fields if status >= 500 and not request.FILES else []}
