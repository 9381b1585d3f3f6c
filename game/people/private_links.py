"""Links that carry a secret: a key, a teacher's link, a pupil's slip and a results link.

The secret goes in the query string, which logs leave out.
"""

import re
import secrets

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.shell import sharing
from game.shell.refusal import Refused

VERSION_1 = re.compile(r"1\.([0-9a-f]{32})(?![0-9A-Za-z])")


def new_secret() -> str:
    return secrets.token_hex(16)


def write(request: HttpRequest, path: str, secret: str) -> str:
    return sharing.address(request, path) + query(secret)


def query(secret: str) -> str:
    return f"?key=1.{secret}"


def read(request: HttpRequest) -> str:
    """Return the secret in the request's address, or raise Refused."""
    if found := VERSION_1.match(request.GET.get("key", "")):
        return found[1]
    raise Refused(_("This link has been cut short or altered. Copy all of it, and try again."))
