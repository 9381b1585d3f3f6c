"""Limits that the server, the site and the docs must agree on."""

MAX_BODY_BYTES = 2**20
MAX_UPLOAD_BYTES = 32 * 2**20
COOKIE_DAYS = 400  # The longest that browsers keep a cookie.

MAX_PUPILS = 500
MAX_TASKS = 200  # In one class.
MAX_CLASSES = 200  # Made by one browser.
MAX_CLAIMS = 3  # One pupil's answers that are waiting for the teacher.
RESULTS_DAYS = 90  # How long names and results stay after a class was last played.
TASK_DAYS = 400  # How long a task's results stay after it was set.
CLASS_DAYS = 400  # How long a class stays after it was last used.

MAX_TEXT_LINES = 200  # In one text.
MAX_TEXTS, MAX_LINES = 100, 5000  # Of one person.
TEXT_DAYS = 400  # How long texts stay after their owner last opened them.
