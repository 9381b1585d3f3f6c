"""Headers and failures for the games' own pages. A project's other pages pass untouched."""

import codecs
import logging
from collections.abc import Callable
from decimal import Decimal

from django.conf import settings
from django.core.exceptions import BadRequest
from django.db import DataError, Error, IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from game.limits import MAX_BODY_BYTES, MAX_UPLOAD_BYTES
from game.shell import browser_token, csrf, database, large_jobs
from game.shell.errors import bad_request, error_response, not_found
from game.shell.headers import add_page_headers
from game.shell.words import number

# Others, such as UTF-7, can decode to lone surrogates, which cannot be stored or shown.
ENCODINGS = ("utf-8", "ascii", "iso8859-1")
logger = logging.getLogger(__name__)


def takes_file(view: csrf.View) -> csrf.View:
    """Mark a view that may be sent a body as large as MAX_UPLOAD_BYTES."""
    view.takes_file = True  # type: ignore[attr-defined]
    return view


def body_limit(view: object) -> int:
    usual = min(MAX_BODY_BYTES, settings.DATA_UPLOAD_MAX_MEMORY_SIZE or MAX_BODY_BYTES)
    return MAX_UPLOAD_BYTES if hasattr(view, "takes_file") else usual


class GamePages:
    """It must come before CsrfViewMiddleware, which would read an oversized body."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if view := _game_view(request):
            passed_csrf = getattr(request, "csrf_processing_done", False)
            if response.status_code == 403 and request.method == "POST" and not passed_csrf:
                response = csrf.answer_failure(request, view)
            else:  # A post from another site has no cookies, and must not replace the token.
                browser_token.add_cookie(request, response)
            add_page_headers(request, response)
        return response

    def process_view(
        self, request: HttpRequest, view: object, *args: object
    ) -> HttpResponse | None:
        """Refuse a body that is too large or in a strange encoding, from its headers alone."""
        if not _game_view(request):
            return None
        if request.encoding and codecs.lookup(request.encoding).name not in ENCODINGS:
            request.encoding = "utf-8"  # The error page reads the query.
            message = _("Send that as UTF-8. Nothing has changed.")
            return error_response(request, 400, _("That request could not be read"), message)
        limit = body_limit(view)
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if not length.isdecimal() or int(length) <= limit:
            return None
        message = _("That is too large: the limit is %(size)s MB. Nothing has changed.")
        megabytes = number(Decimal(f"{limit / 2**20:.2g}"))
        return error_response(request, 413, _("Too large"), message % {"size": megabytes})

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not _game_view(request):
            return None
        if isinstance(error, Http404):
            return not_found(request, error)
        if isinstance(error, BadRequest):
            return bad_request(request, error)
        if isinstance(error, large_jobs.Busy):
            message = _(
                "The site is busy with someone else’s large file. Nothing has changed; "
                "try again in a minute."
            )
            return _come_back(request, message, seconds=30)
        is_our_bug = isinstance(error, DataError | IntegrityError)
        if is_our_bug or not isinstance(error, Error):
            return None
        logger.error("%s", database.explain(error))
        message = _(
            "The site cannot use its database just now, so that was not done. Try again soon."
        )
        return _come_back(request, message, seconds=5)


def _come_back(request: HttpRequest, message: str, seconds: int) -> HttpResponse:
    response = error_response(request, 503, _("Back in a moment"), message)
    response["Retry-After"] = str(seconds)
    return response


def _game_view(request: HttpRequest) -> object | None:
    """Return the request's view if it is one of ours, and not a host project's."""
    view = request.resolver_match and request.resolver_match.func
    return view if view and view.__module__.startswith("game.") else None
