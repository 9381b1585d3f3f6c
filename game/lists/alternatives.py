"""What looks wrong in a list whose brackets and slashes stand for other wordings."""

import regex
from django.utils.translation import gettext as _

from game.lists.pasting import Reading
from game.sentence.marking import endings
from game.sentence.marking.forgiving.splitting import UNSPACED
from game.sentence.marking.wordings import is_doubtful, sentences
from game.sentence.routes import Route

AROUND_A_SLASH = regex.compile(r"(?<!\p{L})(\p{L}{4,}+) ?/ ?(\p{L}++) (\p{L}+)")
# After "ordenador/", one of these begins a longer choice.
LEADING_WORDS = frozenset(
    "a an the el la los las un una al le les une au der die das den dem ein eine il lo".split()  # noqa: SIM905
)
SLASH_WITHOUT_SPACES = regex.compile(rf"{UNSPACED}[/／]{UNSPACED}", regex.V1)
IN_BRACKETS = regex.compile(r"\[[^\[\]]*\]|\([^()]*\)")


def look_over(route: Route, reading: Reading) -> None:
    lines = list(enumerate(reading.lines))
    if route.language:
        question = _(
            "It is not clear whether this is an ending or a word. Check the wordings below, or "
            "write both words in full, as in [beau/belle]."
        )
    else:
        question = _(
            "If an ending follows the slash, as in cansado/a, choose the list’s language below."
        )
    reading.warn(
        question,
        (
            line.number
            for index, line in lines
            if any(is_doubtful(each, route.language) for each in route.without_notes(index))
        ),
    )
    reading.warn(
        _("A slash swaps only the word on each side of it. Write longer choices as [a b/c d]."),
        (line.number for _index, line in lines if _may_part_phrases(line.text, route.language)),
    )
    reading.warn(
        _("Without spaces, it is not clear what the slash parts. Write the choices as [a/b]."),
        (line.number for index, line in lines if SLASH_WITHOUT_SPACES.search(route.shown(index))),
    )


def _may_part_phrases(line: str, language: str) -> bool:
    """In "cansado/a de", the "a" is an ending, but not in "al colegio/a la escuela"."""
    return any(
        after in LEADING_WORDS
        and before not in LEADING_WORDS
        and (not endings.form(before, after, language) or following in LEADING_WORDS)
        for sentence in sentences(line, language)
        for before, after, following in AROUND_A_SLASH.findall(IN_BRACKETS.sub("", sentence))
    )
