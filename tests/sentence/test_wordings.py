"""More than one right answer, from the maker's box to the score."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.sentence import list_links
from game.sentence.events import Plan
from game.sentence.marking import verdicts
from game.sentence.routes import Route
from tests.classes.school import local
from tests.classes.term import texts
from tests.sentence.classic import attempt
from tests.sentence.test_comparison import cases
from tests.sentence.test_lists import posted
from tests.support.player import Player


def preview(sentences, **fields):
    return Player().submit("/routes/new/", sentences=sentences, **fields)


def started(sentences, **fields):
    player = Player()
    player.open(local(preview(sentences, **fields).one("a[data-share]")))
    player.send("start")
    return player


def is_right(sentences, answer, **fields):
    return attempt(started(sentences, **fields), answer).phase == "complete"


@pytest.mark.parametrize("case", cases("wordings"), ids=lambda case: case["pasted"][:20])
@pytest.mark.slow
def test_the_recorded_cases(db, case):
    for answer in case["right"] + case["wrong"]:
        assert is_right(case["pasted"], answer, language=case["language"]) == (
            answer in case["right"]
        )


@pytest.mark.parametrize(
    ("language", "line", "spelt_out"),
    [
        ("es", "(Yo) tengo un perro.", "Yo tengo un perro.|Tengo un perro."),
        ("es", "¿(Tú) vienes?", "¿Tú vienes?|¿Vienes?"),
        ("es", "Son altos/as.", "Son altos.|Son altas."),
        ("es", "Soy alemán/a.", "Soy alemán.|Soy alemana."),
        ("es", "Estoy cansado(a).", "Estoy cansado.|Estoy cansada."),
        ("es", "Estoy cansado (a).", "Estoy cansado.|Estoy cansada."),
        ("es", "Veo (a) Juan.", "Veo a Juan.|Veo Juan."),
        ("es", "Soy inglés/esa.", "Soy inglés.|Soy inglesa."),
        ("es", "Quiero esta/esa casa.", "Quiero esta casa.|Quiero esa casa."),
        ("es", "Es actor/triz.", "Es actor.|Es actriz."),
        ("es", "Me gusta/n.", "Me gusta.|Me gustan."),
        ("es", "Entra en/a casa.", "Entra en casa.|Entra a casa."),
        ("de", "Wie geht es dir / Ihnen?", "Wie geht es dir?|Wie geht es Ihnen?"),
        ("de", "die Katze (-n)", "die Katze|die Katzen"),
        ("de", "warten auf (+ Akk.)", "warten auf"),
        ("ja", "私[わたし]です。", "私です。|わたしです。"),
        ("es", "Té y/o café", "Té y café|Té o café"),
        ("es", "Tengo frío./Estoy helado.", "Tengo frío.|Estoy helado."),
        ("fr", "Ils sont parti(e)s.", "Ils sont partis.|Ils sont parties."),
        ("fr", "Je suis fatigué/e.", "Je suis fatigué.|Je suis fatiguée."),
        ("fr", "Je suis heureux/euse !", "Je suis heureux !|Je suis heureuse !"),
        ("de", "Ich bin Lehrer/in.", "Ich bin Lehrer.|Ich bin Lehrerin."),
        ("de", "Ich bin Kollege/-in.", "Ich bin Kollege.|Ich bin Kollegin."),
        ("de", "Er geht auf/in den Hof.", "Er geht auf den Hof.|Er geht in den Hof."),
        ("de", "der Hund / die Katze", "der Hund|die Katze"),
        ("en", "Take the/a bus.", "Take the bus.|Take a bus."),
        ("en", "If it weren't / wasn't wet.", "If it weren't wet.|If it wasn't wet."),
        ("en", "I am [(very) glad/happy].", "I am very glad.|I am glad.|I am happy."),
        ("en", "Yes, (I think), it is.", "Yes, I think, it is.|Yes, it is."),
        ("ja", "[私/僕]は学生です。", "私は学生です。|僕は学生です。"),
        ("ja", "（私は）寒い。／冷える。", "寒い。|私は寒い。|冷える。"),
        ("en", "It does 90 km/h, or 25 m/s.", ""),
        ("en", "On 3/4/2027 it was 5 euros/kg.", ""),
        ("en", "See https://example.org/a/b at 5 a.m./p.m.", ""),
        ("en", "Half is 1 / 2 (…) :(", ""),
    ],
)
def test_the_preview_spells_out_each_wording(db, language, line, spelt_out):
    page = preview(f"{line}\thint", language=language)
    assert "|".join(texts(page, "[data-wording]")) == spelt_out
    assert texts(page, "[data-line]") == [line]


def test_it_is_on_with_hints_and_off_without_and_one_tick_changes_that(db):
    line, short = "I waited (as ever) here.", "I waited here"
    assert is_right(f"{line}\thint", short)
    assert not is_right(f"{line}\thint", short, literal="on")
    assert not is_right(line, short)
    assert is_right(line, short, alternatives="on")
    assert is_right("Ils sont parti(e)s.", "ils sont parties")
    assert preview(f"{line}\thint").one("[name=literal]")
    assert preview(line).one("[name=alternatives]")


def test_a_look_and_a_cue_show_one_clean_wording(db):
    assert (
        started("(Yo) estoy cansado/a.\tTired", language="es").page.sentence == "Yo estoy cansado."
    )
    page = started("[Hola/Buenas], (mi) amigo.\tHi", cue="letters").page
    assert page.text_of("[data-cue]") == "H, m a."


def test_an_answer_is_compared_with_the_nearest_wording_even_after_a_reload(db):
    player = started("Tengo mucho frío. / Estoy helado hoy.\tI am cold.")
    assert texts(attempt(player, "estoy elado hoy"), "[data-edit] b") == ["Estoy", "helado", "hoy."]
    assert texts(player.reload(), "[data-slip=spelling] b") == ["helado"]


@pytest.mark.parametrize(
    ("answer", "words"), [("brr", 5), ("estoy muy helado", 5), ("estoy helado", 3), ("nada", 0)]
)
def test_a_wording_earns_its_share_of_the_lines_words(db, answer, words):
    player = started("Tengo mucho frío esta noche. / Estoy muy helado. / Brr.\tI am cold.")
    if attempt(player, answer).phase == "feedback":
        player.send("continue")
        attempt(player, "brr")
    assert (player.page.stat("first-time"), player.page.stat("words")) == (str(words), "5")


@pytest.mark.parametrize(
    ("now", "later", "scores"),
    [("we have plenty of time", "plenty of time", "4 4"), ("plenty of tim", "no", "3 0")],
)
def test_now_and_later_takes_any_wording_with_or_without_its_cue(db, clock, now, later, scores):
    player = started("We have [a lot of/plenty of] time.\thint", way="later")
    attempt(player, now)
    clock.shift(31)
    player.reload()
    page = player.send("submit", attempt=later)
    assert f"{page.stat('now')} {page.stat('later')}" == scores


def test_further_columns_are_answers_once_ticked_and_come_back_in_a_copy(db):
    pasted = "Tengo frío.\tI am cold.\tEstoy helado/a.\tHace frío.\nSí.\tYes."
    assert "tick it below" in preview(pasted).text_of("[data-warning]")
    assert not is_right(pasted, "hace frío")
    ticked = {"answer_columns": ["3", "4"], "language": "es"}
    page = preview(pasted, **ticked)
    expected = ["Tengo frío.", "Estoy helado.", "Estoy helada.", "Hace frío."]
    assert texts(page, "[data-wording]") == expected
    assert not page.all("[data-warning]")
    assert [each["value"] for each in page.all("[name=answer_columns][checked]")] == ["3", "4"]
    copy = Player().fetch(local(page.one("a[data-share]")).replace("/play/", "/new/"))
    for_a_class = preview(**posted(page))
    for again in (copy, for_a_class):
        assert again.one("a[data-share]")["href"] == page.one("a[data-share]")["href"]


def test_too_many_wordings_are_refused_with_the_lines_number_and_stay_in_the_box(db):
    assert len(preview(f"{'he/she ' * 5}\thint").all("[data-wording]")) == 32
    for line in ("he/she " * 5 + "/ No.", "(a) " * 70, "[a/b] " * 6):
        page = preview(pasted := f"Fine.\thint\n\n{line}\thint")
        assert page.status == 400
        assert "Line 3 cannot be played. It has more than 32 wordings" in page.text
        assert page.one("textarea").text.strip() == pasted
    code = list_links.write_link(Plan(Route("own", ("[a/b] " * 6,), has_alternatives=True)))
    assert "more than 32 wordings" in Player().fetch(f"/routes/play/?route={code}").text


@pytest.mark.parametrize(
    ("line", "language", "cause"),
    [("Estoy cansado/a.", "", "choose the list’s language"), ("私/僕は行く。", "ja", "[a/b]")],
)
def test_a_slash_that_cannot_be_read_gets_a_warning(db, line, language, cause):
    assert cause in preview(f"{line}\thint", language=language).text_of("[data-warning]")


def test_a_link_without_alternatives_takes_its_brackets_as_written(db):
    route = Route("own", ("(Ja) Grüße",), hints=("hint",), language="de", ignore_accents=True)
    code = list_links.write_link(Plan(route))
    for answer, phase in [
        ("Grüße", "feedback"),
        ("Ja) Gruesse", "feedback"),
        ("Ja) Grüße", "complete"),
    ]:
        player = Player()
        player.open(f"/routes/play/?route={code}")
        assert player.send("start").sentence == "(Ja) Grüße"
        assert attempt(player, answer).phase == phase
    assert not Player().fetch(f"/routes/new/?route={code}").all("[data-wording]")
    assert "route=4." in preview("(Ja) Grüße\thint").one("a[data-share]")["href"]


PIECES = [
    "sí",
    "si",
    "l’ami",
    "well-known",
    "1 000",
    "a,",
    "(très)",
    "o/a",
    "[b c/d]",
    "/",
    "œuf.",
    "猫",
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=7), st.booleans())
def test_every_wording_and_the_line_as_written_are_right(pieces, ignores):
    line = " ".join(pieces)
    route = Route("own", (line,), "", "es", ignores, ignores, has_alternatives=True)
    if not list_links.fault(route, 0):
        for answer in (line, *route.wordings(0)):
            assert not verdicts.judge(route, 0, answer).kinds
        assert verdicts.judge(route, 0, f"{route.shown(0)} zebra").kinds


@pytest.mark.parametrize(
    ("line", "is_doubtful"),
    [
        ("Voy al colegio/a la escuela.", True),
        ("Uso el ordenador/la computadora.", True),
        ("Lavo el coche / el carro.", True),
        ("Estoy cansado/a de esperar.", False),
        ("Uso [el ordenador/la computadora].", False),
        ("Tengo frío. / El aire está helado.", False),
    ],
)
def test_a_slash_that_seems_to_part_whole_phrases_is_pointed_out(db, line, is_doubtful):
    page = preview(f"{line}\tA hint.", language="es")
    assert ("A slash swaps only the word" in page.text) == is_doubtful


def test_of_two_wordings_as_near_the_one_with_more_words_right_is_compared(db):
    player = started("(Yo) tengo un perro negro.\tI have a black dog.", language="es")
    page = attempt(player, "Yo un perro negro")
    assert [(each["data-slip"], each.b.text) for each in page.all("[data-slip]")] == [
        ("missing", "tengo")
    ]


@pytest.mark.parametrize(("language", "is_said"), [("es", True), ("en", False)])
def test_hints_in_the_first_column_are_pointed_out(db, language, is_said):
    page = preview("I am hungry.\tTengo hambre.\nIt is cold.\tHace frío.", language=language)
    assert ("swap the columns" in page.text) == is_said


@pytest.mark.parametrize(
    ("line", "right", "wrong"),
    [
        (
            "(Moi) je suis fatigué/e.",
            "Moi, je suis fatiguée.|Moi je suis fatigué",
            "Je, suis fatigué",
        ),
        ("(Moi) je suis là (m).", "Moi, je suis là", "Je, suis là"),
        ("(Moi,) je suis là.", "Moi je suis là|Moi, je suis là|Je suis là", "Moi je suis, là"),
        ("(Moi), je suis là.", "Moi je suis là|Moi : je suis là", "Moi, je, suis là"),
        ("Je suis là (moi).", "Je suis là, moi|Je suis là — moi !", "Je suis, là"),
        ("Il est (bien sûr) là.", "Il est, bien sûr, là", "Il est, là|Il est bien, sûr là"),
        ("Il est, (bien sûr), là.", "Il est là|Il est, là|Il est bien sûr là", "Il, est là"),
        ("Merci (bien), madame.", "Merci, madame|Merci bien, madame", "Merci bien madame"),
        ("（私は）寒い。", "私は、寒い", "私、は寒い"),
    ],
)
def test_punctuation_beside_an_optional_part_counts_only_if_it_is_needed_without_it(
    db, line, right, wrong
):
    for answer in f"{right}|{wrong}".split("|"):
        assert is_right(f"{line}\thint", answer, language="fr") == (answer in right.split("|"))


def test_a_free_comma_is_no_second_mistake(db):
    page = attempt(started("(Moi) je suis là.\thint", language="fr"), "Moi, je sui là")
    assert texts(page, "[data-slip] b") == ["suis"]
