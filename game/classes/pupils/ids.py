"""Pupils' IDs: when two of them are the same, though a spreadsheet has rewritten one."""

import regex

_NUMBER = regex.compile(r"\d+|\d{1,3}(?:[,.' ]\d{3})+")


def key(school_id: str) -> str:
    """The same for 01008, 1008 and 1,008, and for an address in any case."""
    if _NUMBER.fullmatch(school_id):
        return str(int(regex.sub(r"\D", "", school_id)))
    return school_id.casefold()


def are_of_one_kind(one: str, other: str) -> bool:
    """Numbers, addresses and codes with letters come from different columns."""
    return bool(one and other) and _kind(one) == _kind(other)


def fuller(stored: str, pasted: str) -> str:
    """What is stored stays, unless it is blank or has lost its zeros."""
    has_more_zeros = pasted.isdecimal() and pasted.endswith(stored) and key(pasted) == key(stored)
    return pasted if has_more_zeros or not stored else stored


def _kind(school_id: str) -> tuple[bool, bool]:
    return "@" in school_id, key(school_id).isdecimal()
