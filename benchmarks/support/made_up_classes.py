"""Classes filled with made-up results, in a scratch site in this process."""

import re
import time
from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from functools import partial
from random import Random
from typing import Any

from django.test import Client
from django.utils import timezone

from benchmarks.support.scratch import median_ms
from benchmarks.support.wire import HIDDEN_FIELD
from game.detection.run import Answer, Run
from game.sentence.round import Round, Tally

HTMX = {"HX-Request": "true"}
cpu_ms = partial(median_ms, repeats=51, clock=time.process_time)


def browser() -> Client:
    return Client(headers={"Host": "localhost"})


def add_pupils(classroom: Any, numbers: Iterable[int]) -> None:
    """Add pupils who have finished every task, with about a quarter wrong."""
    from game.classes import activities
    from game.classes.pupils import names
    from game.models import Play, Pupil

    now, random = timezone.now(), Random(1)
    pupils = Pupil.objects.bulk_create(
        Pupil(classroom=classroom, name=name, name_key=names.key(name), number=n, added_at=now)
        for n in numbers
        for name in [f"Pupil {n}"]
    )
    finished = {"step": 1, "started_at": now, "played_at": now, "finished_at": now}
    for task in classroom.tasks.all():
        activity, plays = activities.activity_for(task), []
        for pupil in pupils:
            progress = _progress(activity, random)
            right, out_of = activity.score(progress)
            totals = {"done": task.total, "right": right, "out_of": out_of}
            plays.append(Play(task=task, pupil=pupil, progress=progress, **totals, **finished))
        Play.objects.bulk_create(plays)


def _progress(activity: Any, random: Random) -> dict[str, Any]:
    if activity.kind == "detection":
        run = Run("", activity.setup)
        said = [each.changed != (random.random() < 0.25) for each in run.schedule]
        answers = tuple(Answer(each, 600, 500, 900, 17, "key") for each in said)
        return dict(activity.progress(replace(run, answers=answers)))
    widths = (len(activity.plan.route.words(line)) for line in activity.lines)
    slips = (random.getrandbits(width) & random.getrandbits(width) for width in widths)
    tallies = tuple(Tally(1, missed=each) for each in slips)
    return dict(activity.progress(Round(activity.plan, None, done=tallies)))


class Playing:
    """A pupil who has joined by this address, and is at a task."""

    def __init__(self, join_address: str) -> None:
        self.client = browser()
        self.address = self.client.post(join_address, {"name": "Ann"})["Location"]
        self.page = self.client.get(self.address).text

    @property
    def phase(self) -> str:
        return str(re.findall(r'data-phase="(\w+)"', self.page)[0])

    def move(self, event: str, **fields: str) -> None:
        move = dict(HIDDEN_FIELD.findall(self.page)) | {"event": event, "notice": "hide"} | fields
        reply = self.client.post(self.address, move, headers=HTMX)
        assert reply.status_code == 200
        self.page = reply.text

    def any_move(self) -> None:
        event = {"ready": "start", "study": "give-up", "trial": "same"}.get(self.phase, "continue")
        timing = dict.fromkeys(("response_ms", "study_ms", "delay_ms", "frame_gap_ms"), "500")
        self.move(event, input="key", **timing)


def new_class(teacher: Client, lists: list[str]) -> Any:
    """A class with a task for each list. They fell due on one day after another."""
    from game.classes.codes import shown
    from game.models import Classroom

    teacher.get("/classes/")
    teacher.post("/classes/new/", {"title": f"Class {Classroom.objects.count()}"}, follow=True)
    classroom = Classroom.objects.latest("id")
    for number, sentences in enumerate(lists, 1):
        fields = {
            "sentences": sentences,
            "title": f"Week {number}",
            "classes": shown(classroom.code),
        }
        assert teacher.post("/classes/set/", fields).status_code in (302, 303)
        due_on = timezone.localdate() - timedelta(len(lists) - number)
        classroom.tasks.filter(number=number).update(due_on=due_on)
    return classroom
