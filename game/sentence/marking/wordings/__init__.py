"""The right answers that a line stands for, when it has brackets and slashes as teachers use them.

"(Yo) estoy cansado/a." has four wordings. The first is the one that a look shows.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, product

import regex

from game.sentence.marking import endings
from game.sentence.marking.endings import DOTS, HYPHENS, Forms
from game.sentence.marking.forgiving.splitting import UNSPACED
from game.sentence.marking.wordings import optional, slashes

MAX_WORDINGS = 32

_BRACKETS_AROUND = r"[(（\[［](?:[^()（）\[\]［］]++|%s)*+[)）\]］]"
_BRACKETS = _BRACKETS_AROUND % (_BRACKETS_AROUND % (_BRACKETS_AROUND % "(?!)"))  # Three deep.
_LETTERS = rf"[[\p{{L}}\p{{M}}\u200c]--{UNSPACED}]++"
_STEM = rf"{_LETTERS}(?:['’-]{_LETTERS})*+"
_ENDINGS = rf"[{HYPHENS}]?{_LETTERS}(?: ?[/,] ?[{HYPHENS}]?{_LETTERS})*+"
_DOTTED = rf"[{DOTS}](?!(?<=l.)l(?!es?\b)){_LETTERS}"  # But not Catalan's col·legi.
_DOT, _KEPT_DOT = regex.compile(f"[{DOTS}]"), "\1"
_WITHIN = rf"(?:\({_ENDINGS}\)(?:{_LETTERS})?|{_DOTTED})"
_WORD = rf"{_STEM}(?:{_WITHIN}|['’-]{_LETTERS})*+"
# A slash beside a digit, or in a web address, is no choice.
_SLASHED = rf"(?<![\w/.'’-])(?P<slashed>{_WORD}(?: ?/ ?[{HYPHENS}]?{_WORD})++)(?![\d/²³]|\.\w)"
_INFLECTED = rf"(?P<inflected>{_STEM}{_WITHIN}++)|{_STEM}(*SKIP)(*FAIL)"
_CHOICE = regex.compile(f"{_BRACKETS}|{_SLASHED}|{_INFLECTED}", regex.V1)
_SLASH_OUTSIDE_BRACKETS = regex.compile(rf"{_BRACKETS}(*SKIP)(*FAIL)|[/／]", regex.V1)
_GAP_BEFORE_BRACKETS = regex.compile(
    rf"(?<!\w)(?P<word>{_LETTERS}) (?=\((?P<inside>{_ENDINGS})\)(?P<goes_on> \w)?)", regex.V1
)
_LAST_WORD = regex.compile(rf"(?r)(\p{{L}}[\p{{L}}\p{{M}}]*)(?: ?/ ?[{HYPHENS}]?\w+)* *$")
_ONLY_WORD = regex.compile(rf" *([{HYPHENS}]?{_LETTERS})\W*", regex.V1)
_WITH_READING = regex.compile(
    r"(?<!\p{Han})(\p{Han}++)[\[［]([\p{Hiragana}\p{Katakana}ー]++)[\]］]"
)
_FINAL_MARK = regex.compile(r"(?r)[\p{STerm}…][\p{Pe}\p{Pf}\"' ]*$")
_FIRST_LETTER = regex.compile(r"[\p{L}\p{N}]")
_TIDYING = [
    (regex.compile(pattern), tidy)
    for pattern, tidy in [
        (r" {2,}", " "),
        (r" (?=[,.](?:\s|$))|(?<=[¿¡]) |^[ ,;:]+| $", ""),
        (r",(?= ?[,.?!])", ""),
    ]
]


def spell_out(answers: Iterable[str], language: str) -> list[str]:
    """Return every wording of a line's answers, or one more than MAX_WORDINGS if it has more."""
    return [wording for wording, _edges in _with_edges(tuple(answers), language)]


def free_edges(answers: tuple[str, ...], language: str, wording: str) -> set[int]:
    """Return the places in a wording where punctuation is free, as counts of letters before."""
    return {at for each, edges in _with_edges(answers, language) if each == wording for at in edges}


def is_doubtful(line: str, language: str) -> bool:
    """Whether it has something that may be an ending, but cannot be spelt out for certain."""
    for sentence in sentences(line, language):
        text = _prepared(sentence, language)
        gaps = _GAP_BEFORE_BRACKETS.finditer(text)
        if any(_may_be_ending(gap, language) for gap in gaps) or _has_doubt(text, language):
            return True
    return False


def sentences(line: str, language: str) -> list[str]:
    """Cut a line at each slash that stands between two whole answers."""
    first, *rest = _cut_at_slashes(line, language)
    found = [first]
    for after in rest:
        if _are_whole(found[-1], after):
            found.append(after)
        else:
            found[-1] += f"/{after}"
    return [each.strip() for each in found] if len(found) > 1 else [line]


@lru_cache(maxsize=256)
def _with_edges(answers: tuple[str, ...], language: str) -> list[tuple[str, list[int]]]:
    found = _marked_wordings(answers, language)
    if len(found) > MAX_WORDINGS and any(map(_DOT.search, answers)):
        # The line may yet fit, with each "ami·e" as it is written.
        undotted = _marked_wordings([_DOT.sub(_KEPT_DOT, each) for each in answers], language)
        found = [(marked.replace(_KEPT_DOT, "·"), sentence) for marked, sentence in undotted]
    if len(found) > MAX_WORDINGS:
        return [(optional.unmarked(marked), []) for marked, _sentence in found]
    return [
        (_tidy(optional.unmarked(marked), sentence), optional.edges(marked))
        for marked, sentence in found
    ]


def _marked_wordings(answers: Iterable[str], language: str) -> list[tuple[str, str]]:
    every = (
        (marked, sentence)
        for answer in answers
        for sentence in sentences(answer, language)
        for marked in _variants(_prepared(sentence, language), language)
    )
    return list(islice(every, MAX_WORDINGS + 1))


def _cut_at_slashes(text: str, language: str) -> list[str]:
    """An ending that stands alone after a slash stays with its word."""
    first, *rest = _SLASH_OUTSIDE_BRACKETS.split(text)
    parts = [first]
    for after in rest:
        word, ending = _LAST_WORD.match(parts[-1]), _ONLY_WORD.fullmatch(after)
        made = word and ending and endings.after_slash(word[1], ending[1], language)
        if made and (made.words or after.lstrip()[0] in HYPHENS):
            parts[-1] += f"/{after}"
        else:
            parts.append(after)
    return parts


def _are_whole(before: str, after: str) -> bool:
    left, right = _FIRST_LETTER.search(before), _FIRST_LETTER.search(after)
    if not (left and right) or (before.rstrip()[-1].isdecimal() and right[0].isdecimal()):
        return False
    if _FINAL_MARK.search(before):
        return after.startswith(" ") or not right[0].islower()  # But not "a.m./p.m."
    if not (before.endswith(" ") and after.startswith(" ")):
        return False
    # In "If it weren't / wasn't raining." and "the dog / hound", only a word is in question.
    goes_on = right[0].islower() and left[0].isupper() and _FINAL_MARK.search(after)
    is_last_word = right[0].islower() or _FINAL_MARK.search(after)  # "Wie geht es dir / Ihnen?"
    is_one_word = is_last_word and " " not in after.strip() and " " in before.strip()
    return not (goes_on or is_one_word)


def _prepared(text: str, language: str) -> str:
    """Join "cansado (a)." up, and make a choice of the reading in "私[わたし]"."""

    def closed(gap: "regex.Match[str]") -> str:
        word, inside = gap["word"], gap["inside"]
        if inside[0] in HYPHENS:
            return word
        if gap["goes_on"] and endings.is_word(inside, language):  # Veo (a) Juan.
            return gap[0]
        is_common = len(word) > 2 and inside in ("a", "e", "s", "as", "in") and not gap["goes_on"]
        return word if is_common or _may_be_ending(gap, language) else gap[0]

    return _WITH_READING.sub(r"[\1/\2]", _GAP_BEFORE_BRACKETS.sub(closed, text))


def _may_be_ending(gap: "regex.Match[str]", language: str) -> bool:
    ending = regex.split("[ /,]", gap["inside"])[0]
    made = endings.after_slash(gap["word"], ending, language)
    return bool(made and made.words)


def _variants(text: str, language: str) -> Iterator[str]:
    parts, end, count = [], 0, 1
    for choice in _CHOICE.finditer(text):
        if options := _options(choice, language).words:
            within = (each for option in options for each in _variants(option, language))
            found = list(islice(within, MAX_WORDINGS + 1))
            before, after = text[: choice.start()], text[choice.end() :]
            if "" in options:
                found = [optional.marked(each, choice[0], before, after) for each in found]
            parts += [[before[end:]], found]
            end, count = choice.end(), count * len(found)
            if count > MAX_WORDINGS:
                break
    return map("".join, product(*parts, [text[end:]]))


def _has_doubt(text: str, language: str) -> bool:
    every = (_options(choice, language) for choice in _CHOICE.finditer(text))
    return any(
        options.is_doubtful or any(_has_doubt(each, language) for each in options.words)
        for options in every
    )


def _options(choice: "regex.Match[str]", language: str) -> Forms:
    before, after = choice.string[: choice.start()], choice.string[choice.end() :]
    if choice["slashed"]:
        return slashes.words(choice[0], before, after, language)
    if choice["inflected"]:
        forms = endings.within(choice[0], language)
        return Forms(()) if forms.words == (choice[0],) else forms
    return Forms(tuple(_in_brackets(choice[0], before, after, language)))


def _in_brackets(brackets: str, before: str, after: str, language: str) -> list[str]:
    """Square brackets with slashes hold a choice. Any others may also be left out."""
    inside = brackets[1:-1]
    if not any(map(str.isalnum, inside)):
        return []
    is_square = brackets[0] in "[［"
    is_divided = is_square or not regex.search(r"\d/\d", inside)
    parts = _cut_at_slashes(inside, language) if is_divided else [inside]
    options = [part.strip() if len(parts) > 1 else part for part in parts]
    if is_square and _SLASH_OUTSIDE_BRACKETS.search(inside):
        return options
    if before[-1:].isalpha():
        return ["", *(option.removeprefix("-") for option in options)]
    is_grammar_note = inside.startswith("+")  # (+ Akk.)
    is_afterthought = is_grammar_note or (not after.strip() and _FINAL_MARK.search(before))
    return ["", *options] if is_afterthought or after[:1].isalpha() else [*options, ""]


def _tidy(wording: str, sentence: str) -> str:
    """Close the gaps that a part has left, and keep the sentence's capital."""
    if wording == sentence:
        return wording
    for pattern, tidy in _TIDYING:
        wording = pattern.sub(tidy, wording)
    first = _FIRST_LETTER.search(sentence)
    if first and first[0].isupper():
        return _FIRST_LETTER.sub(lambda letter: letter[0].title(), wording, count=1)
    return wording
