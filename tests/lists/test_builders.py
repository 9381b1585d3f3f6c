"""Sentence builders: how they are read, and the sentences that they make."""

import csv
import io
from collections import Counter
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.lists.builders import choosing
from game.lists.builders.table import Chunk
from tests.classes.term import Term
from tests.lists.maker import NEW, box, played, texts
from tests.sentence.classic import attempt, start

pytestmark = pytest.mark.usefixtures("clock")
BLOCKS = [
    [
        [("J'ai", "I have"), ("Je voudrais", "I would like")],
        [("un chien", "a dog"), ("un chat", "a cat"), ("un lapin", "a rabbit")],
        [("noir", "black"), ("blanc", "white")],
    ],
    [[("J'ai", "I have")], [("une tortue", "a tortoise")], [("verte", "green")]],
]
EVERY = {
    " ".join(text for text, _ in each): " ".join(meaning for _, meaning in each)
    for block in BLOCKS
    for each in product(*block)
}


def grid(cell="{} ({})"):
    rows = []
    for block in BLOCKS:
        for at in range(max(map(len, block))):
            rows.append([cell.format(*each[at]) if at < len(each) else "" for each in block])
        rows.append(["", "", ""])
    return rows[:-1]


def listed():
    return [["\n".join(map("%s (%s)".__mod__, column)) for column in block] for block in BLOCKS]


def from_a_spreadsheet(rows, delimiter="\t"):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue()


def unquoted(rows, between="\t"):
    return "\n".join(map(between.join, rows))


TABLE = unquoted(grid())


def made(page):
    return dict(zip(played(page), texts(page, "[data-hint]"), strict=True))


@pytest.mark.parametrize(
    "pasted",
    [
        *(from_a_spreadsheet(grid(), each) for each in "\t,;"),
        "\n".join(row.rstrip() for row in TABLE.split("\n")),
        unquoted(grid("{} [{}]")),
        unquoted(grid("{}… ({}…)")),
        unquoted(grid(), " :: "),
        unquoted([["", *row, ""] for row in grid()]),
        *(from_a_spreadsheet(grid(each)) for each in ("{}\n{}", "{}\n({})")),
        *(unquoted(grid(each)) for each in ("{}\n{}", "{}\n({})", "{}\v{}")),
        from_a_spreadsheet(listed()),
        unquoted(listed()),
        "| | | |\n|---|---|---|\n" + "\n".join(f"| {' | '.join(row)} |" for row in grid()),
        "\n".join(f"| {' | '.join(row)} |" for row in grid("{}<br>{}")),
    ],
    ids=range(17),
)
def test_a_builder_reads_the_same_however_it_was_copied(player, db, pasted):
    page = player.submit(NEW, sentences=pasted, language="fr")
    assert len(made(page)) == 12
    assert made(page).items() <= EVERY.items()
    assert "J'ai une tortue verte" in made(page)
    assert not page.all("[data-warning]")
    assert "in the table’s order" in page.text


@pytest.mark.parametrize("above", ["Pets\n", "Mes animaux (My pets)\n", "Verb\tNoun\tColour\n"])
def test_a_title_or_heading_is_left_out_and_named(player, db, above):
    page = player.submit(NEW, sentences=above + TABLE)
    assert made(page).items() <= EVERY.items()
    assert "was taken for a heading" in page.text_of("[data-warning]")


def test_the_list_can_be_edited_and_set_and_pupils_never_meet_a_bar(db):
    term = Term()
    page = term.teacher.submit(NEW, sentences=TABLE, language="fr")
    assert "J'ai | une tortue | verte :: I have a tortoise green" in box(page)
    edited = box(page).replace("a tortoise green", "a green tortoise")
    page = term.teacher.press(page, "Make link", sentences=edited)
    assert made(page)["J'ai une tortue verte"] == "I have a green tortoise"
    term.teacher.press(page, "Set task", classes=term.code)
    pupil = term.join("Ana Ruiz")
    pupil.send("start")
    for sentence in played(page):
        assert pupil.page.sentence == sentence
        assert "|" not in attempt(pupil, sentence).text
    assert pupil.page.phase == "complete"


@pytest.mark.parametrize(
    ("count", "total", "said"), [(5, 5, ""), (2, 4, "It takes 4"), (40, 13, "is only 13")]
)
def test_she_can_ask_for_another_number(player, db, count, total, said):
    page = player.press(player.submit(NEW, sentences=TABLE), "Make link")
    page = player.press(page, "Make sentences", count=count)
    assert len(made(page)) == total
    assert said in page.text


def test_without_meanings_one_press_says_that_it_is_a_builder(player, db):
    page = player.submit(NEW, sentences=unquoted(grid("{}")))
    assert "Is this a sentence builder" in page.text_of("[data-warning]")
    page = player.press(page, "Make sentences")
    assert len(set(played(page)) & EVERY.keys()) == 12
    assert not page.all("[data-warning], [data-hint]")
    assert "|" not in start(player, page.one("a[data-share]")["href"]).sentence


def test_one_press_reads_it_as_a_list_and_another_paste_drops_the_table(player, db):
    pasted = "Hola (amigo)\tSalut (copain)\nAdiós (amiga)\tAdieu (copine)"
    page = player.submit(NEW, sentences=pasted)
    as_list = player.press(player.press(page, "Read it as an ordinary list"), "Make link")
    assert (played(as_list), box(as_list)) == (["Hola (amigo)", "Adiós (amiga)"], pasted)
    assert not player.press(page, "Make link", sentences="Il pleut.").one("[name=table]")
    assert len(made(player.press(page, "Make link", sentences=TABLE))) == 12


@pytest.mark.parametrize(
    "pasted",
    [
        "le chien (m)\tdog (animal)\nla souris (f)\tmouse (animal)",
        "le chien (male)\tthe dog (the male)\nle chat (male)\tthe cat (male)",
        "Animals\nle chien\tthe dog\nle chat\tthe cat\n\nColours\nrouge\tred\nbleu\tblue",
        "Je lis. (souvent)\tI read. (often)\nJe dors. (bien)\tI sleep. (well)",
    ],
)
def test_a_list_with_brackets_or_subheadings_is_no_builder(player, db, pasted):
    page = player.submit(NEW, sentences=pasted)
    assert box(page) == pasted
    assert "sentence builder" not in " ".join(texts(page, "[data-warning]"))


def large(rows, columns, word="m"):
    return unquoted([[f"{word}{r}x{c} (w{r}y{c})" for c in range(columns)] for r in range(rows)])


def test_a_table_of_ten_thousand_million_sentences_gives_twelve(player, db):
    lines = played(player.submit(NEW, sentences=large(10, 10)))
    assert len(lines) == 12
    assert len({chunk for line in lines for chunk in line.split()}) == 100


@pytest.mark.parametrize(
    ("pasted", "fields", "cause"),
    [
        (large(2, 41), {}, "over 40 columns"),
        (large(301, 2), {}, "That is 301 lines"),
        (large(301, 2), {"build_from": "sentences"}, "at most 300 rows and 40 columns"),
        (large(2, 8, "m" * 40), {}, "would have 365 characters"),
        (large(9, 20, "m" * 6), {"count": 200}, "would not fit in the box"),
        (TABLE, {"count": 201}, "Ask for 1 to 200 sentences"),
        ("One line.\nAnother.", {"build_from": "sentences"}, "two columns or more"),
    ],
    ids=range(7),
)
def test_past_a_limit_the_paste_is_kept(player, db, pasted, fields, cause):
    page = player.submit(NEW, sentences=pasted, **fields)
    assert (page.status, box(page)) == (400, pasted)
    assert cause in page.text_of("[role=alert]")


shapes = st.lists(st.lists(st.integers(1, 6), min_size=1, max_size=5), min_size=1, max_size=4)


@given(shapes, st.integers(1, 60))
def test_sentences_differ_stay_in_their_block_and_use_its_chunks_equally(shapes, count):
    blocks = [
        [[Chunk(f"{b} {c} {n}") for n in range(size)] for c, size in enumerate(shape)]
        for b, shape in enumerate(shapes)
    ]
    found = choosing.sentences(blocks, count)
    fewest, most = sum(map(max, shapes)), sum(map(prod, shapes))
    assert len(set(found)) == len(found) == min(most, max(count, fewest))
    for sentence in found:
        block = blocks[int(sentence[0].text[0])]
        assert all(chunk in column for chunk, column in zip(sentence, block, strict=True))
    uses = Counter(chunk for sentence in found for chunk in sentence)
    for column in (column for block in blocks for column in block):
        times = [uses[chunk] for chunk in column]
        assert 1 <= min(times) >= max(times) - 1


def test_making_more_keeps_a_corrected_hint_and_any_button_takes_the_number(player, db):
    page = player.submit(NEW, sentences=TABLE)
    edited = box(page).replace("a tortoise green", "a green tortoise")
    page = player.press(page, "Update the preview", sentences=edited, count=13)
    assert made(page) == EVERY | {"J'ai une tortue verte": "I have a green tortoise"}


def test_a_slash_stays_within_its_cell(player, db):
    pasted = "J'aime / J'adore (I like / I love)\tle foot / le football (football)"
    page = player.submit(NEW, sentences=pasted, language="fr")
    assert sorted(texts(page, "[data-hint]")) == ["I like football", "I love football"]
    verbs, nouns = ("J'aime", "J'adore"), ("le foot", "le football")
    assert set(texts(page, "[data-wording]")) == set(map(" ".join, product(verbs, nouns)))


@pytest.mark.parametrize("pasted", [TABLE, unquoted(grid("{}")), "J'ai\tun chien\nTu as\tun chat"])
def test_there_is_one_way_to_make_sentences_and_it_starts_from_the_table(player, db, pasted):
    page = player.submit(NEW, sentences=pasted)
    for _press in range(2):
        assert texts(page, "button").count("Make sentences") == 1
        page = player.press(page, "Make sentences")
        assert page.one("[name=table]").text.strip() == pasted
