"""The languages that the games speak, and the footer's way of choosing one."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import get_language_info, to_language
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game.shell import cookies, referrers

COOKIE = "language"


@cache
def spoken() -> list[tuple[str, str]]:
    """Return the code and own name of English, and of each language that has a catalogue."""
    catalogues = sorted(Path(__file__).parents[1].glob("locale/*/LC_MESSAGES/django.mo"))
    codes = ["en", *(to_language(each.parents[1].name) for each in catalogues)]
    return [(code, get_language_info(code)["name_local"].capitalize()) for code in codes]


def offered(request: HttpRequest) -> list[tuple[str, str]]:
    """Return those that the project allows: none, if it lacks Django's LocaleMiddleware."""
    allowed = dict(settings.LANGUAGES) if hasattr(request, "LANGUAGE_CODE") else {}
    return [each for each in spoken() if each[0] in allowed]


@csrf_exempt  # The choice is harmless, and otherwise every page would need a CSRF cookie.
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    # Referer comes first, for a script may have changed the page's address since it was rendered.
    pages = request.headers.get("Referer"), request.POST.get("next")
    own = (each for each in pages if referrers.is_own(request, each))
    response = HttpResponseRedirect(next(own, None) or reverse("sentence:play"))
    code = request.POST.get("speak", "")
    if code in dict(offered(request)):
        cookies.set_cookie(response, settings.LANGUAGE_COOKIE_NAME, code)
    return response
