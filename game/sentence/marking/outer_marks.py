"""A written word, without the punctuation around it."""

import regex

OUTER_MARKS = regex.compile(r"^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$")


def without_outer_marks(written: str) -> str:
    return OUTER_MARKS.sub("", written)
