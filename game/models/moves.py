"""What is read for every move, and to join a class, as SQL. All other queries use the ORM."""

from game.models.browsers import Browser
from game.models.classes import Claim, Classroom, Play, Pupil, Seat, Task
from game.models.keys import Key
from game.models.sql import Part, Select
from game.models.texts import Card, Sitting, Text

# The same rule as `game.classes.tasks.due.is_open`.
IS_OPEN = "NOT task.is_hidden AND (task.opens_on IS NULL OR task.opens_on <= %(today)s)"
LINE = Part(Card, "text", "play", "line", "step")

BROWSER = Select(
    Part(Browser, "seen_on", "replaces", "salt"),
    sql="FROM game_browser browser WHERE browser.id = %(browser)s",
)

CLASSROOM = Select(
    Part(Classroom), sql="FROM game_classroom classroom WHERE classroom.code = %(code)s"
)

SEAT = Select(
    Part(Seat),
    Part(Classroom),
    Part(Pupil),
    sql="""
        FROM game_seat seat
        JOIN game_classroom classroom ON classroom.id = seat.classroom_id
        LEFT JOIN game_pupil pupil ON pupil.id = seat.pupil_id
        WHERE seat.browser_id = %(browser)s AND classroom.code = %(code)s
    """,
)

OPEN_TASK = Select(
    Part(Task),
    Part(Play),
    sql=f"""
        FROM game_task task
        LEFT JOIN game_play play ON play.task_id = task.id AND play.pupil_id = %(pupil)s
        WHERE task.classroom_id = %(classroom)s AND task.number = %(number)s AND {IS_OPEN}
    """,
)

CLAIMS_OF_PUPIL = Select(
    Part(Claim, "play"),
    sql="""
        FROM game_claim claim JOIN game_play play ON play.id = claim.play_id
        WHERE play.pupil_id = %(pupil)s
    """,
)

# The browser's latest key that has texts, or else its latest.
KEY_FOR_TEXTS = Select(
    Part(Key),
    Part(Sitting),
    sql="""
        FROM game_holder holder
        JOIN game_key "key" ON "key".id = holder.key_id
        LEFT JOIN game_sitting sitting ON sitting.key_id = "key".id
        WHERE holder.browser_id = %(browser)s
        ORDER BY EXISTS (SELECT 1 FROM game_text WHERE key_id = "key".id) DESC, holder.id DESC
        LIMIT 1
    """,
)

PUPILS_SITTING = Select(
    Part(Sitting), sql="FROM game_sitting sitting WHERE sitting.pupil_id = %(pupil)s"
)

LEARNERS_LINES = Select(
    LINE,
    sql="""
        FROM game_card card
        JOIN game_text text ON text.id = card.text_id
        JOIN game_holder holder ON holder.key_id = text.key_id
        WHERE card.id IN (%(cards)s) AND holder.browser_id = %(browser)s
        ORDER BY card.line
    """,
)

# Those of their texts, and of their review.
PUPILS_LINES = Select(
    LINE,
    Part(Play, "task"),
    sql=f"""
        FROM game_card card
        LEFT JOIN game_text text ON text.id = card.text_id
        JOIN game_play play ON play.id = COALESCE(card.play_id, text.play_id)
        JOIN game_task task ON task.id = play.task_id
        WHERE card.id IN (%(cards)s) AND play.pupil_id = %(pupil)s AND {IS_OPEN}
        ORDER BY card.line
    """,
)

CONTENT = Select(Part(Text, "content", "play"), sql="FROM game_text text WHERE text.id = %(text)s")

TEXT_OF_PLAY = Select(Part(Text), sql="FROM game_text text WHERE text.play_id = %(play)s")

TASK_OF_PLAY = Select(
    Part(Task),
    sql="""
        FROM game_task task JOIN game_play play ON play.task_id = task.id
        WHERE play.id = %(play)s
    """,
)

CARDS_TO_REVIEW = Select(
    Part(Card),
    Part(Text, "ready_by", "begun_by"),
    sql="""
        FROM game_card card LEFT JOIN game_text text ON text.id = card.text_id
        WHERE card.id IN (%(cards)s) ORDER BY card.id
    """,
    locks="card",
)

# For `sql.update`: a pupil's cards that have one sentence, given that and one of their plays.
WITH_SAME_SENTENCE = """
    sentence = %s AND play_id IN (
        SELECT id FROM game_play WHERE pupil_id = (SELECT pupil_id FROM game_play WHERE id = %s)
    )
"""

PLAY_OF_CARDS = Select(
    Part(Play, "revision", "started_at", "played_at", "seconds"),
    sql="""
        FROM game_card card
        JOIN game_text text ON text.id = card.text_id
        JOIN game_play play ON play.id = text.play_id
        WHERE card.id IN (%(cards)s) LIMIT 1
    """,
    locks="play",
)

RECITALS_OF_PLAY = Select(
    Part(Play, "finished_at"),
    Part(Text, "recited_on", "words", "best"),
    sql="""
        FROM game_play play JOIN game_text text ON text.play_id = play.id
        WHERE play.id = %(play)s AND play.started_at IS NOT NULL
    """,
)

RECORDS_OF_TEXT = Select(
    Part(Card, "line", "due_on", "is_known", "reviews"),
    sql="FROM game_card card WHERE card.text_id = %(text)s ORDER BY card.line",
)

# A finished list whose missed sentences are not in their review yet.
UNCARDED_PLAY = Select(
    Part(Play, "task"),
    sql="""
        FROM game_play play JOIN game_task task ON task.id = play.task_id
        WHERE play.pupil_id = %(pupil)s AND task.kind = 'sentence'
            AND play.finished_at IS NOT NULL AND NOT play.has_cards
        LIMIT 1
    """,
)
