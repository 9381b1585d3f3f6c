"""The clean-up: each package deletes what has expired of its own data."""

from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from game.classes import privacy as classes
from game.people import privacy as people
from game.shell import batches, traces
from game.texts import privacy as texts


def clean_up() -> dict[str, int]:
    """Return how many of each kind of thing it deleted."""
    sessions = batches.delete(Session.objects.filter(expire_date__lt=timezone.now()))
    deleted = {"sessions": sessions} | people.clean_up() | classes.clean_up() | texts.clean_up()
    people.delete_empty_keys()
    transaction.on_commit(traces.rewrite_the_file)
    return deleted


def in_words(deleted: dict[str, int]) -> str:
    return f"Deleted {', '.join(f'{count} {name}' for name, count in deleted.items())}."
