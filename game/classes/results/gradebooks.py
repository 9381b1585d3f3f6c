"""The markbook as the importers of Canvas and Moodle take it."""

import re
from collections import Counter
from collections.abc import Sequence

from game.classes.pupils.pasted_names.headings import CANVAS_IDS
from game.classes.pupils.people import Person
from game.classes.results.markbook import Markbook, Row, headings_for
from game.shell.numbers import whole_percent
from game.shell.spreadsheets import Table, as_text

CANVAS_COLUMNS = ["Student", *CANVAS_IDS, "Section"]
POINTS = "Points Possible"
# Canvas skips a column, or takes a row for the points, if it finds one of these anywhere in it.
CANVAS_WORDS = re.compile(rf"(?:Current|Final|Override) (?:Score|Points|Grade)|{POINTS}")
ASSIGNMENT_ID = re.compile(r"\((\d+)\)$")  # It would put the marks on that assignment.
NUMBER = re.compile(r"[-\d.,%]+")  # It would rewrite these, and so perhaps confuse two.


def canvas(book: Markbook, id_column: str) -> Table:
    """It reads any number under "ID" as its own, so an ID goes back under the heading it had."""
    distinct = headings_for((each.title for each in book.columns), CANVAS_COLUMNS)
    named = headings_for(map(_for_canvas, distinct), CANVAS_COLUMNS)
    blank: dict[str, object] = dict.fromkeys(CANVAS_COLUMNS, "")
    rows: list[dict[str, object]] = [blank | {"Student": POINTS} | dict.fromkeys(named, 100)]
    for row in book.rows:
        who = {
            "Student": as_text(_unnoticed(row.person.name)),
            id_column: as_text(row.person.school_id),
        }
        rows.append(blank | who | dict(zip(named, _marks(row, ""), strict=True)))
    return Table([*CANVAS_COLUMNS, *named], lambda: rows)


def moodle(book: Markbook) -> Table:
    """It takes "-" for no mark, in a new column as in an old one."""
    first = ["name", "id"]
    headings = first + headings_for((each.title for each in book.columns), first)
    left_out = set(not_in_moodle([row.person for row in book.rows]))
    cells = (
        [as_text(row.person.name), as_text(row.person.school_id), *_marks(row, "-")]
        for row in book.rows
        if row.person not in left_out
    )
    rows = [dict(zip(headings, each, strict=True)) for each in cells]
    return Table(headings, lambda: rows)


def not_in_moodle(people: Sequence[Person]) -> list[Person]:
    """It gives a row with no ID to the person before. PHP takes "0" for none too."""
    counts = Counter(person.school_id for person in people)
    return [each for each in people if each.school_id in ("", "0") or counts[each.school_id] > 1]


def _marks(row: Row, none: str) -> list[object]:
    return [none if cell.share is None else whole_percent(cell.share) for cell in row.cells]


def _for_canvas(title: str) -> str:
    return (
        f"[{title}]" if NUMBER.fullmatch(title) else ASSIGNMENT_ID.sub(r"[\1]", _unnoticed(title))
    )


def _unnoticed(text: str) -> str:
    return CANVAS_WORDS.sub(lambda found: found[0].replace(" ", "\u00a0"), text)
