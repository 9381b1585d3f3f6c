"""CSV downloads that Excel, R and pandas all read, and in which people's text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from game.shell import large_jobs

Row = Mapping[str, object]
# A reader that assumes another delimiter begins a cell after each of these.
CELL = re.compile(r"[^,;\t\r\n]+")
PIECE = 2**16


def as_text(cell: str) -> str:
    """Stops a spreadsheet from running the cell, or any part of it, as a formula."""

    def defused(part: re.Match[str]) -> str:
        start = unicodedata.normalize("NFKC", part[0]).lstrip().lstrip('"')
        return "'" * start.startswith(("=", "+", "-", "@")) + part[0]

    return CELL.sub(defused, cell)


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Callable[[], Iterable[Row]]  # Reads the database when called, and not while streaming.
    length: int


class Pieces:
    """Keeps a heavy job's turn until Django closes the reply."""

    def __init__(self, table: Table, semicolons: bool) -> None:
        with large_jobs.one_at_a_time(table.length) as held:
            self.pieces = _pieces(table.columns, table.rows(), semicolons)
            self.close = held.pop_all().close

    def __iter__(self) -> Iterator[str]:
        return self.pieces


def download(name: str, table: Table, semicolons: bool) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        Pieces(table, semicolons),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _pieces(columns: Sequence[str], rows: Iterable[Row], semicolons: bool) -> Iterator[str]:
    buffer, delimiter = io.StringIO(), ";" if semicolons else ","
    buffer.write("\ufeff" + delimiter.join(columns) + "\r\n")  # The mark says UTF-8 to Excel.
    writer = csv.writer(buffer, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        cells = [row[name] for name in columns]
        writer.writerow(map(_with_decimal_comma, cells) if semicolons else cells)
        if buffer.tell() > PIECE:
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()


def _with_decimal_comma(cell: object) -> object:
    return str(cell).replace(".", ",") if isinstance(cell, float) else cell
