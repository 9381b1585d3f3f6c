import re
from uuid import UUID

import pytest
from django.core.management import call_command
from django.test import Client

from game.sentence import views
from tests.classes.school import Class
from tests.detection.playing import play
from tests.sentence.classic import start
from tests.site.pages import PAGES
from tests.support.server import ROOT


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_whole_private_and_creates_no_row(player, saved, path):
    page = player.open(path)
    assert (page.status, saved()) == (200, [])
    assert len(page.all("h1")) == len(page.all("[role=status]")) == 1
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert page.headers["Cache-Control"] == "no-store"
    assert "HX-Request" in page.headers["Vary"]
    for link in page.all("a[href^='/']"):
        assert player.fetch(link["href"]).status == 200, link


def test_a_history_restore_gets_the_whole_page(player):
    headers = {"HX-Request": "true", "HX-History-Restore-Request": "true"}
    assert player.fetch("/", headers=headers).one("html #stage")


def test_a_missing_page_says_so_and_offers_a_way_on(player):
    page = player.open("/nowhere/")
    assert (page.status, page.text_of("h1")) == (404, "Page not found")
    assert page.one("main a[href='/']")


def test_a_fault_is_a_page_for_a_browser_and_one_line_for_the_script(monkeypatch):
    monkeypatch.setattr(views, "take_turn", lambda *_: 1 / 0)
    client = Client(raise_request_exception=False)
    assert b"<h1>Something went wrong" in client.get("/").content
    line = client.get("/", headers={"HX-Request": "true"})
    assert (line.status_code, line["Content-Type"]) == (500, "text/plain; charset=utf-8")


def test_an_ordinary_form_without_its_cookie_is_refused_in_plain_words(player):
    page = player.fetch("/forget/", {})
    assert (page.status, page.text_of("h1")) == (403, "A cookie is missing")


def test_an_oversized_body_is_refused_with_the_limit(player, saved):
    start(player)
    before = saved()
    page = player.send("submit", attempt="a" * 2**20)
    assert (page.status, saved()) == (413, before)
    assert "1 MB" in page.text


@pytest.mark.parametrize("name", ["sessionid", "options", "browser", "player", "classes"])
@pytest.mark.parametrize("value", [r'"a\000b"', "é" * 50, "x" * 3000, "a:b:c"])
def test_a_damaged_cookie_is_only_a_new_player(player, name, value):
    player.client.cookies[name] = "damaged"
    player.client.cookies[name].set(name, "damaged", value)  # As it is sent, with any NUL escaped.
    assert start(player).phase == "study"


def test_no_migration_is_pending(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes detected" in capsys.readouterr().out


@pytest.mark.parametrize("path", ["nowhere/", "replay/?run=x", f"runs/{UUID(int=0)}/"])
def test_an_error_leads_back_to_the_same_game(player, path):
    assert player.open(f"/change-detection/{path}").one("main a")["href"] == "/change-detection/"


def test_no_screen_uses_a_word_that_has_a_plainer_one():
    jargon = re.compile(
        r"route|token edit|like runs|trials a size|mismatch|swapped|dropped|substitut"
    )
    markup = re.compile(r"{#.*?#}|{{.*?}}|{% (?!translate).*?%}|<[^>]*>")
    for template in (ROOT / "templates").rglob("*.html"):
        assert not jargon.findall(markup.sub("", template.read_text("utf-8")).lower()), template


def test_links_to_pass_on_have_the_public_address_wherever_they_are_made(player, settings):
    settings.SITE_URL = "https://games.example.org"
    room = Class(player)
    pages = [player.submit("/routes/new/", sentences="One two."), play(player, "daily")]
    links = [page.one("a[data-share]")["href"] for page in pages]
    for label in ("Show the teacher’s link", "Show my key"):
        shown = player.press(room.at("settings/" if "link" in label else "markbook/"), label)
        links += [shown.one("a[data-teacher-link], a[data-key-link]")["href"]]
    links += [pages[1].text_of("[data-share-text]").split()[-1]]
    assert {link[:26] for link in links} == {"https://games.example.org/"}
