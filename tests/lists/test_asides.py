"""Lines that are not to be learned are unticked or pointed out, and real ones are left alone."""

import pytest

from game.models import Text
from game.texts.content import Content
from tests.lists.maker import NEW, left_out, played, texts
from tests.sentence.test_comparison import cases

pytestmark = pytest.mark.django_db
A = "The tide goes out beyond the bar,\nThe boats lie over on the sand."
B = "A lamp is lit, and then a star,\nAnd evening settles on the land."
C = "We bank the fire and bolt the door,\nAnd hear the water turn once more."
POEM = f"{A}\n{B}\n{C}".split("\n")
SONG = "the road runs down to the sea\nthe gulls are out on the sand\nthe tide comes up the land"


def learned(player, preview):
    player.press(preview, "Learn by heart")
    return Content.load(Text.objects.get().content)


@pytest.mark.parametrize("case", cases("misread_texts"), ids=lambda case: case["kind"])
def test_the_recorded_cases(player, case):
    page = player.submit(NEW, sentences=case["pasted"], language=case["language"])
    if "\t" in case["pasted"]:
        assert page.text_of("[data-warning]").startswith("Lines 1, 2, 3: Both parts")
        page = player.press(page, "It is all to be typed")
        assert not page.all("[data-warning]")
    assert played(page) == case["lines"]
    content = learned(player, page)
    assert list(content.route.sentences) == case["lines"]
    if "sections" in case:
        assert list(map(len, content.sections)) == case["sections"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "labels",
    [
        ("I", "II", "III"),
        ("(i)", "(ii)", "(iii)"),
        ("XVIII.", "XIX.", "XX."),
        ("١", "٢", "٣"),
        ("- 1 -", "- 2 -", "- 3 -"),
        ("其一", "其二", "其三"),
        ("Stanza 1", "Stanza 2", "Stanza 3"),
        ("Couplet 1 :", "Refrain :", "Couplet 2 :"),
        ("Chorus", "Bridge", "Chorus"),
        ("Romeo", "Juliet", "Romeo"),
        ("LE COMTE, à part.", "SUZANNE.", "FIGARO (seul)"),
        ("LADY ASH.", "COOK.", "FIRST GUARD."),
        ("* * *", "⁂", "———"),
    ],
    ids=lambda labels: labels[0],
)
def test_what_heads_each_stanza_is_unticked_and_parts_the_stanzas(player, labels, gap):
    pasted = gap.join(map(gap.join, zip(labels, (A, B, C), strict=True)))
    page = player.submit(NEW, sentences=pasted)
    assert (played(page), left_out(page)) == (POEM, list(labels))
    assert all("left out" in reason for reason in texts(page, "[data-reason]"))
    assert learned(player, page).stanzas == (2, 4)


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Harbour Evening\nby Ann Example\n\n", "\n\n— Ann Example, 1921"),
        ("Harbour Evening\n\nBY ANN EXAMPLE\n\n", "\n\nSource: Harbour Poems (Tide Press, 1921)"),
        ("XVIII\n\n", "\nRead more at: https://example.org/poem"),
        ("www.example.org/poems\n", "\nPage 2 of 3"),
        ("静夜思\n李白\n\n", "\n\n© 2020 Ann Example. All rights reserved."),
    ],
)
def test_titles_sources_and_addresses_are_unticked(player, above, below):
    page = player.submit(NEW, sentences=f"{above}{A}\n\n{B}\n\n{C}{below}")
    assert played(page) == POEM
    assert left_out(page) == [line for line in (above + below).split("\n") if line]


def test_footnotes_go_with_their_marks(player):
    pasted = "The keeper[a] does not sleep.[12]\n(B)He leads the flock¹ to water.[b]"
    page = player.submit(NEW, sentences=f"{pasted}\n\nFootnotes\n[a] Or guardian\n[b] Or rest")
    assert played(page) == ["The keeper does not sleep.", "He leads the flock to water."]
    assert left_out(page) == ["Footnotes", "[a] Or guardian", "[b] Or rest"]
    assert "Lines 1, 2: Footnote marks were removed." in texts(page, "[data-note]")


@pytest.mark.parametrize(
    ("pasted", "number"),
    [
        (f"{A}\n{B}\n\nExample, Ann. Harbour Poems. Tide Press. Kindle Edition.", 6),
        (f"Learn these lines for Monday.\n\n{A}\n{B}", 1),
        (f"{A}\n{B}\nRead full chapter", 5),
        (f"{A}\nReina-Valera 1909\n{B}", 3),
        (f"Sonnet 18\n{A}", 1),
        (f"{SONG}\n\nChorus\n{SONG}", 5),
        (f"{A}\nSee the rest at https://example.org/poem today.\n{B}", 3),
    ],
)
def test_a_line_that_may_be_meant_stays_ticked_and_is_named(player, pasted, number):
    page = player.submit(NEW, sentences=pasted)
    assert not left_out(page)
    assert [each.split(":")[0] for each in texts(page, "[data-warning]")] == [f"Line {number}"]


@pytest.mark.parametrize(
    "pasted",
    [
        f"{A}\n{B}\n\n{A}\n{B}\n\n{C}",
        f"{SONG}\n\n{SONG}",
        "Monday\nTuesday\nWednesday\n\nJanuary\nFebruary",
        "I\nyou\nhe\nshe",
        "12\n15\n20",
        "I was born in 2011.\nMy address is ana@example.org.\nWe live in the UK (I think).",
        "x² is small.\nCOME (HERE).\n[T]he end came.",
        f'"{A}\n{B}"',
    ],
    ids=lambda pasted: pasted[:12],
)
def test_real_lines_are_played_as_they_were_pasted(player, pasted):
    page = player.submit(NEW, sentences=pasted)
    assert played(page) == [line for line in pasted.split("\n") if line]
    assert not page.all("[data-warning], [data-left-out]")


def test_a_split_text_keeps_its_title_unticked_and_its_paragraphs(player):
    first, second = "It was a long day and we walked far. " * 9, "Then it rained on us all. " * 12
    page = player.submit(NEW, sentences=f"Our Walk\n\n{first}\n\n{second}")
    assert (left_out(page), len(played(page))) == (["Our Walk"], 21)
    assert learned(player, page).stanzas == (9,)


def test_numbers_that_do_not_count_the_rows_are_hints(player):
    page = player.submit(NEW, sentences="12\tdouze\n15\tquinze\n20\tvingt")
    assert texts(page, "[data-line], [data-hint]")[:2] == ["douze", "12"]
