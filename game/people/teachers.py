"""Which browsers teach a class, and which of them own it.

A `Teacher` row is the only thing that lets a browser into a class. A key gives its holders a row
for each of its classes: when they use its link, and when a class is added.
"""

from collections.abc import Iterable

from game.models import Classroom, Holder, Teacher
from game.models.classes import Classrooms
from game.people import private_links


def taught_by(browser: str) -> Classrooms:
    if not browser:  # Most visitors have nothing stored, and need no query.
        return Classroom.objects.none()
    return Classroom.objects.filter(teachers__browser=browser)


def owns(teacher: Teacher) -> bool:
    holders = Holder.objects.filter(browser=teacher.browser_id, key__owned=teacher.classroom_id)
    return teacher.is_owner or holders.exists()


def let_in(browsers: Iterable[str], classes: Iterable[Classroom]) -> None:
    for browser in browsers:
        hides = Teacher.objects.filter(browser=browser, hides_names=True).exists()
        rows = [Teacher(browser_id=browser, classroom=each, hides_names=hides) for each in classes]
        Teacher.objects.bulk_create(rows, ignore_conflicts=True)


def replace_link(classroom: Classroom, browser: str) -> None:
    """Shut out all but this browser, and others that have its key. The class must be locked."""
    own_keys = classroom.keys.filter(holders__browser=browser)
    classroom.owner = own_keys.filter(owned=classroom).first() or own_keys.first()
    classroom.secret = private_links.new_secret()
    classroom.save(update_fields=["owner", "secret"])
    classroom.keys.remove(*classroom.keys.exclude(owned=classroom))
    holders = Holder.objects.filter(key__owned=classroom).values("browser")
    classroom.teachers.exclude(browser=browser).exclude(browser__in=holders).delete()
