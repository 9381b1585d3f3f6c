"""The app under a prefix in another project, which is in German and has Django's admin."""

import subprocess
import sys
from uuid import uuid4

import pytest
from django.utils import translation
from playwright.sync_api import expect

from tests.browser.squares import play
from tests.classes.school import type_lines
from tests.sentence.classic import SENTENCES
from tests.site.pages import PAGES
from tests.support.player import RemotePlayer
from tests.support.server import ROOT, connect, environment, free_port


def german(words):
    with translation.override("de"):
        return translation.gettext(words)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    env = environment(
        tmp_path_factory.mktemp("host"),
        DJANGO_SETTINGS_MODULE="tests.host.settings",
        DJANGO_SUPERUSER_PASSWORD="a password",
    )
    django, port = [sys.executable, "-m", "django"], free_port()
    for command in ("migrate", "createsuperuser --noinput --username operator --email o@o.example"):
        subprocess.run([*django, *command.split()], env=env, cwd=ROOT, check=True)
    serving = [*django, "runserver", "--noreload", "--insecure", str(port)]
    with subprocess.Popen(serving, env=env, cwd=ROOT) as process:
        try:
            connect(port).close()
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.mark.slow
def test_both_games_play_and_forget_while_the_operator_stays_logged_in(open_window, host):
    window = open_window(f"{host}/play/")
    page = window.page
    window.click(german("Start"), then="study")
    page.goto(f"{host}/admin/")
    page.fill("[name=username]", "operator")
    page.fill("[name=password]", "a password")
    page.click("[type=submit]")
    expect(page.locator("#user-tools")).to_contain_text("operator")

    page.goto(f"{host}/play/")
    window.click(german("Resume"), then="study")
    assert window.ms_until_gone("[data-sentence]") == pytest.approx(6000, abs=50)
    for number, sentence in enumerate(SENTENCES):
        if number:
            window.click(german("Hide"))
        window.box.fill(sentence)
        window.click(german("Submit"), then="study" if number < 7 else "complete")
    assert window.stat("points") == "800"
    page.get_by_role("link", name=german("Change Detection")).click()
    window.click(german("Sprint"))
    play(window, 12)
    window.expect_phase("complete")
    assert window.stat("accuracy") == german("%s%%") % 100
    assert page.locator("[data-share]").get_attribute("href").startswith(f"{host}/play/")

    page.get_by_role("link", name=german("Forget me")).click()
    window.click(german("Delete everything"))
    page.get_by_role("link", name=german("Back to the game")).click()
    window.expect_phase("ready")
    page.goto(f"{host}/admin/")
    expect(page.locator("#user-tools")).to_contain_text("operator")


def test_the_games_headers_and_failures_stop_at_their_own_pages(host):
    visitor = RemotePlayer(host)
    for path in PAGES:
        page = visitor.open(f"/play{path}")
        assert (page.status, page.headers["Cache-Control"]) == (200, "no-store")
        addresses = [
            each.get("href") or each["action"] for each in page.all("a[href], form[action]")
        ]
        assert not [each for each in addresses if each[0] == "/" and each[:6] != "/play/"], path
    for path in ("/privacy/", "/admin/login/", "/nowhere/"):
        assert "Content-Security-Policy" not in visitor.fetch(path).headers
    assert visitor.fetch("/admin/login/", {}).html == "The host's own CSRF page"
    assert visitor.fetch("/play/", {"attempt": "my words"}).text_of("textarea") == "my words"
    assert visitor.fetch(f"/play/change-detection/runs/{uuid4()}/").one("main a[href^='/play/']")
    assert not visitor.fetch("/play/").one("[name=speak]")  # It has no LocaleMiddleware.


def test_a_class_plays_under_the_prefix(host):
    teacher, pupil = RemotePlayer(f"{host}/play"), RemotePlayer(f"{host}/play")
    board = teacher.submit("/classes/open/").headers["Location"]
    game = pupil.submit(f"/join/{board.split('/')[3]}", name="Ann").headers["Location"]
    teacher.url = pupil.url = host
    pupil.open(game)
    assert type_lines(pupil, *SENTENCES).page.phase == "complete"
    assert teacher.fetch(board).stat("finished") == "1"
    assert teacher.fetch(f"{board}wall/").text_of("[data-address]") == f"{host}/play/join"
