import logging
import secrets
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from game.shell.errors import View, failure
from game.shell.limits import MAX_UPLOAD_BYTES

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'"
)
logger = logging.getLogger(__name__)


def style_nonce(request: HttpRequest) -> str:
    """Allow one style element in this reply."""
    return str(request.META.setdefault("STYLE_NONCE", secrets.token_urlsafe(16)))


def private_pages(get_response: Handler) -> Handler:
    """Pages load nothing from other hosts, and no cache keeps them."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        nonce = request.META.get("STYLE_NONCE")
        styles = f"; style-src 'self' 'nonce-{nonce}'" if nonce else ""
        response["Content-Security-Policy"] = POLICY + styles
        response["Cache-Control"] = "no-store"
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


class GZipPages(GZipMiddleware):
    """Leaves the usual fragment alone: it is a few packets either way."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if "HX-Retarget" in response and int(response["Content-Length"]) < 6000:
            return response
        return super().process_response(request, response)


def takes_file(view: View) -> View:
    """Mark a view that may be sent a body as large as MAX_UPLOAD_BYTES."""
    view.takes_file = True  # type: ignore[attr-defined]
    return view


class PlainFailures:
    """Answers an oversized body with 413, unread, and an absent database with 503."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, view: object, *_: object) -> HttpResponse | None:
        is_upload = hasattr(view, "takes_file")
        limit = MAX_UPLOAD_BYTES if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        length = request.META.get("CONTENT_LENGTH", "")
        if not str(length).isdecimal() or int(length) <= limit:
            return None
        message = f"That is too large: the limit is {limit // 2**20} MB. Nothing has changed."
        return failure(request, 413, "Too large", message)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.error("The database is away: %s", error)
        message = "The site cannot reach its database just now. Your game is safe; try again soon."
        response = failure(request, 503, "Back in a moment", message)
        response["Retry-After"] = "5"
        return response
