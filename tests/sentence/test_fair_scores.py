"""Nothing is scored against a player that they did not do, and summaries say what happened."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.sentence import later
from game.sentence.events import Action, Event, Plan
from game.sentence.look import Cover, Timing
from game.sentence.marking.masks import has_word
from game.sentence.routes import Route
from tests.sentence.classic import FIRST, SENTENCES, attempt, start
from tests.support.player import Player

pytestmark = pytest.mark.usefixtures("clock", "db")
WORD = st.sampled_from(["the", "hikers", "path", "down", "guide"])
WORDS = st.lists(WORD, max_size=7)
OPENINGS = st.sampled_from(["The hikers", "(The) hikers", "The (hikers)", "(The hikers) (all)"])


def play_list(player, pasted, **options):
    page = player.submit("/routes/new/", sentences=pasted, **options)
    return start(player, page.one("a[data-share]")["href"])


def earned(sentence, answer):
    state = later.begin(Plan(Route("own", (sentence,), has_alternatives=True), wait_s=15), 0)
    event = Event(Action.SUBMIT, answer, Timing(Cover.HIDE, 0))
    return later.advance(state, event, 0).first[0].matched


@given(OPENINGS, st.lists(WORD | WORD.map("({})".format), max_size=3), WORDS, WORDS)
def test_leaving_out_the_cue_never_changes_a_score(opening, optional, rest, answer):
    sentence = " ".join([opening, "far", *optional, *rest])
    answer = " ".join(answer) or "nothing"
    assert earned(sentence, f"The hikers {answer}") == earned(sentence, answer)


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=3, max_size=5), st.booleans())
def test_with_optional_words_a_typed_word_is_kept_and_a_needed_one_is_not_given(kinds, has_cue):
    words = [(f"w{'abcde'[at] * 4}", *kind) for at, kind in enumerate(kinds)]
    sentence = " ".join(f"({word})" if is_optional else word for word, is_optional, _ in words)
    typed = [word for word, _is_optional, is_typed in words[2:] if is_typed]
    cue = [word for word, *_kind in words[:2]] if has_cue else []
    mask = earned(sentence, " ".join(cue + typed) or "nothing")
    for place, (_word, is_optional, is_typed) in list(enumerate(words))[2:]:
        if is_typed or not is_optional or not typed:
            assert has_word(mask, place) == is_typed


@pytest.mark.parametrize(
    ("line", "answer", "fates"),
    [
        ("(Yo) tengo un perro grande.", "perro grande", "lost kept kept"),
        ("(Yo) tengo un perro grande.", "tengo perro grande", "lost kept kept"),
        ("(Yo) tengo un perro grande.", "un perro", "kept kept lost"),
        ("(Yo) tengo un perro grande.", "tengo un perro grande", "kept kept kept"),
        ("Tengo (un) perro muy grande.", "muy grande", "lost kept kept"),
        ("(Pues) (yo) tengo un perro.", "perro", "lost lost kept"),
        ("Yo tengo (un perro).", "yo tengo", "lost lost"),
        ("Tengo mucho frío hoy. / Estoy muy helado.", "helado", "lost kept"),
    ],
)
def test_the_cue_is_the_words_that_were_shown(player, clock, line, answer, fates):
    attempt(player, play_list(player, f"{line}\thint", way="later").sentence)
    clock.shift(30)
    player.reload()
    page = player.send("submit", attempt=answer)
    found = [each["data-fate"] for each in page.all(".recap [data-fate]")]
    assert found == ["cue", "cue", *fates.split()]


@pytest.mark.parametrize("cue", ["", "The hikers ", "The hiker ", "the hikers, "])
def test_the_cue_earns_nothing_further_on_and_costs_nothing(cue):
    the_and_path = 1 << 6 | 1 << 9
    assert earned(FIRST, f"{cue}walked along the path") == the_and_path
    assert earned(FIRST, f"{cue}walked along a path") == 1 << 9


@pytest.mark.parametrize("cue", ["", "Ding dong "])
def test_a_sentence_may_go_on_with_its_own_cue(cue):
    assert earned("Ding dong ding dong bells ring", f"{cue}ding dong bells sing") == 0b011100


def test_after_ten_idle_minutes_an_untried_sentence_offers_a_fresh_look(player, clock):
    start(player)
    attempt(player, FIRST)
    player.send("timeout", elapsed=6000)
    clock.shift(timedelta(minutes=9, seconds=59))
    assert not player.open().all("[value=again]")
    assert player.send("again").status == 409
    clock.shift(1)
    assert len(player.open().all("[value=again]")) == 1
    assert player.send("again").sentence == SENTENCES[1]

    attempt(player, "wrong")
    player.send("continue")
    player.send("timeout", elapsed=6000)
    clock.shift(timedelta(days=2))
    assert not player.open().all("[value=again]")


def test_an_edited_retry_of_a_right_answer_waits_and_says_that_it_was_right(clock):
    player = Player(**{"X-Page-Load": "one"})
    before = start(player)
    attempt(player, FIRST)
    clock.shift(20)
    player.page = before
    page = attempt(player, "The hikers followed")
    assert (page.phase, page.sentence, page.text_of("[data-left]")) == ("paused", None, "6")
    assert page.refusal.startswith("Your first answer was right")
    page = player.send("resume")
    assert (page.sentence, page.text_of("[data-left]")) == (SENTENCES[1], "6")


@pytest.mark.parametrize("way", ["repeat", "later"])
def test_forgiven_accents_are_shown_in_the_summary(player, clock, way):
    play_list(player, "Il a été très tôt l'été.", language="fr", ignore_accents="on", way=way)
    attempt(player, "Il a été tres tôt l'ete")
    if way == "later":
        clock.shift(30)
        player.reload()
        attempt(player, "été très tôt l'été")
    page = player.reload()
    assert page.text_of("[data-accents] bdi") == "très l'été."
    assert "accents: très l'été." in page.one("#as-text").text


def test_accent_corrections_keep_their_direction_on_an_arabic_page():
    player = Player(**{"Accept-Language": "ar"})
    play_list(player, "Très bien.\nDéjà vu.", language="fr", ignore_accents="on")
    assert attempt(player, "tres bien").one("[data-forgiven] .marked")["dir"] == "ltr"


@pytest.mark.parametrize(
    ("language", "is_named"), [("en", True), ("ar", False), ("fr", False), ("de", False)]
)
def test_a_look_alike_is_named_in_english_only_on_an_english_page(language, is_named):
    player = Player(**{"Accept-Language": language})
    play_list(player, "Nous mangeons.")
    text = attempt(player, "Nous mange0ns").text
    assert ("U+0030" in text, "DIGIT ZERO" in text) == (True, is_named)


@pytest.mark.parametrize("way", ["repeat", "later"])
def test_a_chinese_summary_counts_characters(player, clock, way):
    play_list(player, "我喜欢喝茶。", language="zh", way=way)
    attempt(player, "我喜欢茶")
    clock.shift(30)
    if player.reload().phase == "feedback":
        player.send("continue")
    page = attempt(player, "我喜欢喝茶")
    assert "characters" in page.text_of("h2")
    assert "word" not in page.text_of(".screen").lower()


def test_first_letters_are_not_labelled_with_a_look_or_a_hold(player):
    play_list(player, "We ran home.", cue="letters", hold="5")
    tags = attempt(player, "We ran home").all(".tags span")
    assert [tag.text for tag in tags[1:]] == ["Sentence list", "First letters"]
