"""The event loop for Windows.

Its default loop closes the listening socket when one accept fails, as when a phone drops off the
Wi-Fi. The selector loop carries on, but by itself it would crash at the 513th connection.
"""

import asyncio
import select
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey, SelectSelector

GROUP = 500  # Windows's select() takes up to 512 sockets.
TURN_S = 0.005  # The longest that the later groups go unwatched.
Ready = list[tuple[SelectorKey, int]]


class InGroups(SelectSelector):
    def select(self, timeout: float | None = None) -> Ready:
        """It may return early with nothing, and then the loop asks again."""
        if len(self.get_map()) <= GROUP:
            return super().select(timeout)
        keys = list(self.get_map().values())
        first, *later = (keys[at : at + GROUP] for at in range(0, len(keys), GROUP))
        ready = [each for group in later for each in _ready(group, 0)]
        wait = TURN_S if timeout is None else min(max(timeout, 0), TURN_S)
        return ready + _ready(first, 0 if ready else wait)


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(InGroups())


def _ready(keys: list[SelectorKey], wait: float) -> Ready:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    readable, writable, failed = map(set, select.select(readers, writers, writers, wait))
    writable |= failed  # As in Python's own selector: the next write reports the failure.
    found = (
        (key, EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable))
        for key in keys
    )
    return [(key, events) for key, events in found if events]
