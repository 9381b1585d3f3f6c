"""Reads a paste as the maker's form does, without a request."""

from game.lists import checking, pasting
from game.sentence.routes import Route


def read(pasted, choices=None):
    choices = choices or pasting.Choices()
    reading = pasting.read(pasted, choices)
    if not choices.exact:
        checking.look_over_text(
            reading, Route("own", ()), may_have_columns=choices.separator != "none"
        )
    return reading
