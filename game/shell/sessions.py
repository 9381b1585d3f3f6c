"""Django's session table, written by compare-and-swap.

Django's own save overwrites whatever is there, so two copies of one post could both be judged.
Here a write succeeds only if the row is still as it was read. The read and the swap are plain
SQL because building them with the ORM costs more than running them.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session as Row
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import get_random_string

from game.shell import cookies

CODEC = SessionStore()


@dataclass
class Session:
    key: str  # As the browser sent it, even when its row is gone.
    stored: str | None
    data: dict[str, Any]
    written: bool = False

    @classmethod
    def read(cls, request: HttpRequest) -> "Session":
        key = _key(request)
        row = None
        if key:
            with connection.cursor() as cursor:
                cursor.execute(
                    "SELECT session_data FROM django_session"
                    " WHERE session_key = %s AND expire_date > %s",
                    [key, connection.ops.adapt_datetimefield_value(timezone.now())],
                )
                row = cursor.fetchone()
        return cls(key, row[0], CODEC.decode(row[0])) if row else cls(key, None, {})

    def swap(self, data: dict[str, Any]) -> bool:
        """Save `data`, unless another request has written since this one read."""
        encoded = CODEC.encode(data)
        expires = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
        if self.stored is None:
            self.key = get_random_string(32, "abcdefghijklmnopqrstuvwxyz0123456789")
            Row.objects.create(session_key=self.key, session_data=encoded, expire_date=expires)
        else:
            with connection.cursor() as cursor:
                cursor.execute(
                    "UPDATE django_session SET session_data = %s, expire_date = %s"
                    " WHERE session_key = %s AND session_data = %s",
                    [
                        encoded,
                        connection.ops.adapt_datetimefield_value(expires),
                        self.key,
                        self.stored,
                    ],
                )
                if cursor.rowcount == 0:
                    return False
        self.stored, self.data, self.written = encoded, data, True
        return True

    def send_cookie(self, response: HttpResponse) -> None:
        if self.written:
            name, age = settings.SESSION_COOKIE_NAME, settings.SESSION_COOKIE_AGE
            cookies.send(response, name, self.key, age)


def delete(request: HttpRequest) -> None:
    Row.objects.filter(session_key=_key(request)).delete()


def _key(request: HttpRequest) -> str:
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    return key if key.isascii() and key.isalnum() else ""
