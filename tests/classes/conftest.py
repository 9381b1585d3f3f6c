import pytest

from tests.classes.school import SHORT_RUN, Class


@pytest.fixture
def french(db):
    return Class(title="Les vacances", language="fr")


@pytest.fixture
def lab(db):
    return Class(setup=SHORT_RUN)
