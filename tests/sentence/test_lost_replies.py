"""Nobody pays for a sentence that was not shown, and nobody sees one for longer unnoticed."""

import pytest
from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.sentence import list_links
from game.sentence.events import Plan
from game.sentence.routes import Route
from tests.sentence.classic import FIRST, SENTENCES, attempt, start
from tests.support.player import Player

pytestmark = pytest.mark.usefixtures("clock", "db")
LINES = ("The first line.", "A second one.", "And the last.")
LINK = f"/routes/play/?route={list_links.write_link(Plan(Route('own', LINES)))}"
waits = st.sampled_from([2500, 7000, 0])
fates = st.sampled_from(["answered", "answered", "reply lost", "request lost"])


class Browser(RuleBasedStateMachine):
    """Plays over a bad network, beside an account of what was really on screen.

    With the script it reports the time seen, but keeps nothing across a reload: the worst case.
    """

    clock = None

    @initialize(scripted=st.booleans())
    def arrive(self, scripted):
        self.savepoint = transaction.savepoint()
        self.scripted, self.player, self.loads = scripted, Player(htmx=scripted), 0
        self.seen = self.extra_looks = 0  # Seen of the look that the server is on.
        self.was_hidden = self.was_offered = False
        self.reload()
        self.go_on("answered", True, 2500)

    def teardown(self):
        if hasattr(self, "savepoint"):
            transaction.savepoint_rollback(self.savepoint)

    def show(self, page):
        self.page, self.phase, self.notice = page, page.phase, {}
        self.unanswered = None
        if page.one("[data-guess] [value=again]"):
            self.was_offered = True
        if self.phase == "study":
            self.elapsed = float(page.one("[data-panel=study]")["data-seen"])
            self.left = 6000 - self.elapsed

    def moves(self):
        return sum(
            moves for _version, _series, moves, *_rest in self.player.client.session.values()
        )

    def post(self, fate, event, **fields):
        form = self.page.fields | self.notice | {"event": event} | fields
        self.send(fate, form)

    def send(self, fate, form):
        self.unanswered = self.last_post = form
        if fate != "request lost":
            before = self.moves()
            reply = self.player.fetch(LINK, form, self.player.headers)
            if self.moves() != before and form["event"] != "resume":
                self.extra_looks += form["event"] == "again"
                self.seen, self.was_hidden, self.was_offered = 0, False, False
            if form["event"] == "hide":
                self.was_hidden |= reply.status == 200
            if fate == "answered":
                return self.show(reply)
        if not self.scripted:
            self.phase = "the browser's error page"
        return None

    def cover(self, why, fate):
        self.was_hidden |= why == "hide"
        self.phase = "paused" if why == "pause" else "recall"
        self.notice = {"notice": why, "elapsed": self.elapsed}
        if fate != "request lost":
            form = self.page.fields | self.notice | {"event": why}
            self.player.fetch(LINK, form, self.player.headers)

    @rule(ms=waits, fate=fates)
    def wait(self, ms, fate="answered"):
        self.clock.shift(ms / 1000)
        if self.phase != "study":
            return
        shown = min(ms, self.left)
        self.seen, self.elapsed, self.left = (
            self.seen + shown,
            self.elapsed + shown,
            self.left - shown,
        )
        if not self.left and self.scripted:
            self.cover("timeout", fate)
        elif not self.left:
            self.show(
                self.player.fetch(self.page.one("meta[http-equiv]")["content"].split("url=")[1])
            )

    @precondition(lambda self: self.phase == "study")
    @rule(why=st.sampled_from(["hide", "pause"]), fate=fates)
    def hide_or_pause(self, why, fate):
        self.cover(why, fate) if self.scripted else self.post(fate, "hide")

    @precondition(lambda self: self.phase in ("ready", "paused", "recall", "feedback"))
    @rule(fate=fates, is_right=st.booleans(), ms=waits)
    def go_on(self, fate, is_right, ms):
        if self.phase == "recall":
            line = LINES[int(self.page.one("progress")["value"])]
            self.post(fate, "submit", attempt=line if is_right else "wrong")
        else:
            self.post(fate, {"ready": "start", "paused": "resume"}.get(self.phase, "continue"))
        self.wait(ms)

    @precondition(lambda self: self.phase in ("paused", "recall") and self.page.one("[data-guess]"))
    @rule(fate=fates, ms=waits)
    def show_it_again(self, fate, ms):
        self.post(fate, "again")
        self.wait(ms)

    @precondition(lambda self: self.unanswered)
    @rule(fate=fates, ms=waits)
    def retry(self, fate, ms):
        self.send(fate, self.unanswered)
        self.wait(ms)

    @precondition(lambda self: self.last_post and not self.scripted)
    @rule(fate=fates, ms=waits)
    def reload_by_resending(self, fate, ms):
        self.send(fate, self.last_post)
        self.wait(ms)

    @rule()
    def reload(self):
        self.loads, self.last_post = self.loads + 1, None
        if self.scripted:
            self.player.headers["X-Page-Load"] = str(self.loads)
        self.show(self.player.fetch(LINK))

    @invariant()
    def nobody_is_asked_for_what_they_could_not_see(self):
        if self.phase == "recall" and not self.unanswered:
            assert self.seen == 6000 or self.was_hidden or self.was_offered

    @invariant()
    def no_look_runs_over_and_the_summary_counts_the_extra_ones(self):
        assert self.seen <= 6000
        if self.phase == "complete":
            noted = self.page.text_of("[data-extra-looks]") or "0"
            assert int(noted.split()[0]) == self.extra_looks


@pytest.mark.slow
def test_any_mix_of_lost_replies_reloads_and_retries_is_fair(clock):
    Browser.clock = clock
    # Shrinking a failure through HTTP takes minutes.
    quick = settings(max_examples=40, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(Browser, settings=quick)


def test_a_sentence_that_never_arrived_is_shown_again_for_no_points_and_no_best(player, clock):
    start(player)
    attempt(player, FIRST)
    clock.shift(7)
    page = player.open()
    assert (page.phase, "can only guess" in page.text, "aunt" in page.html) == (
        "recall",
        True,
        False,
    )
    page = player.send("again")
    assert (page.sentence, page.one("[data-seen]")["data-seen"]) == (SENTENCES[1], "0")
    for sentence in SENTENCES[1:]:
        page = attempt(player, sentence)
    assert (page.stat("points"), page.stat("best")) == ("800", None)
    assert "1 extra look" in page.text_of("[data-extra-looks]")
    assert "1 extra look" in page.text_of("#as-text")


@pytest.mark.parametrize("notice", ["hide", "pause"])
def test_there_is_no_other_look_once_the_time_is_known(player, notice):
    start(player)
    player.send(notice, elapsed=1000)
    assert not player.open().one("[value=again]")
    assert player.send("again").status == 409


@pytest.mark.parametrize("way", ["repeat", "later"])
def test_a_corrected_retry_says_that_the_earlier_attempt_was_judged(way):
    player = Player(**{"X-Page-Load": "one"})
    study = start(player, way=way)
    attempt(player, FIRST.replace("guide", "giude"))
    page = player.send("submit", study, attempt=FIRST)
    assert "earlier answer had already been judged" in page.refusal
    assert FIRST in page.refusal
    assert not player.send("submit", study, attempt=FIRST.replace("guide", "giude")).refusal


def test_without_the_script_a_reload_says_nothing_that_the_page_contradicts():
    player = Player(htmx=False)
    study = start(player)
    attempt(player, "the hiker")
    page = player.send("submit", study, attempt="the hiker")
    assert page.refusal == "That move had already been counted, and counts only once."
    assert (page.stat("points"), "never stored" in page.text) == ("775", False)
    assert "hiker " in page.text_of("[data-edit=substitute]")
    player.send("continue")
    for sentence in SENTENCES:
        last = player.page
        attempt(player, sentence)
    page = player.send("submit", last, attempt=sentence)
    assert (page.phase, "You typed" in page.text) == ("complete", False)
