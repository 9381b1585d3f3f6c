"""How a text's practice is paced to its date."""

from collections.abc import Sequence
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from game.texts.questions import DAY_S

DAY = timedelta(days=1)
LAST_DAYS = 3  # These ask for a recital. The date itself is one of them.
LADDER = 3  # How often a new line is asked on its first day.
COMES_BACK_AFTER = (1, 4, 12, 31)  # Days from then, if it is always right.


class Pace(NamedTuple):
    """Its fields are a `Text`'s."""

    ready_by: date
    begun_by: date  # The last day for new sections.

    @classmethod
    def starting(cls, day: date, ready_by: date) -> "Pace":
        return cls(ready_by, day + DAY * max(0, 2 * (ready_by - day).days // 3 - 1))

    def days_to_begin(self, day: date) -> int:
        return max(1, (self.begun_by - day).days + 1)

    def sections_on(self, day: date, left: int, has_grown: bool) -> int:
        """Those that are left are spread afresh each day, so a day missed is made up gradually."""
        days = self.days_to_begin(day)
        return 0 if has_grown and days > 1 else ceil(left / days)

    def latest_due(self, day: date) -> date:
        """Every line is asked on the day before the date, and on the day itself."""
        if day >= self.ready_by:
            return date.max
        return max(self.ready_by - DAY, day + DAY)

    def asks_for_recital(self, day: date) -> bool:
        return 0 <= (self.ready_by - day).days < LAST_DAYS

    def busiest_s(self, day: date, new_s: Sequence[float], whole_s: float) -> float:
        """Estimate the longest day. `new_s` is the time to say each new section once."""
        if not new_s:
            return whole_s
        a_day = self.sections_on(day, len(new_s), has_grown=False)
        days = ceil(len(new_s) / a_day)
        passes = LADDER + sum(after < days for after in COMES_BACK_AFTER)
        return max(whole_s, passes * a_day * sum(new_s) / len(new_s))


def minutes_over_usual(seconds: float) -> int:
    """Return 0 for a day of about five minutes, or less."""
    minutes = round(seconds / 60)
    return minutes if 60 * minutes > DAY_S else 0
