"""Marked words. A template loop over 500 faults takes longer than finding them."""

from collections.abc import Iterable, Sequence
from html import escape

from django import template
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from game.sentence.differences import Run
from game.sentence.screens.feedback import Piece

register = template.Library()


@register.filter
def marked(pieces: Iterable[Piece]) -> SafeString:
    language = pgettext("the code of this language", "en")  # The labels', not the sentence's.
    return SafeString("".join(_piece(piece, language) + piece.space for piece in pieces))


@register.filter
def with_marks(runs: Iterable[tuple[str, int]]) -> SafeString:
    return SafeString(_wrapped(((escape(text), slip) for text, slip in runs), "<mark>", "</mark>"))


@register.filter
def with_brackets(runs: Iterable[tuple[str, int]]) -> str:
    return _wrapped(runs, "[", "]")


def _wrapped(runs: Iterable[tuple[str, int]], before: str, after: str) -> str:
    return "".join(
        f"{before}{text.rstrip()}{after}{' ' * text.endswith(' ')}" if is_marked else text
        for text, is_marked in runs
    )


def _piece(piece: Piece, language: str) -> str:
    if not piece.label:
        return f'<span data-edit="{piece.kind}">{_runs("b", piece.author).strip()}</span>'
    sides = zip(("mark", "s"), piece.letters, strict=False)
    letters = "".join(_runs(tag, [Run(text)]) for tag, text in sides if text)
    return (
        f'<span class="fault {piece.kind}" data-edit="{piece.kind}">'
        f"{_runs('b', piece.author)}{_runs('s', piece.typed)}{letters and f'<i>{letters}</i>'}"
        f'<small lang="{language}">{escape(piece.label)}</small></span>'
    )


def _runs(tag: str, runs: Sequence[Run]) -> str:
    parts = (
        f"<mark>{escape(text)}</mark>" if is_marked else escape(text) for text, is_marked in runs
    )
    return f"<{tag}>{''.join(parts)}</{tag}> " if runs else ""
