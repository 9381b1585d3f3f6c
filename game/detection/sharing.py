"""Share links: a setup, its seed and its version, and nothing of the sharer's results."""

from game.detection.setup import Setup, parse
from game.shell import links
from game.shell.refusal import Refused

LINK_VERSION = 1


def write(setup: Setup) -> str:
    return links.seal(LINK_VERSION, setup.code)


def read(code: str) -> Setup:
    body = links.unseal(code, LINK_VERSION)
    try:
        return parse(body)
    except Refused as cause:
        raise Refused(f"This link cannot be played, because {cause}.") from None
