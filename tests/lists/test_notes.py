"""Notes such as (m), meanings in brackets, chunk bars and footnote marks."""

import pytest

from game.classes import activities
from game.models import Card, Task, Text
from game.sentence import list_links, routes
from game.sentence.events import Plan
from game.texts.content import Content
from tests.classes.term import Term
from tests.lists.maker import NEW, played, texts
from tests.sentence.classic import attempt, start
from tests.sentence.test_list_links import link_for, packed
from tests.support.player import Player

pytestmark = pytest.mark.usefixtures("clock", "db")


@pytest.mark.parametrize("hint", ["\tdog", ""])
@pytest.mark.parametrize(
    ("written", "sentence", "note"),
    [
        ("le chien (m)", "le chien", "(m)"),
        ("un oiseau(m)", "un oiseau", "(m)"),
        ("l’eau (F)", "l’eau", "(F)"),
        ("les chats (m.pl.)", "les chats", "(m.pl.)"),
        ("les souris [fpl]", "les souris", "[fpl]"),
        ("un élève (m/f)", "un élève", "(m/f)"),
        ("Tu es (sg) mon ami (masc.).", "Tu es mon ami.", "(sg) (masc.)"),
        ("das Haus (nt)", "das Haus", "(nt)"),
        ("warten auf (+ Akk.)", "warten auf", "(+ Akk.)"),
        ("كتب (ج)", "كتب", "(ج)"),
    ],
)
def test_a_note_is_shown_and_never_typed(player, written, sentence, note, hint):
    page = start(player, link_for(player, written + hint))
    assert page.sentence == sentence
    assert texts(page, "[data-notes]") == [note, note]  # With the look, and above the box.
    assert attempt(player, sentence).phase == "complete"


def test_a_notes_letters_are_no_answer_and_no_word_to_miss(player):
    start(player, link_for(player, "un oiseau (m)\tbird", language="fr"))
    assert texts(attempt(player, "un"), "[data-edit] b") == ["un", "oiseau"]
    player.send("continue")
    assert attempt(player, "un oiseau m").phase == "feedback"


def test_an_ending_is_no_note(player):
    page = player.submit(NEW, sentences="ein(e)(n)\ta\njede(m) Kind\teach", language="de")
    assert {"eine", "einen", "jede Kind", "jedem Kind"} <= set(texts(page, "[data-wording]"))


@pytest.mark.parametrize(
    ("written", "sentence", "hint"),
    [
        ("J'ai un chien (I have a dog)", "J'ai un chien", "I have a dog"),
        ("J'ai un chien. (I have a dog.)", "J'ai un chien.", "I have a dog."),
        ("J'ai un chien [I have a dog].", "J'ai un chien.", "I have a dog"),
        ("(Moi) je suis las(se) (I am (very) tired)", "(Moi) je suis las(se)", "I am (very) tired"),
        ("le chien (m) (dog)", "le chien (m)", "dog"),
        ("le chien (dog) (m)", "le chien (m)", "dog"),
        ("je (I)", "je", "I"),
        ("我有狗（I have a dog）", "我有狗", "I have a dog"),
    ],
)
def test_brackets_at_the_end_of_most_lines_hold_the_hints(player, written, sentence, hint):
    page = player.submit(NEW, sentences=f"{written}\nIl pleut. (It rains)\nOui (Yes)")
    assert (played(page)[0], page.text_of("[data-hint]")) == (sentence, hint)
    assert not page.all("[data-warning]")


@pytest.mark.parametrize(
    "pasted",
    [
        "cansado (a)\ncontento (a)",
        "heureux (se)\nsportif (ve)",
        "die Katze (-n)\ndie Maus (-e)",
        "Go (x2)\nStop (x2)",
    ],
)
def test_endings_and_repeats_are_not_taken_for_hints(player, pasted):
    assert played(player.submit(NEW, sentences=pasted)) == pasted.split("\n")


def test_a_meaning_that_would_be_taught_as_words_is_pointed_out(player):
    page = player.submit(NEW, sentences="J'ai (I have) un chien :: I have a dog")
    assert "seem to hold a meaning" in page.text_of("[data-warning]")


@pytest.mark.parametrize(
    ("written", "sentence"),
    [
        ("J'ai | un chien | noir.", "J'ai un chien noir."),
        ("J' | aime|le thé | , moi", "J'aime le thé, moi"),
        ("私は | 猫が | 好きです。", "私は猫が好きです。"),
        ("वह आया | वह गया |", "वह आया | वह गया |"),
    ],
)
def test_a_bar_between_chunks_is_never_seen_or_typed(player, written, sentence):
    preview = player.submit(NEW, sentences=f"{written} :: hint")
    assert played(preview) == [sentence]
    assert start(player, preview.one("a[data-share]")["href"]).sentence == sentence
    assert attempt(player, sentence).phase == "complete"


def test_one_tick_makes_them_only_text_and_a_copy_keeps_that(player):
    link = link_for(player, "a | b (m)", literal="on")
    assert start(player, link).sentence == "a | b (m)"
    assert link_for(player, link) == link


@pytest.mark.parametrize("exact", ["on", ""])
@pytest.mark.parametrize(
    "written",
    [
        "He leads the flock to quiet water.[b]",
        "He leads(A) the flock[12] to quiet water.",
        "He [a] leads the flock² to (B)quiet water.",
    ],
)
def test_a_line_is_never_wrong_for_leaving_out_footnote_marks(player, written, exact):
    start(player, link_for(player, written, language="en", exact=exact))
    assert attempt(player, "He leads the flock to quiet water").phase == "complete"


def test_an_earlier_link_gains_notes_only_if_its_brackets_were_never_just_text():
    for content, sentence in [
        (
            {"sentences": ["un oiseau (m)"], "hints": ["bird"], "has_alternatives": True},
            "un oiseau",
        ),
        ({"sentences": ["Sing | the wrath (m)"]}, "Sing | the wrath (m)"),
    ]:
        assert start(Player(), f"/routes/play/?route={packed(content, 3)}").sentence == sentence


def test_a_list_that_was_stored_before_there_were_notes_keeps_the_words_that_its_results_count():
    saved = {"kind": "own", "sentences": ["un oiseau (m) noir"], "has_alternatives": True}
    route = routes.from_json(saved)
    assert route.written_words(0) == ["un", "oiseau", "m", "noir"]
    assert routes.from_json(vars(route)) == route
    assert list_links.read_link(list_links.write_link(Plan(route))).route.types_notes


def test_an_earlier_link_opens_though_its_endings_now_give_too_many_wordings(player):
    line = "(Moi) allé/e/s, venu/e/s, parti/e/s"
    content = {"sentences": [line], "hints": ["h"], "language": "fr", "has_alternatives": True}
    assert player.fetch(f"/routes/play/?route={packed(content, 4)}").status == 400
    assert (
        start(player, f"/routes/play/?route={packed(content, 3)}").sentence
        == "Moi allé, venu, parti"
    )
    assert attempt(player, "Moi allé, venu, parti").phase == "complete"


def as_before_notes(saved):
    del saved["route"]["types_notes"]
    return saved


def test_an_earlier_task_keeps_its_words_and_a_copy_of_it_gains_notes():
    term = Term()
    term.set_task(sentences="un oiseau (m)\tbird")
    Task.objects.update(activity=as_before_notes(Task.objects.get().activity) | {"v": 2})
    term.teacher.press(
        term.teacher.click(term.at("tasks/"), "Set for another"), "Set task", classes=term.code
    )
    shown = [
        activities.sentences_for(each).plan.route.shown(0) for each in Task.objects.order_by("pk")
    ]
    assert shown == ["un oiseau m", "un oiseau"]


def test_an_earlier_text_gains_notes_when_it_is_saved_again_and_keeps_its_record(player):
    player.submit("/texts/new/", sentences="un oiseau (m)\tbird")
    text, card = Text.objects.get(), Card.objects.get()
    Text.objects.update(content=as_before_notes(text.content) | {"v": 1})
    player.press(player.fetch(f"/texts/{text.pk}/edit/"), "Save")
    assert Content.load(Text.objects.get().content).route.shown(0) == "un oiseau"
    assert Card.objects.get().pk == card.pk


@pytest.mark.parametrize(
    ("language", "written", "wordings"),
    [
        ("fr", "un oiseau nm", ["un oiseau"]),
        ("es", "jugar (ue)", ["jugar"]),
        ("es", "pedir (e>i)", ["pedir"]),
        ("de", "das Haus (¨-er)", ["das Haus"]),
        ("de", "der Apfel, ¨-", ["der Apfel"]),
        ("de", "der Apfel (Äpfel)", ["der Apfel"]),
        ("de", "das Kind (er)", ["das Kind"]),
        ("fr", "le cheval (pl. chevaux)", ["le cheval"]),
        ("fr", "ennuyeux, -euse", ["ennuyeux", "ennuyeuse"]),
        ("es", "contento, -a (adj)", ["contento", "contenta"]),
        ("ar", "سعيد/ـة", ["سعيد", "سعيدة"]),
        ("fr", "merci (beaucoup)", ["merci beaucoup", "merci"]),
        ("fr", "il / elle est grand", ["il est grand", "elle est grand"]),
        ("fr", "Je viens à pied / en bus", ["Je viens à pied", "Je viens en bus"]),
        ("fr", "J'aime / J'adore | le foot", ["J'aime le foot", "J'adore le foot"]),
        ("fr", "salut / à plus", ["salut", "à plus"]),
    ],
)
def test_a_vocabularys_shorthand_is_marked_as_it_is_meant(player, language, written, wordings):
    page = player.submit(NEW, sentences=f"{written} :: hint", language=language)
    assert texts(page, "[data-wording]") == wordings


@pytest.mark.parametrize(
    "pasted", ["Estoy cansado/a\tI am tired\nTengo un perro\tI have a dog", "cansado/a\ttired"]
)
def test_the_last_lists_language_is_questioned_for_one_in_another(player, pasted):
    assert "set to French" in player.submit(NEW, sentences=pasted, language="fr").text
    assert not player.submit(NEW, sentences=pasted, language="es").all("[data-warning]")


def test_a_column_of_genders_gives_notes_and_not_hints(player):
    page = player.submit(NEW, sentences="le chien\tm\tdog\nvite\t\tfast\nl'eau\t(f)\twater")
    assert played(page) == ["le chien (m)", "vite", "l'eau (f)"]
    assert (texts(page, "[data-hint]"), page.all("[data-warning]")) == (
        ["dog", "fast", "water"],
        [],
    )


def test_brackets_that_may_hold_optional_words_are_asked_about(player):
    pasted = "Je suis allé au parc (hier)\nIl est parti (vite)"
    assert played(player.press(player.submit(NEW, sentences=pasted), "It is all")) == pasted.split(
        "\n"
    )
