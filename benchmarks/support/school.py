"""Fills a site with classes that are well into a term, and with learners whose lines are due.

Each job runs in a process of its own, on the data folder and the database that a server will use.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from datetime import timedelta
from itertools import cycle
from pathlib import Path
from typing import Any

import django
from django.core.management import call_command
from django.db.models.functions import Coalesce
from django.utils import timezone

from benchmarks.support.made_up_classes import add_pupils, browser, new_class
from tests.support.server import ROOT, environment

EARLIER_TASKS, LINES_A_TASK, LINES_A_TEXT = 40, 12, 200
REVIEWERS = 5  # One pupil in so many does their review, and the rest today's task.
LINES_BY_HEART = 30
TODAYS_TASKS = ["tiles", "run", "gaps", "heart", "classic"]  # By turns.


def line(name: str, number: int) -> str:
    return f"{name} has a line with the number {number}"


def fill_with(checkout: Path, folder: Path, class_sizes: Sequence[int], learners: int) -> Any:
    """Release cd59960 fills its own hall, which has only the classic sentences and runs."""
    folder.mkdir()
    command = [
        sys.executable,
        "-m",
        "benchmarks.school",
        "fill",
        json.dumps([class_sizes, learners]),
    ]
    env = environment(folder, DJANGO_SETTINGS_MODULE="sentencegame.settings")
    filled = json.loads(subprocess.check_output(command, env=env, cwd=checkout))
    for each in filled["classes"]:
        each["task"] = "run" if each["is_run"] else "classic"
    return filled


def run(folder: Path, settings: dict[str, str], job: str, *arguments: object) -> Any:
    folder.mkdir(exist_ok=True)
    command = [sys.executable, "-m", "benchmarks.support.school", job, json.dumps(arguments)]
    env = environment(folder, DJANGO_SETTINGS_MODULE="sentencegame.settings", **settings)
    return json.loads(subprocess.check_output(command, env=env, cwd=ROOT))


def fill(class_sizes: Sequence[int], learners: int) -> dict[str, Any]:
    call_command("migrate", verbosity=0)
    call_command("flush", interactive=False)
    call_command("collectstatic", interactive=False, verbosity=0)
    classes = list(map(_class, class_sizes, cycle(TODAYS_TASKS)))
    return {"classes": classes, "keys": [_learner() for _ in range(learners)]}


def stored() -> dict[str, Any]:
    """What was reviewed today, by the key or the pupil; and the answers in today's tasks."""
    from game.models import Card, Play

    reviews: dict[str, list[bool]] = {}
    cards = Card.objects.filter(reviewed_on=timezone.localdate())
    code, name = (
        Coalesce(f"play__pupil__{field}", f"text__play__pupil__{field}")
        for field in ("classroom__code", "name")
    )
    for secret, *pupil, each in cards.values_list("text__key__secret", code, name, "reviews"):
        todays = [is_right for day, is_right in each if day == each[-1][0]]
        reviews.setdefault(secret or " ".join(pupil), []).extend(todays)
    plays = Play.objects.filter(task__number=EARLIER_TASKS + 1, finished_at__isnull=False)
    fields = "pupil__classroom__code", "pupil__name", "done", "progress"
    answers = {
        f"{code} {name}": sum(progress.get("tries", [done]))
        for code, name, done, progress in plays.values_list(*fields)
    }
    return {"reviews": reviews, "answers": answers}


def _lines(name: str, count: int) -> str:
    return "\n".join(line(name, number) for number in range(1, count + 1))


def _class(size: int, todays_task: str) -> dict[str, Any]:
    from game.classes import codes
    from game.classes.pupils import review
    from game.classes.tasks import by_heart
    from game.models import Card, Play

    teacher = browser()
    lists = [_lines(f"Week {number}", LINES_A_TASK) for number in range(1, EARLIER_TASKS + 1)]
    classroom = new_class(teacher, lists)
    add_pupils(classroom, range(size))
    plays = Play.objects.filter(task__classroom=classroom)
    plays.update(finished_at=timezone.now() - timedelta(days=2))
    for pupil in classroom.pupils.all():
        if pupil.number % REVIEWERS == 0:
            review.bring_up_to_date(pupil)
    plays.update(has_cards=True)
    classroom.pupils.update(is_listed=True, is_claimed=False)
    teacher.post("/classes/set/", _fields(todays_task) | {"classes": codes.shown(classroom.code)})
    for pupil in classroom.pupils.all():
        by_heart.give_texts(pupil)
    _make_due(Card.objects.filter(text__play__task__classroom=classroom))
    return {"code": classroom.code, "size": size, "secret": classroom.secret, "task": todays_task}


def _fields(task: str) -> dict[str, str]:
    if task == "run":
        return {"setup": "1.practice.classic.1", "trials": "fresh"}
    if task == "heart":
        due = str(timezone.localdate() + timedelta(days=10))
        lines = _lines("Speech", LINES_BY_HEART)
        return {"sentences": lines, "title": "Speech", "cue": task, "due": due}
    hinted = (f"{line('Today', n)}\tThe meaning of it, {n}" for n in range(1, LINES_A_TASK + 1))
    return {} if task == "classic" else {"sentences": "\n".join(hinted), "cue": task}


def _learner() -> str:
    from game.models import Card, Sitting, Text

    browser().post("/texts/new/", {"sentences": _lines("Poem", LINES_A_TEXT), "title": "Poem"})
    text = Text.objects.latest("pk")
    _make_due(Card.objects.filter(text=text))
    Sitting.objects.filter(key=text.key).delete()
    assert text.key
    return text.key.secret


def _make_due(cards: Any) -> None:
    yesterday = timezone.localdate() - timedelta(days=1)
    cards.update(stability=2, difficulty=5, reviewed_on=yesterday, due_on=yesterday)


if __name__ == "__main__":
    django.setup()
    jobs: dict[str, Any] = {"fill": fill, "stored": stored}
    print(json.dumps(jobs[sys.argv[1]](*json.loads(sys.argv[2]))))
