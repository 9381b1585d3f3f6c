"""Rows and columns, as a spreadsheet, Quizlet or Anki gives them."""

import html
from collections.abc import Iterator
from dataclasses import replace

import regex

from game.lists.pasting import choosing, layouts
from game.lists.pasting.lines import MAX_COLUMNS, Choices, Line, Reading, Reply, Row
from game.lists.pasting.numbering import is_label
from game.sentence.marking.forgiving.characters import visible
from game.shell.refusal import Refused
from game.shell.words import gettext as _

SEPARATORS = {
    "tab": r"\t",
    "semicolon": ";",
    "comma": ",",
    "pipe": r"\|",
    "colon": r"[:：](?!(?<=\d.)\d)",
    "dash": " [-–—] ",
    "equals": "=",
    "arrow": "→|->",
    "slash": " / ",
    "spaces": r"(?<=\S)[ \xa0\u3000]{2,}+",
    "none": "(?!)",
}
QUOTED = r'"(?P<quoted>(?:[^"]|"")*+)"'
ALL_QUOTED = regex.compile(rf"\s*+(?:{QUOTED}\s*+)++")
# A quotation whose next line is blank or starts with a capital is no spreadsheet's cell.
QUOTED_VERSE = regex.compile(r'(?m)^ *"[^"\n]*+\n\s*?[\n\p{Lu}]')
HEADER = regex.compile(
    r"#(?P<name>separator|html|tags|columns|notetype|deck|if matches|\w+ column):(?P<value>.*)"
    r"|(?P<name>sep)=(?P<value>.)",
    regex.IGNORECASE,
)
BY_CHARACTER = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "pipe", ":": "colon"}
# Prose has a space after these marks, or digits on both sides; a file of columns has neither.
AS_IN_A_FILE = {
    name: regex.compile(rf'{mark}(?! )(?!(?<=\d{mark})\d)|"{mark} "')
    for name, mark in [("semicolon", ";"), ("comma", ",")]
}
TABLE_ROW = regex.compile(r"\s*\|.*\|\s*")
RULE = regex.compile(r"(?:[-:]{3,})?")  # Or an empty row.
BREAK = regex.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", regex.IGNORECASE)
MARKUP = regex.compile(r"<rt>[^<>]*</rt>|</?[a-zA-Z][^<>]*>|\[sound:[^][]*\]")
CLOZE = regex.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_DEEPEST_CLOZE = 4


def read(text: str, choices: Choices, reading: Reading, table: str = "") -> list[Line]:
    """The separator is guessed from `table`, if that part of the text is known."""
    if choices.exact:
        columns = choices.sentence_column, choices.hint_column, choices.answer_columns
        is_chosen = any(columns) or choices.separator
        separator = SEPARATORS[(choices.separator or "tab") if is_chosen else "none"]
        numbered = enumerate(text.split("\n"), 1)
        rows = [Row(at, regex.split(separator, row, MAX_COLUMNS)) for at, row in numbered if row]
        return choosing.lines(rows, set(), choices, reading)

    text, header = _without_header(text, reading)
    if choices.separator == "none":  # A hint that is typed after :: still counts.
        text, choices = text.replace("\t", " "), replace(choices, separator="tab")
    text, pasted = layouts.with_typed_tabs(text), text
    is_guessed = not (choices.separator or _named_separator(header))
    separator = choices.separator or _named_separator(header) or guess(table or text)
    if is_guessed and "\t" not in text and layouts.is_lined_up(text):
        separator = "spaces"
    if is_guessed and text == pasted and choices.hint_column == 0:
        reading.parted_by = separator
    quotes = "cells" if header else choices.quotes
    rows = list(_rows(_without_clozes(text, reading), separator, reading, quotes=quotes))
    if header.get("html", "").strip().lower() == "true":
        rows = [Row(number, [_without_markup(cell) for cell in cells]) for number, cells in rows]
        reading.note(_("Anki’s markup was removed."))
    if separator in ("tab", "spaces"):
        rows = [_with_label_attached(row) for row in rows]
    if separator != "tab":
        reading.note(_("The lines were read as columns. If that is wrong, choose “Nothing” below."))
    rules = (row.as_line() for row in rows if RULE.fullmatch("".join(row.cells)) and any(row.cells))
    reading.leave_out(rules, _("A line with no words to type was left out."), is_sure=True)
    rows = [row for row in rows if not RULE.fullmatch("".join(row.cells))]
    extras = {
        int(value)
        for name, value in header.items()
        if name.endswith(" column") and regex.fullmatch(r" *[0-9]{1,2}\s*", value)
    }
    rows = choosing.with_notes_attached(choosing.without_headings(rows, reading))
    return choosing.lines(rows, extras, choices, reading)


def as_table(text: str, separator: str = "", most_columns: int = MAX_COLUMNS) -> list[Row]:
    """Return every row that has something in it, with no column chosen and no heading removed."""
    unreported = Reading()
    text, header = _without_header(text, unreported)
    separator = _named_separator(header) or separator or guess(text)
    rows = _rows(text, separator, unreported, most_columns)
    return [row for row in rows if not RULE.fullmatch("".join(row.cells))]


def _named_separator(header: dict[str, str]) -> str:
    named = header.get("separator", header.get("sep", ""))
    named = BY_CHARACTER.get(named, named.strip().lower())
    return named if named in SEPARATORS else ""


def _without_header(text: str, reading: Reading) -> tuple[str, dict[str, str]]:
    rows, header = text.split("\n"), {}
    for place, row in enumerate(rows):
        if found := HEADER.fullmatch(row.rstrip("\t") if row[-2:] != ":\t" else row):
            header[found["name"].lower()], rows[place] = found["value"], ""
            line = Line(place + 1, visible(row))
            reading.leave_out([line], _("The file’s own header lines were left out."), is_sure=True)
        elif row.strip():
            break
    return "\n".join(rows), header


def _without_clozes(text: str, reading: Reading) -> str:
    """Anki's clozes may be nested, and each pass fills in the innermost."""
    if CLOZE.search(text):
        reading.note(_("Anki’s clozes were filled in."))
        for _depth in range(_DEEPEST_CLOZE):
            text = CLOZE.sub(r"\1", text)
    return text


def guess(text: str) -> str:
    rows = [row for row in regex.sub(QUOTED, '"x"', text).split("\n") if row.strip()]
    if any("\t" in row.strip() for row in rows):
        return "tab"
    if rows and all(map(TABLE_ROW.fullmatch, rows)):
        return "pipe"
    for name, mark in AS_IN_A_FILE.items():
        # Verse may end every line with a comma, which parts nothing.
        having = sum(bool(mark.search(row.rstrip(",; "))) for row in rows)
        # A title may stand above the table.
        is_most = having > 1 and having >= len(rows) - 2 and 2 * having > len(rows)
        if is_most and mark.search(rows[-1]) and not layouts.is_prose(rows, SEPARATORS[name]):
            return name
    return "tab"


def _rows(
    text: str,
    separator: str,
    reading: Reading,
    most_columns: int = MAX_COLUMNS,
    quotes: str = "",
) -> Iterator[Row]:
    mark = SEPARATORS[separator]
    # If every line is a whole row already, a quote that one leaves open is the author's own.
    is_even = separator == "tab" and not quotes and layouts.has_even_tabs(text)
    is_verse = not quotes and not regex.search(mark, text) and QUOTED_VERSE.search(text)
    is_one_line = is_even or is_verse or quotes == "text"
    quoted_cell = QUOTED.replace('[^"]', r'[^"\n\t]') if is_one_line else QUOTED
    cell = regex.compile(
        rf"(?: *+{quoted_cell} *+(?={mark}|\n|\Z)|[^\n]*?)(?P<end>\t*+\n+|{mark}|\Z)"
    )
    number = first = 1  # The line being read, and the one on which this row began.
    cells, wrapped = [], list[int]()
    is_all_quoted = bool(ALL_QUOTED.fullmatch(text) and "\t" in text.strip())
    is_file = quotes == "cells" or separator in AS_IN_A_FILE or is_all_quoted
    for found in cell.finditer(text + "\n"):
        content, quoted = text[found.start() : found.start("end")], found["quoted"]
        # A spreadsheet quotes a cell only if it must; otherwise the quotes are the author's.
        if quoted is not None and (is_file or any(each in quoted for each in ('""', "\n", "\t"))):
            content = quoted.replace('""', '"')
            if "\n" in quoted:
                wrapped += range(number, number + quoted.count("\n") + 1)
        cells.append(content)
        number += found[0].count("\n")
        if len(cells) > most_columns:
            message = _("Line %(number)d has over %(most)d columns. Copy only those that you need.")
            raise Refused(message % {"number": first, "most": most_columns})
        if found["end"].endswith("\n"):
            yield Row(first, [visible(each) for each in cells])
            first, cells = number, []
    message = _("Text in quotes ran over several lines, and was joined.")
    if quotes:
        reading.note(message, wrapped)
    else:
        joined = Reply(_("Join them"), "quotes", "cells")
        apart = Reply(_("Keep them apart"), "quotes", "text")
        reading.ask(message + " " + _("Is that right?"), wrapped, joined, apart)


def _without_markup(cell: str) -> str:
    return visible(html.unescape(MARKUP.sub("", BREAK.sub(" ", cell))))


def _with_label_attached(row: Row) -> Row:
    """A word processor puts tabs around a list's bullet or number. Do not take it for a column."""
    filled = [cell for cell in row.cells if cell]
    if len(filled) > 1 and is_label(filled[0]) and not filled[0].isdecimal():
        return Row(row.number, [f"{filled[0]}\t{filled[1]}", *filled[2:]])
    return row
