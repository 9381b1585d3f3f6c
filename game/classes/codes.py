"""Codes that people read from a wall or from paper, and type."""

import secrets
import unicodedata

from game.shell.refusal import Refused
from game.shell.words import gettext as _

LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # No vowels to spell words, and no L or digits to confuse.
CLASS_LENGTH, CARRY_ON_LENGTH = 8, 6
MAX_TYPED = 300
FROM_OTHER_KEYBOARDS = str.maketrans("ВСНКМРТХΒΗΚΜΝΡΤΧΖ", "BCHKMPTXBHKMNPTXZ")


def new(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _place in range(length))


def shown(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]}-{code[half:]}"


def read(typed: str, length: int = CLASS_LENGTH) -> str:
    """Read a code in capitals or not, with any gaps, or at the end of a pasted address."""
    text = unicodedata.normalize("NFKC", typed[:MAX_TYPED]).upper().rpartition("/JOIN/")[2]
    code = "".join(filter(str.isalnum, text.replace("ー", ""))).translate(FROM_OTHER_KEYBOARDS)
    if stray := next((each for each in code if each not in LETTERS), ""):
        message = _("A code has no “%s”: only consonants, and never L or Y. Look at it again.")
        raise Refused(message % stray)
    if len(code) != length:
        message = _("This code should have %(wanted)d letters, but has %(given)d.")
        raise Refused(message % {"wanted": length, "given": len(code)})
    return code
