from tests.experiments.scores import with_scores
from tests.experiments.students import Hall, own_list, own_setups
from tests.support.factories import factory
from tests.support.player import Player


@factory
def squares(db):
    """A short experiment of Change Detection."""
    teacher = Player()
    return Hall(teacher=teacher, start_page=own_setups(teacher))


@factory
def words(db):
    """A short one of French sentences."""
    teacher = Player()
    return Hall(teacher=teacher, start_page=own_list(teacher))


@factory
def five(squares):
    with_scores(squares, (0, 2), (1, 2), (0, 3), (1, 4), (2, 3))
    return squares
