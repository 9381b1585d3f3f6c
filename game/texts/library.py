"""Saving, changing and counting a person's texts."""

from collections import defaultdict
from dataclasses import replace
from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import Case, Count, Exists, Min, OuterRef, Q, QuerySet, When
from django.utils.translation import gettext as _

from game.limits import MAX_LINES, MAX_TEXTS
from game.models import Card, Key, Text
from game.models.expiring import new_dates
from game.people import browsers, keys
from game.shell import database, traces
from game.shell.refusal import Refused
from game.shell.words import number
from game.texts.content import Content
from game.texts.pace import Pace


def with_counts(texts: QuerySet[Text]) -> QuerySet[Text]:
    counted = texts.defer("content").annotate(
        lines=Count("cards"),
        new=Count("cards", filter=Q(cards__due_on=None)),
        known=Count("cards", filter=Q(cards__is_known=True)),
        learning=Count("cards", filter=Q(cards__is_known=False, cards__due_on__isnull=False)),
        due_on=Min("cards__due_on"),
    )
    return counted.order_by("is_paused", "-pk")


def all_begun(texts: QuerySet[Text]) -> QuerySet[Text]:
    return texts.filter(~Exists(Card.objects.filter(text=OuterRef("pk"), due_on=None)))


@transaction.atomic
def save(browser: str, content: Content) -> Text:
    """Return the person's text with this content, which is made if they have none."""
    browsers.lock(browser)
    key = keys.locked(Key.objects.filter(pk=keys.latest(browser).pk))
    for text in keys.texts_of(browser).filter(name=content.name):
        if (saved := Content.load(text.content)).digest == content.digest:
            text.content = replace(saved, has_tiles=saved.has_tiles or content.has_tiles).dump()
            Text.objects.filter(pk=text.pk).update(content=text.content, is_paused=False)
            return text
    if keys.texts_of(browser).count() >= MAX_TEXTS:
        raise Refused(_("You have %d texts, which is the most. Delete one first.") % MAX_TEXTS)
    _ensure_room(browser, len(content.lines))
    return create(content, key=key)


def create(content: Content, **owner: Any) -> Text:
    """Name the `key` or the `play`."""
    text = Text.objects.create(**owner, **new_dates(), **_fields(content))
    Card.objects.bulk_create(Card(text=text, line=line) for line in content.lines)
    return text


@transaction.atomic
def change(browser: str, text: Text, stamp: str, new: Content) -> None:
    _lock(text)
    text.refresh_from_db()
    old = Content.load(text.content)
    ensure_unchanged(old, stamp, new)
    _ensure_room(browser, len(new.lines) - len(old.lines))
    rewrite(Text.objects.filter(pk=text.pk), old, new)


def ensure_unchanged(old: Content, stamp: str, new: Content) -> None:
    if old.digest not in (stamp, new.digest):
        message = _(
            "This text has been changed elsewhere since you opened it. Save again to replace that."
        )
        raise Refused(message)


def rewrite(texts: QuerySet[Text], old: Content, new: Content) -> bool:
    """Change copies of one text. Return whether its words changed, which sets recitals aside.

    A line keeps its record wherever it moves to, as long as its words stay the same.
    """
    before = replace(old.spoken, types_notes=new.route.types_notes)
    by_words = defaultdict(list)
    for line in reversed(old.lines):
        by_words[new.spoken.normalize(before.shown(line))].append(line)
    moves, added = {}, []
    for line in new.lines:
        if same := by_words[new.spoken.normalize(new.route.shown(line))]:
            moves[same.pop()] = line
        else:
            added.append(line)
    cards = Card.objects.filter(text__in=texts)
    cards.exclude(line__in=moves).delete()
    if moved := {was: now for was, now in moves.items() if was != now}:
        places = Case(*(When(line=was, then=now) for was, now in moved.items()))
        cards.filter(line__in=moved).update(line=places)
    pks = texts.values_list("pk", flat=True)
    Card.objects.bulk_create(Card(text_id=pk, line=line) for pk in pks for line in added)
    texts.update(**_fields(new))
    if is_reworded := old.words != new.words:
        texts.update(best=None, latest=None, last_post="")
    traces.erase()
    return is_reworded


@transaction.atomic
def set_date(texts: QuerySet[Text], day: date, ready_by: date | None) -> None:
    if ready_by is None:
        texts.update(ready_by=None, begun_by=None)
        return
    pace = Pace.starting(day, ready_by)
    waiting = Card.objects.filter(text__in=texts, due_on__gt=pace.latest_due(day))
    waiting.update(due_on=pace.latest_due(day))
    texts.exclude(ready_by=ready_by).update(**pace._asdict())


def pause(text: Text, is_paused: bool) -> None:
    Text.objects.filter(pk=text.pk).update(is_paused=is_paused)


@transaction.atomic
def delete(text: Text) -> None:
    _lock(text)
    text.delete()
    traces.erase()


def _lock(text: Text) -> None:
    keys.locked(Key.objects.filter(pk=text.key_id or 0))


def _fields(content: Content) -> dict[str, object]:
    return {"name": content.name, "content": content.dump()}


def _ensure_room(browser: str, more: int) -> None:
    if more <= 0:
        return
    database.ensure_room()
    total = Card.objects.filter(text__in=keys.texts_of(browser)).count() + more
    if total > MAX_LINES:
        message = _(
            "That would make %(count)s lines in all, and the most is %(most)s. Delete a text first."
        )
        raise Refused(message % {"count": number(total), "most": number(MAX_LINES)})
