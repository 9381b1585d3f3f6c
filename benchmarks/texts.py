"""What starting a day's practice costs, and what a sonnet's first month asks of its learner."""

import statistics
from collections import Counter
from datetime import timedelta
from random import Random
from typing import Any

import time_machine
from django.utils import timezone

from benchmarks.scratch import median_ms, scratch_site

LEARNERS = 40


def new_learner() -> Any:
    from tests.texts.learner import Learner

    learner = Learner()
    learner.client.defaults["HTTP_HOST"] = "localhost"
    return learner


def with_lines(count: int) -> Any:
    """Their texts have 100 lines each, and half of all the lines are overdue."""
    from game.models import Card, Text
    from tests.texts.learner import numbered

    learner, today = new_learner(), timezone.localdate()
    for number in range(count // 100):
        learner.submit("/texts/new/", sentences=numbered(100), title=number)
    cards = Card.objects.filter(text__key=Text.objects.latest("pk").key)
    for line in range(100):
        due_on = today + timedelta(line - 50)
        memory = {"stability": 9, "difficulty": 5, "reviewed_on": today - timedelta(60)}
        cards.filter(line=line).update(due_on=due_on, **memory)
    return learner


def start_ms(learner: Any) -> float:
    """Opening the page, and pressing Start."""
    from game.models import Sitting

    def start() -> None:
        Sitting.objects.update(state=None)
        assert learner.begin().phase == "recall"

    return median_ms(start, repeats=9)


def first_month(seed: int) -> tuple[int, int]:
    """Return the most answers on one day, and the fewest days on which a line was asked."""
    from tests.texts.learner import asks

    learner, random = new_learner(), Random(seed)
    answers, days = Counter[int](), set()
    with time_machine.travel(timezone.now().replace(hour=12), tick=False) as clock:
        learner.learn()
        for day in range(30):
            if learner.open("/texts/today/").phase == "ready":
                learner.send("start")
            while learner.to_recall().phase != "complete":
                answers[day] += 1
                days |= {(line, day) for line in asks(learner.page)}
                learner.answer("no idea whatever" if random.random() < 0.1 else None)
            clock.shift(timedelta(days=1))
    asked = Counter(line for line, _day in days)
    return max(answers.values()), min(asked[line] for line in range(1, 15))


if __name__ == "__main__":
    with scratch_site():
        few, many = with_lines(500), with_lines(5000)
        pairs = [(start_ms(few), start_ms(many)) for _ in range(5)]
        small, large = map(statistics.median, zip(*pairs, strict=True))
        print(f"Starting today's practice: {small:.0f} ms with 500 lines, {large:.0f} with 5,000")
        print(f"The ratio: {statistics.median(many / few for few, many in pairs):.2f}")
        most, fewest = zip(*map(first_month, range(LEARNERS)), strict=True)
        print(f"{LEARNERS} learners of a sonnet, who miss one line in ten:")
        print(f"  at most {max(most)} answers on a day (median {statistics.median(most):.0f})")
        print(f"  every line was asked on {min(fewest)} days or more")
