"""What an author writes in a line that nobody has to type: notes, chunk bars and footnote marks."""

from functools import lru_cache
from unicodedata import normalize

import regex

from game.sentence.marking import endings
from game.sentence.marking.forgiving.splitting import UNSPACED

BAR = "|"

_GRAMMAR = """
    n?[mf](?:pl|sg|s|p)? n?mf n nt npl pl plur sg sing masc fem fém neut neutr inv invar
    masculine feminine neuter singular plural masculin féminin singulier pluriel masculino femenino
    maskulin feminin neutrum adj adv v vb vt vtr verb noun prep prép conj pron inf infin irr irreg
    refl subj fam formal informal formel informel polite nom acc akk dat gen
    м ж ср мн ед م ج مذكر مؤنث جمع مفرد مثنى
"""
_TERM = rf"(?i:{'|'.join(_GRAMMAR.split())})(?!\p{{L}})\.?"
_INSIDE = "|".join(
    [
        rf"\s?{_TERM}(?:[ /,&]{{0,3}}{_TERM}){{0,3}}\s?",
        r"(?i:pl|plur|[mf]|fem|fém)[.:] ?\p{L}[^()\[\]]{0,30}",  # pl. chevaux
        r"\+ ?\p{L}[^()\[\]]{0,30}",  # + Akk.
        r"(?<=(?:[aeií]r|rse) \()(?:[eiou] ?[-–>→:]{1,2} ?)?(?:ue|ie|i|zc)(?:, ?[iu])?",  # (ue)
        r"-?[¨\"]-?\p{L}{0,3}|(?<=\b\p{Lu}\p{Ll}{2,} \()-?(?:er)?",  # das Haus (¨-er)
    ]
)
# Straight after a word, "eine(n)" and "jede(m)" are endings. "[m/f]" is no choice of words.
NOTE = regex.compile(
    rf"(?!(?<=[\p{{L}})])\(n\)|(?<=e\)?)\(m\))(?:[(（](?:{_INSIDE})[)）]|\[(?:{_INSIDE})\])"
)
_SPACED_NOTE = regex.compile(rf" ?(?:{NOTE.pattern})(?!\p{{L}})")

_LAST_IN_BRACKETS = regex.compile(r"(?r)(?<!\p{L})(\p{L}{3,}) (\((\p{L}{3,})\))$")

# After a letter of these scripts, a bar is typed for a danda.
_DANDA_SCRIPTS = r"[\u0900-\u0b7f]"
ENDS_BEFORE_A_DANDA = regex.compile(rf"{_DANDA_SCRIPTS}$")
_BAR = rf"(?<=\S)(?<!{_DANDA_SCRIPTS}|[| ]) ?\| ?(?=[^\s|])"
CHUNK_BAR = regex.compile(_BAR)
_BAR_WITHOUT_A_SPACE = regex.compile(
    rf"(?<=\p{{L}}['’-]|[¿¡、。，]){_BAR}|{_BAR}(?=[,.…、。，？！])|(?<={UNSPACED}){_BAR}(?={UNSPACED})",
    regex.V1,
)

_RAISED = "[⁰¹²³⁴-⁹]"
# These cannot be optional words or endings, so they are footnote marks in any list.
SURE_FOOTNOTE = regex.compile(
    r"\[(?:(?:[Nn]ote|nb|fn|n) ?|\^)?\d{1,3}\]|\[citation needed\]|(?<=\p{Ll})\(\d{1,3}\)"
    r"|(?<=\p{Po}|\p{Pf})\[[a-z]{1,2}\](?!\p{L})|(?<=[\p{Ll}\p{Po}\p{Pf}])\([A-Z]{1,2}\)"
    rf"|(?<=^|\s|\p{{Po}}|\p{{Pf}}|\p{{L}}{{3}}){_RAISED}{{1,3}}"
)
# But not an editor's "[t]he", or "ÉTUDIANT(E)".
FOOTNOTE = regex.compile(
    rf"{SURE_FOOTNOTE.pattern}|\[[a-zA-HJ-Z]\](?!\p{{L}})|(?<=\p{{L}})\[[a-z]{{2}}\](?!\p{{L}})"
    r"|(?<!\p{Lu})\([A-Z]\)|\([A-Z]{2}\)(?=\p{L})"
)
_ANY_FOOTNOTE = regex.compile(rf"{FOOTNOTE.pattern}|\[[a-z]{{1,2}}\]|\([a-z]\)(?<!\p{{L}}...)")
_LEFT_OVER_SPACE = regex.compile(r"^ +| +$| +(?=[ ,.])")


def notes(line: str) -> tuple[str, ...]:
    return _parted(line)[1]


def without_notes(line: str) -> str:
    return _parted(line)[0]


def without_bars(line: str) -> str:
    return CHUNK_BAR.sub(" ", _BAR_WITHOUT_A_SPACE.sub("", line)) if BAR in line else line


def to_type(line: str) -> str:
    return without_bars(without_notes(line))


def without_footnotes(line: str, marks: "regex.Pattern[str]" = _ANY_FOOTNOTE) -> str:
    bare, count = marks.subn("", line)
    return _LEFT_OVER_SPACE.sub("", bare) if count and any(map(str.isalnum, bare)) else line


@lru_cache(maxsize=2048)
def _parted(line: str) -> tuple[str, tuple[str, ...]]:
    """A line that is only a note stays as it is."""
    bare, found = (
        _SPACED_NOTE.sub("", line).strip(),
        [e.strip() for e in _SPACED_NOTE.findall(line)],
    )
    if (last := _LAST_IN_BRACKETS.search(bare)) and _is_irregular_form(last[1], last[3]):
        bare, found = bare[: last.end(1)], [last[2], *found]
    return (bare, tuple(found)) if any(map(str.isalnum, bare)) else (line, ())


def _is_irregular_form(word: str, other: str) -> bool:
    """As in "der Apfel (Äpfel)". A regular form is another right answer."""
    one, two = (normalize("NFKD", each.lower()).encode("ascii", "ignore") for each in (word, other))
    return len(one) > 2 and two.startswith(one) and not endings.form(word, other, language="")
