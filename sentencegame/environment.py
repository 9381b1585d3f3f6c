"""Readers of environment variables. Each names the variable when its value is wrong."""

import os
import re
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

OWN = (
    "HOST_NAME",
    "SITE_URL",
    "TRUST_PROXY",
    "DATA_DIR",
    "TIME_ZONE",
    "CLASSES",
    "KEEP_DAYS",
    "MAX_DATABASE_MB",
    "DEBUG",
    "STAFF_PASSPHRASE",
    "OPERATOR",
    "CONTACT",
)
MOST_DAYS = 3650
LONGEST_LINE = 200
SHORTEST_PASSPHRASE = 8
HOST_NAME = re.compile(
    r"localhost|(?=.{,253}$)([a-z0-9-]+\.)+[a-z][a-z0-9-]*", re.ASCII | re.IGNORECASE
)
NAMES = ["DATABASE_URL", "SECRET_KEY", "SECRET_KEY_FALLBACKS", *(f"SENTENCEGAME_{n}" for n in OWN)]
ASSIGNMENT = re.compile(r"""(?P<name>\w+)\s*=\s*(?P<quote>["']?)(?P<value>[^\0]*?)(?P=quote)""")
SQLITE_OPTIONS = {
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    # secure_delete: what a player erases must not linger in the file's free pages.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
}


def load(file: str) -> None:
    """Read a file of NAME=value lines as systemd does. A shell would split it at & and spaces."""
    try:
        lines = Path(file).read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise ImproperlyConfigured(f"--env-file must name a readable UTF-8 file: {error}") from None
    for number, line in enumerate(map(str.strip, lines), 1):
        if found := ASSIGNMENT.fullmatch(line):
            name = found["name"]
            if meant := _meant_by(name):
                raise ImproperlyConfigured(f"Line {number} of {file} has {name} for {meant}.")
            os.environ[name] = found["value"]
        elif line and line[0] not in "#;":
            raise ImproperlyConfigured(f"Line {number} of {file} is not NAME=value.")


def check_names() -> None:
    """A misspelt name would leave its setting at the default, such as no passphrase."""
    for name in os.environ:
        if name.upper().startswith(("SEN", "STAFF_PASS")) and (meant := _meant_by(name)):
            raise ImproperlyConfigured(f"There is no setting {name}. Write it as {meant}.")


def _meant_by(name: str) -> str:
    if name == "STAFF_PASSPHRASE":  # The other short names could be another program's.
        return f"SENTENCEGAME_{name}"
    close = get_close_matches(name.upper(), NAMES, n=1, cutoff=0.85)
    return close[0] if close and name not in NAMES else ""


def text(name: str) -> str:
    value = os.environ.get(name, "").strip()
    # Python gives bytes that are not UTF-8 as surrogates.
    if any("\ud800" <= each <= "\udfff" for each in value):
        raise ImproperlyConfigured(f"{name} must be UTF-8 text.")
    return value


def line(name: str) -> str:
    if len(text(name)) > LONGEST_LINE:
        raise ImproperlyConfigured(f"{name} must have {LONGEST_LINE} characters or fewer.")
    return " ".join(text(name).split())


def passphrase(name: str) -> str:
    if os.environ.get(name) and len(line(name)) < SHORTEST_PASSPHRASE:
        raise ImproperlyConfigured(
            f"{name} must have {SHORTEST_PASSPHRASE} characters or more. Use three or four words."
        )
    return line(name)


def whole_number(name: str, default: int) -> int:
    if not re.fullmatch("[0-9]{0,9}", text(name)):
        raise ImproperlyConfigured(f"{name} must be a whole number, not {text(name)!r}.")
    return int(text(name) or default)


def days(name: str, default: int) -> int:
    if not 1 <= (count := whole_number(name, default)) <= MOST_DAYS:
        raise ImproperlyConfigured(f"{name} must be from 1 to {MOST_DAYS}, not {count}.")
    return count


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


def site_url(name: str, host_name: str) -> SplitResult | None:
    """Caddy reads `host_name` too, and would take a stray slash or port as it stands."""
    url, host = _url(name), text(host_name)
    if not host:
        return url
    if not HOST_NAME.fullmatch(host):
        raise ImproperlyConfigured(
            f"{host_name} must be only a whole name such as games.example.org, with no https://, "
            f"slash or port, and not an IP address. It is {host!r}."
        )
    from_host = urlsplit(f"https://{host.lower()}")
    if url not in (None, from_host):
        raise ImproperlyConfigured(f"{name} and {host_name} disagree. Remove one of them.")
    return from_host


def _url(name: str) -> SplitResult | None:
    if not text(name):
        return None
    try:
        url = urlsplit(text(name).lower().removesuffix("/"))
        extras = url.path or url.query or url.fragment or url.username
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and not extras:
            # Browsers send a host in ASCII, and leave out its scheme's usual port.
            host = url.netloc.removesuffix(":443" if url.scheme == "https" else ":80")
            if re.fullmatch(r"[a-z0-9.:\[\]-]+", host):
                return url._replace(netloc=host)
            raise ImproperlyConfigured(
                f"{name} has a host that no browser sends: {url.hostname!r}. Give only letters, "
                "digits, dots and hyphens, with any other script in its xn-- form."
            )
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
        if unknown := set(config.get("OPTIONS", ())) - {*options, "uri", "cached_statements"}:
            raise ImproperlyConfigured(f"{name} has an option that SQLite lacks: {unknown.pop()}.")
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
