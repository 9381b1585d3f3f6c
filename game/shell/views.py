import secrets

from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe


@require_safe
def page(request: HttpRequest, template: str) -> HttpResponse:
    return render(request, template)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """Commit a write, as a move must. A read would succeed on a full disk."""
    with transaction.atomic():
        Session.objects.create(pk=secrets.token_hex(16), expire_date=timezone.now()).delete()
    return HttpResponse("ok\n", "text/plain")
