import pytest
from django.conf import settings as project
from django.core.checks import run_checks

PAGES = "game.shell.middleware.GamePages"


def without(name, setting):
    return {setting: [each for each in getattr(project, setting) if name not in each]}


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({}, []),
        ({"SESSION_ENGINE": "django.contrib.sessions.backends.db"}, ["game.E001"]),
        (without("SessionMiddleware", "MIDDLEWARE"), ["game.E002"]),
        (without("MessageMiddleware", "MIDDLEWARE"), ["game.E002"]),
        (without("HtmxMiddleware", "MIDDLEWARE"), ["game.E002"]),
        ({"MIDDLEWARE": [*without(PAGES, "MIDDLEWARE")["MIDDLEWARE"], PAGES]}, ["game.E003"]),
        (without("django_htmx", "INSTALLED_APPS"), ["game.E004"]),
        ({"TEMPLATES": [project.TEMPLATES[0] | {"DIRS": []}]}, ["game.E005"]),
        ({"TEMPLATES": [project.TEMPLATES[0] | {"OPTIONS": {}}]}, ["game.E006"] * 2),
    ],
)
def test_a_project_is_told_what_it_lacks(settings, changes, found):
    for name, value in changes.items():
        setattr(settings, name, value)
    assert [message.id for message in run_checks()] == found
