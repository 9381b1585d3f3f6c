"""All that a class holds about one pupil, as a file for a parent who asks.

Every column is in it unless it is named here, so a new one cannot be forgotten.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _

from game.classes import activities, codes, titles
from game.classes.pupils import people
from game.classes.results import reports
from game.models import Card, Play, Pupil, Sitting, Text
from game.texts.content import Content

VERSION = 1
SECRETS = {"carry_on", "slip"}  # Whoever had the file could play as the pupil.
BOOKKEEPING = {"id", "former_pk", "revision", "series", "sender", "last_post"}
TABLES = ("summary", "wide", "trials")


def about(pupil: Pupil) -> dict[str, Any]:
    classroom = pupil.classroom
    plays = pupil.plays.select_related("task").order_by("task__number")
    return {
        "format": "sentencegame-pupil",
        "version": VERSION,
        "about": _(
            "All that this class holds about this pupil, but for the codes that let someone play "
            "as them, and their private practice, which no teacher can see."
        ),
        "made_at": timezone.now(),
        "class": {
            "title": titles.of_class(classroom),
            "code": codes.shown(classroom.code),
            "deleted_on_unless_used": classroom.goes_on,
        },
        "pupil": _columns(pupil),
        "former_names": list(map(_columns, pupil.former_names.order_by("pk"))),
        "browsers": list(map(_columns, pupil.seats.order_by("pk"))),
        "daily_practice": list(map(_columns, Sitting.objects.filter(pupil=pupil))),
        "tasks": [_of_play(pupil, play) for play in plays],
    }


def _of_play(pupil: Pupil, play: Play) -> dict[str, Any]:
    report = reports.report_for(play.task, [people.as_person(pupil)])
    tables = {name: report.table(name) for name in TABLES}
    stored = _columns(play)
    if play.handed_in:
        stored |= {"state": None, "has_private_practice": play.state is not None}
    cards = play.cards.order_by("line")
    lines = activities.sentences_for(play.task).plan.route.sentences if cards else ()
    return {
        "title": titles.of_task(play.task),
        "kind": play.task.kind,
        "due_on": play.task.due_on,
        "results": {name: list(table.rows()) for name, table in tables.items() if table},
        "answers_sent": list(map(_columns, play.claims.order_by("pk"))),
        "review": _of_cards(cards, lines),
        "text": next(map(_of_text, Text.objects.filter(play=play)), None),
        "play": stored,
    }


def _of_text(text: Text) -> dict[str, Any]:
    lines = Content.load(text.content).route.sentences
    return _columns(text) | {"lines": _of_cards(text.cards.order_by("line"), lines)}


def _of_cards(cards: Iterable[Card], lines: Sequence[str]) -> list[dict[str, Any]]:
    return [_columns(card) | {"sentence": lines[card.line]} for card in cards]


def _columns(row: Model) -> dict[str, Any]:
    names = (field.name for field in row._meta.concrete_fields if not field.is_relation)
    return {name: getattr(row, name) for name in names if name not in SECRETS | BOOKKEEPING}
