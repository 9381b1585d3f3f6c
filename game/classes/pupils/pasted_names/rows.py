"""Cuts a paste into rows and cells."""

from collections.abc import Callable
from itertools import islice, takewhile

import regex

from game.classes.pupils.pasted_names import cells, headings, runs, tables
from game.limits import MAX_PUPILS
from game.lists.pasting.columns import as_table
from game.lists.pasting.lines import Row
from game.lists.pasting.numbering import BULLET, DASH, is_label
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number

MAX_ROWS = 2000  # An attendance report lists each person several times.
MAX_COLUMNS = 300
_LONGEST_CELL = 500  # More than a name or an ID may have.
_TOP = 40  # The lines in which headings are looked for, to settle the separator.
_MARKS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "spaces": "  "}
_LABEL = regex.compile(
    rf"^(?:{BULLET.pattern}|{DASH.pattern}|[(#]?\d{{1,3}}(?:\s?[-–.):、]+\s*|\s+))(?=[\p{{L}}\"])"
)
_GAP = "[ ,;:<(–-"
_WITH_NUMBER = regex.compile(
    rf"(?P<name>\D{{2,80}}?)[{_GAP}]++(?P<id>[A-Za-z]?\d{{3,}}\w*|\d+[-/.]\d+[-/.]\d+)\)?"
    rf"|(?P<id>[A-Za-z]?\d{{4,}})[{_GAP}]++(?P<name>\D{{2,}})"
)


def cut(text: str) -> tuple[list[Row], bool]:
    """Return the rows, and whether several people were found on one line."""
    separator = _under_headings(text)
    is_tabbed = sum("\t" in line.strip() for line in text.split("\n")) > 1
    rows = [] if separator else list(islice(runs.as_rows(text), MAX_ROWS + 1))
    if rows and not (is_tabbed and _has_figures(rows)):
        ensure_few(len(rows))
        return _one_column(_tidy(rows)), True
    rows = _tidy(as_table(text, separator or _without_headings(text), MAX_COLUMNS))
    if not separator:
        rows = list(map(_after_label, rows))
    if all(sum(map(bool, row.cells)) == 1 for row in rows):  # Any tabs are only indentation.
        rows = _one_column([Row(row.number, ["".join(row.cells)]) for row in rows])
    return rows, False


def ensure_few(count: int) -> None:
    if count > MAX_ROWS:
        message = _("That is over %(most)s rows, and a class holds %(pupils)d.")
        raise Refused(message % {"most": number(MAX_ROWS), "pupils": MAX_PUPILS})


def without_label(name: str) -> str:
    return _LABEL.sub("", name)


def _has_figures(rows: list[Row]) -> bool:
    return any(cells.has_figures(row.cell(1)) for row in rows)


def _tidy(rows: list[Row]) -> list[Row]:
    short = (Row(row.number, [cell[:_LONGEST_CELL] for cell in row.cells]) for row in rows)
    return [row for row in short if regex.search(r"[\p{L}\p{N}\p{So}]", "".join(row.cells))]


def _under_headings(text: str) -> str:
    """Return the separator that gives the most headings, if one parts them from anything."""
    top = "\n".join(text.strip("\n").split("\n")[:_TOP])
    known = dict.fromkeys(_MARKS, 0)
    for separator, mark in _MARKS.items():
        lines = (line for line in top.split("\n") if mark in line.strip())
        # A cell may be full of the other marks, so one line cannot have too many columns here.
        starts = (mark.join(line.split(mark)[:_TOP]) for line in lines)
        rows = (row for line in starts for row in _tidy(as_table(line, separator, MAX_COLUMNS)))
        known[separator] = max(map(tables.count_headings, rows), default=0)
    best = max(known, key=known.__getitem__)
    return best if known[best] else ""


def _without_headings(text: str) -> str:
    lines = [line.strip(" ,;") for line in text.split("\n") if line.strip()]

    def most(test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(line)) for line in lines) > len(lines)

    if any("\t" in line.strip() for line in lines):
        return "tab"
    if most(lambda line: "|" in line):
        return "pipe"
    if most(lambda line: ";" in line):
        return "semicolon"
    # "Ruiz, Ana" is one name. A file has no space after its commas, or has more than names.
    if most(
        lambda line: "<" not in line and regex.search(r",(?! )|, [^ ,]*+(?<=\d.*)", line[:999])
    ):
        return "comma"
    if most(lambda line: regex.search(r"\S {2,}+\S*\d", line[:_LONGEST_CELL])):
        return "spaces"
    return "tab"


def _after_label(row: Row) -> Row:
    """A word processor puts a tab after a list's bullet or number. It makes no column."""
    first = next(place for place, cell in enumerate(row.cells) if cell)
    is_labelled = is_label(row.cells[first]) and not row.cells[first].isdecimal()
    rest = row.cells[first + 1 :]
    return Row(row.number, rest) if is_labelled and any(rest) else row


def _one_column(rows: list[Row]) -> list[Row]:
    """Make a second column of any addresses, or of numbers that most names have beside them."""
    if table := _with_a_cell_on_each_line(rows):
        return table
    lines = [without_label(row.cell(1)) for row in rows]
    numbered = [_WITH_NUMBER.fullmatch(line) for line in lines]
    has_numbers = 2 * len({each["name"] for each in numbered if each}) > max(len(rows), 2)
    parted = []
    for row, line, found in zip(rows, lines, numbered, strict=True):
        pair = _with_address(line) or (found and has_numbers and [found["name"], found["id"]])
        parted.append(Row(row.number, pair or row.cells))
    return parted


def _with_address(line: str) -> list[str]:
    if "@" not in line or not (address := cells.ADDRESS.search(line)):
        return []
    name = line[: address.start()].removesuffix("mailto:").rstrip(_GAP)
    return [name, address[0]] if name and not line[address.end() :].strip(">)],; ") else []


def _with_a_cell_on_each_line(rows: list[Row]) -> list[Row]:
    """A word processor may save a table so. Its headings tell how wide it was."""
    column = [row.cell(1) for row in rows]
    known = takewhile(
        lambda cell: headings.kind(cell) or headings.id_rank(cell) is not None, column
    )
    width = len(list(known))
    if width < 2 or len(rows) % width or headings.kind(column[0]) == headings.Kind.PUPIL:
        return []
    return [Row(rows[at].number, column[at : at + width]) for at in range(0, len(rows), width)]
