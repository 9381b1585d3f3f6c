"""The files that a learner can download."""

from collections.abc import Iterable
from datetime import date, datetime, time
from uuid import uuid4

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from game.shell import spreadsheets
from game.texts.content import Content
from game.texts.forms import as_written

BETWEEN_TEXTS = "\n\n\n"


def plain_text(name: str, contents: Iterable[Content], has_titles: bool) -> HttpResponse:
    """One text has no title in it, so that it can be pasted back as it is."""
    parts = ((f"{each.name}\n\n" if has_titles else "") + as_written(each) for each in contents)
    file_name = spreadsheets.file_name(
        name if any(map(str.isalnum, name)) else "text", suffix="txt"
    )
    return _download(file_name, "text/plain", BETWEEN_TEXTS.join(parts) + "\n")


def reminder(title: str, link: str, first: date, at: time, now: datetime) -> HttpResponse:
    """Its time has no zone, so it stays the same by the clock wherever its owner is."""
    summary = title.replace("\\", "\\\\").replace(",", r"\,").replace(";", r"\;")
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//sentencegame//reminder//EN",
        "BEGIN:VEVENT",
        f"UID:{uuid4()}",  # A calendar replaces any event that has the same one.
        f"DTSTAMP:{now:%Y%m%dT%H%M%SZ}",
        f"DTSTART:{first:%Y%m%d}T{at:%H%M}00",
        "DURATION:PT5M",
        "RRULE:FREQ=DAILY",
        _folded("SUMMARY", summary),
        _folded("URL", link),
        _folded("DESCRIPTION", link),
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        "TRIGGER:PT0M",
        _folded("DESCRIPTION", summary),
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return _download("reminder.ics", "text/calendar", "\r\n".join([*lines, ""]))


def _folded(name: str, value: str) -> str:
    size = 60 if value.isascii() else 15  # A line may have 75 bytes.
    return f"{name}:" + "\r\n ".join(value[at : at + size] for at in range(0, len(value), size))


def _download(name: str, kind: str, content: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, f"{kind}; charset=utf-8", headers=headers)
