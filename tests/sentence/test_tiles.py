"""Tiles: what is offered, and how a built answer is marked."""

from itertools import permutations

import pytest
from django.contrib.sessions.models import Session
from hypothesis import given, settings
from hypothesis import strategies as st

from game.sentence import tiles
from game.sentence.marking import verdicts
from game.sentence.routes import Route
from tests.sentence.pieces import PETS, again, begin, build, built, link, offered, tap
from tests.support.player import Player

pytestmark = pytest.mark.usefixtures("clock")
DOG = ["j'ai", "un", "chien", "noir"]


def stored():
    return [each.get_decoded() for each in Session.objects.all()]


def test_a_list_is_built_from_its_hints_and_leads_on_to_gaps(player):
    page = begin(player, "tiles")
    assert (page.phase, page.text_of("[data-hint]")) == ("recall", "I have a black dog.")
    assert len(offered(page)) == 6
    assert "une" in offered(page)
    build(player, *DOG)
    build(player, "elle", "a", "une", "tortue", "verte")
    page = build(player, "mon", "frère", "voudrait", "un", "lapin", "blanc", "à", "Paris")
    assert (page.phase, page.stat("first-time"), page.stat("words")) == ("complete", "17", "17")
    assert "Next step: gaps" in page.text
    assert player.send("step-down").one("input[data-gap]")


@pytest.mark.parametrize(
    ("line", "language", "pieces"),
    [
        ("J'ai | un chien | noir (m)", "fr", "j'ai/un chien/noir"),
        ("J' | habite | à [Lyon/Paris].", "fr", "j'habite/à Lyon"),
        ("(Yo) estoy | muy cansado/a", "es", "yo estoy/muy cansado"),
        ("¿Dónde está? «Aquí», dijo.", "es", "dónde/está/aquí/dijo"),
        ("Hunde mögen Hunde.", "de", "Hunde/mögen/Hunde"),
        ("I paid £5, or 10%.", "en", "I/paid/£5/or/10%"),
        ("私は学校に行きます。", "ja", "私は/学校に/行きます"),
        ("毎朝コーヒーを飲みます。", "ja", "毎朝/コーヒーを/飲みます"),
        ("わたしは ねこが すきです。", "ja", "わたしは/ねこが/すきです"),
        ("我喜欢|吃苹果。", "zh", "我喜欢/吃苹果"),
        ("我们喜欢苹果。", "zh", "我们/喜欢/苹果"),
        ("أنا أحب القطط.", "ar", "أنا/أحب/القطط"),
    ],
)
def test_a_tile_is_a_chunk_or_a_word_with_no_clue_to_its_place(player, line, language, pieces):
    page = begin(player, "tiles", f"{line}\tA hint.", language, separator="tab")
    assert sorted(offered(page)) == sorted(pieces.split("/"))
    assert build(player, *pieces.split("/")).phase == "complete"


def test_one_word_is_a_choice_of_four(player):
    words = "chien\tdog\nchat\tcat\ntoutou\tdog\nlapin\trabbit\ncheval\thorse"
    assert sorted(offered(begin(player, "tiles", words))) == ["chat", "cheval", "chien", "lapin"]
    assert built(tap(player, "chat", "chien")) == ["chien"]
    assert player.send("submit").text_of("[data-hint]") == "cat"


def test_without_a_hint_a_look_comes_first_and_a_tap_cannot_bring_it_back(db):
    player = Player(htmx=False)
    assert begin(player, "tiles", "\n".join(PETS)).sentence == "J'ai un chien noir."
    early = tap(player, "un")
    assert (early.status, early.sentence) == (409, None)
    player.open(f"{player.page.action}&shown=1")
    page = tap(player, "j'ai")
    assert (page.phase, page.sentence, built(page)) == ("recall", None, ["j'ai"])
    assert build(player, *DOG[1:]).phase == "study"


def test_a_tap_spends_no_token_and_saves_nothing(player):
    first, before = begin(player, "tiles"), stored()
    assert built(tap(player, "un", "noir", "chien")) == ["un", "noir", "chien"]
    page = tap(player, take_back="1")
    assert (page.status, built(page), "noir" in offered(page)) == (200, ["un", "chien"], True)
    assert stored() == before
    assert player.send("submit", first, attempt="\t".join(DOG)).stat("points") == "300"


def test_a_reload_has_the_same_tiles_and_neighbours_have_other_orders(player):
    assert offered(begin(player, "tiles")) == offered(player.reload())
    assert len({tuple(offered(begin(Player(), "tiles"))) for _ in range(6)}) > 1


def test_a_forged_tile_is_a_typed_word_and_is_not_stored(player):
    begin(player, "tiles")
    assert built(tap(player, "j'ai", "un", "<zèbre>", "noir"))[2] == "<zèbre>"
    page = player.send("submit")
    assert [each["data-slip"] for each in page.all("[data-slip]")] == ["word"]
    assert "bre" not in str(stored())
    again(player)
    assert "✓ Right!" in player.send("submit", attempt="J'ai un chien noir").text


def test_a_wrong_tile_is_never_a_slip_of_spelling(player):
    begin(player, "tiles", "Mon père est là\tMy father is there\nMa mère la voit\tMum sees it")
    page = player.send("submit", attempt="mon\tmère\test\tla")
    assert [each["data-slip"] for each in page.all("[data-slip]")] == ["word", "word"]


def test_an_empty_submit_costs_nothing(player):
    begin(player, "tiles")
    page = player.send("submit")
    assert ("Tap the tiles first" in page.refusal, page.stat("points")) == (True, "300")


def test_the_classic_game_has_no_tiles(player):
    assert not player.open("/").one("[value=tiles]")
    assert "for lists" in player.send("start", cue="tiles").refusal
    assert player.open(link("whole")).one("[value=tiles]")


@pytest.mark.parametrize("cue", ["tiles", "gaps", "whole", "memory"])
def test_not_remembering_shows_the_sentence_kindly(player, cue):
    begin(player, cue)
    for page in player.send("give-up", notice="hide"), player.reload():
        assert page.text_of(".marked") == "J'ai un chien noir."
        assert not any(each in page.text_of("#phase") for each in ("Not quite", "missing"))
    assert "I have a black dog." in player.send("continue").text_of("[data-panel=study]")


WORDS = """un une a à l'a la Le le, là! été ete Paris 10, 100 arc en ciel arc-en-ciel cœur coeur
    Straße strasse (très) [un/une] grand(e) fatigué/e | | 猫 が 好き。 ねこ قط أحب احب""".split()  # noqa: SIM905
LINES = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join)


@settings(max_examples=60)
@given(
    st.lists(LINES.filter(lambda line: line.strip("| ")), min_size=2, max_size=6),
    st.sampled_from(["", "fr", "de", "ar", "ja"]),
    st.booleans(),
    st.integers(0, 2**30),
)
def test_the_answer_can_be_built_and_no_extra_tile_makes_another(lines, language, accents, seed):
    route = Route("own", tuple(lines), "", language, ignore_accents=accents, has_alternatives=True)

    def is_right(chosen):
        answer = tiles.as_answer(route, 0, "\t".join(chosen))
        return not verdicts.judge(tiles.as_marked(route), 0, answer).kinds

    own, extras = tiles.own(route, 0), tiles.extras(route, 0)
    every = tiles.shuffled(route, 0, seed)
    assert sorted(every) == sorted([*own, *extras])
    assert is_right(own)
    assert len(set(own)) == 1 or tuple(each for each in every if each in own) != own
    for size in range(1, 4):
        with_extra = (each for each in permutations(every, size) if set(each) & set(extras))
        assert not any(map(is_right, with_extra))
