"""A recital with chosen lines spoiled names exactly those lines."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.sentence.routes import Route
from game.texts.content import Content
from game.texts.recital import marking
from tests.texts.learner import LINES, numbered

SONG = [
    line
    for verse in ("The mill is still", "The night is long", "A cold wind blows", "Day is near")
    for line in (verse, "Turn, wheel, turn for me", f"And now we sing that {verse.lower()} again")
]
PROSE = """L’année dernière, je suis allé en Espagne avec ma famille.
Nous avons voyagé en avion, et le vol était très long.
Nous avons logé dans un petit hôtel au bord de la mer.
Le matin, je suis allé à la plage avec mon frère.
Le soir, nous avons mangé dans un restaurant.
C’était vraiment génial !""".splitlines()
TEXTS = [LINES, SONG, PROSE, numbered(30).splitlines()]
SPOILS = {
    "drop": lambda words, at: words[:at] + words[at + 1 :],
    "change": lambda words, at: [*words[:at], "zebra", *words[at + 1 :]],
    "add": lambda words, at: [*words[:at], "zebra", *words[at:]],
    "add last": lambda words, at: [*words, "zebra"],
    "swap": lambda words, at: [words[1], words[0], *words[2:]],
    "cut short": lambda words, at: words[: max(2, at)],
    "garble": lambda words, at: ["zebra"] * len(words),
    "leave out": lambda words, at: [],
}


@st.composite
def recitals(draw):
    """Yields a text, what was typed, and the right letter for each line."""
    lines = draw(st.sampled_from(TEXTS))
    reached, has_breaks = draw(st.integers(1, len(lines))), draw(st.booleans())
    chosen = draw(st.dictionaries(st.integers(0, reached - 1), st.sampled_from(list(SPOILS))))
    rows = []
    for line, text in enumerate(lines[:reached]):
        words, spoil = text.removesuffix(" !").split(), chosen.get(line)
        at = draw(st.integers(0, len(words) - 1)) if spoil else 0
        # With no line breaks, a word between two lines is as much one's as the other's.
        assume(has_breaks or not (spoil == "add last" or (spoil == "add" and at == 0)))
        rows.append(" ".join(SPOILS[spoil](words, at) if spoil else words))
    # The last line must be known for what it is, or the recital may have stopped earlier.
    assume(chosen.get(reached - 1) is None or (reached - 2 not in chosen and rows[-1]))
    # Nor can anyone tell which of two refrains was left out along with the verse between.
    assume(lines is not SONG or list(chosen.values()).count("leave out") < 2)
    wanted = "".join("m" if line in chosen else "r" for line in range(reached))
    return lines, ("\n" if has_breaks else " ").join(rows), wanted.ljust(len(lines), "n")


@settings(max_examples=300)
@given(recitals())
def test_it_names_exactly_the_spoiled_lines(recital):
    lines, typed, wanted = recital
    content = Content(Route("own", tuple(lines), language=""), is_ordered=True)
    recited = marking.typed(content, content.lines, typed)
    assert "".join(each.outcome[0] for each in recited) == wanted
