"""The operator's passphrase, which each key is asked for once, before its next new class."""

import time
import unicodedata

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from game.limits import HAS_WAITED, WAIT_S
from game.models import Key
from game.people import browsers, keys
from game.shell.forms import PASSPHRASE, as_hidden

PROOF = "staff_proof"  # A page between the form and the class posts this, and never the passphrase.
IS_GIVEN = "HAS_PASSPHRASE"  # In `request.META`.
FREE_TRIES = 3


class Pace:
    """A school has one address, and a guesser can drop cookies, so all wrong tries share this."""

    def __init__(self) -> None:
        self.busy_until = 0.0

    @property
    def must_wait(self) -> bool:
        return self.busy_until > time.monotonic() + (FREE_TRIES - 1) * WAIT_S

    def note_wrong(self) -> None:
        now = time.monotonic()
        self.busy_until = min(max(self.busy_until, now) + WAIT_S, now + FREE_TRIES * WAIT_S)


pace = Pace()


def passphrase() -> str:
    return _plain(getattr(settings, "SENTENCEGAME_STAFF_PASSPHRASE", ""))


def is_needed(request: HttpRequest) -> bool:
    """Whether a form that makes a class must ask for it."""
    if not passphrase():
        return False
    key = keys.for_classes(browsers.of(request))
    return not (key and constant_time_compare(key.staff_proof, _proof_for(key.secret)))


def question(request: HttpRequest, is_new_key: bool = False) -> HttpResponse | None:
    """Return the page that asks for it, unless this post may go on. It sends the post again."""
    if not passphrase() or proof(request) or not (is_new_key or is_needed(request)):
        return None
    if not (typed := _plain(request.POST.get(PASSPHRASE, ""))):
        return _ask(request, 403, "")
    if pace.must_wait and not request.META.get(HAS_WAITED):
        message = _("Many wrong passphrases have just been tried. Wait a moment, and try again.")
        return _ask(request, 429, message)
    if constant_time_compare(typed, passphrase()):
        request.META[IS_GIVEN] = True
        return None
    pace.note_wrong()
    return _ask(request, 403, _("That is not the staff passphrase. Check its capitals and spaces."))


def proof(request: HttpRequest) -> str:
    """If this post has shown that it knows the passphrase, return what shows that again."""
    own = _proof_for(request.META.get("CSRF_COOKIE", ""))
    is_given = request.META.get(IS_GIVEN) or constant_time_compare(request.POST.get(PROOF, ""), own)
    return own if is_given else ""


def remember(request: HttpRequest, key: Key) -> None:
    """A new passphrase, or a new secret for the key, no longer fits what this stores."""
    if proof(request):
        Key.objects.filter(pk=key.pk).update(staff_proof=_proof_for(key.secret))


def _ask(request: HttpRequest, status: int, refusal: str) -> HttpResponse:
    context = {"refusal": refusal, "fields": as_hidden(request.POST, but=[PROOF])}
    return render(request, "people/staff_only.html", context, status=status)


def _proof_for(holder: str) -> str:
    return salted_hmac(PROOF, f"{holder} {passphrase()}", algorithm="sha256").hexdigest()[:32]


def _plain(text: str) -> str:
    """Keyboards differ in their accents, spaces and apostrophes."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())
