"""Tasks as a file that a colleague can set, with nothing about any pupil in it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.classes.activities import work_of
from game.classes.units import files
from game.models import Task
from game.shell.refusal import Refused
from tests.classes.by_heart import Pupil, set_own_texts, set_text
from tests.classes.school import LINES, PASTED, SHORT_RUN
from tests.classes.term import Term, texts
from tests.sentence.classic import attempt
from tests.support.factories import factory
from tests.texts.learner import numbered

LONGER_RUN = "1.custom.classic.4.{}.single.500.900.end.7"


@factory
def full(term):
    """It has a task of every kind."""
    set_own_texts(term)
    term.set_task(cue=["tiles", "gaps"], title="Le chat", language="fr", ignore_accents="on")
    term.set_task(opens="2027-03-15", due="2027-03-19", study="12", way="later")
    set_text(term, "Il pleut.\nIl neige.\n\nIl gèle.\nIl vente.")
    link = term.preview(sentences=numbered(10)).one("a[data-share]")["href"].partition("=")[2]
    for fields in (
        {"study": "3"},
        {"setup": SHORT_RUN, "trials": "fresh"},
        {"experiment": "size"},
        {
            "experiment": "setups",
            "a": LONGER_RUN.format(8),
            "b": LONGER_RUN.format(8).replace("500", "200"),
        },
        {"experiment": "list", "route": link, "seconds": "4"},
    ):
        assert term.teacher.submit("/classes/set/", classes=term.code, **fields).status == 302
    return term


def tasks_of(room):
    return list(Task.objects.filter(classroom__code=room.code.replace("-", "")).order_by("number"))


def resealed(content):
    content.pop("checksum", None)
    return json.dumps(content | {"checksum": files._checksum(content)}).encode()


def test_every_kind_of_task_comes_back_the_same_with_its_dates_moved(full):
    colleague = Term()
    assert "10 tasks have been set" in colleague.set_unit(full.unit(), first="2027-09-06").text
    for old, new in zip(tasks_of(full), tasks_of(colleague), strict=True):
        assert (old.title, old.step, old.neutral_count) == (new.title, new.step, new.neutral_count)
        if old.kind == "sentence":
            assert work_of(old).plan.step == work_of(new).plan.step
            assert work_of(old).tags == work_of(new).tags
            assert work_of(old).plan.route.hints == work_of(new).plan.route.hints
        assert work_of(old).sentences == work_of(new).sentences
        assert old.total == new.total
    assert colleague.dates()[:4] == [
        ["2027-09-06", "2027-09-16"],
        ["2027-09-06", ""],
        ["2027-09-06", ""],
        ["2027-09-11", "2027-09-15"],
    ]
    assert json.loads(colleague.unit())["tasks"][:-1] == json.loads(full.unit())["tasks"][:-1]
    designs = [work_of(tasks_of(each)[-1]).design for each in (full, colleague)]
    assert sorted(designs[0].route.sentences[::2]) == sorted(designs[1].route.sentences[::2])


def test_it_holds_nothing_about_any_pupil(full):
    before = full.unit()
    ana = Pupil(full, "Ana Ruiz")
    ana.write("Mon chat s’appelle Xylophone.")
    full.teacher.press(full.pupil_page("Ana Ruiz"), "Save", has_close_spellings="on")
    ana.task(3)  # This settles the class's gaps.
    assert work_of(tasks_of(full)[2]).plan.asked
    assert full.unit() == before
    assert LINES[0] in before.decode()
    assert not any(each in before.decode() for each in ("Ana", full.code))


def test_accepted_wordings_are_seen_first_and_can_be_unticked(term):
    term.set_task(cue="memory")
    ana = term.do(term.join("Ana Ruiz"), 1)
    for typed in ("Le chat d’Ana dort.", "On va à la plage demain."):
        attempt(ana, typed)
        ana.send("claim")
        term.teacher.press(term.board(), "Accept")
    asked = term.teacher.press(term.at("unit/"), "Download")
    assert texts(asked, "[data-wording] .line")[0] == "Le chat d’Ana dort."
    file = term.teacher.press(asked, "Yes", wordings=asked.all("[name=wordings]")[1]["value"]).html
    assert ("Ana" in file, "On va à la plage" in file) == (False, True)


def test_only_the_ticked_tasks_go_and_none_is_a_message(full):
    assert len(json.loads(full.unit(tasks=["2", "4"]))["tasks"]) == 2
    assert "at least one" in full.teacher.press(full.at("unit/"), "Download", tasks=[]).text


def with_first_task(**fields):
    def change(data):
        content = json.loads(data)
        content["tasks"][0] |= fields
        return resealed(content)

    return change


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-40], "cut short"),
        (lambda data: data[:60], "cut short"),
        (lambda data: data.replace(b"chat", b"rat"), "altered"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "newer version"),
        (lambda data: data + b" " * 1_000_000, "too large"),
        (lambda data: data + b" " * 2_000_000, "too large"),
        (lambda data: b"", "empty"),
        (lambda data: PASTED.encode(), "not a unit"),
        (lambda data: b"[" * 100_000, "not a unit"),
        (lambda data: b"\x89PNG\xff", "not a unit"),
        (
            with_first_task(lines=[{"text": "x" * 301}]),
            "Task 1 of that unit cannot be used. Line 1",
        ),
        (with_first_task(lines=[{"text": "x"}] * 51), "Task 1"),
        (with_first_task(due_after_days=-1), "Task 1"),
        (with_first_task(opens_after_days=36_000), "year must be"),
    ],
)
def test_a_bad_file_gets_a_clear_message_and_changes_nothing(term, spoil, cause):
    term.set_task()
    page = term.set_unit(spoil(term.unit()))
    assert (page.status in (400, 413), Task.objects.count()) == (True, 1)
    assert cause in page.text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_has_saved_again_is_the_same_unit(term, encoding):
    term.set_task(title="Été")
    term.set_unit(term.unit().decode().replace("\n", "\r\n").encode(encoding))
    assert term.titles() == ["Été", "Été (2)"]


def test_a_unit_is_set_once_and_for_all_its_classes_or_none(term, monkeypatch):
    term.set_task(cue=["tiles", "gaps"])
    data, other = term.unit(), Term(term.teacher)
    monkeypatch.setattr("game.classes.tasks.setting.MAX_TASKS", 3)
    assert "no room for 2 more" in other.set_unit(data, classes=[other.code, term.code]).text
    assert other.titles() == []
    form = other.at("unit/set/")
    other.at = lambda path="markbook/": form
    for _click in range(2):
        assert "have been set" in other.set_unit(data).text
    del other.at
    assert "has these tasks already" in other.set_unit(data).text
    assert len(tasks_of(other)) == 2


VALUES = st.sampled_from([None, True, -1, 1.5, 10**30, "", "x", "\0", "\ud800", [], [[]], {}, [{}]])


def test_no_value_in_a_file_with_a_true_checksum_gives_a_fault(full):
    original = full.unit()

    @settings(max_examples=400)
    @given(st.data())
    def check(data):
        content = json.loads(original)
        content["tasks"] = [holder := data.draw(st.sampled_from(content["tasks"]))]
        while True:
            key = data.draw(
                st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
            )
            if not (
                holder[key] and isinstance(holder[key], dict | list) and data.draw(st.booleans())
            ):
                break
            holder = holder[key]
        holder[key] = data.draw(VALUES)
        try:
            [entry] = files.read(resealed(content)).entries
        except Refused as refusal:
            refusals.append(str(refusal))
        else:
            assert json.dumps(entry.task.work.dump(), ensure_ascii=False).encode()
            assert entry.task.work.tags

    refusals = []
    check()
    assert refusals
    assert all(each.startswith("Task 1 of that unit") for each in refusals)
