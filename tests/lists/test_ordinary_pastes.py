"""Lists as people lay them out: each kind has a rule, and prose that only looks like it is left."""

import pytest

from game.lists.pasting import Choices
from tests.lists.reader import read
from tests.sentence.test_comparison import cases

SPANISH = ["Tengo hambre.", "Hace frío.", "Me gusta leer."]
ENGLISH = ["I am hungry.", "It is cold.", "I like reading."]
PAIRS = list(zip(SPANISH, ENGLISH, strict=True))
VERSE = [
    "The road runs down to the sea",
    "And the sea runs home to me",
    "The gulls are out on the sand",
    "And the tide comes up the land",
    "All day and all night long",
    "It sings the same old song",
]


def rows(pasted, **choices):
    return [(line.text, line.hint) for line in read(pasted, Choices(**choices)).lines]


def texts(pasted):
    return [text for text, _hint in rows(pasted)]


def warnings(pasted):
    return " ".join(each.message for each in read(pasted).warnings)


def laid_out(layout, pairs=PAIRS):
    return "\n".join(layout.format(*pair, n=n) for n, pair in enumerate(pairs, 1))


@pytest.mark.parametrize("case", cases("ordinary_pastes"), ids=lambda case: case["kind"])
def test_the_recorded_cases(case):
    assert texts(case["pasted"]) == case["lines"]
    if "hints" in case:
        assert [hint for _text, hint in rows(case["pasted"])] == case["hints"]


@pytest.mark.parametrize(
    "layout",
    [
        "{}\n{}",
        "{}\n{}\n",
        "{}\n\t{}",
        "{n}) {}\n{}",
        "{n}.\t{}\n\t{}",
        "• {}\n  {}",
        "{}   {}",
        "{:<20}{}",
        "  {:<15} {}",
        "{n}.   {}     {}",
        "{}\xa0\xa0\xa0\xa0{}",
        "{}\u3000\u3000\u3000{}",
        "{} :: {}",
        "{}:: {}",
    ],
)
def test_translations_become_hints_however_they_are_laid_out(layout):
    assert rows(laid_out(layout)) == PAIRS


@pytest.mark.parametrize(
    "pairs",
    [
        [("猫が好きです。", "I like cats."), ("雨が降る。", "Rain falls.")],
        [("Я дома.", "Je suis à la maison."), ("Идёт снег.", "Il neige.")],
        [("Ich habe Hunger.", "J’ai faim."), ("Das ist gut.", "C’est bon.")],
    ],
)
def test_alternate_lines_are_told_by_script_or_by_common_words(pairs):
    assert rows(laid_out("{}\n{}", pairs)) == pairs
    assert "Every second line" in warnings(laid_out("{}\n{}", pairs))


def test_pairs_in_languages_that_cannot_be_told_get_a_warning_and_a_choice():
    pairs = [("Mam kota.", "Minulla on kissa."), ("Pada śnieg.", "Sataa lunta.")]
    for layout in ("{}\n{}\n", "{}\n  {}", "{n}. {}\n{}"):
        assert "Is every second line a hint?" in warnings(laid_out(layout, pairs))
        assert rows(laid_out(layout, pairs), separator="line") == pairs
    assert len(rows(laid_out("{}\n{}"), separator="none")) == 6


def test_a_typed_hint_may_join_a_pasted_table():
    assert rows("Tengo hambre.\tI am hungry.\nHace frío. :: It is cold.") == PAIRS[:2]


@pytest.mark.parametrize(
    "lines",
    [
        VERSE,
        [VERSE[0], f"  {VERSE[1]}", VERSE[2], f"  {VERSE[3]}"],
        [VERSE[0], VERSE[1], "", VERSE[2], VERSE[3]],
        ["The cat sat.", "Dogs bark.", "The sun is up.", "Birds sing."],
        ["It rained.  We stayed in.", "The sun came out.  We left.", "No.  Not yet."],
        ["Hola,me llamo Ana.", "Sí,tengo un perro.", "No,no quiero."],
        ["今日は,雨です。", "明日は,晴れです。"],
        ["我喜欢猫;他喜欢狗。", "今天下雨;明天晴。"],
        ["1.5 litres is enough.", "2.5 litres is plenty.", "3.5 litres is too much."],
        ["1:30 is early.", "2:30 is late."],
        ["1% is little.", "2% is more."],
        ["STOP THE CAR.", "GO HOME.", "WAIT HERE."],
        ["I use std::vector here.", "Then std::map there."],
    ],
    ids=lambda lines: lines[0][:12],
)
def test_prose_and_verse_that_only_look_like_a_layout_are_left_alone(lines):
    assert rows("\n".join(lines)) == [(" ".join(line.split()), "") for line in lines if line]
    assert "second line" not in warnings("\n".join(lines))


def test_a_file_in_chinese_is_still_columns():
    assert rows("我喜欢猫。,I like cats.\n今天下雨,It rains today.")[1] == (
        "今天下雨",
        "It rains today.",
    )
    assert "two columns" in warnings("猫,ねこ\n犬,いぬ\n学校,がっこう")


@pytest.mark.parametrize("heading", ["sentence\tcondition", "Satz\tGruppe", "text\tword order"])
def test_one_known_name_over_sentences_makes_a_heading(heading):
    assert texts(f"{heading}\nThe dog ran home.\ta\nhome ran the dog\tb")[0] == "The dog ran home."
    assert texts("word\tpalabra\ndog\tperro\ncat\tgato") == ["word", "dog", "cat"]


def test_an_unclosed_quote_swallows_no_row_but_a_cell_of_two_lines_is_still_one():
    assert rows('"Ven aquí\tCome here\nya."\tnow.') == [
        ('"Ven aquí', "Come here"),
        ('ya."', "now."),
    ]
    assert rows('"Ven\naquí"\tCome\nNo.\tNo.') == [("Ven aquí", "Come"), ("No.", "No.")]


def test_clozes_are_filled_in_with_or_without_a_header():
    assert texts("I {{c1::like::verb}} {{c2::hot {{c3::green}}}} tea.") == ["I like hot green tea."]
    assert rows("I ___ tea.\tI like tea.") == [("I like tea.", "I ___ tea.")]
    assert "gap to fill in" in warnings("I [...] tea.\tlike\nWe [...] home.\twent")


@pytest.mark.parametrize("mark", ["、", "-", " : ", "ـ ", " ـ ", "> ", ".-", "｡", "_", " / ", "·"])
@pytest.mark.parametrize("first", [1, 11])
def test_numbers_that_count_every_line_go_whatever_their_mark(mark, first):
    lines = ["il pleut.", "3 chats dorment.", "il gèle."]
    assert texts("\n".join(f"{n}{mark}{line}" for n, line in enumerate(lines, first))) == lines


@pytest.mark.parametrize("numbered", ["{}\t5", "{}   105", "5\t{}", "5    {}", "{}\xa0\xa0\xa05"])
def test_numbers_in_either_margin_go(numbered):
    pasted = "\n".join([*VERSE[:4], numbered.format(VERSE[4]), VERSE[5]])
    assert rows(pasted) == [(line, "") for line in VERSE]
    assert "margin" in warnings(pasted)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("[Intro]", "[Refrain: Ana]"),
        ("【主歌】", "【副歌】"),
        ("Verse 1:", "Chorus:"),
        ("ROMEO", "JULIET"),
    ],
)
def test_headings_and_speakers_go_with_a_warning(first, second):
    pasted = "\n".join([first, VERSE[0], "", second, VERSE[1]])
    assert texts(pasted) == VERSE[:2]
    assert "left out" in warnings(pasted)


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("GUARD: Who is there?\nCOOK: Only me.", "speaker’s name"),
        ("GUARD. Who is there?\nCOOK. Only me.", "speaker’s name"),
        ("Ana: Hola.\nLuis: Buenas.\nAna: Adiós.", "speaker’s name"),
        ("Who is there?\n(He opens the door)\nOnly me.", "direction"),
        ("\n".join([*VERSE[:4], f"{VERSE[4]} 5", VERSE[5]]), "verse or item number"),
    ],
)
def test_what_may_be_meant_is_only_pointed_out(pasted, cause):
    assert texts(pasted) == pasted.split("\n")
    assert cause in warnings(pasted)


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        (
            "Me llamo Ana.\nMy name is Ana.\nVivo aquí.\nI live here.\nComo pan.\nI eat bread.",
            "second line",
        ),
        ("\n".join([*VERSE[:4], f"5 {VERSE[4]}", VERSE[5]]), "verse number"),
        ("MADRE.- Cierra la puerta.\nHIJA.- Ya voy.", "speaker’s name"),
        ("\n".join([*VERSE[:2], "Estribillo:", *VERSE[2:]]), "direction or a heading"),
        ("\n".join([*VERSE[:2], f"{VERSE[2]} (x2)"]), "direction or a heading"),
    ],
)
def test_what_would_have_to_be_typed_by_mistake_is_pointed_out(pasted, said):
    assert said in warnings(pasted)


def test_verse_whose_every_line_ends_in_a_comma_is_no_table():
    verse = [f"{line}," for line in VERSE]
    assert texts("\n".join(verse)) == verse
