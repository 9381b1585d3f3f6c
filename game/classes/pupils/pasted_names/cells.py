"""What a cell looks like: a name, an ID or a date."""

from collections.abc import Callable, Sequence

import regex

ADDRESS = regex.compile(r"[^\s@<>()\[\],;:\"]{1,100}+@[^\s@<>()\[\],;:\"']{1,200}+")
ROUNDED = regex.compile(r"\d(?:[.,]\d+)?[Ee]\+\d+")
_NAME = regex.compile(r"(?=.*\p{L})[^\d@]{2,}|\p{Lo}")
_NOTHING = regex.compile(r"\W*|#?N/?A|n/a|NULL|null|None|none|NaN|nan|\\N|#[A-Z/0]+[!?]")
_ID = regex.compile(r"[A-Za-z]+[-_.]?\d{2}[\dA-Za-z-]*|(?:\d+[A-Za-z-]+)?\d{3}[\dA-Za-z-]*")
_PHONE = regex.compile(r"0[1-9]\d{8,9}|\d{3}-\d{3}-\d{4}")
_MONTH = (
    r"(?:jan|ene|f[eé][bv]|m[aä][ryi]|mrz|a[pbv]r|ju[inl]|aug|ago|aoû|sep|o[ck]t|nov|d[eéi][cz])"
)
TIME = regex.compile(r"\b\d\d?:\d\d\b")
DATE = regex.compile(
    r"(?<![\d./-])(?:\d{1,2}([-/.])\d{1,2}\1(?:\d\d){1,2}|\d{4}([-/.])\d{1,2}\2\d{1,2})(?!\d)"
    rf"|\b\d{{1,2}}[-/. ]*{_MONTH}\p{{L}}{{0,6}}[-/., ]*(?:\d\d){{1,2}}\b"
    rf"|^{_MONTH}\p{{L}}{{0,6}}[-/. ]+\d{{1,2}}\b|^(?:19|20)\d\d-\d\d$",
    regex.IGNORECASE,
)
_DD, _MM, _YYYY = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:0[1-9]|1[0-2])", r"(?:19[5-9]\d|20[0-3]\d)"
_YEAR = rf"(?:{_YYYY}|[0-2]\d)"
# Written without marks, as a year alone, or as a spreadsheet's count of days.
_BARE_DATES = [
    regex.compile(pattern)
    for pattern in (
        rf"{_YEAR}{_MM}(?=\d\d){_DD}",
        rf"{_DD}{_MM}{_YYYY}|(?=\d{{6}}){_DD}{_MM}[0-2]\d",
        rf"0?[1-9](?=\d{{6}}){_DD}{_YYYY}|{_MM}(?=\d{{4}}$|\d{{6}}){_DD}{_YEAR}",
        rf"{_YYYY}|(?:3[5-9]|4[0-7])\d{{3}}",
    )
]
_IN_THOUSANDS = regex.compile(r"\d{1,3}(?:,\d{3})+")
_AS_TEXT = regex.compile(r"=\"(.*)\"|'(.*)|(\d+)[.,]00?")


def mostly(test: Callable[[str], object], column: Sequence[str]) -> bool:
    filled = [cell for cell in column if cell]
    return 2 * sum(bool(test(cell)) for cell in filled) > len(filled)


def is_like_a_name(cell: str) -> bool:
    return bool(_NAME.fullmatch(cell))


def is_like_a_whole_name(cell: str) -> bool:
    return " " in cell and is_like_a_name(cell)


def has_figures(cell: str) -> bool:
    return bool(regex.search(r"[\d@]", cell))


def is_like_an_id(cell: str) -> bool:
    is_code = _ID.fullmatch(cell) and not (DATE.search(cell) or _PHONE.fullmatch(cell))
    return bool(is_code or (cell.isdecimal() and not cell.isascii()) or ADDRESS.fullmatch(cell))


def may_be_bare_dates(column: Sequence[str]) -> bool:
    """Numbers that run on, one after another, are not birthdays."""
    filled = [str(int(cell)).zfill(len(cell)) for cell in column if cell.isdecimal()]
    if not any(all(map(form.fullmatch, filled)) for form in _BARE_DATES) or not filled:
        return False
    numbers = set(map(int, filled))
    return len(numbers) < 3 or len(filled[0]) == 4 or max(numbers) - min(numbers) > len(numbers)


def counts_rows(column: Sequence[str]) -> bool:
    numbers = [int(cell) for cell in column if cell.isdecimal()]
    return numbers[:1] == [1] and max(numbers) <= len(column) + 2 and "001" not in column


def unless_blank(cell: str) -> str:
    """Exports write a blank in many ways."""
    return "" if _NOTHING.fullmatch(cell) else cell


def as_id(cell: str) -> str:
    """Without what a spreadsheet adds to keep it as text, or to show it as a number."""
    if found := _AS_TEXT.fullmatch(cell):
        cell = found[found.lastindex or 0]
    return cell.replace(",", "") if _IN_THOUSANDS.fullmatch(cell) else unless_blank(cell)
