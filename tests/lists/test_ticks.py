"""The preview's ticks and questions, and lists that are played in parts."""

from urllib.parse import parse_qs, urlsplit

import pytest

from game.classes import activities
from game.models import Classroom, Task, Text
from game.sentence import list_links
from game.texts.content import Content
from tests.classes.term import Term
from tests.lists.maker import NEW, box, left_out, played, texts, ticks
from tests.sentence.classic import attempt, start
from tests.support.player import form_of

pytestmark = pytest.mark.usefixtures("clock", "db")
PASTED = "Week Three\n\nThe cat sleeps here.\nThe dog barks twice.\n12\nShe is very tall."
CHANGES = {"off": ["The dog barks twice."], "on": ["Week Three"]}
CHOSEN = ["Week Three", "The cat sleeps here.", "She is very tall."]


def tasks():
    every = Task.objects.order_by("number")
    return {each.title: list(activities.sentences_for(each).plan.route.sentences) for each in every}


def numbered(count):
    return [f"This is sentence number {n}." for n in range(count)]


def test_make_link_applies_the_ticks_and_they_stay(player):
    page = player.submit(NEW, sentences=PASTED)
    assert left_out(page) == ["Week Three", "12"]
    page = player.press(page, "Make link", keep=ticks(page, **CHANGES))
    assert (played(page), left_out(page)) == (CHOSEN, ["The dog barks twice.", "12"])
    assert texts(page, "[data-reason]")[0] == "You have left this out."
    assert box(page) == PASTED
    page = player.press(page, "Make link", sentences=PASTED.replace("tall", "kind"))
    assert played(page) == [*CHOSEN[:2], "She is very kind."]
    assert start(player, page.one("a[data-share]")["href"]).sentence == "Week Three"


def test_every_button_takes_the_ticks_with_it():
    term = Term()
    teacher, page = term.teacher, term.teacher.submit(NEW, sentences=PASTED, title="T")
    keep = ticks(page, **CHANGES)
    teacher.press(page, "Set task", keep=keep, classes=term.code)
    assert tasks() == {"T": CHOSEN}
    teacher.press(page, "Learn by heart", keep=keep)
    assert list(Content.load(Text.objects.get().content).route.sentences) == CHOSEN
    assert "3 sentences" in teacher.press(page, "Play", keep=keep).text
    Task.objects.all().delete()
    teacher.press(page, "Open for a class", keep=keep)
    assert tasks() == {"T": CHOSEN}


def test_the_ticks_outlast_a_forgotten_class_and_an_old_page():
    term = Term()
    page = term.teacher.submit(NEW, sentences=PASTED, title="T")
    keep = ticks(page, **CHANGES)
    again = term.teacher.press(page, "Make link", keep=keep, csrfmiddlewaretoken="old")
    assert played(term.teacher.press(again, "Submit again")) == CHOSEN
    again = term.teacher.press(page, "Set task", keep=keep, classes=[])
    assert "Tick at least one class" in again.text
    term.teacher.press(again, "Set task", classes=term.code)
    assert tasks() == {"T": CHOSEN}


def test_two_lines_alike_have_a_tick_each(player):
    page = player.submit(NEW, sentences="Row the boat.\nRow the boat.\nGo home now.")
    page = player.press(page, "Make link", keep=ticks(page)[1:])
    assert [each["value"] for each in page.all("li:has([data-line])")] == ["2", "3"]


def test_unticking_mends_a_line_that_cannot_be_played_and_one_must_stay(player):
    page = player.submit(NEW, sentences=f"Fine.\n{'x' * 301}")
    assert page.status == 400
    assert played(player.press(page, "Make link", keep=ticks(page)[:1])) == ["Fine."]
    none = player.press(page, "Make link", keep=[])
    assert (none.text_of("[role=alert]"), len(left_out(none))) == ("Tick at least one line.", 2)


@pytest.mark.parametrize("button", ["Open for a class", "Learn by heart", "Play"])
def test_a_doubtful_edit_is_previewed_before_it_is_used(player, button):
    page = player.submit(NEW, sentences="The cat sleeps.")
    page = player.press(page, button, sentences=PASTED)
    assert (left_out(page), box(page)) == (["Week Three", "12"], PASTED)
    assert not Classroom.objects.exists()
    assert not Text.objects.exists()
    assert not player.press(page, button).one("[data-preview]")


@pytest.mark.parametrize(
    ("pasted", "joiner"),
    [
        ("The tide goes out\tbeyond the bar,\nThe boats lie over\ton the sand.", " "),
        ("Hwæt we Gardena     in geardagum,\nhu ða æþelingas     ellen fremedon.", " "),
        ("Буря мглою\tнебо кроет\nВихри снежные\tкрутя", " "),
        ("the wind came,and went away\nit rained,we stayed at home", ","),
        ("Quand il pleut;je reste ici\nLe soir;je lis", ";"),
    ],
)
def test_a_hint_that_may_be_the_rest_of_its_line_is_asked_about(player, pasted, joiner):
    page = player.submit(NEW, sentences=pasted)
    assert page.text_of("[data-warning]").startswith("Lines 1, 2:")
    halves = zip(played(page), texts(page, "[data-hint]"), strict=True)
    assert played(player.press(page, "It is all to be typed")) == list(map(joiner.join, halves))
    as_hints = player.press(page, "They are hints")
    assert played(as_hints) == played(page)
    assert not as_hints.all("[data-warning] button")


@pytest.mark.parametrize(
    "pasted",
    [
        "chien\tdog\nchat\tcat",
        "un chien\ta dog\nun chat\ta cat",
        "Il pleut beaucoup ici.\tIt rains a lot here.",
        "Where is the cat? :: It is on the mat.",
        "The cat is here.\tالقط هنا.",
    ],
)
def test_a_clean_list_asks_nothing_and_plays_at_once(player, pasted):
    assert player.submit(NEW, sentences=pasted).text_of("h2") == "Your link is ready"


def test_a_quotation_mark_that_joins_lines_is_asked_about(player):
    page = player.submit(NEW, sentences='"We went down\nto the sea,"\nshe said.')
    assert page.text_of("[data-warning]").startswith("Lines 1, 2: Text in quotes")
    assert played(player.press(page, "Join them"))[0] == "We went down to the sea,"
    assert played(player.press(page, "Keep them apart"))[:2] == ['"We went down', 'to the sea,"']


@pytest.mark.parametrize(("count", "sizes"), [(51, [26, 25]), (101, [34, 34, 33]), (300, [50] * 6)])
def test_a_long_list_is_set_as_numbered_tasks_of_equal_size_once(count, sizes):
    term = Term()
    page = term.teacher.submit(NEW, sentences="\n".join(numbered(count)), title="Verbs")
    assert f"these {count} are in {len(sizes)} parts" in page.text_of("[data-warning]")
    for _click in range(2):
        term.teacher.press(page, "Set task", classes=term.code)
    assert list(tasks()) == [f"Verbs ({n + 1} of {len(sizes)})" for n in range(len(sizes))]
    assert list(map(len, tasks().values())) == sizes
    assert [line for each in tasks().values() for line in each] == numbered(count)


def test_each_part_has_a_link_and_a_new_class_gets_them_all(player):
    page = player.submit(NEW, sentences="\n".join(f"{each}\thint {each}" for each in numbered(60)))
    assert texts(page, "[data-part]") == texts(page, "[data-part-link]") != []
    second = start(player, page.all("[data-part-link]")[1]["href"])
    assert second.sentence == numbered(60)[30]
    assert second.text_of("[data-hint]") == f"hint {numbered(60)[30]}"
    player.press(page, "Open for a class")
    assert list(tasks()) == ["Part 1 of 2", "Part 2 of 2"]


def test_parts_that_do_not_all_fit_in_a_class_are_not_set(monkeypatch):
    monkeypatch.setattr("game.classes.tasks.setting.MAX_TASKS", 2)
    term = Term()
    page = term.teacher.submit(NEW, sentences="\n".join(numbered(101)))
    assert "no room for 3 more" in term.teacher.press(page, "Set task", classes=term.code).text
    assert not tasks()


@pytest.mark.parametrize(
    ("count", "purpose", "named", "others"),
    [(201, "learn", "200", ["50", "300"]), (301, "class", "300", ["50", "200"])],
)
def test_each_limits_message_names_that_limit_only(player, count, purpose, named, others):
    page = player.submit(NEW, sentences="\n".join(numbered(count)), **{"for": purpose})
    said = page.text_of("[role=alert]") + (page.text_of("[data-warning]") or "")
    assert named in said
    assert not any(other in said for other in others)
    assert form_of(page, "Make link")[1]["sentences"] == ["\n".join(numbered(count))]


def test_the_makers_page_leads_back_to_the_lists_under_way(player):
    for title, lines in [("Short", 1), ("Long", 3)]:
        page = player.submit(NEW, sentences="\n".join(numbered(lines)), title=title)
        start(player, page.one("a[data-share]")["href"], study="12")
        attempt(player, numbered(1)[0])
    maker = player.fetch(NEW)
    assert texts(maker, "[data-under-way]") == ["Long Sentence 2 of 3"]
    player.open(maker.one("[data-under-way]")["href"])
    attempt(player, numbered(2)[1])
    assert texts(player.fetch(NEW), "[data-under-way]") == ["Long Sentence 3 of 3"]
    assert "Sentence 3 of 3" in player.open(page.one("a[data-share]")["href"]).text


def test_an_experiments_own_list_is_shown_with_its_ticks_if_anything_is_doubtful(player):
    pasted = "\n".join(
        ["Memory Study", "", *(f"The old dog saw {n} cats today." for n in range(11))]
    )
    page = player.submit("/experiments/list/", sentences=pasted, seconds=4)
    assert (left_out(page), len(played(page))) == (["Memory Study"], 11)
    label = page.text_of("main form button")
    address = player.press(page, label, keep=ticks(page)[1:]).address
    code = parse_qs(urlsplit(address).query)["route"][0]
    assert list(list_links.read_link(code).route.sentences) == played(page)[1:]


def test_a_new_paste_does_not_inherit_the_last_ones_columns_but_an_edit_does(player):
    pasted = "der\tHund\tdog\ndie\tKatze\tcat"
    page = player.submit(NEW, sentences=pasted, sentence_column=2, hint_column="none")
    edited = player.press(page, "Make link", sentences=pasted.replace("Hund", "Hase"))
    assert (played(edited), edited.all("[data-hint]")) == (["Hase", "Katze"], [])
    other = "el perro\tdog\nel gato\tcat"
    again = player.press(edited, "Make link", sentences=other)
    assert played(player.press(again, "Make link")) == played(again) == ["el perro", "el gato"]
    assert played(player.press(edited, "Make link", sentences=other, hint_column=1))[0] == "dog"


def test_a_chats_list_takes_one_press(player):
    pasted = "### Animals\n1. **le chien** (m) – dog\n2. **la souris** (f) – mouse"
    page = player.press(player.submit(NEW, sentences=pasted), "They are hints")
    assert texts(page, "[data-line], [data-hint]") == [
        "le chien (m)",
        "dog",
        "la souris (f)",
        "mouse",
    ]
    assert left_out(page) == ["### Animals"]


def test_the_ticks_outlast_a_fault_that_leaves_no_preview(player):
    page = player.submit(NEW, sentences=PASTED)
    faulty = player.press(page, "Make link", keep=ticks(page, **CHANGES), title="x" * 101)
    assert (faulty.status, played(faulty)) == (400, [])
    assert played(player.press(faulty, "Make link", title="T")) == CHOSEN
