"""How many queries each kind of move takes, so that no feature slows them all unnoticed."""

import re
from contextlib import contextmanager

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Play, Task, moves
from tests.classes.by_heart import Pupil, set_text
from tests.classes.conftest import term
from tests.classes.school import LINES, SHORT_RUN, Class, type_lines
from tests.detection.playing import ON_TIME, begin
from tests.sentence.classic import FIRST, attempt, start
from tests.sentence.pieces import fill
from tests.texts.learner import DAY, QUATRAIN, Learner

__all__ = ["term"]


@contextmanager
def takes(reads, writes):
    with CaptureQueriesContext(connection) as queries:
        yield
    every = [each["sql"] for each in queries if "SAVEPOINT" not in each["sql"]]
    assert [sum(each.startswith(verb) for each in every) for verb in ("SELECT", "UPDATE")] == [
        reads,
        writes,
    ]
    assert len(every) == reads + writes
    assert not [each for each in every if re.search('FROM "', each)], "The ORM wrote these."


def test_a_move_alone(player):
    start(player)
    with takes(reads=1, writes=1):
        assert attempt(player, FIRST).phase == "study"
    begin(player)
    with takes(reads=1, writes=1):
        assert player.send("same", **ON_TIME).phase == "trial"


@pytest.mark.parametrize("step", ["whole", "tiles", "gaps", "memory"])
def test_a_pupils_move_at_a_list(term, step):
    term.set_task(cue=step)
    ana = type_lines(term.join("Ana Ruiz"))
    with takes(reads=3, writes=1):
        page = fill(ana, "chat", "canapé") if step == "gaps" else attempt(ana, LINES[0])
    assert "Sentence 2 of 3" in page.text


def test_a_pupils_move_at_squares(db, clock):
    ann = Class(setup=SHORT_RUN).join("Ann")
    ann.send("start")
    with takes(reads=3, writes=1):
        assert ann.send("same", **ON_TIME).phase == "trial"


def test_a_learners_move(db, clock):
    learner = Learner()
    learner.learn(QUATRAIN)
    learner.finish()
    clock.shift(DAY)
    learner.begin()
    with takes(reads=6, writes=2):
        assert learner.answer().phase == "recall"


def test_a_pupils_move_in_their_review(term, clock):
    term.set_task(cue="memory")
    ana = Pupil(term, "Ana Ruiz")
    type_lines(ana, *(text for line in LINES for text in ("no", line)))
    clock.shift(DAY)
    ana.visit("review/")
    ana.send("start")
    ana.send("give-up")  # The day's first answer also notes that something was due.
    ana.send("continue")
    with takes(reads=7, writes=2):
        assert ana.send("give-up").phase == "feedback"


def test_a_pupils_move_at_a_text(term, clock):
    lines = set_text(term)
    ana = Pupil(term, "Ana Ruiz", lines)
    ana.daily()
    clock.shift(DAY)
    ana.task()
    ana.send("start")
    ana.answer()
    with takes(reads=13, writes=4):
        assert ana.answer().phase != "feedback"


def test_sql_reads_a_row_as_the_orm_does(term):
    term.set_task("2027-03-20")
    type_lines(term.join("Ana Ruiz"), "le chat", *LINES)
    task, play = Task.objects.get(), Play.objects.get()
    [found] = moves.OPEN_TASK.rows(
        pupil=play.pupil_id, classroom=task.classroom_id, number=1, today="2027-03-10"
    )
    for by_sql, by_orm in zip(found, (task, play), strict=True):
        for name in (field.attname for field in by_orm._meta.concrete_fields):
            assert repr(getattr(by_sql, name)) == repr(getattr(by_orm, name))
