"""One private link that opens all of a person's classes and texts, even those that they make later.

A `Teacher` row is the only thing that lets a browser into a class. A key gives its holders a row
for each of its classes: when they use the link, and when a class is added.
"""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.models import Classroom, Holder, Key, Teacher, Text
from game.shell import private_links, retention

MAX_HOLDERS = 100  # Past this, the browser that has held a key longest is signed out.


def held_by(browser: str) -> QuerySet[Key]:
    """The browser's keys, from the one that it uses now."""
    return Key.objects.filter(holders__browser=browser).order_by("-holders__pk")


def taught_by(browser: str) -> QuerySet[Classroom]:
    return Classroom.objects.filter(teachers__browser=browser)


def texts_of(browser: str) -> QuerySet[Text]:
    return Text.objects.filter(key__in=Holder.objects.filter(browser=browser).values("key"))


def current_or_new(browser: str) -> Key:
    """A browser's first key opens whatever classes it has by then."""
    if key := held_by(browser).first():
        return key
    with transaction.atomic():
        key = Key.objects.create(secret=private_links.new_secret(), used_on=timezone.localdate())
        key.holders.create(browser=browser)
        add_classes(browser, taught_by(browser))
    return key


@transaction.atomic
def add_classes(browser: str, classes: QuerySet[Classroom]) -> None:
    """Put the classes on the browser's key, and so open them to all who hold it."""
    key = locked(current_or_new(browser))
    if not key.holders.filter(browser=browser).exists():  # Another holder has just replaced it.
        return add_classes(browser, classes)
    retention.lock_classes(classes)
    key.classrooms.add(*classes)
    return _let_in(key.holders.values_list("browser", flat=True), classes)


@transaction.atomic
def use(browser: str, secret: str, brings_classes: bool) -> None:
    """Raises Key.DoesNotExist for a link that has been replaced."""
    key = locked(Key.objects.get(secret=secret))
    if key.secret != secret:
        raise Key.DoesNotExist
    key.holders.filter(browser=browser).delete()
    if brings_classes:  # This key takes the place of any other, so that replacing it is enough.
        Text.objects.filter(key__holders__browser=browser).update(key=key)
        Holder.objects.filter(browser=browser).delete()
    key.holders.create(browser=browser)
    mark_kept(key)
    if brings_classes:
        add_classes(browser, taught_by(browser))
    retention.lock_classes(key.classrooms.all())
    _let_in([browser], key.classrooms.all())
    _sign_out(key, key.holders.order_by("-pk")[MAX_HOLDERS:])


@transaction.atomic
def replace(browser: str) -> None:
    key = locked(current_or_new(browser))
    if key.holders.filter(browser=browser).exists():
        Key.objects.filter(pk=key.pk).update(secret=private_links.new_secret(), is_kept=False)
        _sign_out(key, key.holders.exclude(browser=browser))


@transaction.atomic
def stop_using(browser: str) -> None:
    """Give up the latest key, and its classes but for those that an earlier key opens too."""
    if key := held_by(browser).first():
        _sign_out(locked(key), key.holders.filter(browser=browser))
        _let_in([browser], Classroom.objects.filter(keys__holders__browser=browser))


def mark_kept(key: Key) -> None:
    Key.objects.filter(pk=key.pk).update(is_kept=True)


def hides_names(browser: str) -> bool:
    return Teacher.objects.filter(browser=browser, hides_names=True).exists()


def locked(key: Key) -> Key:
    """Lock the key's row until the transaction ends, and read it again."""
    Key.objects.filter(pk=key.pk).update(used_on=timezone.localdate())
    key.refresh_from_db()
    return key


def _let_in(browsers: Iterable[str], classes: QuerySet[Classroom]) -> None:
    for browser in browsers:
        hides = hides_names(browser)
        rows = [Teacher(browser=browser, classroom=each, hides_names=hides) for each in classes]
        Teacher.objects.bulk_create(rows, ignore_conflicts=True)


def _sign_out(key: Key, holders: Iterable[Holder]) -> None:
    browsers = [holder.browser for holder in holders]
    Teacher.objects.filter(browser__in=browsers, classroom__keys=key).delete()
    key.holders.filter(browser__in=browsers).delete()
