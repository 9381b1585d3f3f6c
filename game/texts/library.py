"""Saving, changing and counting a person's texts."""

from collections import defaultdict
from dataclasses import replace

from django.db import transaction
from django.db.models import Count, Exists, Min, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from game.limits import MAX_LINES, MAX_TEXTS
from game.models import Card, Key, Text
from game.models.expiring import new_dates
from game.people import browsers, keys
from game.shell import database, traces
from game.shell.refusal import Refused
from game.shell.words import number
from game.texts.content import Content


def with_counts(texts: QuerySet[Text]) -> QuerySet[Text]:
    counted = texts.defer("content").annotate(
        lines=Count("cards"),
        new=Count("cards", filter=Q(cards__due_on=None)),
        known=Count("cards", filter=Q(cards__is_known=True)),
        learning=Count("cards", filter=Q(cards__is_known=False, cards__due_on__isnull=False)),
        due_on=Min("cards__due_on"),
    )
    return counted.order_by("is_paused", "-pk")


def recitable(texts: QuerySet[Text]) -> QuerySet[Text]:
    """Those whose every line is known. The lines of a list with hints have no order to recite."""
    unknown = Card.objects.filter(text=OuterRef("pk"), is_known=False)
    return texts.filter(~Exists(unknown), is_paused=False, has_hints=False).defer("content")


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
    lines = len(content.route.sentences)
    _ensure_room(browser, lines)
    text = key.texts.create(**new_dates(), **_fields(content))
    Card.objects.bulk_create(Card(text=text, line=line) for line in range(lines))
    return text


@transaction.atomic
def change(browser: str, text: Text, stamp: str, new: Content) -> None:
    """A line keeps its record wherever it moves to, as long as its words stay the same."""
    _lock(text)
    text.refresh_from_db()
    old = Content.load(text.content)
    if old.digest not in (stamp, new.digest):
        message = _(
            "This text has been changed elsewhere since you opened it. Save again to replace that."
        )
        raise Refused(message)
    _ensure_room(browser, len(new.route.sentences) - len(old.route.sentences))
    by_words, before = defaultdict(list), replace(old.route, types_notes=new.route.types_notes)
    for card in text.cards.only("line").order_by("-line"):
        by_words[new.route.normalize(before.shown(card.line))].append(card)
    kept, added = [], []
    for line in range(len(new.route.sentences)):
        if same := by_words[new.route.normalize(new.route.shown(line))]:
            kept.append(card := same.pop())
            card.line = line
        else:
            added.append(Card(text=text, line=line))
    text.cards.exclude(pk__in=[card.pk for card in kept]).delete()
    Card.objects.bulk_update(kept, ["line"])
    Card.objects.bulk_create(added)
    Text.objects.filter(pk=text.pk).update(**_fields(new))
    traces.erase()


def pause(text: Text, is_paused: bool) -> None:
    Text.objects.filter(pk=text.pk).update(is_paused=is_paused)


@transaction.atomic
def delete(text: Text) -> None:
    _lock(text)
    text.delete()
    traces.erase()


def _lock(text: Text) -> None:
    keys.locked(Key.objects.filter(pk=text.key_id))


def _fields(content: Content) -> dict[str, object]:
    return {"name": content.name, "has_hints": bool(content.route.hints), "content": content.dump()}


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
