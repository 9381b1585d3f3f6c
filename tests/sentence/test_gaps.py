"""Gaps on a link: which words are asked for, and that only they count."""

import pytest
from django.contrib.sessions.models import Session

from tests.sentence.pieces import PASTED, again, begin, fill, gapped
from tests.support.player import form_of

pytestmark = pytest.mark.usefixtures("clock")


def with_gaps(player, sentences, *words, **fields):
    """Tick these words in the preview, and no others."""
    fields = {"language": "fr", "separator": "tab"} | fields
    page = player.submit("/routes/new/", sentences=sentences, cue="gaps", **fields)
    ticks = [box["value"] for box in page.all("[name=gap]") if box.parent.text.strip() in words]
    return player.press(page, "Apply the ticks", gap=ticks)


def play(player, preview):
    player.press(preview, "Play")
    return player.send("start")


def test_the_longer_words_are_asked_and_only_they_count(player):
    page = begin(player, "gaps")
    assert (gapped(page), page.text_of("[data-hint]")) == ("J'ai un _ _.", "I have a black dog.")
    assert not any(each.get("size") or each.get("maxlength") for each in page.all("[data-gap]"))
    assert [each.text for each in page.all("[data-letter]")] == ["à", "è"]
    page = fill(player, "chein", "noir")
    assert [each["data-slip"] for each in page.all("[data-slip]")] == ["spelling"]
    assert "chein" not in str([each.get_decoded() for each in Session.objects.all()])
    again(player)
    fill(player, " Chien ", "noir.")
    player.send("give-up")
    again(player)
    assert gapped(fill(player, "tortue", "verte")) == "Mon _ _ un _ blanc, à Paris."
    page = fill(player, "frère", "voudrait", "lapin")
    assert (page.stat("first-time"), page.stat("words"), page.stat("edits")) == ("4", "7", "3")
    assert gapped(player.send("practise")) == "J'ai un _ _."


def test_a_second_round_asks_for_other_words(player):
    begin(player, "gaps")
    player.send("restart")
    assert gapped(player.send("start")) == "_ _ chien noir."


@pytest.mark.parametrize(
    ("line", "asked", "typed", "right"),
    [
        ("Je suis très fatigué/e.", ["très", "fatigué."], ["trop", "fatiguée"], 1),
        ("Voici [un chien/une chienne] ici.", ["un", "chien", "ici."], ["une", "chienne", "là"], 2),
        ("Voici [un chien/une chienne] ici.", ["un", "chien"], ["une", "chien"], 1),
        ("Il a un chat.", ["un"], ["un une"], 0),
        ("Nous nous levons tôt.", ["Nous", "tôt."], ["", "tôt"], 1),
        ("Il a un chat noir.", ["chat", "noir."], ["noir", "chat"], 0),
    ],
)
def test_each_gap_is_right_or_wrong_by_itself(player, line, asked, typed, right):
    play(player, with_gaps(player, f"{line}\tA hint.", *asked))
    assert fill(player, *typed).phase == "feedback"
    again(player)
    page = fill(player, *asked)
    assert (page.stat("first-time"), page.stat("words")) == (str(right), str(len(asked)))


def test_feedback_never_blames_a_word_that_is_printed(player):
    play(player, with_gaps(player, "Je viens [à pied/en bus]\tI come.", "pied"))
    assert [each.b.text for each in fill(player, "bus").all("[data-slip]")] == ["pied"]


@pytest.mark.parametrize("typed", ["la tortue", "tortue verte", "Voici la tortue verte."])
def test_a_printed_word_may_be_typed_again(player, typed):
    play(player, with_gaps(player, "Voici la tortue verte.\tA hint.", "tortue"))
    assert fill(player, typed).stat("first-time") == "1"


@pytest.mark.parametrize(
    ("line", "language", "shown", "typed"),
    [
        ("私は学校に行きます。", "ja", "私は学校に_。", "行きます"),
        ("أنا أحب القطط.", "ar", "أنا أحب _.", "القطط"),
        ("¿Dónde vas?", "es", "¿_ vas?", "donde"),
    ],
)
def test_a_gap_forgives_what_the_box_does(player, line, language, shown, typed):
    page = begin(player, "gaps", f"{line}\tA hint.", language, ignore_accents="on", separator="tab")
    assert gapped(page) == shown
    assert fill(player, typed).phase == "complete"


@pytest.mark.parametrize(
    ("typed", "cause"), [((" ", ""), "blank"), (("a" * 999, "noir"), "too long")]
)
def test_a_refused_answer_stays_in_its_gaps(player, typed, cause):
    begin(player, "gaps")
    page = fill(player, *typed)
    assert cause in page.refusal
    assert tuple(each["value"] for each in page.all("[data-gap]")) == typed


def test_the_makers_gaps_travel_in_the_link_and_come_back_with_a_copy(player):
    preview = with_gaps(player, PASTED, "un")
    assert gapped(play(player, preview)) == "J'ai _ chien noir."
    assert gapped(fill(player, "un")) == "Elle a une _ _."
    copy = player.fetch(player.page.action.replace("/play/", "/new/"))
    assert form_of(copy, "Play")[1]["gap"] == form_of(preview, "Play")[1]["gap"]


def test_too_many_gaps_are_named_and_can_be_unticked(player):
    page = with_gaps(player, PASTED, "J'ai", "un", "chien", "noir.")
    assert "Line 1 cannot be played. A sentence may have one to three gaps." in page.text
    ticks = form_of(page, "Apply the ticks")[1]["gap"]
    assert gapped(play(player, player.press(page, "Apply", gap=ticks[1:]))) == "J'ai _ _ _."
