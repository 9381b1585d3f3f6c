"""A recital has a true result for each line, and says only what it stored."""

import pytest
from django.contrib.sessions.models import Session

from game.limits import MAX_RECITAL
from game.models import Card, Sitting, Text
from game.texts.recital import marking
from tests.classes.term import texts
from tests.support.factories import factory
from tests.texts.learner import (
    DAY,
    LINES,
    QUATRAIN,
    SONNET,
    asks,
    days_until_due,
    numbered,
    outcomes,
    reviews,
)
from tests.texts.test_library import edit

ONE, TWO, THREE, FOUR = LINES[:4]
INITIALS = ["sicttasd", "tamlamt", "rwdstdbom", "aslhatsad"]


@factory
def practised(learner, clock):
    """Today's practice is done, and each line of the quatrain is next due in 43 days."""
    learner.learn(QUATRAIN)
    learner.finish()
    for days in (1, 3, 8, 19):
        clock.shift(days * DAY)
        learner.practise()
    return learner


def test_a_line_that_is_left_out_after_the_days_practice_comes_back_tomorrow(practised, clock):
    assert days_until_due() == [43] * 4
    page = practised.recite("\n".join([ONE, TWO, FOUR]))
    assert outcomes(page) == "rrmr"
    assert "1 missed line will come back tomorrow." in page.text
    assert days_until_due() == [43, 43, 1, 43]
    assert texts(practised.text_page(), "[data-weak]") == [THREE]
    clock.shift(DAY)
    assert practised.practise() == [[3]]


def test_the_result_marks_the_words_of_each_missed_line_and_offers_those_lines(practised):
    page = practised.recite(QUATRAIN.replace("lovely", "pretty").replace("too ", ""))
    assert outcomes(page) == "rmrm"
    assert texts(page, "[data-recited=missed] .fault b") == ["lovely", "too"]
    practised.press(page, "Practise the missed lines")
    assert practised.finish() == [[2], [4]]


@pytest.mark.parametrize(
    ("attempt", "wanted"),
    [
        (f"{ONE}\r\n", "rnnn"),
        (f"{ONE} {TWO} Rough winds do", "rrmn"),
        (f"{ONE}\nThou art more lovely and more the", "rmnn"),
        (QUATRAIN.replace("\n", " ").replace(" more ", "\nmore "), "rrrr"),
        (QUATRAIN.upper().translate(str.maketrans("", "", "?:,;'")), "rrrr"),
        (QUATRAIN.replace("darling", "darling little"), "rrmr"),
        (QUATRAIN.replace("Rough", "The rough"), "rrmr"),
        (QUATRAIN.replace("temperate", "temperat").replace("buds", "bugs"), "rrmr"),
        (f"{ONE} {TWO[:-2]} winds do shake the darling buds of May {FOUR}", "rrmr"),
        ("\n".join([TWO, THREE, FOUR]), "mrrr"),
        ("\n".join([ONE, FOUR]), "rmmr"),
        ("\n".join([ONE, "no idea at all", THREE]), "rmrn"),
        ("\n".join([TWO, ONE, THREE, FOUR]), "rmrr"),
        (" ".join([ONE, FOUR, TWO, THREE]), "rrrm"),
        ("\n".join([TWO, THREE, ONE]), "mrrn"),
        ("\n".join(INITIALS), "rrrr"),
        ("".join(INITIALS), "rrrr"),
        (" ".join("".join(INITIALS)), "rrrr"),
        ("\n".join(INITIALS).replace("rwds", "rwxs"), "rrmr"),
        (" ".join(INITIALS).replace("taml", "tal"), "rmrr"),
        ("\n".join([*INITIALS[:2], "rwd"]), "rrmn"),
        ("\n".join(INITIALS[:2]), "rrnn"),
        ("\n".join([ONE, INITIALS[1], THREE, INITIALS[3]]), "rrrr"),
    ],
)
def test_each_line_has_its_own_result_and_that_is_what_is_stored(practised, attempt, wanted):
    assert outcomes(practised.recite(attempt)) == wanted
    assert days_until_due() == [1 if each == "m" else 43 for each in wanted]
    assert practised.click(practised.text_page(), "Recite").one("textarea[name=attempt]")


def test_a_forgiven_slip_is_shown(practised):
    page = practised.recite(QUATRAIN.replace("temperate", "temperat"))
    assert texts(page, "[data-recited=right] [data-forgiven] s") == ["temperat:"]


def test_aloud_only_the_ticked_lines_are_missed(practised):
    shown = practised.press(practised.click(practised.text_page(), "Recite"), "Show me")
    assert texts(shown, "label:has([name=missed])") == LINES[:4]
    assert outcomes(practised.press(shown, "Submit", missed="2")) == "rmrr"
    assert days_until_due() == [43, 1, 43, 43]
    assert not practised.text_page().stat("best")


def test_it_is_offered_from_the_start_with_no_cue_but_the_title(learner):
    learner.learn(QUATRAIN.replace("\n", "\ta hint\n"), order="fixed")
    box = learner.click(learner.text_page(), "Recite")
    assert box.text_of("h1") == "Sonnet 18"
    assert not any(word in box.html for word in ("summer", "a hint"))


def test_a_new_line_that_is_right_is_begun_and_one_that_is_missed_is_still_taught(learner):
    learner.learn(QUATRAIN)
    page = learner.recite("\n".join([ONE, THREE]))
    assert "1 missed line is still to be learned" in page.text
    assert "come back" not in page.text
    assert days_until_due() == [1, None, 1, None]
    learner.press(page, "Practise the missed lines")
    assert learner.send("start").sentence == TWO


def test_a_success_counts_once_a_day_and_a_recital_that_is_sent_again_counts_once(next_day, clock):
    box = next_day.click(next_day.text_page(), "Recite")
    next_day.recite(QUATRAIN)
    next_day.press(box, "Submit", attempt=QUATRAIN)
    clock.shift(DAY)
    assert outcomes(next_day.press(box, "Submit", attempt=QUATRAIN)) == "rrrr"
    assert reviews() == [[True, True]] * 4


def test_the_page_keeps_the_best_and_the_latest_until_the_words_change(practised):
    practised.recite(QUATRAIN.replace("more lovely", "lovely"))
    practised.recite(f"{ONE} {TWO}")
    practised.recite(" ".join(INITIALS))
    page = edit(practised, sentences=QUATRAIN.replace("?", "!"), title="Sonnet 18")
    assert (page.stat("best"), page.stat("latest")) == ("32 of 33", "15 of 33")
    page = edit(practised, sentences=QUATRAIN.replace("May", "June"))
    assert not page.stat("best")
    assert "set aside" in page.text


def test_a_long_text_is_recited_by_sections(learner):
    learner.learn(SONNET)
    box = learner.click(learner.click(learner.text_page(), "Recite"), "Lines 5 to 8")
    assert box.text_of("[data-cue]") == FOUR
    page = learner.press(box, "Submit", attempt=" ".join(LINES[4:8]))
    assert outcomes(page) == "rrrr"
    assert reviews() == [[]] * 4 + [[True]] * 4 + [[]] * 6
    assert "Lines 9 to 12" in learner.click(page, "The next section").text_of("h2")
    assert not learner.text_page().stat("best")


@pytest.mark.parametrize(
    ("attempt", "cause"), [(" ?\n", "was empty"), ("word " * (MAX_RECITAL // 5) + "x", "70,000")]
)
def test_a_refused_recital_stays_in_its_box(next_day, attempt, cause):
    page = next_day.recite(attempt)
    assert cause in page.refusal
    assert page.one("textarea").text.strip() == attempt.strip()
    assert reviews() == [[True]] * 4


def test_a_text_that_was_changed_meanwhile_is_not_marked_unasked(next_day):
    box = next_day.click(next_day.text_page(), "Recite")
    edit(next_day, sentences=QUATRAIN.replace("May", "June"))
    page = next_day.press(box, "Submit", attempt=QUATRAIN)
    assert "has been changed" in page.refusal
    assert reviews() == [[True]] * 3 + [[]]
    assert outcomes(next_day.press(page, "Submit")) == "rrmr"


def test_no_word_of_a_recital_is_stored(next_day):
    assert "xylophone" in next_day.recite(f"{ONE} xylophone").text
    rows = [list(model.objects.values()) for model in (Text, Card, Sitting)]
    assert "xylophone" not in str([rows, [each.get_decoded() for each in Session.objects.all()]])


def test_the_longest_text_names_its_lines_though_they_are_all_alike(learner):
    learner.learn(numbered(200))
    lines = numbered(200).splitlines()
    lines[9], lines[50:120] = "Line number ten stands here", [""] * 70
    page = learner.recite(" ".join(lines[:190]))
    assert outcomes(page) == "r" * 9 + "m" + "r" * 40 + "m" * 70 + "r" * 70 + "n" * 10


@pytest.mark.parametrize(
    ("text", "attempt", "wanted"),
    [
        (
            "床前明月光，\n疑是地上霜。\n举头望明月，\n低头思故乡。",
            "床前明月光疑是地霜举头望明月",
            "rmrn",
        ),
        ("ذهب الولد إلى المدرسة\nقرأ الكتاب الجديد", "ذهب الولد إلى المدرسة قرأ الجديد", "rm"),
        (
            "¿Dónde estás?\n¡Aquí estoy!\nHace -5 grados.",
            "Dónde estás ¡Aquí estoy! Hace 5 grados",
            "rrm",
        ),
        ("To be or\nnot to be", "To", "mn"),
    ],
)
def test_other_scripts_and_marks(learner, text, attempt, wanted):
    learner.learn(text)
    assert outcomes(learner.recite(attempt)) == wanted


WORDS = "le chat\tthe cat\nle chien\tthe dog\n(Je) suis là\tI am here\nla vache\tthe cow"


def test_a_list_in_any_order_is_recited_from_its_hints_in_any_order(learner):
    learner.learn(WORDS, language="fr")
    assert texts(learner.click(learner.text_page(), "Recite"), "[data-hint]")[0] == "the cat"
    assert outcomes(learner.recite("la vache\nsuis là\nle chein\nle chat")) == "rmrr"
    assert outcomes(learner.recite("la vache\nle chat")) == "rnnr"
    assert outcomes(learner.recite("le chat, le chien, je suis là")) == "rrrn"


def hinted(lines):
    return "\n".join(f"{line}\tHint {number}" for number, line in enumerate(lines))


def test_a_poem_with_hints_is_learned_in_order_from_the_line_before(learner, clock):
    learner.learn(hinted(LINES[:4]))
    learner.finish()
    clock.shift(DAY)
    learner.begin()
    page = learner.answer(ONE.replace("summer's", "summers,"))
    assert (page.text_of("[data-cue]"), page.text_of("[data-hint]")) == (ONE, "Hint 1")
    assert learner.finish() == [[2], [3], [4]]
    assert outcomes(learner.recite(QUATRAIN)) == "rrrr"


def test_a_hint_on_one_line_does_not_change_the_order(next_day):
    edit(next_day, sentences=QUATRAIN.replace(TWO, f"{TWO} :: A compliment"))
    next_day.open("/texts/today/")
    next_day.answer()
    page = next_day.answer()
    assert (asks(page), page.text_of("[data-cue]")) == ([3], TWO)
    assert not page.one(".letters")


@pytest.mark.parametrize(
    ("pasted", "order"),
    [
        (QUATRAIN, "fixed"),
        (hinted(LINES), "fixed"),
        ("Un deux trois\ta\nAllons au bois\tb\n\nQuatre cinq six\tc\nDes cerises\td", "fixed"),
        (WORDS, "any"),
        (hinted(["Il fait beau ici.", "Je joue au foot.", "Oui, je veux bien."]), "any"),
    ],
)
def test_the_preview_guesses_the_order(learner, pasted, order):
    preview = learner.submit("/routes/new/", sentences=pasted, **{"for": "learn"})
    assert preview.one("[name=order][checked]")["value"] == order


def test_the_order_can_be_changed(next_day):
    edit(next_day, order="any")
    assert next_day.open("/texts/today/").one(".letters[data-cue]")


def test_a_line_with_many_mistakes_has_its_missed_words_marked(next_day):
    page = next_day.recite("Shall we go and see what else there is on this day")
    assert " ".join(texts(page, "[data-recited] mark")) == "I compare thee to a summer's"


def test_words_are_still_counted_when_there_are_too_many_to_align(next_day, monkeypatch):
    monkeypatch.setattr(marking, "MOST_PAIRS", 1)
    spoiled = QUATRAIN.replace("thee", "").replace("lovely", "lovly").replace("buds of", "red")
    page = next_day.recite(spoiled.replace(";", ""))
    assert (outcomes(page), page.stat("best")) == ("mrmr", "30 of 33")


def test_a_paused_text_promises_nothing_for_tomorrow(next_day):
    next_day.press(next_day.text_page(), "Pause")
    page = next_day.recite("Shall I")
    assert (outcomes(page), "come back" in page.text) == ("mnnn", False)


@pytest.mark.parametrize("initials", ["rwdstdbom", "r w d s t d b o m", "R.W.D.S.T.D.B.O.M."])
def test_a_lines_initials_need_no_row_of_their_own(learner, initials):
    learner.learn(QUATRAIN)
    page = learner.recite(" ".join([*LINES[:2], initials, LINES[3]]))
    assert outcomes(page) == "rrrr"
    assert Text.objects.get().best is None
