"""Endings as textbooks write them. The cases are model-labelled."""

import pytest

from game.sentence import list_links
from game.sentence.events import Plan
from game.sentence.marking.wordings import is_doubtful
from game.sentence.routes import Route
from tests.classes.term import texts
from tests.sentence.classic import attempt
from tests.sentence.test_wordings import is_right, preview, started
from tests.support.player import Player

# Each is written as a teacher would, and then come all its forms.
ENDINGS = {
    "fr": """
        heureux/se heureux heureuse; italien/ne italien italienne; gentil/le gentil gentille;
        fatigué/ée fatigué fatiguée; sérieux(se) sérieux sérieuse; paresseux/-se paresseux
        paresseuse; sportif/ve sportif sportive; sportif(ive) sportif sportive; acteur/trice acteur
        actrice; chanteur(-euse) chanteur chanteuse; blanc/he blanc blanche; blanc(he) blanc
        blanche; long(ue) long longue; gros/se gros grosse; cher/ère cher chère; premier(ère)
        premier première; premier(e) premier première; doux/ce doux douce; roux/sse roux rousse;
        vieux/vieille vieux vieille; vieux(vieille) vieux vieille; beau/belle beau belle;
        beau_(belle) beau belle; nouveau/elle nouveau nouvelle; étudiant(e)s étudiants étudiantes;
        ami·e ami amie; ami·e·s amis amies; heureux·se·s heureux heureuses; nouveau·elle·s nouveaux
        nouvelles; tou·te·s tous toutes; acteur(trice)s acteurs actrices; cheval/aux cheval chevaux;
        allé(e)(s) allé allée allés allées; allé/e/s allé allée allés allées; heureux(se)(s) heureux
        heureuse heureuses; petit(e/s/es) petit petite petits petites; quel/le quel quelle; un/e un
        une; amis/es amis amies; français/es français françaises; sportifs/ves sportifs sportives;
        heureux_/_se heureux heureuse; heureux_(se) heureux heureuse; (heureux/se) heureux heureuse;
        [heureux/se/content/e] heureux heureuse content contente; HEUREUX/SE HEUREUX HEUREUSE;
        grec/que grec grecque; public/que public publique; l'acteur/trice l'acteur l'actrice
        """,
    "es": """
        profesor/a profesor profesora; inglés/esa inglés inglesa; inglés(a) inglés inglesa;
        alemán/ana alemán alemana; trabajador(a) trabajador trabajadora; amigo(a)s amigos amigas;
        niño(a)(s) niño niña niños niñas; profesores/as profesores profesoras; lápiz/ces lápiz
        lápices; joven/es joven jóvenes; un/a un una; mi/s mi mis; cansado_/_a cansado cansada
        """,
    "pt": """
        alemão/ã alemão alemã; português/esa português portuguesa; obrigado(a) obrigado obrigada;
        europeu/eia europeu europeia; ator/triz ator atriz; um/a um uma
        """,
    "it": """
        stanco/a/i/e stanco stanca stanchi stanche; amico/a/i/che amico amica amici amiche;
        attore/trice attore attrice; professore/ssa professore professoressa; ragazzi/e ragazzi
        ragazze; andato(a) andato andata
        """,
    "de": """
        Lehrer/in Lehrer Lehrerin; Lehrer(in) Lehrer Lehrerin; Schüler/-innen Schüler Schülerinnen;
        Freund/in Freund Freundin; mein/e mein meine; ein/e/n ein eine einen; Arzt/-in Arzt Ärztin;
        Kollege(in) Kollege Kollegin; Student(inn)en Studenten Studentinnen; Kind/-er Kind Kinder;
        Lehrer/in/nen Lehrer Lehrerin Lehrerinnen; Kassierer/in Kassierer Kassiererin;
        dieser/e/es dieser diese dieses
        """,
    "en": "city/ies city cities; knife(ves) knife knives; stop(ped) stop stopped; s/he she he",
    "ca": "cansat/da cansat cansada; col·legi col·legi",
    "pl": "zmęczony/a zmęczony zmęczona; byłem/am byłem byłam",
    "ru": "устал/а устал устала; новый(ая) новый новая",
    "el": "καλός/ή καλός καλή",
    "ar": "طالب/ة طالب طالبة",
    "he": "מוכן/ה מוכן מוכנה",
    "": "sérieux(se) sérieux sérieuse; potato(es) potato potatoes; colo(u)r color colour",
}
CHOICES = {
    "fr": "le/la il/elle me/te/se nous/vous/se un/une de/du mon/ma notre/ses suis/es/est on/ne",
    "es": "el/la los/las está/es parece/es este/esa ella/lo en/a y/o me/te/se usted/os rey/reina",
    "pt": "o/a os/as do/da ele/ela meu/minha",
    "it": "il/la lo/la/li/le mi/ti/si di/a lui/lei",
    "de": "er/sie/es der/die/das auf/in mein/eine sind/den ist/er",
    "en": "the/a is/are/am with/her go/rest sing/ring",
    "": "le/la me/te/se he/she is/are/am the/a at/in el/la",
}
CASES = [
    (language, *case.split()) for language, cases in ENDINGS.items() for case in cases.split(";")
] + [
    (language, case, *case.split("/"))
    for language, cases in CHOICES.items()
    for case in cases.split()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[1])
def test_each_form_is_spelt_out_and_nothing_else(case):
    language, written, *forms = case
    line = written.replace("_", " ")
    route = Route("own", (line,), language=language, has_alternatives=True)
    assert list(route.wordings(0)) == forms
    assert not is_doubtful(line, language)


@pytest.mark.parametrize("options", [{}, {"ignore_punctuation": "on", "ignore_accents": "on"}])
@pytest.mark.parametrize(
    ("written", "feminine", "wrong"),
    [
        ("heureux/se", "heureuse", "se heureuxse"),
        ("italien/ne", "italienne", "ne"),
        ("gentil/le", "gentille", "le"),
        ("fatigué/ée", "fatiguée", "ée fatiguéée"),
        ("sérieux(se)", "sérieuse", "se sérieuxse"),
        ("paresseux/-se", "paresseuse", "se paresseuxse"),
        ("menteur(-euse)", "menteuse", "euse menteureuse"),
        ("sportif·ve", "sportive", "ve sportifve"),
    ],
)
def test_the_feminine_is_right_and_neither_the_ending_nor_a_non_word_is(
    db, options, written, feminine, wrong
):
    pasted = f"Je suis {written}.\thint"
    for word in (feminine, written, *wrong.split()):
        found = is_right(pasted, f"Je suis {word}", language="fr", **options)
        assert found == (word in (feminine, written))


def test_feedback_teaches_a_real_word(db):
    page = attempt(started("Je suis sérieux(se).\thint", language="fr"), "Je suis sérieuze")
    assert texts(page, "[data-slip] b") == ["sérieuse."]


def test_where_brackets_are_only_text_an_ending_in_them_still_makes_a_real_word(db):
    for word, expected in [("sérieuse", True), ("sérieux", True), ("sérieuxse", False)]:
        assert is_right("Je suis sérieux(se).", f"Je suis {word}", language="fr") == expected


@pytest.mark.parametrize(
    ("language", "line", "wordings"),
    [
        ("fr", "Un empereur/trice.", "Un empereur."),
        ("fr", "Un empereur(-trice).", "Un empereur."),
        ("fr", "Je parle/ons.", "Je parle."),
        ("fr", "Le roi(reine).", "Le roi.|Le reine."),
        ("fr", "Le chien (ne) dort pas.", "Le chien ne dort pas.|Le chien dort pas."),
        ("de", "Da ist das Kind/er.", "Da ist das Kind."),
        ("nl", "Een vriend/-in.", "Een vriend.|Een vriendin."),
    ],
)
def test_the_preview_asks_where_it_cannot_tell(db, language, line, wordings):
    page = preview(f"{line}\thint", language=language)
    assert "write both words in full" in " ".join(texts(page, "[data-warning]"))
    assert started(f"{line}\thint", language=language).page.sentence == wordings.split("|")[0]
    route = Route("own", (line,), language=language, has_alternatives=True)
    assert "|".join(route.wordings(0)) == wordings


def test_words_in_full_are_not_asked_about(db):
    page = preview("Da ist [Peter/er].\tHe is there.", language="de")
    assert texts(page, "[data-wording]") == ["Da ist Peter.", "Da ist er."]
    assert not page.all("[data-warning]")


def test_a_link_opens_whose_dots_would_make_too_many_wordings(db):
    line = "Cher·e ami·e, tu es grand·e, fort·e, poli·e et gai·e."
    code = list_links.write_link(Plan(Route("own", (line,), language="fr", has_alternatives=True)))
    player = Player()
    player.open(f"/routes/play/?route={code}")
    assert player.send("start").sentence == line
