"""The data folder: the SQLite database, the secret key and the collected static files."""

import os
import secrets
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

from game.serving.presence import MOVED
from sentencegame import environment

ROOT = Path(__file__).resolve().parent.parent


def folder() -> Path:
    if chosen := os.environ.get("SENTENCEGAME_DATA_DIR"):
        return Path(chosen).expanduser().resolve()
    if (ROOT / "manage.py").exists():
        return ROOT / ".data"
    return user_data_path("sentencegame", appauthor=False)


def database() -> dict[str, Any]:
    return environment.database("DATABASE_URL", folder() / "db.sqlite3")


def secret_key() -> str:
    """Return the operator's key, or else the one in the data folder, if there is one."""
    kept = folder() / "secret_key"
    if os.environ.get("SECRET_KEY"):
        environment.text("SECRET_KEY")  # Only as a check, for a key keeps its spaces.
        return os.environ["SECRET_KEY"]
    try:
        return kept.read_text(encoding="utf-8").strip() if kept.exists() else ""
    except UnicodeError:
        raise ImproperlyConfigured(
            f"The key in {kept} is not UTF-8 text. Save it as that, or delete it to get a new one, "
            "which ends rounds in progress."
        ) from None


def prepare() -> None:
    """Make the folder and the key. Any number of processes may do so at once."""
    environment.check_names()
    try:
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        if not secret_key():
            with FileLock(folder() / "secret_key.lock"):
                if not secret_key():
                    _keep_new_key()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {folder()}: {error.strerror}. "
            "Set SENTENCEGAME_DATA_DIR to a folder that this user can write."
        ) from error
    if (note := folder() / MOVED).exists() and "sqlite" in database()["ENGINE"]:
        raise ImproperlyConfigured(
            "This site has moved to PostgreSQL, but DATABASE_URL does not say so. "
            f"Set it, or if you have gone back to SQLite, delete {note}."
        )


def _keep_new_key() -> None:
    draft = folder() / "secret_key.draft"
    draft.touch(mode=0o600)
    with draft.open("w") as file:
        file.write(secrets.token_urlsafe(48))
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder() / "secret_key")
