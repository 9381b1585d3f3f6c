"""The three ways to answer, and what a line is cued by."""

import pytest

from tests.texts.learner import DAY, LINES, QUATRAIN, Learner, asks, reviews


def from_memory(learner, clock, sentences, **fields):
    learner.learn(sentences, **fields)
    learner.finish()
    clock.shift(DAY)
    return learner.begin()


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize(
    "attempt",
    [
        LINES[0],
        "shall i compare thee to a summers day",
        "sicttasd",
        "S I C T T A S D",
        "s.i.c.t.t.a.s.d",
    ],
)
def test_a_line_is_typed_or_given_by_its_initials(db, clock, htmx, attempt):
    learner = Learner(htmx=htmx)
    from_memory(learner, clock, QUATRAIN)
    assert asks(learner.answer(attempt)) == [2]
    assert reviews()[0] == [True, True]


@pytest.mark.parametrize("attempt", ["sicttaws", "s i c t a s d", "sic", "sicttasdd"])
def test_wrong_initials_fail_the_line(next_day, attempt):
    assert next_day.answer(attempt).phase == "feedback"
    assert reviews()[0] == [True, False]


def test_feedback_on_initials_marks_the_word_whose_initial_was_wrong(next_day):
    page = next_day.answer("sicttawd")
    assert [each.b.text for each in page.all("[data-slip]")] == ["summer's"]
    assert len(page.all("[data-edit=match]")) == 7


def test_initials_are_no_answer_while_they_are_on_show(learner):
    learner.learn(QUATRAIN)
    learner.send("start")
    for _look in range(4):
        learner.answer()
    page = learner.answer("sicttasd")
    assert "The initials are on show" in page.refusal
    assert (page.phase, page.text_of("textarea")) == ("recall", "sicttasd")


def test_initials_are_no_answer_in_a_script_without_spaces(learner, clock):
    from_memory(learner, clock, "床前明月光\n疑是地上霜", language="zh")
    assert learner.answer("床").phase == "feedback"


@pytest.mark.parametrize(("event", "is_right"), [("yes", True), ("no", False)])
def test_a_line_is_said_aloud_and_shown(next_day, event, is_right):
    assert LINES[0] not in next_day.page.text
    assert next_day.send("show").sentence == LINES[0]
    assert reviews()[0] == [True]
    assert asks(next_day.send(event)) == [2]
    assert reviews()[0] == [True, is_right]


def test_a_line_that_has_been_shown_cannot_then_be_typed(next_day):
    next_day.send("show")
    assert next_day.send("submit", attempt=LINES[0]).refusal
    assert next_day.open("/texts/today/").sentence == LINES[0]
    assert reviews()[0] == [True]


def test_yes_needs_show_me_first(next_day):
    assert next_day.send("yes").refusal
    assert reviews()[0] == [True]


@pytest.mark.parametrize(
    ("line", "attempt", "is_right"),
    [
        (LINES[2], "Rough winds do shake the darlimg buds of May", True),
        (LINES[2], "Rough winds do shake the daring buds of May", True),
        (LINES[2], "Rough winds do shake the dalring buds of May", True),
        (LINES[5], "And often is his gold complexion dimmed", True),
        (LINES[2], "Rough wands do shake the darling buds of May", False),
        (LINES[2], "Rough winds do shake the dalrimg buds of May", False),
        (LINES[2], "Rough winds shake the darlimg buds of May", False),
    ],
)
def test_one_near_miss_in_a_long_word_is_shown_but_passes(learner, clock, line, attempt, is_right):
    from_memory(learner, clock, f"{line}\n{LINES[0]}")
    page = learner.answer(attempt)
    assert reviews()[0] == [True, is_right]
    assert bool(page.one("[data-forgiven]")) == is_right


@pytest.mark.parametrize(
    "attempt", ["with hey ho the wind and the rain", "With, hey ho; the wind and the rain"]
)
def test_a_poems_punctuation_fails_no_line(learner, clock, attempt):
    from_memory(learner, clock, "With hey, ho, the wind and the rain,")
    assert learner.answer(attempt).phase == "complete"


def test_one_letter_is_no_answer_for_one_word(learner, clock):
    from_memory(learner, clock, "Gracias.\tThank you.", language="es")
    assert learner.answer("g").phase == "feedback"


def test_a_list_with_hints_is_learned_from_them_and_its_spelling_counts(learner, clock):
    page = from_memory(learner, clock, "Il fait très beau demain.\tFine tomorrow.", language="fr")
    assert "Fine tomorrow." in page.text
    assert learner.answer("Il fait très beau demaim").phase == "feedback"


def test_a_line_is_cued_by_the_one_before(next_day):
    assert next_day.page.text_of("[data-cue]") == "Sonnet 18"
    assert next_day.answer().text_of("[data-cue]") == LINES[0]
    assert LINES[1] not in next_day.page.text


def test_a_refrain_is_cued_by_enough_lines_to_tell_its_uses_apart(learner, clock):
    song = [
        "The mill is still.",
        "Turn, wheel, turn.",
        "The night is long.",
        "Turn, wheel, turn.",
        "The day is near.",
    ]
    from_memory(learner, clock, "\n".join(song))
    cues = [learner.answer().text_of("[data-cue]") for _line in range(4)]
    assert cues == [song[0], " ".join(song[:2]), song[2], " ".join(song[2:4])]


def test_a_text_without_a_title_does_not_give_its_first_line_away(learner, clock):
    learner.learn(QUATRAIN, title="")
    learner.texts["Shall I compare…"] = LINES
    learner.finish()
    clock.shift(DAY)
    assert "summer" not in learner.begin().text


@pytest.mark.parametrize("attempt", ["", "x" * 1001])
def test_a_refused_answer_is_no_review_and_stays_in_its_box(next_day, attempt):
    page = next_day.answer(attempt)
    assert page.refusal
    assert page.text_of("textarea") == attempt
    assert reviews()[0] == [True]
