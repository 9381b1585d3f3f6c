"""One look at one sentence, and the account of its time on screen.

The page keeps the time, so that a slow network takes none of it. When it covers the sentence, it
sends a timing: why it did, and how long the sentence has been seen in all.

If no timing came, the server uses its own clock. That clock started before the sentence was
painted, so it never gives extra time. But the sentence may never have arrived at all, so the player
may then ask to see it again.
"""

import math
from dataclasses import dataclass, replace
from enum import StrEnum

from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import gettext_noop

FRAME_MS = 17
HOLD_SLACK_MS = 250  # The page's clock and the server's may differ a little.
WRONG_PHASE = gettext_noop(
    "That move does not fit this point of the round, so nothing has changed."
)


class Phase(StrEnum):
    STUDY = "study"
    PAUSED = "paused"
    RECALL = "recall"


class Cover(StrEnum):
    """Why the sentence left the screen."""

    HIDE = "hide"
    TIMEOUT = "timeout"
    PAUSE = "pause"


@dataclass(frozen=True)
class Timing:
    cover: Cover
    seen_ms: float | None  # None from a page without the script.


@dataclass(frozen=True)
class Look:
    limit_ms: int | None  # None is untimed.
    sent_at: float
    phase: Phase = Phase.STUDY
    seen_ms: float = 0
    hold_ms: int = 0
    # When the look ended. The estimate is early, so that a slow network cannot lengthen the hold.
    ended_at: float = 0

    @property
    def left_ms(self) -> float:
        return (self.limit_ms or math.inf) - self.seen_ms

    @property
    def is_unreported(self) -> bool:
        """Whether the server can only guess how much of the time has been used."""
        return self.phase is Phase.STUDY and self.limit_ms is not None

    def hold_left_ms(self, now: float) -> float:
        if self.phase is not Phase.RECALL:
            return self.hold_ms
        return min(max(0, self.ended_at + self.hold_ms - now), self.hold_ms)

    def cover(self, timing: Timing, now: float) -> "Look":
        """Apply a timing that was sent on its own."""
        if self.phase is not Phase.STUDY:
            raise Refused(_("The sentence had already been covered, so nothing has changed."))
        return self._apply_timing(timing, now)

    def resume(self, timing: Timing | None, now: float) -> "Look":
        """Resume repeats the pause that it follows, in case that was lost."""
        paused = self
        if self.phase is Phase.STUDY and timing and timing.cover is Cover.PAUSE:
            paused = self._apply_timing(timing, now)
            if paused.phase is Phase.RECALL:
                return paused
        if paused.phase is not Phase.PAUSED:
            raise Refused(_(WRONG_PHASE))
        return replace(paused, phase=Phase.STUDY, sent_at=now)

    def ensure_over(self, timing: Timing | None, now: float) -> None:
        self.ended(timing, now)

    def ended(self, timing: Timing | None, now: float) -> "Look":
        """An answer repeats the timing that ended the look, in case that was lost."""
        over = (
            self._apply_timing(timing, now) if timing and self.phase is not Phase.RECALL else self
        )
        if over.phase is not Phase.RECALL:
            raise Refused(_(WRONG_PHASE))
        if over.hold_left_ms(now) > HOLD_SLACK_MS:
            raise Refused(_("The hold is not over yet, so that was not counted."))
        return over

    def as_found(self, timing: Timing | None, now: float) -> tuple["Look", Timing]:
        """Return the covered look for a page load or a refusal to show. Nothing is saved.

        It is covered by the request's timing if that is valid, or else paused by the server's
        clock. With it comes the timing that the page's form must send with its next move.
        """
        if timing and timing.cover is not Cover.PAUSE and self._allows(timing, now):
            found = self if self.phase is Phase.RECALL else self._apply_timing(timing, now)
            return found, timing
        by_clock = Timing(Cover.PAUSE, self._seen_by_clock(now))
        found = self._apply_timing(by_clock, now) if self.phase is Phase.STUDY else self
        return found, by_clock

    def _allows(self, timing: Timing, now: float) -> bool:
        try:
            self._apply_timing(timing, now)
        except Refused:
            return False
        return True

    def _seen_by_clock(self, now: float) -> float:
        running = max(0, now - self.sent_at) if self.phase is Phase.STUDY else 0
        return min(math.ceil(self.seen_ms + running), self.limit_ms or math.inf)

    def _apply_timing(self, timing: Timing, now: float) -> "Look":
        """Count the timing's time as seen, and move on to paused or recall."""
        seen = self._seen_by_clock(now) if timing.seen_ms is None else timing.seen_ms
        limit = self.limit_ms or math.inf
        if not math.isfinite(seen) or seen < self.seen_ms:
            raise Refused(_("The reported viewing time was impossible, so nothing has changed."))
        if timing.cover is Cover.TIMEOUT and seen < limit - FRAME_MS:
            raise Refused(_("The time had not run out, so nothing has changed."))
        is_pause = timing.cover is Cover.PAUSE and seen < limit
        seen = min(seen, limit)
        ended_at = int(min(now, self.sent_at + seen - self.seen_ms)) if self.hold_ms else 0
        phase = Phase.PAUSED if is_pause else Phase.RECALL
        return replace(self, phase=phase, seen_ms=seen, ended_at=ended_at)
