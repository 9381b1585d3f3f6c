"""The player's own date. requests.js adds the browser's time zone to every post."""

from datetime import date, datetime, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

from game.shell import cookies

zone_names = cache(available_timezones)


def zone_name(request: HttpRequest) -> str:
    """The zone just posted, else the remembered one, else nothing."""
    names = (request.POST.get("zone", ""), cookies.read_options(request).get("zone"))
    return next((name for name in names if name and name in zone_names()), "")


def zone(request: HttpRequest) -> tzinfo:
    name = zone_name(request)
    return ZoneInfo(name) if name else timezone.get_default_timezone()


def today(request: HttpRequest, ago: timedelta = timedelta(0)) -> date:
    return (timezone.now() - ago).astimezone(zone(request)).date()


def was_before_today(request: HttpRequest, ms: float) -> bool:
    """`ms` counts from the epoch, and is 0 for a time that is not known."""
    if not ms:
        return False
    return datetime.fromtimestamp(ms / 1000, zone(request)).date() < today(request)
