"""The languages that the games speak, and the footer's way of choosing one."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language_info, to_language
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game.shell import cookies

COOKIE = "language"


@cache
def spoken() -> list[tuple[str, str]]:
    """English, and each that has a catalogue, by its own name."""
    catalogues = sorted(Path(__file__).parents[1].glob("locale/*/LC_MESSAGES/django.mo"))
    codes = ["en", *(to_language(each.parents[1].name) for each in catalogues)]
    return [(code, get_language_info(code)["name_local"].capitalize()) for code in codes]


def offered(request: HttpRequest) -> list[tuple[str, str]]:
    """None in a host project that lacks Django's LocaleMiddleware."""
    allowed = dict(settings.LANGUAGES) if hasattr(request, "LANGUAGE_CODE") else {}
    return [each for each in spoken() if each[0] in allowed]


@csrf_exempt  # So that every page need not carry a token, for a choice that anyone can undo.
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    # The script may have changed the page's address since the form was made.
    pages = request.headers.get("Referer"), request.POST.get("next")
    own = (each for each in pages if url_has_allowed_host_and_scheme(each, request.get_host()))
    response = HttpResponseRedirect(next(own, None) or reverse("sentence:play"))
    if (code := request.POST.get("speak", "")) in dict(offered(request)):
        cookies.set_cookie(response, settings.LANGUAGE_COOKIE_NAME, code)
    return response
