"""The page for the projector. It is given no name and no secret, so it can show none."""

import ipaddress
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import segno
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from game.classes import access, codes
from game.classes.reports.base import Report
from game.classes.views import live
from game.models import Teacher

FEWEST_FOR_RESULTS = 5  # With fewer, a class's results are somebody's own.


@access.teacher_only
@require_safe
def wall(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return live.respond(request, teacher, "wall", _wall)


def _wall(request: HttpRequest, teacher: Teacher, report: Report) -> dict[str, Any]:
    classroom, is_asked = teacher.classroom, "results" in request.GET
    counts = classroom.pupils.aggregate(joined=Count("pk"), finished=Count("finished_at"))
    results = report.class_results() if is_asked else None
    link = live.address(request, "classes:join", codes.shown(classroom.code))
    return counts | {
        "join_at": live.address(request, "classes:join").removeprefix("https://").rstrip("/"),
        "qr_code": _qr_code(link),
        "is_loopback": _is_loopback(urlsplit(link).hostname or ""),
        "is_asked": is_asked,
        "results": results if results and results["counted"] >= FEWEST_FOR_RESULTS else None,
    }


@lru_cache(maxsize=64)
def _qr_code(link: str) -> SafeString:
    code = segno.make(link, error="m", micro=False)
    return SafeString(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
