"""A session engine: Django's database sessions, written by compare-and-swap.

Django's own save overwrites whatever is there, so two copies of one post could both be judged, and
any other page could undo a turn. Here a write succeeds only if the row is still as it was read.
The read and the swap are plain SQL, for building them with the ORM costs a third of a turn.
"""

from collections.abc import Callable
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import CreateError, UpdateError
from django.db import connections, router
from django.utils import timezone

Data = dict[str, Any]
READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
SWAP = (
    "UPDATE django_session SET session_data = %s, expire_date = %s"
    " WHERE session_key = %s AND session_data = %s"
)


class SessionStore(db.SessionStore):  # The class's name salts the rows, so it must stay.
    def __init__(self, session_key: str | None = None) -> None:
        super().__init__(session_key)
        self.lost_key = ""  # What the browser sent, when its row is gone.
        self._first_key = ""
        self._stored: str | None = None  # The row's text as last read or written,
        self._saved = self.serializer().dumps({})  # and its data.
        self._is_renewed = False

    def swap(self, changes: Data) -> bool:
        """Save `changes` now. If another request has written first, read its data instead."""
        data = self._data() | changes
        if not (self._update(data) if self.session_key else self._insert(data)):
            self._catch_up()
            return False
        self._session_cache, self.modified = data, True  # The middleware then sends the cookie.
        return True

    def expect(self, key: str, may_rejoin: Callable[[Data], bool]) -> None:
        """Have a new session begin under `key`, or rejoin it if its cookie never arrived."""
        stored = self._read(key)
        self._first_key = "" if stored else key
        if stored and may_rejoin(self.decode(stored)):
            self._session_key, self.modified = key, True
            self._catch_up()

    def load(self) -> Data:
        key = self.session_key
        # PostgreSQL raises an error at a NUL, which a damaged cookie may hold.
        stored = self._read(key) if key and key.isalnum() else None
        if stored is None:
            self.lost_key, self._session_key = key or self.lost_key, None
        return self._note(stored, self.decode(stored) if stored else {})

    def save(self, must_create: bool = False) -> None:
        """Write the keys that this request changed, and keep what others did to the rest."""
        if must_create:
            return super().save(must_create)
        data = self._data()
        if self.session_key and self._stored is None:  # Cleared without being read.
            self.load()
        if self.session_key is None:
            return self.create()
        is_due = settings.SESSION_SAVE_EVERY_REQUEST and not self._is_renewed
        if self.serializer().dumps(data) == self._saved and not is_due:
            return None
        while not self._update(self._data()):
            self._catch_up()
            if self.session_key is None:
                raise UpdateError
        return None

    def create_model_instance(self, data: Data) -> Any:
        row: Any = super().create_model_instance(data)
        self._note(row.session_data, data)
        self._is_renewed = True
        return row

    def is_empty(self) -> bool:
        # Keeps a lost session's cookie, by which the Start that began it stays spent.
        return super().is_empty() and not self.lost_key

    def flush(self) -> None:
        super().flush()
        self.lost_key = ""

    async def aload(self) -> Data:
        return await sync_to_async(self.load)()

    async def asave(self, must_create: bool = False) -> None:
        await sync_to_async(self.save)(must_create)

    async def aflush(self) -> None:
        await sync_to_async(self.flush)()

    def _data(self) -> Data:
        return dict(self.items())

    def _note(self, stored: str | None, data: Data) -> Data:
        self._stored, self._saved = stored, self.serializer().dumps(data)
        return data

    def _read(self, key: str) -> str | None:
        database = connections[router.db_for_write(self.model)]
        with database.cursor() as cursor:
            cursor.execute(READ, [key, database.ops.adapt_datetimefield_value(timezone.now())])
            row = cursor.fetchone()
        return str(row[0]) if row else None

    def _update(self, data: Data) -> bool:
        database, encoded = connections[router.db_for_write(self.model)], self.encode(data)
        expiry = self.get_expiry_date(expiry=data.get("_session_expiry"))
        expires = database.ops.adapt_datetimefield_value(expiry)
        with database.cursor() as cursor:
            cursor.execute(SWAP, [encoded, expires, self.session_key, self._stored])
            if not cursor.rowcount:
                return False
        self._note(encoded, data)
        self._is_renewed = True
        return True

    def _insert(self, data: Data) -> bool:
        before = self._data()
        self._session_key, self._session_cache = self._first_key or None, data
        try:
            super().save(must_create=bool(self._first_key))
        except CreateError:
            self.model.objects.filter(pk=self._first_key, expire_date__lte=timezone.now()).delete()
            self._session_key, self._session_cache = None, before
            self._note(None, {})
            return False
        return True

    def _catch_up(self) -> None:
        """Read the row again, and lay this request's unsaved changes over it."""
        codec = self.serializer()
        before, mine = codec.loads(self._saved), codec.loads(codec.dumps(self._data()))
        theirs = {k: v for k, v in self.load().items() if k in mine or k not in before}
        changed = {k: v for k, v in mine.items() if k not in before or before[k] != v}
        self._session_cache = theirs | changed
