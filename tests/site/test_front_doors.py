"""Each person finds their way from a front page, and the maker asks what a list is for."""

import pytest

from tests.classes.school import LINES, PASTED
from tests.classes.term import Term, texts
from tests.texts.learner import DAY, QUATRAIN, Learner, numbered

FRONT_PAGES = ["/?new", "/change-detection/"]


def test_each_job_is_one_click_from_the_front_page(player):
    doors = {each["href"] for each in player.fetch("/").all("main a")}
    assert {"/daily/", "/classes/", "/join/", "/texts/", "/experiments/", "/routes/new/"} <= doors
    assert len(player.fetch("/").all("main .primary")) == 1


@pytest.mark.parametrize("front", FRONT_PAGES)
def test_a_learner_is_offered_what_is_due(db, clock, front):
    learner = Learner()
    learner.learn(QUATRAIN)
    learner.finish()
    assert not learner.fetch(front).one("[data-waiting]")
    clock.shift(DAY)
    assert texts(learner.fetch(front), "[data-waiting]") == ["Today’s practice Lines due: 4"]


@pytest.mark.parametrize("front", FRONT_PAGES)
def test_a_pupil_is_offered_their_tasks_and_review(db, clock, front):
    term = Term()
    term.set_task()
    pupil = term.do(term.join("Bo Chen"), 1, "Le chien", *LINES)
    assert not pupil.fetch(front).one("[data-waiting]")
    term.set_task()
    clock.shift(DAY)
    assert texts(pupil.fetch(front), "[data-waiting]") == ["9A French To do: 2"]


@pytest.mark.parametrize(("front", "start"), [("/", "start"), ("/change-detection/", "practice")])
def test_a_round_left_on_the_front_page_does_not_hide_what_is_due(db, front, start):
    term = Term()
    term.set_task()
    pupil = term.join("Bo Chen")
    pupil.open(front)
    assert not pupil.send(start).one("[data-waiting]")
    again = pupil.fetch(front)
    assert again.phase != "ready"
    assert texts(again, "[data-waiting]") == ["9A French To do: 1"]


def test_a_pupil_who_is_led_straight_to_a_task_sees_when_it_is_due(db):
    term = Term()
    term.set_task(due="2031-01-31")
    assert term.join("Bo Chen").page.text_of("[data-due]") == "Due 31 Jan 2031"


@pytest.mark.parametrize(
    ("button", "leads_with"),
    [
        ("To learn by heart", "Learn by heart"),
        ("To set for a class", "Open for a class"),
        ("Make link", "Copy link"),
    ],
)
def test_the_preview_leads_with_what_the_list_is_for(player, button, leads_with):
    page = player.press(player.fetch("/routes/new/"), button, sentences=PASTED)
    assert page.text_of(".purpose button").startswith(leads_with)
    assert len(page.all(".purpose")) == 4


def test_a_list_to_play_is_played_at_once_unless_there_is_something_to_check(player):
    maker = player.fetch("/routes/new/")
    assert player.press(maker, "To play", sentences=LINES[0]).phase == "ready"
    assert player.press(maker, "To play", sentences="[Chorus]\nHome we go").one("[data-warning]")


def test_a_long_text_to_learn_is_no_error(player):
    page = player.press(player.fetch("/routes/new/"), "To learn by heart", sentences=numbered(120))
    assert (page.status, len(page.all("[data-line]"))) == (200, 120)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ar"])
@pytest.mark.parametrize(("query", "hints"), [("", 4), ("?for=learn", 0)])
def test_each_languages_examples_are_read_without_a_warning(player, language, query, hints):
    asks_for = {"Accept-Language": language}
    link = player.fetch(f"/routes/new/{query}", headers=asks_for).one("a[data-example]")["href"]
    page = player.fetch(f"/routes/new/{link}", headers=asks_for)
    found = [len(page.all(f"[data-{name}]")) for name in ("line", "hint", "warning")]
    assert found == [4, hints, 0]


def test_translation_practice_is_called_that(player):
    preview = player.fetch("/routes/new/?example=1")
    assert preview.text_of("[data-options]") == "Translation practice"
    player.press(preview, "Play")
    assert player.send("start").text_of("[data-cue]") == "I live near the sea."


def test_the_makers_options_are_folded_until_one_is_chosen(player):
    assert not player.fetch("/routes/new/").one("details[open]")
    assert player.submit("/routes/new/", sentences=LINES[0], hold="5").one("#more-options[open]")


def test_the_classes_and_date_of_a_task_outlast_a_fault_in_its_list(db):
    term = Term()
    Term(term.teacher)
    teacher, chosen = term.teacher, {"classes": term.code, "due": "2031-01-31"}
    faulty = teacher.submit("/routes/new/", sentences="x" * 400, **chosen)
    preview = teacher.press(faulty, "To set for a class", sentences=PASTED)
    assert [each["value"] for each in preview.all("[name=classes][checked]")] == [term.code]
    assert [each["value"] for each in preview.all("[name=due]")] == ["2031-01-31"]
