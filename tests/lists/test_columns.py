"""Lists that come as tables."""

import pytest

from game.lists.pasting import Choices
from tests.lists.reader import read
from tests.lists.test_pasting import rows, warnings

TABLE = [
    ("Il pleut, hélas.", "It rains, alas."),
    ('Elle dit "non".', "She says no."),
    ("Oui.", "Yes."),
]


DOUBLED = [[cell.replace('"', '""') for cell in row] for row in TABLE]


def table(row, above="", quote=False):
    def cell(text):
        return (
            '"' + text.replace('"', '""') + '"' if quote and ("," in text or '"' in text) else text
        )

    lines = (row.format(*map(cell, cells), n=number) for number, cells in enumerate(TABLE, 1))
    return above + "\r\n".join(lines) + "\r\n"


@pytest.mark.parametrize(
    "pasted",
    [
        table("{}\t{}"),
        table("\t{}\t\t{}\t"),
        table("{n}\t{}\t{}"),
        table("{n}.\t{}\t{}"),
        table("•\t{}\t{}"),
        table("{n}. {}\t{}"),
        table("{}\t{}", "French\tEnglish\n"),
        table("{n}\t{}\t{}", "#\tWeek 3\tWhat it means\n"),
        table("{n}\t{}\t{}", "\ufeffNo.\tSentence\tTranslation\n\t\t\n") + "4\t\t\n",
        table("{},{}", "front,back\n", quote=True),
        table("{};{}", quote=True),
        *("\n".join(f'"{a}"{mark}"{b}"' for a, b in DOUBLED) for mark in ("\t", ", ")),
        table("{};{}", "sep=;\n"),
        table("| {} | {} |", "| French | English |\n|---|---|\n"),
        table("<div>{}</div>\t{}[sound:a.mp3]", "#separator:tab\n#html:true\n"),
        table(
            "x{n}y|Basic|{}|{}|tag",
            "#separator:Pipe\n#guid column:1\n#deck column:2\n#tags column:5\n",
        ),
    ],
)
def test_columns_in_any_ordinary_form_read_the_same_and_raise_no_alarm(pasted):
    reading = read(pasted)
    assert (rows(reading), warnings(reading)) == (TABLE, "")
    assert reading.remarks


@pytest.mark.parametrize("row", ["{},{}", "{};{}", "{}\t{}", "| {} | {} |"])
@pytest.mark.parametrize(
    ("above", "below"), [("```csv", "```"), ("~~~", "~~~"), ("```text", ""), ("* * *", "---")]
)
def test_fences_and_dividers_around_a_table_are_left_out(row, above, below):
    reading = read(f"{above}\n{table(row, quote=row in ('{},{}', '{};{}'))}{below}")
    assert rows(reading) == TABLE
    assert [line.number for line in reading.lines] == [2, 3, 4]
    assert "no words to type" in warnings(reading)


def test_one_warning_names_every_line_without_words():
    reading = read("```text\nThe cat sat.\n?!\nA dog ran.\n```")
    assert reading.remarks == [("A line with no words to type was left out.", "1, 3, 5", True)]


def test_a_chats_words_around_a_fenced_table_are_pointed_out():
    fenced = table("{},{}", "```csv\nfront,back\n", quote=True)
    reading = read(f"Here is your list.\n{fenced}```\nAsk me for more.")
    assert rows(reading) == [("Here is your list.", ""), *TABLE, ("Ask me for more.", "")]
    assert ("This has no hint.", "1, 8", True) in reading.remarks


def test_the_maker_can_choose_the_columns_and_their_separator():
    pasted = table("{n} = {} = {} = noted")
    assert "two columns" in warnings(read(pasted))
    assert "Column 4, which begins “noted”" in warnings(read(pasted, Choices(separator="equals")))
    swapped = read(pasted, Choices(separator="equals", sentence_column=3, hint_column=2))
    assert (rows(swapped), warnings(swapped)) == ([row[::-1] for row in TABLE], "")
    assert rows(read(table("{}\t{}"), Choices(hint_column=None))) == [(a, "") for a, _ in TABLE]
