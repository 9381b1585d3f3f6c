"""Throws any event at the round in any order, beside a plain model of what should happen."""

import json
import math

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.sentence import routes, storage
from game.sentence.events import Action, Event, Plan
from game.sentence.look import Cover, Timing
from game.sentence.rules import advance
from game.shell.refusal import Refused
from tests.sentence.classic import SENTENCES

times = st.sampled_from([-1, 0, 1000, 3000, 5982, 5983, 6000, 9000, math.nan, math.inf])


class RoundMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.state = None
        self.phase, self.done, self.wrong_tries, self.seen = "ready", 0, 0, 0

    def play(self, event, allowed):
        try:
            self.state = advance(self.state, event, 0)
        except Refused:
            assert not allowed
        else:
            assert allowed
        return allowed

    @rule()
    def start(self):
        if self.play(Event(Action.START, plan=Plan(routes.classic())), self.phase == "ready"):
            self.phase, self.done, self.wrong_tries, self.seen = "study", 0, 0, 0

    @rule(cover=st.sampled_from(Cover), seen=times)
    def cover(self, cover, seen):
        possible = self.seen <= seen < math.inf and (cover != "timeout" or seen >= 5983)
        event = Event(Action.TIMING, timing=Timing(cover, seen))
        if self.play(event, self.phase == "study" and possible):
            self.seen = min(seen, 6000)
            self.phase = "paused" if cover == "pause" and seen < 6000 else "recall"

    @rule()
    def resume(self):
        if self.play(Event(Action.RESUME), self.phase == "paused"):
            self.phase = "study"

    @rule(typed=st.sampled_from(["right", "wrong", "blank", "nothing"]), overtakes=st.booleans())
    def submit(self, typed, overtakes):
        text = {"right": SENTENCES[self.done % 8], "blank": " "}.get(typed, "some other words")
        action = Action.GIVE_UP if typed == "nothing" else Action.SUBMIT
        event = Event(action, text, Timing(Cover.HIDE, self.seen) if overtakes else None)
        is_over = self.phase == "recall" or (overtakes and self.phase in ("study", "paused"))
        if self.play(event, is_over and typed != "blank"):
            self.seen = 0
            if typed == "right":
                self.done += 1
                self.phase = "complete" if self.done == 8 else "study"
            else:
                self.wrong_tries += 1
                self.phase = "feedback"

    @rule()
    def go_on(self):
        if self.play(Event(Action.CONTINUE), self.phase == "feedback"):
            self.phase = "study"

    @precondition(lambda self: self.phase == "study")
    @rule(misses=st.integers(0, 20), matches=st.integers(0, 8))
    def play_on(self, misses, matches):
        """Reaches the points floor and the summary, which single steps seldom would."""
        for _ in range(misses):
            self.submit("wrong", True)
            self.go_on()
        for _ in range(matches):
            self.submit("right", True)

    @rule()
    def restart(self):
        if self.play(Event(Action.RESTART), self.phase != "ready"):
            self.phase = "ready"

    @invariant()
    def agrees_with_the_model(self):
        state = self.state
        assert (state is None) == (self.phase == "ready")
        if state:
            assert state.is_complete == (self.phase == "complete")
            assert bool(state.feedback) == (self.phase == "feedback")
            assert (state.index, state.wrong_tries) == (self.done, self.wrong_tries)
            assert state.points == max(0, 800 - 25 * self.wrong_tries)
            if self.phase in ("study", "paused", "recall"):
                assert (state.look.phase, state.look.left_ms) == (self.phase, 6000 - self.seen)
            assert storage.load(json.loads(json.dumps(storage.dump(state)))) == state


TestRound = RoundMachine.TestCase
TestRound.settings = settings(max_examples=60, stateful_step_count=40)
