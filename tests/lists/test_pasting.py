import unicodedata
from collections import Counter

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from game.lists.pasting import Choices, Line, as_pasted
from tests.lists.reader import read
from tests.sentence.test_comparison import cases

LIST = ["Le café est prêt.", "3 cats slept here.", 'She said "no", twice.']


def texts(pasted):
    return [line.text for line in read(pasted).lines]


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
        numbered("1°) ", "2°) ", "3°) "),
        numbered("1.º ", "2.º ", "3.º "),
        numbered("1.1. ", "1.2. ", "1.3. "),
        numbered("1a. ", "1b. ", "2a. "),
        numbered("أ- ", "ب- ", "ج- "),
        numbered("Q1. ", "Q2. ", "Q3. "),
        numbered("九、", "十、", "十一、"),
        numbered("（一）", "（二）", "（三）"),
        numbered("１．", "２．", "３．"),
        numbered("١- ", "٢- ", "٣- "),
        numbered("१. ", "२. ", "३. "),
        numbered("๑) ", "๒) ", "๓) "),
        numbered("א. ", "ב. ", "ג. "),
        numbered("가. ", "나. ", "다. "),
        numbered("\t1.\t", "\t2.\t", "\t3.\t"),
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


def rows(reading):
    return [(line.text, line.hint) for line in reading.lines]


def warnings(reading):
    return " ".join(remark.message for remark in reading.warnings)


@pytest.mark.parametrize("case", cases("pasting"), ids=lambda case: case["kind"])
def test_the_worked_cases(case):
    reading = read(case["pasted"])
    wanted = list(zip(case["lines"], case.get("hints", [""] * 3), strict=False))
    assert rows(reading) == wanted or (case.get("or_a_warning") and warnings(reading))


@pytest.mark.parametrize(
    ("pasted", "doubt"),
    [
        ("Week three\nThe cat sleeps.\nThe dog barks.", "title"),
        ("Unit 4\tNotes\nIl pleut.\tIt rains.\nOui.\tYes.", "title"),
        ("The children walked to the\nlibrary after school.", "next line"),
        ("16The rain fell.\n17The river rose.", "verse"),
        ("Rain fell all night, 5\nThe river rose.", "verse"),
        ("你好(nǐ hǎo)吗？", "reading"),
        ("Oui.\nNon.\nIl pleut. (It rains.)", "brackets"),
        ("[00:12.50] The boat has gone", "timestamp"),
        ("The <b>cat</b> sleeps.", "markup"),
        ("Le cafÃ© est prÃªt.", "garbled"),
        ("The ____ sleeps.", "gap"),
        ("\u200f.She likes tea", "final mark"),
        ("It rains.\nShe is tall. - هي طويلة\nWe sing.", "translation"),
        ("Идёт дождь.\nДа. = Yes.\nМы поём.", "translation"),
        ("Il pleut. - It rains.\nOui. - Yes.", "two columns"),
        ("Il pleut.\tIt rains.\n\tYes.\nOui.\tYes.", "no sentence"),
        ("Il pleut.\tIt rains.\nOui.", "no hint"),
        ("Translation\tSentence\nIt rains.\tIl pleut.", "hints first"),
        ('"Oui, merci.", Yes.\nNon., No.', "two columns"),
        ("el perro - dog\nla flor- flower\nel sol - sun\nla mar - sea", "two columns"),
        ("苹果：apple\n香蕉：banana", "two columns"),
        ("学生です。 I am a student.\n猫です。 It is a cat.", "two columns"),
        ("le chien,dog;le chat,cat;la souris,mouse", "two columns"),
        ("Copy these.\n1. The dog barks.\n2. She is tall.", "instruction"),
        ("1. The dog barks. 2. She is tall.", "item number"),
        ("Tom\tHello.\nAnna\tHi.\nTom\tBye.", "who is speaking"),
        ("One line.\n* * *\nAnother.", "no words"),
        ("1. Je to tak.\n2. května je volno.", "date"),
    ],
)
def test_what_looks_wrong_is_warned_of(pasted, doubt):
    assert doubt in warnings(read(pasted))


@pytest.mark.parametrize(
    "pasted",
    [
        "\n".join(LIST),
        "The wind came,\nAnd shook the wall\n\nThe apples fell like thunder;\nWe ran",
        "the cat\nthe dog\nan old horse",
        "私は学生です。\n猫が好きです。",
        "Yes, please.\nNo, thanks.\nWell, 1,000 came.",
        "No.\nYes.\nPerhaps.",
        "Москва — столица России.\nМой брат — врач.",
    ],
)
def test_an_ordinary_list_gets_no_remark(pasted):
    assert read(pasted).remarks == []


@pytest.mark.parametrize("dashes", ["—", "— ", "- ", "–"])
def test_dialogue_dashes_are_treated_alike_on_every_line(dashes):
    lines = [f"{dashes}{said}" for said in ("Hola.", "¿Vienes?", "«No».", "Sí —dijo Ana.")]
    assert texts("\n".join(lines)) == lines
    assert len({text[0] == dashes[0] for text in texts("\n".join(lines[:3]))}) == 1


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee came at 3.30 p.m. today.", "“Why?” she asked.", "J. K. left!", "He said, “Go.”"],
        ["Am 3. Oktober ist frei.", "Wir fahren z. B. weg."],
        ["Il y a env. 300 élèves (cf. Dupont).", "Hay aprox. 20, p. ej. Ana.", "Approx. 9 came."],
        ["E.g. Ann came, i.e. Bo’s sister.", "Ca. 300 kamen."],
        ["« Viens ! »", "Il part.", "¿Vienes? —dijo."],
        ["هل أنت هنا؟", "نعم."],
        ["वह आया।", "वह गया।"],
    ],
)
def test_a_paragraph_is_split_when_asked_or_too_long(sentences):
    paragraph = " ".join(sentences)
    assert rows(read(paragraph)) == [(paragraph, "")]
    for reading, times in [
        (read(paragraph, Choices(split=True)), 1),
        (read(f"{paragraph} " * 20), 20),
    ]:
        assert [line.text for line in reading.lines] == sentences * times
        assert "split" in warnings(reading)


def test_wrapped_lines_can_be_joined_and_hints_split_with_their_sentences():
    pasted = (
        "They walked to the li-\nbrary after\nschool. We stayed.\n「行こう。」と言った。私は帰る。"
    )
    assert [line.text for line in read(pasted, Choices(join=True, split=True)).lines] == [
        "They walked to the library after school.",
        "We stayed.",
        "「行こう。」と言った。",
        "私は帰る。",
    ]
    assert rows(read("Oui. Non.\tYes. No.", Choices(split=True))) == [
        ("Oui.", "Yes."),
        ("Non.", "No."),
    ]


def test_joining_names_each_word_that_lost_its_hyphen():
    assert "grandmère" in warnings(read("Chez ta grand-\nmère ce soir.", Choices(join=True)))


def test_a_list_of_languages_keeps_its_first_pair():
    assert len(read("anglais\tEnglish\nallemand\tGerman").lines) == 2


def test_one_tick_keeps_the_lines_exactly():
    lines = ["#html:true", "French", '1. "A ""b"""', "- 2 Two;three", "00:01 --> 00:02"]
    reading = read("\n\n".join(lines), Choices(exact=True))
    assert (rows(reading), reading.remarks) == ([(line, "") for line in lines], [])


BITS = ["\n", "\n", "\t", " ", '"', ",", ";", "|", ".", "1", "2", ")", "-", "—", "•", "#", "a", "b"]
BITS += ["The cat", "French", "猫", "كتب", "一、", "#html:true\n", "<b>", "00:01 --> 00:02", "(e)"]
pastes = st.lists(st.sampled_from(BITS), max_size=20).map("".join)


def letters(text):
    return sorted(regex.findall(r"[\p{L}\p{N}]", text))


@pytest.mark.slow
@settings(max_examples=1500)
@given(pastes, st.booleans(), st.booleans())
def test_reading_never_drops_text_without_saying_so(pasted, split, exact):
    reading = read(pasted, Choices(exact=exact, split=split))
    kept = "".join(text + hint for text, hint in rows(reading))
    lost = Counter(letters(pasted)) - Counter(letters(kept))
    assert not Counter(letters(kept)) - Counter(letters(pasted))
    assert not (exact and lost)
    # Whatever is lost must come from the lines that a remark names. One with none is about all.
    lines, excused = pasted.splitlines(), ""
    for remark in reading.remarks:
        if regex.search("left out|removed|joined", remark.message):
            named = [lines[int(each) - 1] for each in regex.findall(r"\d+", remark.lines)]
            excused += "".join(named) if named and "…" not in remark.lines else pasted
    assert not lost - Counter(letters(excused))


@pytest.mark.slow
@settings(max_examples=500)
@given(pastes, st.booleans())
def test_a_copy_reads_as_the_list_that_it_was_made_from(pasted, exact):
    lines = rows(read(pasted, Choices(exact=exact)))
    assert rows(read(*as_pasted([Line(0, *each) for each in lines]))) == lines
