"""One private link that opens a person's classes and texts, even those that they make later."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from game.models import Browser, Classroom, Holder, Key, Teacher, Text, moves
from game.models.classes import Classrooms
from game.models.expiring import ExpiringRows
from game.people import browsers, private_links, teachers

MAX_HOLDERS = 100  # Past this, the browser that has held a key longest is signed out.


def held_by(browser: str) -> QuerySet[Key]:
    """The browser's keys, from the latest."""
    return Key.objects.filter(holders__browser=browser).order_by("-holders__pk")


def texts_of(browser: str) -> ExpiringRows[Text]:
    return Text.objects.filter(key__in=Holder.objects.filter(browser=browser).values("key"))


def with_only_texts() -> QuerySet[Key]:
    """No class goes on one of these, for it may be a pupil's."""
    return Key.objects.filter(texts__isnull=False, classrooms=None)


def for_classes(browser: str) -> Key | None:
    return held_by(browser).filter(Q(classrooms__isnull=False) | Q(texts=None)).first()


def latest(browser: str) -> Key:
    """A new text goes on this one, for an earlier one may be someone else's."""
    return held_by(browser).first() or _new(browser)


def for_texts(browser: str) -> Key:
    """The key that My texts shows, and that keeps today's practice."""
    return moves.KEY_FOR_TEXTS.first(browser=browser)[0] or _new(browser)


def new_for_classes(browser: str) -> Key:
    """A browser's first key for classes opens whatever classes it has by then."""
    is_first = for_classes(browser) is None
    key = _new(browser)
    if is_first:
        add_classes(browser, key, teachers.taught_by(browser))
    return key


def add_classes(browser: str, key: Key, classes: Classrooms) -> None:
    """Put the classes on the key, and so open them to all who hold it."""
    classes.lock()
    key.classrooms.add(*classes)
    own = Teacher.objects.filter(browser=browser, is_owner=True).values("classroom")
    classes.filter(owner=None, pk__in=own).update(owner=key)
    # New rights go only to a browser's new token.
    old_token = Browser.objects.filter(pk=browser).values("replaces")
    holders = key.holders.exclude(browser__in=old_token).values_list("browser", flat=True)
    teachers.let_in(holders, classes)


def use(browser: str, key: Key, brings_others: bool) -> None:
    """The key must be locked."""
    _hold(browser, key)
    Key.objects.filter(pk=key.pk).update(is_shown=True, is_kept=True)
    if brings_others:
        _bring_others(browser, key)
    key.classrooms.all().lock()
    teachers.let_in([browser], key.classrooms.all())
    _shut_out(key, key.holders.order_by("-pk")[MAX_HOLDERS:])


def to_bring(browser: str, key: Key) -> tuple[Classrooms, ExpiringRows[Text]]:
    """What else this browser can put on the key. Texts stay on a key that anyone else may have."""
    classes = teachers.taught_by(browser).exclude(keys=key)
    texts = texts_of(browser).filter(key__is_shown=False).exclude(key=key)
    return classes.none() if with_only_texts().filter(pk=key.pk).exists() else classes, texts


def replace(browser: str, key: Key) -> None:
    """Whoever had the key could copy its classes' links, so those go too. It must be locked."""
    Key.objects.filter(pk=key.pk).update(secret=private_links.new_secret(), is_kept=False)
    _shut_out(key, key.holders.exclude(browser=browser))
    key.owned.all().lock()
    for classroom in key.owned.all():
        teachers.replace_link(classroom, browser)


def stop_using(browser: str, key: Key) -> None:
    """Give up the key, and its classes but for those that another key opens too."""
    _shut_out(key, key.holders.filter(browser=browser))
    teachers.let_in([browser], Classroom.objects.filter(keys__holders__browser=browser))


@transaction.atomic
def sign_out(browser: str) -> None:
    held = list(held_by(browser).values_list("pk", flat=True))
    browsers.unused_successors(browser).delete()
    Holder.objects.filter(browser=browser).delete()
    empty = Key.objects.filter(pk__in=held, holders=None, classrooms=None, texts=None)
    empty.filter(is_shown=False).delete()  # Someone may come back with one that was shown.
    Teacher.objects.filter(browser=browser).delete()


def locked(keys: QuerySet[Key]) -> Key:
    """Lock the first of the keys until the transaction ends, and return it.

    Raises Key.DoesNotExist if there is none, as when another holder has just replaced it.
    """
    pk = keys.values_list("pk", flat=True)[:1].get()
    Key.objects.filter(pk=pk).update(used_on=timezone.localdate())
    return keys.filter(pk=pk)[:1].get()


def _new(browser: str) -> Key:
    with transaction.atomic():
        key = Key.objects.create(secret=private_links.new_secret(), used_on=timezone.localdate())
        _hold(browser, key)
    return key


def _hold(browser: str, key: Key) -> None:
    """Make it the browser's latest."""
    key.holders.filter(browser=browser).delete()
    key.holders.create(browser_id=browser)


def _bring_others(browser: str, key: Key) -> None:
    classes, texts = to_bring(browser, key)
    chosen = Classroom.objects.filter(pk__in=list(classes.values_list("pk", flat=True)))
    add_classes(browser, key, chosen)
    texts.update(key=key)
    # Nobody has a copy of a key that was never shown, so this one takes its place.
    for unshown in held_by(browser).filter(is_shown=False):
        unshown.owned.filter(keys=key).update(owner=key)
        if not unshown.classrooms.exclude(keys=key).exists():
            unshown.holders.filter(browser=browser).delete()
            key.classrooms.through.objects.filter(key=unshown).delete()


def _shut_out(key: Key, holders: Iterable[Holder]) -> None:
    shut_out = [holder.browser_id for holder in holders]
    Teacher.objects.filter(browser__in=shut_out, classroom__keys=key).delete()
    key.holders.filter(browser__in=shut_out).delete()
