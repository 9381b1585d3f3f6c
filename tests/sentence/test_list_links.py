import base64
import json
import tracemalloc
import zlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.sentence import list_links
from game.sentence.events import Plan
from game.sentence.routes import Route
from game.shell.links import seal
from game.shell.refusal import Refused
from tests.sentence.classic import attempt, start
from tests.support.player import Player

NEW = "/routes/new/"
CODE = list_links.write_link(Plan(Route("own", ("One short line.", "And then another."))))


def link_for(player, sentences, **options):
    return player.submit(NEW, sentences=sentences, **options).one("a[data-share]")["href"]


def packed(content, version=1):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return seal(
        version, base64.urlsafe_b64encode(zlib.compress(data, 9, wbits=-15)).decode().strip("=")
    )


@pytest.mark.parametrize(
    ("language", "sentence", "typed", "is_match"),
    [
        ("", "I don’t know.", "I don't know", True),
        ("", "I don't know.", "I don’t know", True),
        ("", "I don’t know.", "I dont know", False),
        ("", "The red box.", "the re\u200bd b\u200do\xadx", True),
        ("", "Wait—“no” means no…", 'wait - "no" means no...', True),
        ("fr", "« Où est ma sœur ? » dit-il\u202f!", '"Où est ma soeur?" dit-il', True),
        ("fr", "Où est le café ?", "Ou est le cafe", False),
        ("de", "Er rief: „Grüße aus Köln!“", 'er rief: "Grüße aus Köln!"', True),
        ("de", "Sie sagte »ja« dazu.", 'sie sagte "ja" dazu', True),
        ("es", "¿Dónde está? ¡Aquí!", "Dónde está? Aquí", True),
        ("el", "Πού είναι ο δρόμος\u037e", "πού είναι ο δρόμος", True),
        ("el", "Ο ΔΡΟΜΟΣ;", "ο δρομος?", True),
        ("tr", "İstanbul’da Işık yandı.", "istanbul'da ışık yandı", True),
        ("tr", "Işık yandı.", "işık yandı", False),
        ("", "İzmir büyük.", "izmir büyük", True),
        ("ru", "Ёжик пошёл в лес — один.", "ежик пошел в лес - один", True),
        ("", "Ёжик пошёл.", "ежик пошел", False),
        ("ar", "\u200fأَيْنَ الكتـاب، يا أحمد؟", "أين الكتاب, يا أحمد", True),
        ("fa", "من می\u200cروم.", "من می\u200cروم", True),
        ("fa", "من می\u200cروم.", "من میروم", False),
        ("hi", "लड\u093cका घर जाता है।", "ल\u095cका घर जाता है", True),
        ("hi", "वह आया।", "वह आया |", True),
        ("ja", "猫が寝ている。", "猫が寝ている", True),
        ("", "He said, “Go home.”", 'He said, "Go home"', True),
        ("fr", "Il a dit : « Je pars. »", 'Il a dit: "Je pars".', True),
        ("ar", "أنا هنا", "انا هنا", True),
        ("", "Well, well.", "well well", False),
    ],
)
def test_sentences_match_as_their_speakers_type_them(player, language, sentence, typed, is_match):
    start(player, link_for(player, sentence, language=language))
    assert attempt(player, typed).phase == ("complete" if is_match else "feedback")


def test_the_maker_may_ignore_all_punctuation(player):
    start(player, link_for(player, "Well, it’s a well-known “fact”!", ignore_punctuation="on"))
    assert attempt(player, "well its a well known fact").stat("points") == "100"
    assert player.page.stat("best") is None


@pytest.mark.parametrize("ignore", ["", "on"])
@pytest.mark.parametrize("sentence", ["Où est Marie, « la chef » ?", "Wait — I know Ann."])
def test_the_summary_shows_sentences_as_they_were_written(player, sentence, ignore):
    start(player, link_for(player, sentence, ignore_punctuation=ignore))
    attempt(player, "no")
    player.send("continue")
    assert attempt(player, sentence).text_of(".recap .line") == sentence


def test_right_to_left_text_is_marked_as_such(player):
    page = start(player, link_for(player, "3 كتب جديدة", language="ar"))
    assert page.one("[data-sentence][lang=ar][dir=rtl]")
    assert page.one("textarea[lang=ar][dir=rtl]")
    assert attempt(player, "كتب").one("[dir=rtl][lang=ar] > [data-edit]")


@pytest.mark.parametrize("way", ["repeat", "later"])
def test_markup_in_a_sentence_stays_text_on_every_page(player, clock, way):
    sentence = "</textarea><img src=x> <i>and</i> {{ 7 }} &amp;"
    pages = [player.submit(NEW, sentences=sentence, way=way)]
    pages += [start(player, pages[0].one("[data-share]")["href"]), attempt(player, "no")]
    assert pages[1].sentence == sentence
    clock.shift(30)
    pages += [player.send("continue"), attempt(player, sentence)]
    assert pages[-1].phase == "complete"
    assert [
        page.all("#stage img, #stage i, main img, main i, form img, form i") for page in pages
    ] == [[]] * 5


def noise(length, random):
    return "".join(chr(0x4E00 + int(random() * 20_000)) for _ in range(length))


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "at least one sentence"),
        ("Fine.\n\n" + "x" * 301, "Line 3 cannot be played. It has 301 characters"),
        ("Fine.\t" + "x" * 301, "Line 1 cannot be played. Its hint has 301"),
        ("A line.\n" * 500, "That is 500 lines"),
        ("a\t" * 99, "Line 1 has over 40 columns"),
        ("x" * 150_000, "over 60,000 characters"),
        ("\ufdfa" * 100, "Line 1 cannot be played. It is too long once"),
        (
            "\n".join(noise(200, Random(n).random) for n in range(20)),
            "servers reject more than 4,000",
        ),
        ("a\0b", "Null characters"),
    ],
    ids=range(9),
)
def test_a_bad_list_is_refused_by_line_and_stays_in_the_box(player, pasted, cause):
    page = player.submit(NEW, sentences=pasted, study="12")
    assert (page.status, page.one("[data-share]")) == (400, None)
    assert cause in page.text_of("[role=alert]")
    assert page.one("textarea").text == "\n" + pasted
    assert page.one("[name=study][checked]")["value"] == "12"


def test_a_link_carries_its_options_and_works_under_another_secret_key(player, settings):
    link = link_for(player, "One.\nTwo.\nThree.", study="30")
    settings.SECRET_KEY = "another site"
    page = start(Player(), link)
    assert (page.stat("points"), page.one("[data-limit]")["data-limit"]) == ("300", "30000")


def test_a_version_1_link_keeps_working():
    plan = list_links.read_link(
        "1.75.bb2cf0b5.i45W8j-8UyG1uEQhJ1UhOTHt8EoFeyUdJc8ciNjhBXpKsTpKaUVKOmmJOcWpOoZGBgYGOmYGsQA"
    )
    assert plan.route.sentences == ("Où est le café ?", "Il est là.")
    assert (plan.route.language, plan.study_ms, plan.wait_s) == ("fr", 12_000, 60)


def test_a_link_is_only_read_until_start_and_then_keeps_its_round(player, saved):
    link = link_for(player, "One short line.")
    start(player)
    attempt(player, "wrong")
    before = saved()
    assert (player.open(link).phase, saved()) == ("ready", before)
    assert player.send("start").sentence == "One short line."
    assert (player.open(link).phase, player.fetch("/").phase) == ("paused", "feedback")
    player.send("restart")
    assert player.send("start").sentence == "One short line."


def test_a_start_page_left_open_in_another_tab_cannot_end_the_lists_round(player):
    link = link_for(player, "One short line.")
    offer = player.open(link)
    start(player, link)
    attempt(player, "wrong")
    page = player.send("start", offer)
    assert (page.status, page.phase) == (409, "feedback")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "cut short"),
        (CODE[:-1], "cut short"),
        (CODE[:-3] + "AAA", "altered"),
        ("5" + CODE[1:], "newer version"),
        (packed(b" " * 2_000_000), "expands"),
        (packed(b"[" * 15_000), "altered"),
        (packed([["Hi."] * 51, "", False, 6000, None]), "out of range"),
        (packed([["Hi."], "", False, 1, None]), "out of range"),
        (packed([["Hi."], '"><b', False, 6000, None]), "altered"),
        (
            packed([["Hi.", "\ud800"], "", False, 6000, None]),
            "Sentence 2 of this link cannot be played. It holds a control",
        ),
        ("1" * 4001, "too long"),
        (packed({"sentences": ["Hi."], "hints": ["a", "b"]}, 2), "altered"),
        (packed({"sentences": ["Hi."], "kind": "classic"}, 2), "altered"),
        (packed({"sentences": ["Hi."], "title": "\0"}, 2), "altered"),
        (packed({"sentences": ["Hi."], "answers": ["Ho."]}, 3), "altered"),
        (packed({"sentences": ["Hi."], "answers": [["Ho."], []]}, 3), "altered"),
        (packed({"sentences": ["Hi."], "answers": [[" "]]}, 3), "no words"),
        (packed({"sentences": ["Hi."], "hold_s": 99}, 2), "out of range"),
        (packed({"sentences": ["Hi."], "cue": "none"}, 2), "out of range"),
    ],
    ids=range(19),
)
def test_a_bad_link_is_refused_with_its_cause(player, code, cause):
    page = player.open(f"/routes/play/?route={code}")
    assert page.status == 400
    assert cause in page.text_of(".lede")


def test_an_over_expanding_link_is_refused_in_bounded_memory():
    code = packed(b" " * 2_000_000)
    tracemalloc.start()
    with pytest.raises(Refused, match="expands"):
        list_links.read_link(code)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 400_000


anything = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3)
contents = st.tuples(
    st.lists(st.text(st.characters()) | anything, max_size=3) | anything,
    st.sampled_from(["", "tr", "ar"]) | anything,
    st.booleans(),
    st.just(6000) | anything,
    st.sampled_from([None, 30]) | anything,
)
named = st.dictionaries(
    st.sampled_from(list(list_links.DEFAULTS)), anything | st.lists(anything, max_size=1)
)
contents |= named.map(lambda values: {"sentences": ["Hi."]} | values)


@pytest.mark.slow
@settings(max_examples=500)
@given(st.text() | st.text().map(lambda body: seal(1, body)) | (st.binary() | contents).map(packed))
def test_any_link_gives_a_playable_route_or_a_clean_refusal(code):
    try:
        route = list_links.read_link(code).route
    except Refused:
        return
    for index, sentence in enumerate(route.sentences):
        assert route.target(index)
        assert sentence.encode()


def test_every_link_ends_in_a_letter_or_digit():
    for number in range(200):
        plan = Plan(Route("own", (f"Line {number} of {number**3}.",)))
        code = list_links.write_link(plan)
        assert code[-1].isalnum()
        assert list_links.read_link(code).route.sentences == plan.route.sentences


@pytest.mark.parametrize("mark", ["”", "»", "…", "。次に", "）", "\u200e", "*", "_", "`", ")."])
def test_what_follows_a_link_in_a_sentence_is_ignored(player, mark):
    assert start(player, f"/routes/play/?route={CODE}{mark}").sentence == "One short line."


def test_a_finished_route_is_not_replaced_unasked(player):
    first, second = link_for(player, "One line."), link_for(player, "Another line.")
    start(player, first)
    summary = attempt(player, "One line.")
    assert summary.one("[role=dialog] [value=restart]")
    assert len(summary.all("[value=restart]")) == 1
    assert "the only copy" in summary.text_of("[role=dialog]")
    start(player, second)
    assert player.open(first).phase == "complete"


@pytest.mark.parametrize(
    ("own_choice", "linked", "offered"),
    [("30", "6", "30"), ("untimed", "60", "untimed"), ("6", "3", "3"), ("12", "30", "30")],
)
def test_a_link_offers_a_longer_remembered_time_and_leaves_it_as_it_was(
    player, own_choice, linked, offered
):
    link = link_for(player, "One line.", study=linked)
    start(player, study=own_choice)
    player.send("restart")
    page = player.open(link)
    assert (page.fields["study"], bool(page.one("[data-remembered]"))) == (
        offered,
        offered != linked,
    )
    player.send("start")
    assert player.open().fields["study"] == own_choice


def test_a_version_1_line_of_signs_alone_still_plays(player):
    start(player, "/routes/play/?route=" + packed([["🍕", "* * *"], "", False, 6000, None]))
    attempt(player, "🍕")
    assert attempt(player, "* * *").phase == "complete"
