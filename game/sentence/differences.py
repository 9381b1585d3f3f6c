"""Says what differs between two words that look the same."""

import unicodedata

# Greek and Cyrillic letters whose small or capital form passes for a Latin one, and two digits.
LOOK_ALIKES = str.maketrans(
    "авсԁеһніјкморԛѕтѵԝхуαβεζηικμνορτυχıɡ01",
    "abcdehhijkmopqstvwxyabezhikmvoptuxigol",
)
# Letters and marks by their Unicode category, but drawn as nothing.
BLANKS = frozenset("\u034f\u115f\u1160\u2800" + "".join(map(chr, range(0xFE00, 0xFE10))))


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Zl", "Zp", "Zs") or character in BLANKS


def explain(target: str | None, typed: str) -> str:
    """Why `typed` did not match, where the eye cannot tell; else nothing."""
    if target == typed:
        return ""
    if hidden := [c for c in typed if is_invisible(c) and c not in (target or "")]:
        return f"holds an invisible character, {_name(hidden[0])}"
    if target is None:
        return ""
    if _without(target, "C") == _without(typed, "C") and (lacking := set(target) - set(typed)):
        return f"lacks an invisible character, {_name(min(lacking))}"
    if _without(target, "P") == _without(typed, "P"):
        return "differs in punctuation only"
    if target.translate(LOOK_ALIKES) == typed.translate(LOOK_ALIKES):
        wanted, got = next((a, b) for a, b in zip(target, typed, strict=True) if a != b)
        return f"has a look-alike letter, {_name(got)}, in place of “{wanted}”"
    if _without(target, "M") == _without(typed, "M"):
        return "differs in accents or marks only"
    return ""


def _without(word: str, category: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(c for c in letters if not unicodedata.category(c).startswith(category))


def _name(character: str) -> str:
    return f"{unicodedata.name(character, 'control character')} (U+{ord(character):04X})"
