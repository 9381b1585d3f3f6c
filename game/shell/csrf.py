"""What a player gets when a post fails Django's CSRF check. The view itself is never run."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import requires_csrf_token
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django_htmx.http import retarget

from game.shell.errors import error_response, wants_fragment
from game.shell.forms import as_hidden

View = TypeVar("View", bound=Callable[..., HttpResponse])
Answer = Callable[[HttpRequest], HttpResponse]


def if_csrf_fails(answer: Answer) -> Callable[[View], View]:
    """A view decorator: GamePages replies with `answer` in place of Django's 403 page."""

    def mark(view: View) -> View:
        view.answer_failed_csrf = answer  # type: ignore[attr-defined]
        return view

    return mark


def may_be_resent(text_field: str = "") -> Callable[[View], View]:
    """A view decorator: a post that fails the check comes back as a form, with its text.

    Use it only where a forged post could do no harm, such as one that also needs a turn's token.
    """
    return if_csrf_fails(partial(_offer_again, text_field=text_field))


def answer_failure(request: HttpRequest, view: object) -> HttpResponse:
    origin = request.headers.get("Origin")
    own_origins = [f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS]
    if origin and origin not in own_origins:
        message = _("That was sent from an address other than this site’s, so it was refused.")
        return error_response(request, 403, _("Sent from elsewhere"), message)
    answer: Answer = getattr(view, "answer_failed_csrf", explain)
    return answer(request)


def explain(request: HttpRequest) -> HttpResponse:
    return error_response(request, 403, *_cause(request))


def _cause(request: HttpRequest) -> tuple[str, str]:
    """Return a title and a message."""
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        return _("That page was out of date"), _(
            "That page was opened before Forget me, or something else, replaced this site’s "
            "cookie. What it sent was not counted."
        )
    return _("A cookie is missing"), _(
        "Your browser did not send this site’s cookie, so nothing has changed. "
        "Try again; if this keeps happening, allow cookies for this site."
    )


@requires_csrf_token
@sensitive_post_parameters()
@sensitive_variables()
def _offer_again(request: HttpRequest, text_field: str) -> HttpResponse:
    title, cause = _cause(request)
    typed = dict(as_hidden(request.POST))
    context = {
        "title": title,
        "refusal": cause,
        "text_field": text_field,
        "text": typed.get(text_field, ""),
        "event": typed.get("event", ""),
        "fields": as_hidden(request.POST, but=("csrfmiddlewaretoken", text_field, "event")),
    }
    if wants_fragment(request):
        return retarget(render(request, "shell/resend_form.html", context, status=403), "#stage")
    return render(request, "shell/resend.html", context, status=403)
