"""Readers of environment variables. Each names the variable when its value is wrong."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

SQLITE_OPTIONS = {
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    # secure_delete: what a player erases must not linger in the file's free pages.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def flag(name: str, default: bool = False) -> bool:
    value = text(name).lower()
    if value not in ("", "0", "false", "no", "off", "1", "true", "yes", "on"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return value in ("1", "true", "yes", "on") if value else default


def time_zone(name: str) -> str:
    try:
        return ZoneInfo(text(name) or "UTC").key
    except (LookupError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"{name} must be a time zone such as Europe/Paris, not {text(name)!r}."
        ) from None


def site_url(name: str) -> SplitResult | None:
    if not text(name):
        return None
    try:
        url = urlsplit(text(name).lower().removesuffix("/"))
        extras = url.path or url.query or url.fragment or url.username
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and not extras:
            return url
    except ValueError:
        pass
    raise ImproperlyConfigured(
        f"{name} must be a scheme and a host with no path, such as https://games.example.org, "
        f"not {text(name)!r}."
    )


def database(name: str, default_file: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": default_file}
    if text(name):
        try:
            config = dict(dj_database_url.parse(text(name)))
        except ValueError:
            config = {}
    options: dict[str, Any]
    if config.get("ENGINE") == "django.db.backends.sqlite3" and config["NAME"] != ":memory:":
        options = SQLITE_OPTIONS
    elif config.get("ENGINE") == "django.db.backends.postgresql" and config["NAME"]:
        options = {"connect_timeout": 3}
        if not find_spec("psycopg"):
            raise ImproperlyConfigured(
                f'{name} needs PostgreSQL\'s driver: pip install ".[postgres]"'
            )
    else:
        # The value is not repeated: it may hold a password.
        raise ImproperlyConfigured(
            f"{name} must look like postgres://user:password@host/name or sqlite:////path/to/file, "
            "with special characters percent-encoded."
        )
    return config | {
        "OPTIONS": options | config.get("OPTIONS", {}),
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }
