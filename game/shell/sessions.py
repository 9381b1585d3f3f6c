"""A session engine: Django's database sessions, written by compare-and-swap.

Django's own save overwrites whatever is there, so two copies of one post could both be judged, and
any other page could undo a turn. Here a write succeeds only if the row is still as it was read.
The read and the swap are plain SQL, because the ORM would add a fifth to the cost of a turn.
"""

from collections.abc import Callable, Collection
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


class SessionStore(db.SessionStore):
    """Django signs each row with this class's name, so the name must not change."""

    def __init__(self, session_key: str | None = None) -> None:
        super().__init__(session_key)
        self.lost_key = ""  # The key that the browser sent, if its row is gone.
        self._key_for_new_row = ""
        self._row_text: str | None = None  # The signed text, as last read or written.
        self._row_data = self.serializer().dumps({})  # The data in that text, serialized.
        self._is_renewed = False  # This request has already moved the expiry date.

    def swap(self, changes: Data, removed: Collection[str] = ()) -> bool:
        """Save `changes` now. If another request wrote first, load its data and return False.

        The changed keys move to the end, so the data is in the order in which it was last written.
        """
        outdated = {*changes, *removed}
        data = {key: value for key, value in self.items() if key not in outdated} | changes
        is_saved = self._update(data) if self.session_key else self._insert(data)
        if not is_saved:
            self._catch_up()
            return False
        self._session_cache = data
        self.modified = True  # So that the middleware sends the cookie.
        return True

    def create_or_rejoin(self, key: str, may_rejoin: Callable[[Data], bool]) -> None:
        """Use `key` for a new session, or rejoin the one that has it if `may_rejoin` allows."""
        stored = self._read(key)
        self._key_for_new_row = "" if stored else key
        if stored and may_rejoin(self.decode(stored)):
            self._session_key, self.modified = key, True
            self._catch_up()

    def load(self) -> Data:
        key = self.session_key
        # PostgreSQL raises an error at a NUL, which a damaged cookie may hold.
        stored = self._read(key) if key and key.isalnum() else None
        if stored is None:
            self.lost_key = key or self.lost_key
            self._session_key = None
        data = self.decode(stored) if stored else {}
        self._note_row(stored, data)
        return data

    def save(self, must_create: bool = False) -> None:
        """Write the keys that this request changed, and keep what others did to the rest."""
        if must_create:
            return super().save(must_create)
        data = self._data()
        if self.session_key and self._row_text is None:  # It was cleared, but never read.
            self.load()
        if self.session_key is None:
            return self.create()
        must_renew = settings.SESSION_SAVE_EVERY_REQUEST and not self._is_renewed
        if self.serializer().dumps(data) == self._row_data and not must_renew:
            return None
        while not self._update(self._data()):
            self._catch_up()
            if self.session_key is None:
                raise UpdateError
        return None

    def create_model_instance(self, data: Data) -> Any:
        row: Any = super().create_model_instance(data)
        self._note_row(row.session_data, data)
        self._is_renewed = True
        return row

    def is_empty(self) -> bool:
        # Django deletes an empty session's cookie. A lost session's must stay, for without it the
        # token that started the lost game would work again.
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

    def _note_row(self, text: str | None, data: Data) -> None:
        self._row_text = text
        self._row_data = self.serializer().dumps(data)

    def _read(self, key: str) -> str | None:
        database = connections[router.db_for_write(self.model)]
        with database.cursor() as cursor:
            cursor.execute(READ, [key, database.ops.adapt_datetimefield_value(timezone.now())])
            row = cursor.fetchone()
        return str(row[0]) if row else None

    def _update(self, data: Data) -> bool:
        database = connections[router.db_for_write(self.model)]
        encoded = self.encode(data)
        expiry = self.get_expiry_date(expiry=data.get("_session_expiry"))
        expires = database.ops.adapt_datetimefield_value(expiry)
        with database.cursor() as cursor:
            cursor.execute(SWAP, [encoded, expires, self.session_key, self._row_text])
            if not cursor.rowcount:
                return False
        self._note_row(encoded, data)
        self._is_renewed = True
        return True

    def _insert(self, data: Data) -> bool:
        before = self._data()
        self._session_key, self._session_cache = self._key_for_new_row or None, data
        try:
            super().save(must_create=bool(self._key_for_new_row))
        except CreateError:
            # Another request made the row, or an expired one is in the way. The caller tries again.
            self.model.objects.filter(
                pk=self._key_for_new_row, expire_date__lte=timezone.now()
            ).delete()
            self._session_key, self._session_cache = None, before
            self._note_row(None, {})
            return False
        return True

    def _catch_up(self) -> None:
        """Read the row again, and apply this request's unsaved changes to what it now holds."""
        serializer = self.serializer()
        before = serializer.loads(self._row_data)
        # Through the serializer, so that a tuple equals the list that it was saved as.
        mine = serializer.loads(serializer.dumps(self._data()))
        deleted = before.keys() - mine.keys()
        changed = {k: v for k, v in mine.items() if k not in before or before[k] != v}
        theirs = {k: v for k, v in self.load().items() if k not in deleted}
        self._session_cache = theirs | changed
