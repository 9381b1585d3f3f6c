"""Limits that the server, the site and the docs must agree on."""

MAX_BODY_BYTES = 2**20
MAX_UPLOAD_BYTES = 32 * 2**20
COOKIE_DAYS = 400  # The longest that browsers keep a cookie.
KEEP_DAYS = 400  # How long a class or a text stays unused, unless the operator chooses.
BACKUP_DAYS = 7  # How long an automatic backup stays. The pages say so in words.

MAX_PUPILS = 500
MAX_TASKS = 200  # In one class.
MAX_UNIT_BYTES = 1_000_000  # With the rest of its form, this fits in a body.
MAX_CLASSES = 200  # Owned by one key.
MAX_CLAIMS = 3  # One pupil's answers that are waiting for the teacher.

MAX_PASTED = 60_000  # Characters in the maker's box: twice the longest list with its hints.
MAX_PASTED_LINES = 300  # Subtitles and wrapped text take several for each sentence.

MAX_TEXT_LINES = 200  # In one text.
MAX_RECITAL = 70_000  # Characters: more than the longest text that can be pasted.
MAX_TEXTS, MAX_LINES = 100, 5000  # Of one person.

# A request that the site answers with 429 is run again by `serve`, after a wait in a queue.
WAIT_S = 1
HAS_WAITED = "game.has_waited"  # It then has this key in `request.META`, which no header can set.
