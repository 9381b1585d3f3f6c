"""Where each round is kept. The classic game, the Daily and each recent list have a slot each."""

from collections.abc import Collection
from typing import Any

from django.http import HttpRequest

from game.sentence import upgrades
from game.sentence.routes import Route
from game.shell.slots import InSession, Slot
from game.shell.turns import UNREADABLE

FRONT = "sentence"  # The session key of the round at the game's own address.
DAILY = "sentence:daily"
LIST = "sentence:list:"  # Followed by the name of the list's route.
MAX_LISTS = 5


class RoundPlace(InSession):
    """The slot of the route that an address offers. The front page offers None."""

    def __init__(self, request: HttpRequest, route: Route | None) -> None:
        super().__init__(request, _key(route))
        if route:
            self._move_from_front(route)

    @property
    def crowded_out(self) -> list[str]:
        """The keys of the lists that must go when this slot is saved."""
        if not self.key.startswith(LIST):
            return []
        session = self.session
        # The session keeps its keys in the order in which they were last played.
        others = [key for key, _slot in session.items() if key.startswith(LIST) and key != self.key]
        others.sort(key=lambda key: _saved_route(session[key]) is not None)  # Empty slots go first.
        return others[: max(0, len(others) + 1 - MAX_LISTS)]

    @property
    def crowded_out_title(self) -> str | None:
        """The title of a list whose round would go, which may be empty, or None if none would."""
        routes = (_saved_route(self.session[key]) for key in self.crowded_out)
        return next((route.get("title", "") for route in routes if route), None)

    def save(self, slot: Slot, state: Any, removed: Collection[str] = ()) -> None:
        super().save(slot, state, removed=self.crowded_out)

    def _move_from_front(self, route: Route) -> None:
        """Earlier releases kept any round in the front slot. Opening its own address moves it."""
        if self.key not in self.session and FRONT in self.session:
            saved = _saved_route(self.session[FRONT])
            if saved and saved.get("name") == route.name:
                super().save(self.session[FRONT], None, removed=[FRONT])


def _key(route: Route | None) -> str:
    if route is None:
        return FRONT
    return DAILY if route.kind == "daily" else LIST + route.name


def _saved_route(saved: Any) -> dict[str, Any] | None:
    """Return the fields of a slot's route, or None if it holds no round that can be read."""
    try:
        slot = Slot(*saved)
        return dict(upgrades.FORMAT.upgrade(slot.state, slot.version)["route"])
    except UNREADABLE:
        return None
