from tests.classes.school import SHORT_RUN, Class
from tests.classes.term import Term
from tests.support.factories import factory


@factory
def term(db, clock):
    """Ana, Bo and Zoé are on its list. It is noon on 10 March 2027."""
    return Term()


@factory
def french(db):
    return Class(title="Les vacances", language="fr")


@factory
def lab(db):
    return Class(setup=SHORT_RUN)
