"""The right answers that a line stands for, when it has brackets and slashes as teachers use them.

"(Yo) estoy cansado/a." has four wordings. The first is the one that a look shows.
"""

from collections.abc import Iterable, Iterator
from itertools import islice, product

import regex

from game.sentence.marking.forgiving.splitting import UNSPACED
from game.sentence.marking.wordings import slashes

MAX_WORDINGS = 32

_BRACKETS_AROUND = r"[(（\[［](?:[^()（）\[\]［］]++|%s)*+[)）\]］]"
_BRACKETS = _BRACKETS_AROUND % (_BRACKETS_AROUND % (_BRACKETS_AROUND % "(?!)"))  # Three deep.
_LETTERS = rf"[[\p{{L}}\p{{M}}\u200c]--{UNSPACED}]++"
_WORD = rf"{_LETTERS}(?:['’-]{_LETTERS}|\({_LETTERS}\)(?:{_LETTERS})?)*+"
# A slash beside a digit, or in a web address, is no choice.
_SLASHED = rf"(?<![\w/.'’-])(?P<slashed>{_WORD}(?: ?/ ?-?{_WORD})++)(?![\d/²³]|\.\w)"
_CHOICE = regex.compile(f"{_BRACKETS}|{_SLASHED}", regex.V1)
_SLASH_OUTSIDE_BRACKETS = regex.compile(rf"{_BRACKETS}(*SKIP)(*FAIL)|[/／]", regex.V1)
_ENDING_IN_BRACKETS = regex.compile(r"(?<=\p{L})\((-?\p{L}+)\)(?![\p{L}(])")
# "cansado (a)." and "die Katze (-n)", but not "Veo (a) Juan."
_GAP_BEFORE_ENDING = regex.compile(r"(?<=\p{L}{3}) (?=\(-\p{L}+\)|\((?:[aes]|as|in)\)(?! \w))")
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
        (r",(?=[,.?!])", ""),
    ]
]


def spell_out(answers: Iterable[str], language: str) -> list[str]:
    """Return every wording of a line's answers, or one more than MAX_WORDINGS if it has more."""
    every = (
        (wording, sentence)
        for answer in answers
        for sentence in sentences(answer)
        for wording in _variants(_with_choices_slashed(sentence, language), language)
    )
    found = list(islice(every, MAX_WORDINGS + 1))
    if len(found) > MAX_WORDINGS:
        return [wording for wording, _sentence in found]
    return [_tidy(*each) for each in found]


def sentences(line: str) -> list[str]:
    """Cut a line at each slash that stands between two whole answers."""
    first, *rest = _SLASH_OUTSIDE_BRACKETS.split(line)
    found = [first]
    for after in rest:
        if _are_whole(found[-1], after):
            found.append(after)
        else:
            found[-1] += f"/{after}"
    return [each.strip() for each in found] if len(found) > 1 else [line]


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


def _with_choices_slashed(text: str, language: str) -> str:
    """In "cansado(a)" and "私[わたし]", what is in brackets takes the place of what is before."""

    def slashed(ending: "regex.Match[str]") -> str:
        return f"/{ending[1]}" if slashes.replaces_letters(ending[1], language) else ending[0]

    text = _WITH_READING.sub(r"[\1/\2]", _GAP_BEFORE_ENDING.sub("", text))
    return _ENDING_IN_BRACKETS.sub(slashed, text)


def _variants(text: str, language: str) -> Iterator[str]:
    parts, end = [], 0
    for choice in _CHOICE.finditer(text):
        before, after = text[: choice.start()], text[choice.end() :]
        if choice["slashed"]:
            options = slashes.words(choice[0], before, language)
        else:
            options = _in_brackets(choice[0], before, after)
        if options:
            within = (each for option in options for each in _variants(option, language))
            parts += [[before[end:]], list(islice(within, MAX_WORDINGS + 1))]
            end = choice.end()
    return map("".join, product(*parts, [text[end:]]))


def _in_brackets(brackets: str, before: str, after: str) -> list[str]:
    """Square brackets with slashes hold a choice. Any others may also be left out."""
    inside = brackets[1:-1]
    if not any(map(str.isalnum, inside)):
        return []
    is_square = brackets[0] in "[［"
    is_divided = is_square or not regex.search(r"\d/\d", inside)
    parts = _SLASH_OUTSIDE_BRACKETS.split(inside) if is_divided else [inside]
    options = [part.strip() if len(parts) > 1 else part for part in parts]
    if is_square and len(options) > 1:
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
