import pytest

from tests.support.factories import factory
from tests.texts.learner import DAY, QUATRAIN, Learner


@pytest.fixture
def learner(db, clock):
    return Learner()


@factory
def next_day(learner, clock):
    """A quatrain was learned yesterday, and its first line is now being asked."""
    learner.learn(QUATRAIN)
    learner.finish()
    clock.shift(DAY)
    learner.begin()
    return learner
