"""CSV downloads that Excel, R and pandas all read, and in which people's text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import regex
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

Row = Mapping[str, object]
# A spreadsheet that guesses the wrong delimiter would begin a new cell after any of these marks.
POSSIBLE_CELL = re.compile(r"[^,;\t\r\n]+")
FORMULA_STARTS = ("=", "+", "-", "@")
BYTE_ORDER_MARK = "\ufeff"  # Tells Excel that the file is UTF-8.
CHUNK_SIZE = 2**16
UNSAFE_IN_A_NAME = regex.compile(r'[/\\:*?"<>|%\p{Cc}\p{Bidi_Control}]')
LONGEST_PART = 38  # Two such titles in Chinese, and a word, fit the usual limit of 255 bytes.


def as_text(cell: str) -> str:
    """Stop a spreadsheet from running the cell, or any part of it, as a formula."""

    def escaped(part: re.Match[str]) -> str:
        start = unicodedata.normalize("NFKC", part[0]).lstrip().lstrip('"')
        return f"'{part[0]}" if start.startswith(FORMULA_STARTS) else part[0]

    return POSSIBLE_CELL.sub(escaped, cell)


class Table(NamedTuple):
    columns: Sequence[str]
    # It must run its queries when called, for the reply is streamed from another thread.
    rows: Callable[[], Iterable[Row]]


def file_name(*parts: str, suffix: str = "csv") -> str:
    """Join titles into a name that any system can save."""
    plain = (" ".join(UNSAFE_IN_A_NAME.sub(" ", part).split())[:LONGEST_PART] for part in parts)
    return " - ".join(filter(None, (part.strip(" .-") for part in plain))) + f".{suffix}"


def download(name: str, table: Table, semicolons: bool) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        _chunks(table.columns, table.rows(), semicolons),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _chunks(columns: Sequence[str], rows: Iterable[Row], semicolons: bool) -> Iterator[str]:
    delimiter = ";" if semicolons else ","
    buffer = io.StringIO()
    buffer.write(BYTE_ORDER_MARK)
    csv.writer(buffer, delimiter=delimiter).writerow(columns)
    writer = csv.writer(buffer, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        cells = [row[name] for name in columns]
        writer.writerow(map(_with_decimal_comma, cells) if semicolons else cells)
        if buffer.tell() > CHUNK_SIZE:
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()


def _with_decimal_comma(cell: object) -> object:
    return str(cell).replace(".", ",") if isinstance(cell, float) else cell
