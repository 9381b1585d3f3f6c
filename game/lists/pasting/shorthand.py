"""A vocabulary's shorthand, written out so that it is marked as it was meant."""

import regex

from game.lists.pasting.lines import Line, Reading
from game.sentence import untyped
from game.sentence.list_links import MAX_LENGTH
from game.shell.words import gettext as _

# "ennuyeux, -euse" and "un oiseau nm", as dictionaries have them.
BARE_GENDER = regex.compile(r"(?<=\p{L}{3}),? (n?[mf]\.?(?: ?pl\.?)?)$")
AFTER_A_COMMA = regex.compile(r"(?<=\p{L}), ?((?:-\p{L}{1,6}|[-¨]{1,2}\p{L}{0,3}))(?= ?\(|$)")
_PHRASE = r"[^/|\[\].?!]"
# "il / elle est grand": one word against three or more.
FIRST_WORD = regex.compile(r"(\p{L}[\p{L}'’]*) / ([^/ ]+(?: [^/ ]+){2,})")
# "Je vais au collège à pied / en bus": the second part is no sentence of its own.
LAST_WORDS = regex.compile(rf"(\p{{Lu}}{_PHRASE}*) / (\p{{Ll}}\S*(?: [^/|\[\].?! ]+){{1,2}})")
SLASH = regex.compile(" ?/ ?")


def written_out(lines: list[Line], reading: Reading) -> list[Line]:
    """Only a list with hints has other wordings."""
    if not any(line.hint for line in lines):
        return lines
    found, guessed = [], []
    for line in lines:
        text = line.text
        if len(text) <= MAX_LENGTH:
            before = BARE_GENDER.sub(r" (\1)", AFTER_A_COMMA.sub(r" (\1)", text))
            text = _within_chunks(before) if untyped.BAR in before else _with_choice(before)
            guessed += [line.number] if text != before and untyped.BAR not in text else []
        found.append(line._replace(text=text))
    message = _("The slash was taken to swap only some words. Check the right answers below.")
    reading.warn(message, guessed)
    return found


def _within_chunks(text: str) -> str:
    def as_choice(chunk: str) -> str:
        is_loose = " / " in chunk and "[" not in chunk
        return (
            chunk.replace(chunk.strip(), f"[{SLASH.sub('/', chunk.strip())}]")
            if is_loose
            else chunk
        )

    return untyped.BAR.join(map(as_choice, text.split(untyped.BAR)))


def _with_choice(text: str) -> str:
    if found := FIRST_WORD.fullmatch(text):
        return f"{found[1]}/{found[2]}"
    if found := LAST_WORDS.fullmatch(text):
        words, size = found[1].split(), len(found[2].split())
        if len(words) > size:
            return f"{' '.join(words[:-size])} [{' '.join(words[-size:])}/{found[2]}]"
    return text
