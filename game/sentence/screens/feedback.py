"""Feedback on an answer: the author's sentence, in pieces, with each fault labelled."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from game.sentence import answers
from game.sentence.align import Kind
from game.sentence.events import Event
from game.sentence.marking import differences
from game.sentence.marking.differences import Run
from game.sentence.marking.forgiving.characters import ALIKE, plain
from game.sentence.marking.forgiving.judging import pair_up
from game.sentence.marking.forgiving.spelling import (
    compared,
    with_umlauts_spelt_out,
    without_accents,
)
from game.sentence.marking.misses import FORGOTTEN
from game.sentence.marking.mistakes import BY_LETTER, NONE, PLAIN, Mistake
from game.sentence.marking.verdicts import Verdict
from game.sentence.normalize import Word
from game.sentence.round import Round
from game.sentence.routes import Route
from game.sentence.steps import Step

MAX_NOTES = 8
MOST_PIECES = 160  # More than a line has words. Past it, a run of extra words is shown as one.
FINER = [each for each in Mistake if each not in PLAIN.values()]
COUNTED = {
    Mistake.ACCENT: ngettext_lazy("%(count)d accent to fix", "%(count)d accents to fix", "count"),
    Mistake.ENDING: ngettext_lazy("%(count)d wrong ending", "%(count)d wrong endings", "count"),
    Mistake.SPELLING: ngettext_lazy("%(count)d nearly right", "%(count)d nearly right", "count"),
    Mistake.SPACING: ngettext_lazy("%(count)d space to fix", "%(count)d spaces to fix", "count"),
    Mistake.ORDER: ngettext_lazy("%(count)d out of place", "%(count)d out of place", "count"),
    Mistake.PUNCTUATION: ngettext_lazy(
        "%(count)d punctuation mistake", "%(count)d punctuation mistakes", "count"
    ),
    Mistake.WORD: ngettext_lazy("%(count)d wrong", "%(count)d wrong", "count"),
    Mistake.MISSING: ngettext_lazy("%(count)d missing", "%(count)d missing", "count"),
    Mistake.EXTRA: ngettext_lazy("%(count)d extra", "%(count)d extra", "count"),
}


class Pair(NamedTuple):
    kind: Kind
    author: Word | None
    typed: Word | None
    letter: str = ""  # Its kind of mistake, on a list.

    @property
    def may_join(self) -> bool:
        word = self.author or self.typed
        return word is None or word.is_unspaced  # After a reload, an extra word has no text.

    def goes_on_from(self, last: "Pair") -> bool:
        """One mistake is one piece. So are neighbours of one kind, in a script without spaces."""
        is_alike = self.kind is last.kind and self.letter.lower() == last.letter.lower()
        return self.letter.isupper() or (is_alike and self.may_join and last.may_join)


class Piece(NamedTuple):
    """One word of the feedback, for templates/sentence/marked_words.html."""

    kind: str
    label: str  # Empty for a plain match.
    author: Sequence[Run]
    typed: Sequence[Run] = ()
    letters: Sequence[str] = ()  # In a joined script: the letters that differ, on each side.
    space: str = ""
    mistake: str = ""


def context(state: Round, event: Event | None) -> dict[str, Any]:
    """`event` is None after a reload. What was typed is never stored, so it is left out then."""
    kinds, route = state.feedback, state.plan.marked_by
    single = route.with_only(state.wording or route.shown(state.line))
    answer = event and answers.as_sentence(state.plan, state.line, event)
    typed = single.typed(0, answer) if answer else ()
    is_forgotten = state.mistakes == FORGOTTEN
    pairs = _pairs(kinds, single.words(0), typed, "" if is_forgotten else state.mistakes)
    pieces = list(_pieces(pairs, single))
    return {
        "pieces": pieces,
        "typed": answer and answer.strip(),
        "is_forgotten": is_forgotten,
        "is_built": state.plan.step is Step.TILES,
        "hint": route.hint(state.line),
        "notes": _notes(pairs),
        "own_letters": _own_letters(pairs, route),
        "counts": _(", ").join(_counts(pairs)),
        "can_skip": state.can_skip,
        "words_gone": not (event or is_forgotten)
        and any(kind is not Kind.MISSING for kind in kinds),
    }


def marked(route: Route, verdict: Verdict, answer: str) -> list[Piece]:
    """Return a wrong answer's pieces, with each run of right words as one."""
    single = route.with_only(verdict.wording)
    pairs = _pairs(verdict.kinds, single.words(0), single.typed(0, answer), verdict.mistakes)
    found: list[Piece] = []
    for piece in _pieces(pairs, single):
        if found and not (piece.label or found[-1].label):
            last = found.pop()
            text = last.author[0].text + last.space + piece.author[0].text
            found.append(piece._replace(author=[Run(text)]))
        else:
            found.append(piece)
    return found


def forgiven(route: Route, pairs: Sequence[tuple[Word, Word]]) -> list[Piece]:
    """Return the mistakes in a right answer that are shown but not counted."""
    return [_marked(Pair(Kind.MATCH, *words), route) for words in pairs]


def _pairs(
    kinds: Sequence[Kind], author: Sequence[Word], typed: Sequence[Word], mistakes: str
) -> list[Pair]:
    words = pair_up(kinds, author, typed)
    letters = zip_longest(kinds, mistakes, fillvalue="")
    pairs = (Pair(Kind(kind), *pair, letter) for (kind, letter), pair in zip(letters, words))  # noqa: B905
    # A word that was typed in another place is shown only where it belongs.
    return [pair for pair in pairs if pair.kind is Kind.MATCH or pair.letter != NONE]


def _pieces(pairs: list[Pair], route: Route) -> Iterator[Piece]:
    groups: list[list[Pair]] = []
    for pair in pairs:
        is_one_more = len(pairs) > MOST_PIECES and pair.letter == Mistake.EXTRA.letter
        last = groups[-1][-1] if groups else None
        if last and (pair.goes_on_from(last) or (is_one_more and last.letter == pair.letter)):
            groups[-1].append(pair)
        else:
            groups.append([pair])
    for group in groups:
        yield _piece(_as_one_pair(group) if len(group) > 1 else group[0], route)


def _as_one_pair(group: list[Pair]) -> Pair:
    is_mixed = any(pair.kind is not group[0].kind for pair in group)
    author = _as_one([pair.author for pair in group])
    typed = _as_one([pair.typed for pair in group])
    return Pair(Kind.SUBSTITUTE if is_mixed else group[0].kind, author, typed, group[0].letter)


def _as_one(words: Sequence[Word | None]) -> Word | None:
    found = [word for word in words if word]
    if len(found) < 2:
        return found[0] if found else None
    written, key = "".join(word.written for word in found), "".join(word.key for word in found)
    return Word(written, key, is_unspaced=found[-1].is_unspaced)


def _piece(pair: Pair, route: Route) -> Piece:
    kind, author, typed, _letter = pair
    if kind is Kind.MATCH and author and not (typed and route.is_forgiven(author, typed)):
        return Piece(kind, "", [Run(author.written.strip())], space=_space_after(author))
    return _marked(pair, route)


def _marked(pair: Pair, route: Route) -> Piece:
    kind, author, typed, letter = pair
    wanted, given = (word.written.strip() if word else "" for word in (author, typed))
    mistake = BY_LETTER.get(letter.lower()) or _plain_mistake(pair, route)
    label = _("wrong") if mistake is Mistake.WORD else mistake.label
    hook = mistake if route.is_list and kind is not Kind.MATCH else ""
    piece = Piece(kind, label, [], space=_space_after(author or typed), mistake=hook)
    if author and typed:
        one, other, letters = differences.mark_letters(wanted, given, partial(_compared, route))
        return piece._replace(author=one, typed=other, letters=letters if any(letters) else ())
    if author:
        return piece._replace(author=[Run(wanted)])
    return piece._replace(typed=[Run(given or "…")])


def _space_after(word: Word | None) -> str:
    return "" if word and word.is_unspaced and word.written[-1:] != " " else " "


def _compared(route: Route, letter: str) -> str:
    if not route.is_list:
        return letter.lower()
    return compared(plain(letter).text.translate(ALIKE), route.language)


def _plain_mistake(pair: Pair, route: Route) -> Mistake:
    """The classic game and the Daily tell only these apart."""
    kind, author, typed, _letter = pair
    if not (author and typed):
        return PLAIN.get(kind, Mistake.WORD)
    if differences.letters_of(author.key) == differences.letters_of(typed.key):
        return Mistake.PUNCTUATION
    keys = [word.key for word in (author, typed)]
    keys = list(map(with_umlauts_spelt_out, keys)) if route.spells_out_umlauts else keys
    bare = {without_accents(key, route.language) for key in keys}
    if len(bare) == 1:
        return Mistake.ACCENT
    return Mistake.SPELLING if kind is Kind.MATCH else Mistake.WORD


def _own_letters(pairs: list[Pair], route: Route) -> list[str]:
    """Where accents are not counted, return the marked letters that have counted all the same."""
    found: set[str] = set()
    for _kind, author, typed, letter in pairs if route.ignore_accents else ():
        if author and typed and letter.lower() == Mistake.ACCENT.letter:
            one, other = (
                set(without_accents(word.key, route.language)) for word in (author, typed)
            )
            found |= {
                each for each in one ^ other if unicodedata.decomposition(each)
            } or one - other
    return sorted(found)


def _notes(pairs: list[Pair]) -> list[tuple[str, str]]:
    """Explain each invisible difference once, with the first word that has it."""
    notes: dict[str, str] = {}
    for kind, author, typed, _letter in pairs:
        if typed and kind is not Kind.MATCH and not (typed.key.isalpha() and typed.is_unspaced):
            note = differences.unseen(author.key if author else None, typed.key)
            notes.setdefault(note, typed.written.strip())
    return [(word, note) for note, word in notes.items() if note][:MAX_NOTES]


def _counts(pairs: list[Pair]) -> Iterator[str]:
    """A plain mistake is counted by its pairs, and one of the finer kinds once."""
    counts = Counter(kind for pair in pairs if (kind := BY_LETTER.get(pair.letter)) in FINER)
    kinds = (pair.kind for pair in pairs if BY_LETTER.get(pair.letter.lower()) not in FINER)
    counts.update(PLAIN[kind] for kind in kinds if kind in PLAIN)
    for mistake, message in COUNTED.items():
        if counts[mistake]:
            yield message % {"count": counts[mistake]}
