"""What the maker's preview shows: every pasted line with its tick, and the list's links."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from game.limits import MAX_TEXT_LINES
from game.lists import gap_ticks, orders, parts
from game.lists.forms import ListForm, too_many
from game.lists.languages import LANGUAGES
from game.lists.pasting import ticks
from game.sentence import later, list_links, summaries, untyped
from game.sentence.events import Plan
from game.sentence.routes import Route, direction_of
from game.sentence.steps import Step
from game.shell import sharing
from game.shell.words import number


def context(request: HttpRequest, form: ListForm, purpose: str) -> dict[str, Any]:
    """A list with a fault has its lines too, since unticking one may mend it."""
    if not (plan := getattr(form, "cleaned_data", {}).get("plan")):
        return {}
    steps, size = form.cleaned_data["cue"], len(plan.route.sentences)
    # A line with too many gaps is mended by its ticks.
    is_playable = form.has_gap_ticks or not form.errors
    with_gaps = {"has_gaps": Step.GAPS in steps and is_playable and size <= gap_ticks.MOST_LINES}
    order = {"order": form.cleaned_data["order"]}
    if form.errors:
        return lines(form, plan.route) | with_gaps | order
    if purpose == "learn" or form.is_by_heart:
        order["order"] = order["order"] or orders.guess(plan.route, form.stanza_starts)
    each_part = parts.of(plan)
    is_whole = purpose == "learn" or (form.is_by_heart and not form.ticked_steps)
    in_parts = [plan] if is_whole else each_part
    shown = lines(form, plan.route, in_parts) | with_gaps | order
    tags = summaries.played_with(plan)[1:] if len(steps) == 1 else [e.label for e in steps]
    if form.is_by_heart:
        tags = [*(each.label for each in form.ticked_steps), _("Learn by heart")]
    shown |= {
        "tags": tags,
        "language_name": LANGUAGES.get(plan.route.language),
        "part_count": len(in_parts),
        "has_untyped": plan.route.with_notes_typed().types_notes,
        "may_set": True,
        "may_learn": size <= MAX_TEXT_LINES,
    }
    if purpose == "learn" and size > MAX_TEXT_LINES:
        form.add_error("sentences", too_many(form.reading.lines, MAX_TEXT_LINES))
    if len(in_parts) > 1:
        message = _("A list holds %(most)d lines, so these %(count)d are in %(parts)d parts.")
        sizes = {"most": list_links.MAX_SENTENCES, "count": size, "parts": len(in_parts)}
        form.reading.warn(message % sizes)
    if plan.wait_s and size > later.SENTENCES:
        form.reading.warn(_("Now and later plays only the first four sentences."))
    return shown | _links(request, form, each_part, purpose)


def lines(form: ListForm, route: Route, in_parts: Sequence[Plan] = ()) -> dict[str, Any]:
    """The context of lists/lines.html."""
    rows = list(_rows(form, route, in_parts))
    return {"lines": rows, "shown": " ".join(row["name"] for row in rows), "route": route}


def _rows(form: ListForm, route: Route, in_parts: Sequence[Plan]) -> Iterator[dict[str, Any]]:
    reading, stanza_starts = form.reading, form.stanza_starts
    places = {line: index for index, line in enumerate(reading.lines)}
    starts = accumulate((len(part.route.sentences) for part in in_parts), initial=0)
    titles = dict(zip(starts, (part.route.title for part in in_parts), strict=False))
    for line, name in ticks.names(reading).items():
        row: dict[str, Any] = line._asdict() | {"name": name, "is_played": line in places}
        if (index := places.get(line)) is None:
            why = reading.left_out.get(line)
            yield row | {"direction": direction_of(line.text), "reason": why and why.words}
            continue
        wordings = () if form.errors else route.wordings(index)
        yield row | {
            "text": line.text if route.types_notes else untyped.without_bars(line.text),
            "index": index,
            "direction": route.direction(index),
            "wordings": wordings if len(wordings) > 1 or route.notes(index) else (),
            "starts_stanza": index in stanza_starts,
            "starts_part": len(in_parts) > 1 and titles.get(index),
        }


def _links(
    request: HttpRequest, form: ListForm, each_part: list[Plan], purpose: str
) -> dict[str, Any]:
    queries = [f"?route={list_links.write_link(part)}" for part in each_part]
    links = [sharing.address(request, reverse("sentence:list") + query) for query in queries]
    longest = max(map(len, links))
    lengths = {"count": number(longest), "most": number(list_links.MAX_LINK)}
    if longest > list_links.MAX_LINK:
        message = _(
            "The link would have %(count)s characters, and common servers reject more than "
            "%(most)s. Split the list in two."
        )
        if purpose in ("play", "link"):
            form.add_error("sentences", message % lengths)
        return {}
    if longest > list_links.LONG_LINK and purpose == "link":
        message = _(
            "The link has %(count)s characters, and Google Classroom refuses more than %(most)s. "
            "To post it there, split the list in two."
        )
        form.reading.warn(message % (lengths | {"most": number(list_links.LONG_LINK)}))
    if len(links) > 1:
        titles = (part.route.title for part in each_part)
        return {"part_links": list(zip(titles, links, strict=True))}
    again = "" if purpose == "link" else f"&for={purpose}"
    return {"link": links[0], "way_back": reverse("lists:new") + queries[0] + again}
