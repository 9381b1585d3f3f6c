from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from game.models import FinishedRun
from game.shell import cookies, player, sessions


@require_safe
def page(request: HttpRequest, template: str) -> HttpResponse:
    return render(request, template)


@require_http_methods(["GET", "HEAD", "POST"])
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "shell/forget.html")
    with transaction.atomic():
        sessions.delete(request)
        FinishedRun.objects.filter(player=player.known(request)).delete()
    rotate_token(request)  # Ends every token that this browser was given.
    response = redirect("forgotten")
    for name in (settings.SESSION_COOKIE_NAME, cookies.OPTIONS, player.COOKIE):
        response.delete_cookie(name, samesite="Lax")
    return response


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    Session.objects.exists()
    return HttpResponse("ok\n", "text/plain")
