"""What the app needs of the project that it is installed in."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.checks import Error
from django.db import DEFAULT_DB_ALIAS, connection
from django.template import TemplateDoesNotExist, engines
from django.template.loader import get_template
from django.utils.module_loading import import_string

ENGINE = "game.shell.sessions"
PAGES, CSRF = "game.shell.middleware.GamePages", "django.middleware.csrf.CsrfViewMiddleware"
MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    PAGES,
    CSRF,
]
APPS = ["django.contrib.sessions", "django.contrib.staticfiles", "django_htmx"]
PROCESSORS = [
    "django.template.context_processors.request",
    "django.contrib.messages.context_processors.messages",
]


def check_project(**_: Any) -> list[Error]:
    return [*_sessions(), *_middleware(), *_apps(), *_templates()]


def check_encoding(databases: Sequence[str] | None = None, **_: Any) -> list[Error]:
    """Django runs this before `migrate`. In SQL_ASCII, PostgreSQL cannot hold accented text."""
    if DEFAULT_DB_ALIAS not in (databases or ()) or connection.vendor != "postgresql":
        return []
    connection.ensure_connection()
    encoding = connection.connection.info.parameter_status("server_encoding")
    if encoding == "UTF8":
        return []
    hint = (
        "Make one with `createdb --encoding UTF8 --locale C --template template0 "
        "--owner USER NAME`, and name it in DATABASE_URL."
    )
    return [Error(f"The database's encoding is {encoding}, not UTF8.", hint=hint, id="game.E007")]


def _sessions() -> Iterator[Error]:
    store = import_module(settings.SESSION_ENGINE).SessionStore
    if not issubclass(store, import_module(ENGINE).SessionStore):
        yield Error(
            "This session engine cannot judge a turn exactly once.",
            hint=f'Set SESSION_ENGINE = "{ENGINE}". It reads the database engine\'s sessions.',
            id="game.E001",
        )


def _middleware() -> Iterator[Error]:
    installed = [import_string(path) for path in settings.MIDDLEWARE]
    places = {
        path: place
        for path in MIDDLEWARE
        for place, each in enumerate(installed)
        if isinstance(each, type) and issubclass(each, import_string(path))
    }
    for path in MIDDLEWARE:
        if path not in places:
            yield Error(f'MIDDLEWARE lacks "{path}".', id="game.E002")
    if places.get(PAGES, 0) > places.get(CSRF, len(installed)):
        yield Error(f'"{PAGES}" must come before "{CSRF}" in MIDDLEWARE.', id="game.E003")


def _apps() -> Iterator[Error]:
    for name in APPS:
        if not apps.is_installed(name):
            yield Error(f'INSTALLED_APPS lacks "{name}".', id="game.E004")


def _templates() -> Iterator[Error]:
    try:
        get_template("shell/base.html")
    except TemplateDoesNotExist:
        yield Error(
            "The games' templates cannot be found.",
            hint="Set APP_DIRS to True. For a checkout, add its templates folder to DIRS.",
            id="game.E005",
        )
    options = [engine["OPTIONS"] for engine in engines.templates.values()]
    for path in PROCESSORS:
        if not any(path in each.get("context_processors", ()) for each in options):
            yield Error(f'TEMPLATES lacks the context processor "{path}".', id="game.E006")
