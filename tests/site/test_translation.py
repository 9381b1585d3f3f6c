import re

import pytest
from django.utils import translation

from game.sentence.look import WRONG_PHASE
from tests.classes.school import SHORT_RUN, Class, judge_trials
from tests.detection.playing import GAME, HISTORY, begin, give, play, simulate
from tests.sentence.classic import attempt, start
from tests.site.pages import PAGES

FOR_PEOPLE = re.compile(r"lang|content|aria-label|data-(\d+|other|title|(not-)?copied)")


def speak(player, language):
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    return player


@pytest.fixture
def german(settings, player):
    settings.USE_THOUSAND_SEPARATOR = True
    return speak(player, "de")


def language_of(page):
    return page.one("html")["lang"], page.one("html")["dir"], bool(page.one("[data-model-written]"))


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("de-AT,en;q=0.5", ("de", "ltr", True)),
        ("es-419", ("es", "ltr", True)),
        ("he,fr;q=0.8", ("fr", "ltr", True)),
        ("ar-EG", ("ar", "rtl", True)),
        ("he", ("en", "ltr", False)),
    ],
)
def test_the_browsers_language_chooses_on_every_page(player, asked, expected):
    assert {language_of(speak(player, asked).open(path)) for path in PAGES} == {expected}


def test_the_footer_overrides_it_at_the_same_address_until_forget_me(german):
    address = f"{GAME}lab/run/?mode=whole"
    form = german.open(address).one("footer form")
    assert [each["value"] for each in form.select("button")] == ["en", "ar", "de", "es", "fr"]
    fields = {"next": form.input["value"], "speak": "fr"}
    assert german.fetch(form["action"], fields).headers["Location"] == address
    assert language_of(german.open(address))[0] == "fr"
    elsewhere = {"next": "//elsewhere.example/", "speak": "xx"}
    assert german.fetch(form["action"], elsewhere).headers["Location"] == "/"
    assert language_of(german.open())[0] == "fr"
    assert language_of(german.follow(german.submit("/forget/")))[0] == "de"


def test_a_rule_refuses_in_the_players_language(german):
    start(german)
    with translation.override("de"):
        assert german.send("continue").refusal == translation.gettext(WRONG_PHASE) != WRONG_PHASE
    assert "1.000" in attempt(german, "x" * 1001).refusal


def test_dates_and_numbers_follow_the_language_on_screen_and_never_in_files(german, clock):
    page = play(german, "daily")
    assert (page.stat("k-max"), page.stat("accuracy")) == ("8,0", "100 %")
    assert "10. März 2027" in page.text
    room = Class(german, setup=SHORT_RUN)
    judge_trials(room.join("Ann"))
    assert room.board().stat("k-4") == "4,00"
    files = [f"{HISTORY}csv/", f"{GAME}lab/backup/"]
    files += [f"{room.first_task}csv/{name}/" for name in ("summary", "trials")]

    def made_in(language):
        link = speak(german, language).open(GAME).one("a[data-share]")["href"]
        return link, [german.fetch(path).html for path in files]

    assert made_in("de") == made_in("ar") == made_in("en")


def test_what_machines_read_is_the_same_in_german(german, clock):
    run = simulate("1.adaptive.classic.1234567")
    give(german, [run])
    start(german, study="12")
    german.send("pause", elapsed=1234.5)
    begin(german)

    def attributes(language):
        german.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        paths = [
            "/",
            GAME,
            f"{GAME}lab/",
            f"{GAME}runs/{run.uid}/",
            f"{GAME}runs/{run.uid}/review/",
        ]
        html = "".join(german.open(path).html for path in paths)
        html = re.sub(r'token" value="[^"]*"|<footer>.*?</footer>', "", html, flags=re.DOTALL)
        pairs = re.findall(r'([\w-]+)="([^"]*)"', html)
        return [f'{name}="{value}"' for name, value in pairs if not FOR_PEOPLE.fullmatch(name)]

    assert 'value="1235"' in attributes("de")
    assert attributes("de") == attributes("en")
    german.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    german.open()
    panel = german.send("resume").one("[data-panel=study]")
    assert (panel["data-seen"], panel["data-limit"]) == ("1234.5", "12000")


def test_a_pupil_is_told_that_the_classic_sentences_are_english(german):
    address = german.submit("/classes/open/").headers["Location"]
    join = f"/join/{german.fetch(address).text_of('[data-code]')}"
    assert "Acht Sätze auf Englisch." in german.follow(german.submit(join, name="Ann")).text


def test_the_question_before_restart_follows_the_language_and_the_round(player):
    def question(path, language):
        return player.fetch(path, headers={"Accept-Language": language}).text_of("#restart")

    for path in ("/", "/daily/"):
        player.open(path)
        player.send("start")
    assert "Start again?" in question("/", "en")
    assert "Neu starten?" in question("/", "de")
    assert ["↻" in question(path, "en") for path in ("/", "/daily/")] == [False, True]
