"""A teacher's list from the maker to the summary."""

from random import Random

import pytest
from django.contrib.sessions.models import Session

from game.sentence import list_links
from tests.sentence.classic import FIRST, attempt, start
from tests.sentence.test_list_links import NEW, link_for, noise
from tests.support.player import form_of

pytestmark = pytest.mark.usefixtures("clock", "db")
FRENCH = "L’élève a un œuf.\tThe pupil has an egg.\nOù est María ?\tWhere is María?"
POEM = ["The wind came down the valley,", "And shook the orchard wall;", "We ran — and ran."]


def texts(page, selector):
    return [" ".join(each.text.split()) for each in page.all(selector)]


def posted(page):
    """What the maker's form would send as it stands."""
    sent = form_of(page, "Make link")[1]
    del sent["csrfmiddlewaretoken"]
    return {name: values if len(values) > 1 else values[0] for name, values in sent.items()}


def test_the_preview_shows_lines_and_hints_as_they_will_be_played(player, saved):
    page = player.submit(NEW, sentences=f"French\tEnglish\n{FRENCH}", title=" Week\u200b 3 ")
    assert texts(page, "[data-line]") == ["L’élève a un œuf.", "Où est María ?"]
    assert texts(page, "[data-hint]") == ["The pupil has an egg.", "Where is María?"]
    assert texts(page, "[data-left-out], [data-reason]") == [
        "French",
        "A row of headings was left out.",
    ]
    assert (page.text_of("h2"), page.all("[data-warning]"), saved()) == (
        "Your link is ready",
        [],
        [],
    )
    link = page.one("a[data-share]")["href"]
    assert "route=4." in link
    assert player.open(link).text_of("h2") == "Week 3"


def test_a_doubtful_list_is_not_called_ready(player):
    page = player.submit(NEW, sentences="猫[ねこ]が好きです。")
    assert page.text_of("h2") == "Check your list"
    assert page.text_of("[data-warning]").startswith("Line 1: A reading in brackets")
    assert page.one("a[data-share]")


def test_a_split_paragraph_is_put_where_it_can_be_mended(player):
    page = player.submit(NEW, sentences="We met Gen. Lee there. He left.", split="on")
    fields = posted(page)
    assert fields["sentences"] == "We met Gen.\nLee there.\nHe left."
    page = player.submit(NEW, **fields | {"sentences": "We met Gen. Lee there.\nHe left."})
    assert texts(page, "[data-line]") == ["We met Gen. Lee there.", "He left."]


@pytest.mark.parametrize(
    "pasted", [FRENCH, "1. 1) One.\tUn.\n2. 2) Two.", "1. 1) One.\n2. 2) Two."]
)
def test_edit_a_copy_gives_the_same_link_back(player, pasted):
    options = {"title": "T", "language": "fr", "cue": "letters", "hold": "5", "study": "untimed"}
    link = link_for(player, pasted, ignore_accents="on", ignore_punctuation="on", **options)
    copy = player.open(player.open(link).one("a:-soup-contains('Edit a copy')")["href"])
    assert player.submit(NEW, **posted(copy)).one("a[data-share]")["href"] == link
    assert link_for(player, f" {link}\n") == link


@pytest.mark.parametrize(("lines", "cause"), [(4, ""), (8, "Google Classroom"), (20, "reject")])
def test_a_long_link_is_warned_of_and_a_longer_one_is_not_made(player, lines, cause):
    page = player.submit(
        NEW, sentences="\n".join(noise(90, Random(n).random) for n in range(lines))
    )
    said = page.text_of("[data-warning], [role=alert]") or ""
    assert (cause in said, bool(said)) == (True, bool(cause))
    assert bool(page.one("[data-share]")) == (cause != "reject")
    assert len(page.all("[data-line]")) == lines


def test_the_longest_list_plays(player):
    line = "𝒜" * list_links.MAX_LENGTH
    start(
        player,
        link_for(player, f"{line}\t{line[1:]}\n" * list_links.MAX_SENTENCES, title="𝒜" * 100),
    )
    assert attempt(player, line).stat("points") == "5000"


def test_feedback_has_the_authors_spelling_and_only_its_reply_has_the_attempt(player):
    start(player, link_for(player, FRENCH, language="fr"))
    page = attempt(player, "L'eleve  UN oeuf quokka")
    assert "".join(each.text + " " for each in page.all("[data-edit] b")) == "L’élève a un œuf. "
    assert texts(page, "[data-edit] small") == ["accent", "missing", "extra"]
    assert (texts(page, "b mark"), texts(page, "s mark")) == (["é", "è"], ["e", "e"])
    assert page.one("[data-typed]").text == "L'eleve  UN oeuf quokka"
    assert "quokka" not in player.open(page.action).html + repr(Session.objects.get().get_decoded())
    assert "L’élève" in player.page.text


def test_the_classic_route_shows_its_capitals_and_full_stop_too(player):
    start(player)
    assert " ".join(texts(attempt(player, "The HIKER"), "[data-edit] b")) == FIRST


@pytest.mark.parametrize(
    ("sentence", "typed", "marked"),
    [
        ("The hikers left.", "the hiker left", ["s"]),
        ("The hikers left.", "the walrus left", []),
        ("Well, yes.", "well yes", [","]),
        ("Ma sœur, elle.", "ma soeur elle", [","]),
        ("वह स्त्री आई।", "वह स्त्रि आई", ["स्त्री"]),
        ("वह किताबें लाई।", "वह कीताबें लाई", ["कि"]),
        ("هذه مدرسة كبيرة", "هذه مدرسه كبيرة", ["ة"]),
    ],
)
def test_a_near_miss_has_its_letters_marked_in_whole_clusters(player, sentence, typed, marked):
    start(player, link_for(player, sentence))
    page = attempt(player, typed)
    assert texts(page, "[data-edit] :is(b, i) mark") == marked


def test_a_joined_word_is_never_parted_by_markup(player):
    start(player, link_for(player, "هذه مدرسة كبيرة"))
    assert attempt(player, "هذه مدرسه كبيرة").one("[data-edit=substitute] b").contents == ["مدرسة"]


def test_a_note_is_said_once(player):
    start(player)
    page = attempt(player, FIRST.replace("he", "h\u200be"))
    assert page.text.count("ZERO WIDTH SPACE") == 1


def test_without_spaces_the_fault_is_one_cluster_in_every_way_of_playing(player, clock):
    link = link_for(player, "私は毎朝七時に起きます。", language="ja")
    start(player, link)
    page = attempt(player, "私は毎朝八時に起きます")
    assert texts(page, "[data-edit]") == ["私は毎朝", "七 八 wrong", "時に起きます。"]
    player.send("continue")
    page = attempt(player, "私は毎朝七時に起きます")
    assert (page.text_of(".line"), texts(page, ".line mark")) == (
        "私は毎朝七時に起きます。",
        ["七"],
    )
    assert player.send("step-down").text_of("[data-cue]") == "私＿＿朝＿＿に＿＿ま＿。"
    assert [player.send("restart").phase for _ in range(2)] == ["complete", "ready"]
    player.send("start", way="later")
    attempt(player, "私は毎朝七時に起きます")
    clock.shift(30)
    assert player.open(link).text_of("[data-cue]") == "私は …"
    page = player.send("submit", attempt="毎朝起きます")
    assert [page.stat(name) for name in ("now", "later", "lost")] == ["9", "6", "3"]


@pytest.mark.parametrize(
    ("language", "sentence", "direction"),
    [
        ("", "iPhone هو هاتف جديد جدا", "rtl"),
        ("", "שלום means peace", "ltr"),
        ("he", "OK Google זה", "rtl"),
    ],
)
def test_direction_follows_the_language_or_most_letters(player, language, sentence, direction):
    page = start(player, link_for(player, sentence, language=language))
    assert page.one("[data-sentence]")["dir"] == direction


def test_the_box_has_its_hint_and_the_whole_lists_accented_letters(player):
    page = start(player, link_for(player, FRENCH + "\nÇa va, Straße?"))
    assert page.text_of("[data-panel=recall] [data-hint]") == "The pupil has an egg."
    assert texts(page, "[data-letter]") == list("çèéíùßœ")


def test_an_uncounted_accent_is_shown_and_the_round_moves_on(player):
    start(player, link_for(player, FRENCH, ignore_accents="on"))
    page = attempt(player, "l'eleve a un oeuf")
    assert (page.sentence, page.stat("points")) == ("Où est María ?", "200")
    assert texts(page, "[data-forgiven] b") == ["L’élève"]
    page = attempt(player, "ou est maría")
    assert (page.stat("mismatches"), texts(page, "[data-forgiven] b")) == ("0", ["Où"])
    assert not player.open(page.action).one("[data-forgiven]")


def test_the_summary_has_the_title_date_options_and_marked_words(player):
    start(
        player,
        link_for(player, FRENCH, title="<b>Week</b> 3", study="12"),
        zone="Pacific/Kiritimati",
    )
    attempt(player, "l'élève un œuf")
    player.send("continue")
    attempt(player, "l'élève a un œuf")
    page = attempt(player, "où est maría")
    for part in (page.shown(".card"), page.text_of("#as-text")):
        assert all(each in part for each in ("<b>Week</b> 3", "11 Mar 2027", "12 seconds a look"))
    assert "1. L’élève [a] un œuf." in page.text_of("#as-text")
