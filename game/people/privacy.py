"""What Forget me and the clean-up do to browsers and keys. A browser's runs go with it."""

from datetime import timedelta

from django.utils import timezone

from game.limits import COOKIE_DAYS
from game.models import Browser, FinishedRun, Key
from game.models.expiring import keep_period
from game.people import keys
from game.shell import batches


def forget(browser: str) -> None:
    keys.sign_out(browser)
    Browser.objects.filter(pk=browser).delete()


def clean_up() -> dict[str, int]:
    # A visit renews a browser's cookie, so these have lost theirs.
    gone = Browser.objects.filter(seen_on__lt=timezone.localdate() - timedelta(days=COOKIE_DAYS))
    runs = FinishedRun.objects.filter(player__in=gone)
    return {"runs": batches.delete(runs), "browsers": batches.delete(gone)}


def delete_empty_keys() -> None:
    empty = Key.objects.filter(classrooms=None, texts=None)
    empty.filter(used_on__lte=timezone.localdate() - keep_period()).delete()
