"""The class's page, its file, and what to teach again."""

from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.classes.school import HINTS, LINES, type_lines
from tests.classes.term import Term, texts
from tests.support.factories import factory

HALF = ["le chat dort", LINES[0], "nous allons à", LINES[1], "il fait", LINES[2]]


def skip_all(pupil):
    for _ in LINES:
        type_lines(pupil, "no", "no").send("skip")


def named(page, within):
    return {each.dt.text: texts_in(each) for each in page.all(f"{within} > div")}


def texts_in(group):
    return [" ".join(link.text.split()) for link in group.select("a")]


def hard_words(page):
    return [each["data-hard-word"] for each in page.all("[data-hard-word]")]


@factory
def monday(term, clock):
    """One task was due on Friday, and another has no date."""
    term.set_task("2027-03-12", title="Week 1")
    term.set_task(title="Extra")
    ana, bo = term.join("Ana Ruiz"), term.join("Bo Chen")
    term.do(ana, 1, *LINES)
    term.do(bo, 2, LINES[0])
    clock.shift(timedelta(days=5))
    term.do(ana, 2, *HALF)
    skip_all(term.do(bo, 1))
    term.add_names("Dee Fox")
    return term


def test_the_markbook_tells_each_kind_of_work_apart(monday):
    assert monday.marks() == {
        "Ana Ruiz": ["100%", "50%"],
        "Bo Chen": ["0% late · all skipped", "1 of 3"],
        "Dee Fox": ["Not started joined later", "Not started"],
        "Zoé Müller": ["Not started overdue", "Not started"],
    }
    page = monday.at()
    statuses = [cell["data-status"] for cell in page.all("[data-status]")]
    assert statuses == ["done"] * 3 + ["started"] + ["not-started"] * 4
    assert len(page.all("[data-late]")) == 1
    assert texts(page, ".average") == ["75%", "0%", "–", "–", "50%", "50%"]


def test_the_page_leads_with_who_is_behind_but_not_with_a_late_joiner(monday):
    page = monday.at()
    assert named(page, "[data-owed]") == {"Not started": ["Zoé Müller"]}
    assert named(page, "#over-time") == {
        "Skipped most of a recent list": ["Bo Chen"],
        "Not joined yet": ["Dee Fox", "Zoé Müller"],
    }
    assert page.html.index("Needs attention") < page.html.index("data-pupil")
    monday.edit_task(1, is_hidden="on")
    assert "Nobody is behind" in monday.at().text


def test_weeks_of_low_marks_and_of_missed_homework_are_named(term):
    for day in range(1, 6):
        term.set_task(f"2027-03-0{day}")
    ana, bo = term.join("Ana Ruiz"), term.join("Bo Chen")
    for number in (1, 2, 3):
        assert "Found the last three lists hard" not in term.at().text
        term.do(ana, number, *LINES)
        term.do(bo, number, *HALF)
    over_time = named(term.at(), "#over-time")
    assert over_time["Found the last three lists hard"] == ["Bo Chen 50%"]
    assert over_time["Earlier tasks not done"] == ["Zoé Müller 2"]


@pytest.mark.parametrize(
    ("order", "initials"),
    [("-name", "ZDBA"), ("1", "BADZ"), ("-1", "ABDZ"), ("average", "BADZ"), ("²", "ABDZ")],
)
def test_it_sorts_by_name_or_any_column_with_blanks_last(monday, order, initials):
    assert "".join(name[0] for name in monday.marks(f"?sort={order}")) == initials


def test_its_file_has_ids_as_written_and_a_percentage_or_a_blank(monday):
    assert monday.markbook_csv()[:2] == [
        {"name": "Ana Ruiz", "id": "00412", "Week 1": "100", "Extra": "50"},
        {"name": "Bo Chen", "id": "00097", "Week 1": "0", "Extra": ""},
    ]
    assert "9A French - markbook.csv" in monday.at("markbook/csv/").headers["Content-Disposition"]


@pytest.mark.parametrize(("minute", "is_late"), [(59, False), (60, True)])
def test_a_due_day_ends_at_midnight_in_the_classs_zone(db, clock, minute, is_late):
    term = Term(zone="America/New_York")
    term.set_task("2027-03-10")
    clock.move_to(datetime(2027, 3, 11, 4, tzinfo=UTC) + timedelta(minutes=minute), tick=False)
    type_lines(term.join("Ana Ruiz"), *LINES)
    assert bool(term.at().one("[data-late]")) == is_late
    term.settle(class_zone="Asia/Tokyo", zone="America/New_York")
    assert term.people()["Ana Ruiz"][0] == "Late"


def test_hidden_names_are_on_no_page_and_keep_their_numbers(monday):
    ana = monday.pupil_address("Ana Ruiz").removeprefix(monday.address)
    assert "Show names" in monday.teacher.press(monday.at(), "Hide names").text
    before = monday.marks()
    monday.add_names("\n".join(f"New {letter}" for letter in "ABCDEFGH"))
    assert before.items() < monday.marks().items()
    for path in ("markbook/", "pupils/", "slips/", "tasks/1/", ana, f"{ana}edit/", f"{ana}slip/"):
        page = monday.teacher.follow(monday.teacher.follow(monday.at(path)))
        assert page.status == 200
        assert not any(each in page.html for each in ("Ruiz", "Chen", "00412")), path


def test_the_page_takes_as_many_queries_for_many_tasks_and_pupils(monday):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            monday.at()
        return len(captured)

    few = queries()
    monday.add_names("\n".join(f"Pupil {n}" for n in range(30)))
    for _ in range(5):
        monday.set_task("2027-03-01")
    assert queries() == few


def test_a_word_is_added_up_over_sentences_and_one_try_does_not_beat_many(db):
    term = Term(roster="")
    term.set_task(sentences="Beau temps ce matin.\nIl fait beau.", language="fr")
    term.set_task(sentences="Un rare oiseau.", language="fr")
    for name in "ABC":
        pupil = term.do(term.join(name), 1, "temps ce matin", "beau temps ce matin")
        type_lines(pupil, "il fait beau" if name == "A" else "il fait")
    term.do(pupil, 2, "un oiseau")
    page = term.teacher.fetch(term.at().one("a[data-teach-again]")["href"])
    assert texts(page, "[data-hard-word]") == [
        "beau Missed: 5 of 6 5 missing",
        "rare Missed: 1 of 1 1 missing",
    ]
    assert [box["value"] for box in page.all("[name=lines]")] == ["1.1", "1.2", "2.1"]
    assert hard_words(term.at("teach-again/?tasks=2")) == ["rare"]
    assert texts(term.pupil_page("A"), "[data-hard-word]") == ["Beau Missed: 1 of 2 1 missing"]


def test_without_spaces_a_word_is_a_run_of_characters_in_any_sentence(db):
    term = Term(roster="")
    term.set_task(sentences="私は図書館へ行きます。\n図書館は大きい。", language="ja")
    type_lines(term.join("A"), "私はへ行きます", "私は図書館へ行きます", "図書館は大きい")
    assert texts(term.at("teach-again/"), "[data-hard-word]") == ["図書館 Missed: 1 of 2 1 missing"]


def test_set_these_again_makes_a_task_with_the_hints_and_options(term):
    term.set_task(language="fr", cue="memory", ignore_accents="on")
    ana = term.join("Ana Ruiz")
    ana.send("start")
    ana.send("submit", attempt="le chat")
    again = term.at("teach-again/")
    assert "Tick at least one" in term.teacher.press(again, "Set these again").text
    assert "has gone" in term.teacher.press(again, "Set these again", lines="1.9").text
    term.teacher.press(again, "Set these again", lines=["1.3", "1.1"], due="2027-03-20")
    assert term.titles() == ["Sentence list", "Hardest sentences"]
    assert texts(term.at("tasks/2/"), ".shaded") == [LINES[0], LINES[2]]
    assert HINTS[0] in term.do(ana, 2).page.text
    assert (ana.page.phase, ana.page.sentence) == ("recall", None)
    assert ana.send("submit", attempt="le chat dort sur le canape").phase == "recall"


def test_sentences_of_two_languages_are_not_set_together(term):
    term.set_task(language="fr")
    term.set_task(sentences="Der Hund bellt.", language="de")
    term.do(term.join("Ana Ruiz"), 1, "no")
    page = term.teacher.press(term.at("teach-again/"), "Set these again", lines=["1.1", "2.1"])
    assert "different languages" in page.text
    assert page.one("[name=lines][checked]")["value"] == "1.1"
