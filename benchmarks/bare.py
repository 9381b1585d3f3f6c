"""The yardstick, as a settings module: one view with Django's own session and no other work."""

from django.http import HttpRequest, HttpResponse
from django.template import Context, Engine
from django.urls import path

from sentencegame.settings import *  # noqa: F403

MIDDLEWARE = ["django.contrib.sessions.middleware.SessionMiddleware"]
SESSION_ENGINE = "django.contrib.sessions.backends.db"
SILENCED_SYSTEM_CHECKS = ["game.E001", "game.E002"]  # No game is played here.
ROOT_URLCONF = __name__
LINE = Engine().from_string("<p>Turn {{ turn }}</p>")


def count(request: HttpRequest) -> HttpResponse:
    request.session["turn"] = request.session.get("turn", 0) + 1
    return HttpResponse(LINE.render(Context({"turn": request.session["turn"]})))


urlpatterns = [path("", count)]
