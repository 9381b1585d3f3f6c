"""Finding a child in every class, for the operator."""

from game.classes.pupils import ids, names
from game.models import FormerName, Pupil


def in_any_class(typed: str) -> list[Pupil]:
    """By a part of their name, their ID, or the whole of a name that is kept only as a hash."""
    name = names.read(typed, most=names.MAX_TYPED)
    keys, school_id = {names.key(name), *names.loose_keys(name)}, ids.key(name)
    merged = set(FormerName.objects.filter(name_key__in=keys).values_list("pupil", flat=True))
    everyone = Pupil.objects.filter(classroom__is_deleted=False).select_related("classroom")
    return [
        pupil
        for pupil in everyone.order_by("classroom", "pk").iterator()
        if names.is_within(name, pupil.name)
        or names.is_within(pupil.name, name)  # They may have joined under a first name alone.
        or (pupil.school_id and ids.key(pupil.school_id) == school_id)
        or keys.intersection([pupil.first_name_key, *pupil.other_name_keys])
        or pupil.pk in merged
    ]
