"""What looks wrong in a list whose brackets and slashes stand for other wordings."""

import regex
from django.utils.translation import gettext as _

from game.lists.pasting import Reading
from game.sentence.marking.forgiving.splitting import UNSPACED
from game.sentence.marking.wordings import sentences
from game.sentence.marking.wordings.slashes import is_some_ending
from game.sentence.routes import Route

AFTER_A_SLASH = regex.compile(r"(?<=\p{L}{3})/(\p{L}+)")
AROUND_A_SLASH = regex.compile(r"(?<!\p{L})(\p{L}{4,}+) ?/ ?(\p{L}++) (\p{L}+)")
# After "ordenador/", one of these begins a longer choice.
LEADING_WORDS = frozenset(
    "a an the el la los las un una al le les une au der die das den dem ein eine il lo".split()  # noqa: SIM905
)
SLASH_WITHOUT_SPACES = regex.compile(rf"{UNSPACED}[/／]{UNSPACED}", regex.V1)
IN_BRACKETS = regex.compile(r"\[[^\[\]]*\]|\([^()]*\)")


def look_over(route: Route, reading: Reading) -> None:
    lines = list(enumerate(reading.lines))
    if not route.language:
        reading.warn(
            _("If an ending follows the slash, as in cansado/a, choose the list’s language below."),
            (
                line.number
                for _index, line in lines
                if any(map(is_some_ending, AFTER_A_SLASH.findall(line.text)))
            ),
        )
    reading.warn(
        _("A slash swaps only the word on each side of it. Write longer choices as [a b/c d]."),
        (line.number for _index, line in lines if _may_part_phrases(line.text)),
    )
    reading.warn(
        _("Without spaces, it is not clear what the slash parts. Write the choices as [a/b]."),
        (line.number for index, line in lines if SLASH_WITHOUT_SPACES.search(route.shown(index))),
    )


def _may_part_phrases(line: str) -> bool:
    """In "cansado/a de", the "a" is an ending, but not in "al colegio/a la escuela"."""
    return any(
        after in LEADING_WORDS
        and before not in LEADING_WORDS
        and (not is_some_ending(after) or following in LEADING_WORDS)
        for sentence in sentences(line)
        for before, after, following in AROUND_A_SLASH.findall(IN_BRACKETS.sub("", sentence))
    )
