"""Share links: a setup, its seed and its version, and nothing of the sharer's results."""

from game.detection.setup import Setup, parse
from game.shell import links
from game.shell.refusal import Refused
from game.shell.words import gettext as _

LINK_VERSION = 1


def write(setup: Setup) -> str:
    return links.seal(LINK_VERSION, setup.code)


def read(code: str) -> Setup:
    body = links.unseal(code, LINK_VERSION)
    try:
        return parse(body)
    except Refused as cause:
        raise Refused(_("This link cannot be played.") + f" {cause}") from None
