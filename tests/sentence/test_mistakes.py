"""The kind of each mistake, as a player sees it."""

import pytest

from tests.sentence.classic import attempt
from tests.sentence.test_wordings import is_right, started


def kinds(page):
    return " ".join(each["data-slip"] for each in page.all("[data-slip]"))


@pytest.mark.parametrize(
    ("language", "line", "answer", "expected"),
    [
        ("es", "Él está en España.", "Él esta en Espana", "accent accent"),
        ("es", "Ven aquí ya.", "ven aqu´i ya", "accent"),
        ("de", "Viele Grüße", "viele Gruesse", "accent"),
        ("it", "Non so perché piove.", "non so perche' piove", "accent"),
        ("it", "Non so perché.", "non so perche'", "accent"),
        ("pl", "Mały kot", "maly kot", "accent"),
        ("es", "Me llamo Ana.", "me llama Ana", "ending"),
        ("es", "Es pequeña.", "es pequeno", "ending"),
        ("es", "Ayer comieron pan.", "ayer comen pan", "ending"),
        ("fr", "Ils mangent.", "ils mange", "ending"),
        ("", "Ils mangent du pain.", "ils mange du pain", "ending"),
        ("de", "Du gehst mit dem Hund.", "du geht mit den Hund", "ending ending"),
        ("ru", "Я вижу книгу.", "я вижу книга", "ending"),
        ("es", "Yo vivo con mi perro.", "yo bivo con mi pero", "spelling spelling"),
        ("en", "I left because of it.", "I left beacuse of it", "spelling"),
        ("", "The table is here.", "the tabel is here", "spelling"),
        ("en", "My mother sings.", "my father sings", "spelling"),
        ("en", "Buy air freshener today.", "buy airfreshener today", "spacing"),
        ("en", "I cannot go.", "I can not go", "spacing"),
        ("en", "It is an ice house.", "it is a nice house", "spacing"),
        ("ko", "나는 학교에 갑니다.", "나는학교에갑니다", "spacing"),
        ("es", "Tengo un gato negro.", "tengo un negro gato", "order"),
        ("de", "Ich habe heute Brot gekauft.", "ich habe gekauft heute Brot", "order"),
        ("en", "The cat saw the dog.", "the dog saw the cat", "order order"),
        ("es", "Tengo un perro.", "tengo un gato", "word"),
        ("en", "It was in 1984.", "it was in 1985", "word"),
        ("es", "Tengo un perro grande.", "yo tengo un perro", "extra missing"),
        ("en", "Well, I don't know.", "well I dont know", "punctuation punctuation"),
        ("ja", "パンを食べました。", "パンを食べます", "ending"),
        ("ja", "学校へ行きます。", "学校へ行く", "ending"),
        ("ja", "山は高かったです。", "山は高いです", "ending"),
        ("ja", "私が学生です。", "私か学生です", "accent"),
        ("ja", "私は猫が好きです。", "私は犬が好きです", "word"),
        ("ja", "私はねこが好きです。", "私はいぬが好きです", "word"),
        ("ja", "私は学生です。", "私が学生です", "word"),
        ("ja", "コーヒーを飲む。", "コヒーを飲む", "spelling"),
        ("zh", "我今天去学校。", "我去学校今天", "order"),
        ("zh", "我喜欢熊猫。", "我喜欢", "missing"),
    ],
)
def test_each_mistake_has_one_kind_which_outlasts_a_reload(db, language, line, answer, expected):
    player = started(line, language=language)
    page = attempt(player, answer)
    assert kinds(page) == expected
    assert not page.all("[data-edit]:not([data-edit=match]):not([data-slip])")
    assert kinds(player.open(page.action)) == expected


def test_the_screen_counts_them_and_says_close_for_spelling(db):
    page = attempt(
        started("Yo vivo en una casa roja aquí.", language="es"), "bivo en una roja casa aqui"
    )
    assert (
        page.text_of(".cue")
        == "Not quite: 1 accent to fix, 1 nearly right, 1 out of place, 1 missing."
    )


def test_the_classic_game_tells_no_kinds(player):
    player.open()
    sentence = player.send("start").sentence.split()
    page = attempt(player, " ".join([sentence[1], sentence[0], *sentence[2:]]))
    assert (page.text_of(".cue"), kinds(page)) == ("Not quite: 1 missing, 1 extra.", "")


@pytest.mark.parametrize(
    ("language", "line", "answer", "letter"),
    [("es", "Mañana sí.", "manana si", "ñ"), ("de", "Schöne Tage", "schone Tage", "ö")],
)
def test_a_letter_of_its_own_says_why_it_counts(db, language, line, answer, letter):
    page = attempt(started(line, language=language, ignore_accents="on"), answer)
    assert kinds(page) == "accent"
    assert f"but {letter} is a letter of its own" in page.text
    assert "of its own" not in attempt(started(line, language=language), answer).text


def test_umlauts_spelt_out_are_forgiven_along_with_accents(db):
    line, answer = "Schöne Grüße, Bär!", "schoene Gruesse, Baer"
    page = attempt(started(line, language="de", ignore_accents="on"), answer)
    assert page.text_of("[data-accents] bdi") == line
    assert not is_right(line, answer, language="de")


@pytest.mark.parametrize(
    ("line", "answer"),
    [("ΑΣ' ΤΟ", "άσ' το"), ("ΑΣ' ΤΟ", "ας' το"), ("άσ' το", "ΆΣ' ΤΟ"), ("Σ' αγαπώ", "σ' αγαπώ")],
)
def test_a_capital_sigma_matches_either_small_one(db, line, answer):
    assert is_right(line, answer, language="el")
    assert not is_right("άσ' το", "άς' το", language="el")
