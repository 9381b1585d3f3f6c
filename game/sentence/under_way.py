"""The lists that this browser has begun and not finished, and the way back to each."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

import regex
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from game.sentence import list_links, storage, upgrades
from game.sentence.events import Plan
from game.sentence.marking import after_cue
from game.sentence.places import LIST
from game.sentence.rules import State
from game.shell.slots import Slot
from game.shell.turns import UNREADABLE

# A round is kept under its link's digest, which the player's own options would change.
ROUND = "round"
DIGEST = regex.compile("[0-9a-f]{16}")


class UnderWay(NamedTuple):
    name: str
    progress: str
    address: str


def lists(request: HttpRequest) -> list[UnderWay]:
    """The one played last comes first."""
    return list(map(_under_way, _rounds(request)))[::-1]


def with_its_round(request: HttpRequest, linked: Plan) -> Plan:
    name = request.GET.get(ROUND, "")
    return (
        replace(linked, route=replace(linked.route, name=name))
        if DIGEST.fullmatch(name)
        else linked
    )


def _rounds(request: HttpRequest) -> Iterator[State]:
    for key, saved in request.session.items():
        with suppress(*UNREADABLE):
            if key.startswith(LIST) and (slot := Slot(*saved)).state:
                state = storage.load(upgrades.FORMAT.upgrade(slot.state, slot.version))
                if not state.is_complete:
                    yield state


def _under_way(state: State) -> UnderWay:
    route, place = state.plan.route, {"number": state.index + 1, "total": state.total}
    query = {"route": list_links.write_link(state.plan), ROUND: route.name}
    return UnderWay(
        route.title or route.hint(0) or f"{after_cue.cue(route, 0).strip()} …",
        _("Sentence %(number)d of %(total)d") % place,
        f"{reverse('sentence:list')}?{urlencode(query)}",
    )
