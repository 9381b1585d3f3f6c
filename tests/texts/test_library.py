"""Saving texts, and looking after them."""

import pytest

from game.models import Card, Key, Sitting, Text
from game.texts import library
from tests.classes.school import key_of
from tests.classes.term import texts
from tests.texts.learner import DAY, LINES, QUATRAIN, SONNET, Learner, numbered, reviews


def edit(learner, editor=None, **fields):
    return learner.press(editor or learner.click(learner.text_page(), "Edit"), "Save", **fields)


def test_nothing_is_saved_until_learn_by_heart_is_pressed(learner):
    preview = learner.submit("/routes/new/", sentences=SONNET)
    assert learner.press(preview, "Play").phase == "ready"
    assert "Paste a poem" in learner.home.text
    assert learner.follow(learner.fetch("/texts/today/")).address == "/texts/"
    assert Text.objects.count() == Key.objects.count() == Sitting.objects.count() == 0


def test_a_lists_start_page_and_summary_save_it_once(learner):
    preview = learner.submit("/routes/new/", sentences=LINES[0], title="One line")
    start_page = learner.press(preview, "Play")
    learner.send("start")
    summary = learner.send("submit", attempt=LINES[0], notice="hide", elapsed=1000)
    for page in (start_page, summary, preview):
        assert learner.press(page, "Learn by heart").address == "/texts/today/"
    assert texts(learner.home, "[data-text] a") == ["One line"]


def test_my_texts_counts_new_lines_those_being_learned_and_those_known(learner, clock):
    learner.learn()
    learner.finish()
    for _day in range(4):
        clock.shift(DAY)
        learner.practise(misses=[13, 14] * 3)
    home = learner.home
    assert [home.stat(name) for name in ("known", "learning", "new")] == ["4", "10", "0"]
    assert "Next due" in home.text_of("[data-text]")
    assert texts(learner.text_page(), "[data-weak]") == LINES[12:]


def test_an_edit_keeps_the_record_of_lines_that_stay_the_same(next_day):
    next_day.finish(misses=[3])
    changed = ["A new first line.", LINES[2].upper(), "", LINES[0], "Thou art more lovely."]
    page = edit(next_day, sentences="\r\n".join(changed))
    assert texts(page, "[data-line]") == [line for line in changed if line]
    kept = [[right for _day, right in card.reviews] for card in Card.objects.order_by("line")]
    assert kept == [[], [True, False], [True, True], []]


def test_an_edit_takes_a_divider_for_a_new_stanza(next_day):
    page = edit(next_day, sentences="\n".join([*LINES[:2], "* * *", *LINES[2:4]]))
    assert texts(page, "[data-line]") == LINES[:4]
    assert len(page.all("section")) == 2


def test_saving_an_unchanged_text_changes_nothing(learner):
    learner.learn("Hola.\tHello.\n(Yo) tengo un perro.\tI have a dog.", language="es")
    before = Text.objects.values().get(), list(Card.objects.values())
    assert "Saved." in edit(learner, language="es").text
    assert (Text.objects.values().get(), list(Card.objects.values())) == before


def test_an_edit_from_a_stale_page_asks_first_and_stays_in_its_box(next_day):
    stale = next_day.click(next_day.text_page(), "Edit")
    edit(next_day, sentences=SONNET)
    page = edit(next_day, stale, sentences="Only this.")
    assert "changed elsewhere" in page.text
    assert Card.objects.count() == 14
    assert texts(edit(next_day, page), "[data-line]") == ["Only this."]


@pytest.mark.parametrize(
    ("box", "cause"),
    [("", "at least one"), (numbered(201), "the most is 200"), ("word " * 200, "Line 1")],
)
def test_a_bad_edit_is_refused_with_its_cause(next_day, box, cause):
    page = edit(next_day, sentences=box)
    assert cause in page.text_of("#faults")
    assert page.one("textarea").text.strip() == box.strip()
    assert reviews() == [[True]] * 4


def test_a_text_holds_200_lines_though_a_link_holds_50(learner):
    preview = learner.submit("/routes/new/", sentences=numbered(200))
    assert len(preview.all("a[data-part-link]")) == 4
    learner.press(preview, "Learn by heart")
    assert learner.home.stat("new") == "200"


@pytest.mark.parametrize("address", ["/routes/new/", "/texts/new/"])
def test_a_longer_text_is_refused_and_stays_in_the_box(learner, address):
    page = learner.submit(address, sentences=numbered(201), purpose="learn")
    assert "there are 201, and the most is 200" in page.text
    assert page.one("textarea").text.strip() == numbered(201)
    assert not Text.objects.exists()


@pytest.mark.parametrize(
    ("count", "lines", "cause"),
    [(100, 1, "You have 100 texts"), (25, 200, "5,014 lines in all, and the most is 5,000")],
)
@pytest.mark.slow
def test_one_person_has_at_most_100_texts_and_5000_lines(learner, count, lines, cause):
    for number in range(count):
        learner.submit("/texts/new/", sentences=numbered(lines), title=number, exact="on")
    page = learner.learn(SONNET.replace("date;\n", "date;\n\n"))
    assert cause in page.text
    assert page.one("textarea").text.strip() == SONNET.replace("date;\n", "date;\n\n")
    assert Text.objects.count() == count


def test_a_full_database_takes_no_new_text(learner, monkeypatch):
    monkeypatch.setattr(library.database, "is_full", lambda: True)
    assert "no room" in learner.learn().text


def test_a_download_can_be_pasted_back(learner):
    poem = f"{QUATRAIN}\n\n{LINES[4]}\n{LINES[5]}"
    learner.learn(poem, title='Sonnet "18"/\u202e')
    file = learner.click(learner.click(learner.home, "Sonnet"), "Download")
    assert file.html == poem + "\n"
    assert file.headers["Content-Disposition"] == 'attachment; filename="Sonnet 18.txt"'


def test_the_calendar_file_repeats_daily_and_holds_no_key(next_day):
    file = next_day.fetch("/texts/reminder/?at=07:30")
    assert file.headers["Content-Type"].startswith("text/calendar")
    lines = file.html.split("\r\n")
    assert {"DTSTART:20270311T073000", "RRULE:FREQ=DAILY"} <= set(lines)
    assert "URL:http://testserver/texts/today/" in lines
    assert Key.objects.get().secret not in file.html.replace("\r\n ", "")
    assert "valid time" in next_day.fetch("/texts/reminder/?at=25:00").text


def test_one_reminder_never_replaces_another_in_a_shared_calendar(learner):
    files = [learner.fetch("/texts/reminder/?at=07:30").html for _person in range(2)]
    assert len({line for file in files for line in file.split() if line.startswith("UID:")}) == 2


def test_a_title_and_lines_stay_text(learner):
    markup = "<img src=x onerror=y>"
    pages = [learner.learn(f"One {markup} two.", title=markup), learner.send("start")]
    pages += [learner.home, learner.text_page(markup), learner.click(learner.page, "Edit")]
    assert all(markup in page.text and not page.one("img[onerror]") for page in pages)


@pytest.mark.parametrize(
    "path", ["", "edit/", "download/", "practise/", "recite/", "pause/", "resume/", "delete/"]
)
def test_no_one_else_can_see_or_change_a_text(next_day, path):
    address, before = next_day.text_page().address + path, list(Text.objects.values())
    with_own_key = Learner()
    with_own_key.learn(numbered(2), title="Other")
    for stranger in (Learner(), with_own_key):
        for page in (stranger.fetch(address), stranger.submit(address, sentences="Mine now.")):
            assert page.status == 404
            assert "Sonnet" not in page.html
    assert list(Text.objects.filter(name="Sonnet 18").values()) == before


def test_one_key_opens_a_teachers_classes_and_texts(learner):
    learner.press(learner.fetch("/classes/"), "New class", title="9A")
    learner.learn()
    assert learner.key == key_of(learner, "/classes/")
    phone = learner.another_device()
    assert "9A" in phone.fetch("/classes/").text
    assert phone.home.stat("new") == "14"


def test_texts_begun_on_two_devices_are_practised_together_once_they_share_a_key(learner):
    learner.learn()
    phone = Learner()
    phone.learn(numbered(2), title="Other")
    asking = phone.fetch(learner.key)
    phone.press(asking, "Yes, use this key", bring="on")
    assert len(learner.home.all("[data-text]")) == len(phone.home.all("[data-text]")) == 2


def test_replacing_the_key_signs_other_devices_out(next_day):
    phone = next_day.another_device()
    assert next_day.press(next_day.home, "Replace the key").one("[data-text]")
    assert not phone.home.one("[data-text]")


def test_texts_and_their_key_work_with_classes_off(learner, settings):
    settings.SENTENCEGAME_CLASSES = False
    learner.learn()
    assert learner.another_device().page.stat("new") == "14"
