"""The staff passphrase."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.models import Classroom
from game.people import staff
from tests.classes.school import LINES, PASTED, Class, key_of, type_lines
from tests.classes.term import ROSTER, Term
from tests.classes.test_claims import everything_stored
from tests.support.player import Player, RemotePlayer, form_of
from tests.support.server import serve

WORDS = "l’été à Nîmes"
# Each gives a page, the button on it that makes a class, and any fields.
WAYS = {
    "new": lambda term: (term.teacher.fetch("/classes/"), "New class", {"title": "9B"}),
    "register": lambda term: (
        term.teacher.fetch("/classes/"),
        "New class",
        {"title": "9B", "roster": ROSTER},
    ),
    "classic": lambda term: (term.teacher.fetch("/classes/"), "Open for a class", {}),
    "list": lambda term: (term.preview(sentences=PASTED), "Open for a class", {}),
    "run": lambda term: (
        term.teacher.fetch("/change-detection/lab/run/?mode=whole"),
        "Open for a class",
        {},
    ),
    "experiment": lambda term: (term.teacher.fetch("/experiments/"), "Open for a class", {}),
    "again": lambda term: (term.board(), "Run again", {}),
    "next year": lambda term: (term.at("next-year/"), "Copy to", {"title": "10A"}),
}


@pytest.fixture(autouse=True)
def _no_wrong_tries_yet(monkeypatch):
    monkeypatch.setattr(staff, "pace", staff.Pace())


@pytest.fixture
def old(term, settings):
    """A class from before there was a passphrase."""
    term.set_task()
    settings.SENTENCEGAME_STAFF_PASSPHRASE = WORDS
    return term


def new_class(teacher, **fields):
    return teacher.press(teacher.fetch("/classes/"), "New class", title="9C", **fields)


def is_asked(teacher):
    return bool(teacher.fetch("/classes/").one("[name=passphrase]"))


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_making_a_class_asks_once_and_loses_nothing(old, way):
    teacher, (page, label, fields) = old.teacher, WAYS[way](old)
    assert "passphrase" in form_of(page, label)[1]
    for wrong in ("", "hunter2 hunter2"):
        asked = teacher.press(page, label, passphrase=wrong, **fields)
        assert (asked.status, Classroom.objects.count(), "hunter2" in asked.html) == (403, 1, False)
    assert "That is not the staff passphrase" in asked.text
    made = teacher.press(asked, "Yes", passphrase=WORDS)
    if way == "register":
        assert "Nîmes" not in made.html
        made = teacher.press(made, "Yes")
        assert "Zoé Müller" in made.text
    assert made.text_of("[data-code]") not in (None, old.code)
    assert "passphrase" not in form_of(*WAYS[way](old)[:2])[1]
    assert new_class(teacher).one("[data-code]")
    assert "Nîmes" not in everything_stored()


def test_with_no_passphrase_set_nobody_is_asked(player):
    assert not is_asked(player)


def test_pupils_players_and_existing_classes_are_not_affected(old):
    assert type_lines(old.join("Ana Ruiz"), *LINES).page.phase == "complete"
    assert "has been set" in old.set_task().text
    assert "Added: 1" in old.add_names("Di Evans").text


@pytest.mark.parametrize("typed", [" l'été  à Nîmes ", "l’e\u0301te\u0301\u00a0a\u0300 Nîmes"])
def test_it_is_the_same_on_any_keyboard(old, typed):
    assert new_class(Player(), passphrase=typed).one("[data-code]")


def test_it_goes_with_the_key_until_either_is_replaced(old, settings):
    new_class(old.teacher, passphrase=WORDS)
    laptop = Player()
    laptop.press(laptop.fetch(old.key), "Yes")
    assert (is_asked(laptop), is_asked(Player())) == (False, True)
    settings.SENTENCEGAME_STAFF_PASSPHRASE = "another one"
    assert new_class(laptop, passphrase=WORDS).status == 403
    whose = new_class(laptop, passphrase="another one")
    assert "another one" not in whose.html
    assert laptop.press(whose, "Yes, it is mine").one("[data-code]")
    assert not is_asked(laptop)
    laptop.press(laptop.fetch("/classes/"), "Replace the key")
    assert is_asked(laptop)


def test_a_new_key_on_a_teachers_computer_is_asked_and_only_it_is_answered_for(old):
    computer, home = old.teacher, Player()
    home.press(home.fetch(key_of(computer)), "Yes")
    computer.press(new_class(computer, passphrase=WORDS), "No, start a new key")
    assert (is_asked(computer), is_asked(home)) == (False, True)
    key_of(computer)
    asked = computer.press(new_class(computer), "No, start a new key")
    assert (asked.status, Classroom.objects.count()) == (403, 2)
    assert computer.press(asked, "Yes", passphrase=WORDS).one("[data-code]")


def test_a_previews_proof_is_of_no_use_in_another_browser(old):
    proof = form_of(new_class(Player(), passphrase=WORDS, roster=ROSTER), "Yes")[1][staff.PROOF]
    assert new_class(Player(), **{staff.PROOF: proof}).status == 403


def test_a_double_click_makes_one_class(old):
    address, sent = form_of(old.teacher.fetch("/classes/"), "Open for a class")
    replies = [old.teacher.fetch(address, sent | {"passphrase": WORDS}) for _ in range(2)]
    assert replies[0].headers["Location"] == replies[1].headers["Location"]
    assert Classroom.objects.count() == 2


def test_after_wrong_tries_from_any_browsers_a_guess_must_wait(old, monkeypatch):
    now = time.monotonic()
    monkeypatch.setattr(staff.time, "monotonic", lambda: now)
    statuses = [new_class(Player(), passphrase="wrong").status for _ in range(5)]
    assert statuses == [403, 403, 403, 429, 429]
    waiting = new_class(teacher := Player(), passphrase=WORDS)
    assert (waiting.status, "Wait a moment" in waiting.text) == (429, True)
    now += 1
    assert teacher.press(waiting, "Yes", passphrase=WORDS).one("[data-code]")


@pytest.mark.slow
def test_under_serve_guesses_queue_while_staff_get_in_and_pupils_play(tmp_path):
    with serve(tmp_path, "--workers", "1", SENTENCEGAME_STAFF_PASSPHRASE=WORDS) as server:
        room = Term(RemotePlayer(server.url), passphrase=WORDS)
        room.set_task()

        def guess(_):
            return new_class(RemotePlayer(server.url), passphrase="wrong").status

        began = time.monotonic()
        with ThreadPoolExecutor(6) as pool:
            guesses = pool.map(guess, range(12))
            pupil = room.join("Ana Ruiz", RemotePlayer(server.url))
            assert type_lines(pupil, *LINES).page.phase == "complete"
            assert Class(RemotePlayer(server.url), classic=True, passphrase=WORDS).code
            assert set(guesses) == {403}
        assert time.monotonic() - began > 4  # A slow machine can only make this more so.
