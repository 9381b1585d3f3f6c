import pytest

from tests.sentence.classic import FIRST, SENTENCES, attempt, reach, start
from tests.support.player import Player

ALLOWED = {
    "ready": {"start"},
    "study": {"hide", "timeout", "pause", "restart"},
    "paused": {"resume", "restart"},
    "recall": {"submit", "give-up", "restart"},
    "feedback": {"continue", "restart"},
    "complete": {"restart"},
}


def test_a_round_plays_to_its_summary(player):
    assert start(player).stat("points") == "800"
    page = attempt(player, "the hiker followed guide down the narrow forest path today")
    assert page.stat("points") == "775"
    assert "Not quite: 1 wrong, 1 missing, 1 extra." in page.text
    assert [" ".join(e.text.split()) for e in page.all("[data-edit]:not([data-edit=match])")] == [
        "hikers hiker wrong",
        "their missing",
        "today extra",
    ]
    player.send("continue")
    for sentence in SENTENCES:
        assert player.page.sentence == sentence
        page = attempt(player, sentence.upper())
        assert "✓ Right!" in page.text or page.phase == "complete"
    stats = [page.stat(name) for name in ("completed", "mismatches", "edits", "points", "best")]
    assert stats == ["8", "1", "3", "775", "775"]
    assert "2 tries · 1 wrong, 1 missing, 1 extra" in page.text_of(".recap li")
    assert [mark.text for mark in page.all(".recap mark")] == ["hikers", "their"]
    assert "no norms" in page.text


def test_not_remembering_is_a_mismatch_with_every_word_missing(player):
    reach(player, "recall")
    page = player.send("give-up", attempt="the hikers")
    assert [edit["data-edit"] for edit in page.all("[data-edit]")] == ["missing"] * 10
    assert page.stat("points") == "775"


def test_points_stop_at_zero(player):
    start(player)
    for _ in range(33):
        attempt(player, "no")
        player.send("continue")
    assert player.page.stat("points") == "0"


def test_the_best_total_outlives_a_worse_round(player):
    reach(player, "complete")
    player.send("restart")
    player.send("start")
    attempt(player, "no")
    player.send("continue")
    for sentence in SENTENCES:
        page = attempt(player, sentence)
    assert (page.stat("points"), page.stat("best")) == ("775", "800")


@pytest.mark.parametrize("phase", ALLOWED)
def test_an_event_in_the_wrong_phase_changes_nothing(player, saved, phase):
    page = reach(player, phase)
    before = saved()
    for event in {"dance"}.union(*ALLOWED.values()) - ALLOWED[phase]:
        reply = player.send(event, page, attempt="text", elapsed=6000, notice="")
        assert (reply.status, saved()) == (409, before), event
        assert reply.refusal
        assert reply.phase == ("paused" if phase == "study" else phase)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "blank"),
        ("\n \u3000.", "blank"),
        ("a" * 1001, "over 1,000 characters."),
        ("\ufdfa" * 60, "once normalized"),
        ("the\0 hikers", "NUL"),
    ],
)
def test_a_bad_attempt_is_explained_costs_nothing_and_stays_in_the_box(player, saved, text, cause):
    start(player)
    before = saved()
    page = attempt(player, text)
    assert (page.phase, saved()) == ("recall", before)
    assert cause in page.refusal
    assert page.one("textarea").text == "\n" + text.replace("\0", "")
    assert player.send("submit", attempt=FIRST).sentence == SENTENCES[1]


def test_an_attempt_at_the_limit_is_judged(player):
    start(player)
    assert len(attempt(player, "x " * 500).all("[data-edit]")) == 500


def test_markup_in_an_attempt_stays_text(player):
    markup = "</textarea><script>alert(1)</script><img/src=x>"
    study = start(player)
    for page in (attempt(player, markup * 30), attempt(player, markup)):
        assert not page.all("script, img")
        assert markup in page.text
    stale = player.send("give-up", study, attempt=markup)
    assert not stale.all("script, img")
    assert markup in stale.refusal


def test_a_no_break_space_between_right_words_is_a_match(player):
    start(player)
    assert attempt(player, FIRST.replace(" ", "\xa0")).sentence == SENTENCES[1]


def test_a_zero_width_character_is_a_mismatch_that_names_it(player):
    start(player)
    assert "ZERO WIDTH SPACE" in attempt(player, FIRST.replace("guide", "gui\u200bde")).text


def test_the_box_offers_no_help(player):
    box = reach(player, "recall").one("textarea[name=attempt]")
    assert [box[name] for name in ("autocomplete", "autocorrect", "autocapitalize")] == ["off"] * 3
    assert [box[name] for name in ("spellcheck", "writingsuggestions")] == ["false"] * 2


def test_browsers_are_told_not_to_translate_the_sentence_or_feedback(player):
    assert start(player).one("[data-sentence][translate=no]")
    assert len(attempt(player, "no").all("[translate=no] [data-edit]")) == 10


def test_without_the_script_a_post_gets_the_whole_page_and_a_timed_refresh(db, clock):
    player = Player(htmx=False)
    page = start(player)
    seconds, address = page.one("head noscript meta[http-equiv=refresh]")["content"].split("; url=")
    assert page.one("style")["nonce"] in page.headers["Content-Security-Policy"]
    clock.shift(int(seconds))
    page = player.open(address)
    assert (seconds, page.phase, page.action, page.one("[data-guess]")) == (
        "6",
        "recall",
        "/",
        None,
    )
    assert player.send("submit", attempt=FIRST).sentence == SENTENCES[1]


def test_a_fragment_has_no_refresh_and_no_status_element(player):
    assert not start(player).all("html, meta, style, [role=status]")
