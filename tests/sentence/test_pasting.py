import unicodedata

import pytest

from game.sentence.pasting import read_list

LIST = ["Le café est prêt.", "3 cats slept here.", 'She said "no", twice.']


def texts(pasted):
    return [line.text for line in read_list(pasted)]


def numbered(*labels):
    return "\n".join(label + sentence for label, sentence in zip(labels, LIST, strict=True))


@pytest.mark.parametrize(
    "pasted",
    [
        *(ending.join(LIST) + ending for ending in ["\n", "\r\n", "\r", "\u2028", "\v", "\n \t\n"]),
        *(
            numbered(*(style.format(n) for n in (1, 2, 3)))
            for style in [
                "{}. ",
                "{}) ",
                "({}) ",
                "{}.\t",
                "{}\t",
                "{} - ",
                "{}: ",
                "0{}.\xa0",
                "{} ",
            ]
        ),
        *(numbered(*[bullet] * 3) for bullet in ["- ", "* ", "•\t", "•", "\uf0b7\t", "o\t", "– "]),
        numbered("1.- ", "2.- ", "3.- "),
        numbered("1 . ", "2 . ", "3 . "),
        numbered("1-", "2- ", "3-"),
        numbered("1/ ", "2/ ", "3/ "),
        numbered("1º ", "2º ", "3º "),
        numbered("① ", "② ", "③ "),
        numbered("а) ", "б) ", "в) "),
        numbered("-", "- ", "*"),
        numbered("1. ", "", "2. "),
        numbered("1. ", "2.\n3. ", ""),
        numbered("1\t", "2\t", "3\t") + "\n4\t\n5\t",
        numbered("a. ", "b. ", "c. "),
        numbered("A) ", "B) ", "C) "),
        numbered("i. ", "ii. ", "iii. "),
        numbered("1. ", "1. ", "1. "),
        numbered("9. ", "10. ", "12. "),
        numbered("1. ", "2. ", "3. ") + "\n4. \n- \n",
        "\ufeff" + numbered("  ", "\t", "\u200b").replace(" ", " \xa0") + " \t\t\x1a",
        numbered("\x1b[32m", "\x1b[0m", ""),
        unicodedata.normalize("NFD", "\n".join(LIST)),
        'Le café est prêt.\r\n3 cats slept here.\r\n"She said ""no"", twice."\r\n',
    ],
)
def test_a_list_in_any_ordinary_form_reads_the_same(pasted):
    assert texts(pasted) == LIST


@pytest.mark.parametrize(
    "lines",
    [
        ["1984 was a long year.", "20 people came."],
        ["1 apple fell.", "2 pears fell."],
        ["3.5 million saw it.", "4.2 million did not."],
        ["10:30 is too late.", "11:15 is worse."],
        ["3. Oktober ist ein Feiertag."],
        ["1. Mai ist ein Feiertag.", "Wir gehen wandern."],
        ["A. A. Milne wrote it.", "I read it.", "A dog barked."],
        ["-5 degrees is cold.", "24-hour shops never close.", "#1 fans came early."],
        ["3. Oktober ist frei.", "1. Mai ist frei."],
        ["A: Hi there.", "B: Hello.", "*sighs* Fine."],
        ["1-year plans fail.", "2-year plans work."],
        ["(A door slams.) Who is there?", "[I wait.]"],
        ['"Stop," she said, "now."', '"Why?"'],
    ],
)
def test_a_sentence_that_really_begins_with_a_number_or_a_mark_keeps_it(lines):
    assert texts("\n".join(lines)) == lines


def test_only_one_number_is_taken_from_a_line():
    assert texts("1. 3. Oktober ist frei.\n2. 12 Leute kamen.") == [
        "3. Oktober ist frei.",
        "12 Leute kamen.",
    ]
