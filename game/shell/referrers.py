"""The page that a person came from, so that they can be led back to it."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

LONGEST = 8000  # Twice a list's longest link.


def is_own(request: HttpRequest, address: str | None) -> bool:
    """Django's check refuses over 2,048 characters, so it is given the part before the query."""
    if not address or len(address) > LONGEST:
        return False
    # Not `get_host`, which raises on the very error page that refuses a wrong host.
    own_host = request.META.get("HTTP_HOST", request.META.get("SERVER_NAME"))
    return url_has_allowed_host_and_scheme(address.partition("?")[0], own_host)


def is_posted_from_here(request: HttpRequest) -> bool:
    """Browsers name the origin of every post, so one that names none is from no other site."""
    origin = request.headers.get("Origin")
    return not origin or origin in settings.CSRF_TRUSTED_ORIGINS or is_own(request, origin)


def previous_page(request: HttpRequest) -> str:
    """Return the address of another page of this site that led here, or ""."""
    address = request.headers.get("Referer", "")
    is_this_page = address.endswith(request.get_full_path())
    return address if is_own(request, address) and not is_this_page else ""


def next_page(request: HttpRequest) -> str:
    """Return the address of this site that a form names as `next`, or ""."""
    address = request.POST.get("next", "")
    is_path = address.startswith("/") and address.isprintable()
    return address if is_path and is_own(request, address) else ""


def same_game(request: HttpRequest) -> str:
    """Return the front page of the game that this page belongs to, or was reached from."""
    detection = reverse("detection:play")
    is_detection = request.path.startswith(detection) or request.GET.get("from") == "detection"
    return detection if is_detection else reverse("sentence:play")
