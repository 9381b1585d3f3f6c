"""Feedback on an attempt: the author's sentence, in pieces, with each fault labelled."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.sentence import differences
from game.sentence.align import Kind
from game.sentence.differences import Run
from game.sentence.events import Event
from game.sentence.forgiving.characters import ALIKE, plain
from game.sentence.forgiving.judging import pair_up
from game.sentence.forgiving.spelling import compared, without_accents
from game.sentence.normalize import Word
from game.sentence.round import Round
from game.sentence.routes import Route

MAX_NOTES = 8


class Pair(NamedTuple):
    kind: Kind
    author: Word | None
    typed: Word | None

    @property
    def may_join(self) -> bool:
        word = self.author or self.typed
        return word is None or word.is_unspaced  # After a reload, an extra word has no text.


class Piece(NamedTuple):
    """One word of the feedback, for templates/sentence/marked_words.html."""

    kind: str
    label: str  # Empty for a plain match.
    author: Sequence[Run]
    typed: Sequence[Run] = ()
    letters: Sequence[str] = ()  # In a joined script: the letters that differ, on each side.
    space: str = ""

    @property
    def word(self) -> str:
        return "".join(run.text for run in self.author)


def context(state: Round, event: Event | None) -> dict[str, Any]:
    """`event` is None after a reload. What was typed is never stored, so it is left out then."""
    kinds, route = state.feedback, state.plan.route
    typed = route.typed(state.line, event.attempt) if event else ()
    pairs = _pairs(kinds, route.words(state.line), typed)
    return {
        "pieces": list(_pieces(pairs, route)),
        "typed": event and event.attempt.strip(),
        "notes": _notes(pairs),
        "counts": _(", ").join(_counts(kinds)),
        "can_skip": state.can_skip,
        "words_gone": not event and any(kind is not Kind.MISSING for kind in kinds),
    }


def accent_slips(route: Route, line: int, attempt: str) -> list[Piece]:
    """Return the accent mistakes in a right answer, where accents are shown but not counted."""
    if not route.ignore_accents:
        return []
    pairs = zip(route.words(line), route.typed(line, attempt), strict=False)
    return [_piece(Kind.MATCH, *pair, route) for pair in pairs if route.is_accent_slip(*pair)]


def _pairs(kinds: Sequence[Kind], author: Sequence[Word], typed: Sequence[Word]) -> list[Pair]:
    words = pair_up(kinds, author, typed)
    return [Pair(kind, *pair) for kind, pair in zip(kinds, words, strict=True)]


def _pieces(pairs: list[Pair], route: Route) -> Iterator[Piece]:
    """In a script without spaces, neighbours of the same kind make one piece."""
    groups: list[list[Pair]] = []
    for pair in pairs:
        last = groups[-1][-1] if groups else None
        if last and last.kind is pair.kind and last.may_join and pair.may_join:
            groups[-1].append(pair)
        else:
            groups.append([pair])
    for group in groups:
        author = _as_one([pair.author for pair in group])
        typed = _as_one([pair.typed for pair in group])
        yield _piece(group[0].kind, author, typed, route)


def _as_one(words: Sequence[Word | None]) -> Word | None:
    found = [word for word in words if word]
    if len(found) < 2:
        return found[0] if found else None
    written, key = "".join(word.written for word in found), "".join(word.key for word in found)
    return Word(written, key, is_unspaced=True)


def _piece(kind: Kind, author: Word | None, typed: Word | None, route: Route) -> Piece:
    wanted, given = (word.written.strip() if word else "" for word in (author, typed))
    word = author or typed
    space = "" if word and word.is_unspaced and word.written[-1:] != " " else " "
    if author and typed and (kind is Kind.SUBSTITUTE or route.is_accent_slip(author, typed)):
        label = _label(author, typed, route)
        marked = differences.mark_letters(wanted, given, partial(_compared, route))
        return Piece(kind, label, *marked, space)
    if kind is Kind.MATCH:
        return Piece(kind, "", [Run(wanted)], space=space)
    label = {Kind.MISSING: _("missing"), Kind.INSERT: _("extra")}.get(kind) or _("wrong")
    if author:
        return Piece(kind, label, [Run(wanted)], space=space)
    return Piece(kind, label, [], [Run(given or "…")], space=space)


def _compared(route: Route, letter: str) -> str:
    if route.kind != "own":
        return letter.lower()
    return compared(plain(letter).text.translate(ALIKE), route.language)


def _label(author: Word, typed: Word, route: Route) -> str:
    if differences.letters_of(author.key) == differences.letters_of(typed.key):
        return _("punctuation")
    bare = {without_accents(word.key, route.language) for word in (author, typed)}
    return _("accent") if len(bare) == 1 else _("wrong")


def _notes(pairs: list[Pair]) -> list[tuple[str, str]]:
    """Explain each invisible difference once, with the first word that has it."""
    notes: dict[str, str] = {}
    for kind, author, typed in pairs:
        if typed and kind is not Kind.MATCH and not (typed.key.isalpha() and typed.is_unspaced):
            note = differences.unseen(author.key if author else None, typed.key)
            notes.setdefault(note, typed.written.strip())
    return [(word, note) for note, word in notes.items() if note][:MAX_NOTES]


def _counts(kinds: Sequence[Kind]) -> Iterator[str]:
    if count := kinds.count(Kind.SUBSTITUTE):
        yield ngettext("%(count)d wrong", "%(count)d wrong", count) % {"count": count}
    if count := kinds.count(Kind.MISSING):
        yield ngettext("%(count)d missing", "%(count)d missing", count) % {"count": count}
    if count := kinds.count(Kind.INSERT):
        yield ngettext("%(count)d extra", "%(count)d extra", count) % {"count": count}
