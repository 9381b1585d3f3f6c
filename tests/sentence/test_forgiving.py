"""How a list's sentences are compared. The cases are model-written and model-labelled."""

import unicodedata

import pytest
import regex
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.sentence.marking.forgiving.judging import pair_up
from game.sentence.routes import Route
from tests.sentence.test_comparison import cases

SAMPLES = cases("scripts")


def route_of(sentence, language="", **options):
    return Route("own", (sentence,), language=language, **options)


def faults(sentence, attempt, language="", **options):
    route = route_of(sentence, language, **options)
    kinds = route.judge(0, attempt)
    pairs = pair_up(kinds, route.words(0), route.typed(0, attempt))
    return [
        [kind, *(word and word.written.strip() for word in pair)]
        for kind, pair in zip(kinds, pairs, strict=True)
        if kind != "match"
    ]


@pytest.mark.parametrize("case", cases("comparing"), ids=lambda case: case["kind"])
def test_the_worked_cases(case):
    ignore = case.get("ignore_punctuation", False)
    found = faults(case["sentence"], case["attempt"], case["language"], ignore_punctuation=ignore)
    assert found == case["faults"]


@pytest.mark.parametrize("ignore", [False, True])
@pytest.mark.parametrize(("language", "sentence", "typed"), SAMPLES, ids=[s[0] for s in SAMPLES])
def test_a_sentence_typed_on_its_ordinary_keyboard_matches(language, sentence, typed, ignore):
    for attempt in (typed, sentence, unicodedata.normalize("NFD", typed)):
        assert faults(sentence, attempt, language, ignore_punctuation=ignore) == []


@pytest.mark.parametrize(("language", "sentence", "typed"), SAMPLES, ids=[s[0] for s in SAMPLES])
def test_any_word_dropped_from_a_sample_is_the_one_fault(language, sentence, typed):
    written = [word.written for word in route_of(sentence, language).words(0)]
    for place, word in enumerate(written):
        attempt = "".join(written[:place]) + " " + "".join(written[place + 1 :])
        [(kind, missing, _)] = faults(sentence, attempt, language)
        assert (kind, missing) == ("missing", word.strip())


@pytest.mark.parametrize(
    ("language", "sentence", "attempt"),
    [
        ("en", "It is the boys’", "it is the boys"),
        ("en", "It is the boys’.", "it is the boys"),
        ("en", "I saw the boys", "I saw the boys'"),
        ("en", "’Tis the season", "Tis the season"),
        ("en", "We were late", "we we're late"),
        ("en", "Well, well.", "well well"),
        ("en", "A well-known man", "a well known man"),
        ("en", "Wait—we know", "waitwe know"),
        ("en", "It costs 5 €", "it costs 5"),
        ("en", "It is .5", "it is 5"),
        ("en", "-5 is cold", "5 is cold"),
        ("de", "Es sind 3,5 Liter", "es sind 3.5 Liter"),
        ("de", "WIR SIND SCHON DA", "wir sind schön da"),
        ("da", "At være her", "at vaere her"),
        ("es", "El gato duerme", "él gato duerme"),
        ("fr", "IL EST À L’ÉCOLE", "il est a l'école"),
        ("fr", "À Paris", "a Paris"),
        ("fr", "Je suis allé(e)", "je suis allés"),
        ("el", "Ο δρόμος", "ο δρομος"),
        ("ru", "Мой дом", "мои дом"),
        ("mk", "Ќе дојдам", "ке дојдам"),
        ("ar", "ذهب على", "ذهب علي"),
        ("hi", "वह दिन", "वह दीन"),
        ("vi", "Tôi bán nhà", "tôi bàn nhà"),
        ("ja", "カードです", "カ-ドです"),
        ("ja", "がっこう", "かっこう"),
        ("ko", "밤이 좋다", "방이 좋다"),
    ],
)
def test_another_word_is_not_forgiven(language, sentence, attempt):
    assert faults(sentence, attempt, language)


@pytest.mark.parametrize(
    ("sentence", "attempt", "is_match"),
    [
        ("It is the boys’", "it is the boys", True),
        ("Don’t e-mail the U.S.A.", "dont email the usa", True),
        ("Wait—we know", "wait we know", True),
        ("Wait—we know", "waitwe know", False),
        ("Pages 3–5", "pages 3 5", True),
        ("Pages 3-5", "pages 35", False),
        ("It rose 50%", "it rose 50", False),
        ("It is 3.5", "it is 3 5", False),
    ],
)
def test_ignoring_punctuation_leaves_numbers_and_words_apart(sentence, attempt, is_match):
    assert (not faults(sentence, attempt, ignore_punctuation=True)) == is_match


@pytest.mark.parametrize(
    ("language", "sentence", "attempt", "is_match"),
    [
        ("fr", "Où est l’élève français ?", "ou est l'eleve francais", True),
        ("el", "Ο δρόμος", "ο δρομος", True),
        ("es", "El niño comió", "el niño comio", True),
        ("es", "El niño comió", "el nino comió", False),
        ("", "Мой дом", "мои дом", False),
        ("uk", "Моя їжа", "моя іжа", False),
        ("sv", "En ö här", "en o här", False),
        ("tr", "Çok güzel", "cok güzel", False),
        ("cs", "Čaj je dobrý", "čaj je dobry", True),
        ("cs", "Čaj je dobrý", "caj je dobrý", False),
        ("zh", "Wǒ hěn máng", "wo hen mang", True),
        ("th", "ข้าว", "ขาว", False),
        ("ja", "がっこう", "かっこう", False),
    ],
)
def test_accents_may_go_uncounted_but_not_letters(language, sentence, attempt, is_match):
    assert (not faults(sentence, attempt, language, ignore_accents=True)) == is_match


def test_a_mark_is_blamed_on_the_word_that_it_is_written_with():
    assert faults("He said “go” twice, Ann.", 'he said go" twice Ann') == [
        ["substitute", "“go”", 'go"'],
        ["substitute", "twice,", "twice"],
    ]


def letters(first, last):
    return st.characters(min_codepoint=first, max_codepoint=last, categories=["Ll", "Lo"])


SPACED = [(0x61, 0x13E), (0x3B1, 0x3C1), (0x430, 0x44F), (0x561, 0x586), (0x5D0, 0x5EA)]
SPACED += [(0x628, 0x63A), (0x915, 0x939), (0xB95, 0xBB9), (0x10D0, 0x10F0), (0x1200, 0x1357)]
SPACED += [(0xAC00, 0xD7A3), (0x780, 0x7A5)]
UNSPACED = [(0x4E00, 0x9FA5), (0x3041, 0x3096), (0xE01, 0xE2E), (0xE81, 0xEAE), (0x1780, 0x17A2)]
UNSPACED += [(0x1000, 0x1020)]
AROUND = [("", ""), ("", ","), ("“", "”"), ("« ", " »"), ("(", ")"), ("", " —"), ("¿", "?")]


@st.composite
def spaced_words(draw):
    part = st.text(letters(*draw(st.sampled_from(SPACED))), min_size=1, max_size=4)
    word = st.builds(str.join, st.sampled_from("-’"), st.lists(part, min_size=1, max_size=2))
    dressed = st.builds(str.join, word | st.integers(1000, 9999).map(str), st.sampled_from(AROUND))
    return draw(st.lists(dressed, min_size=2, max_size=8))


any_line = st.text(
    st.characters(exclude_categories=["Cc", "Cs"])
    | st.sampled_from(" -—'’\".,()½%5aéΣIー\u200c\u200d\u0301")
    | st.one_of(*(letters(*span) for span in SPACED + UNSPACED)),
    max_size=25,
)
languages = st.sampled_from(["", "ar", "fr", "ru", "tr", "vi"])


@pytest.mark.slow
@settings(max_examples=1000)
@given(any_line, languages, st.booleans(), st.booleans())
def test_any_line_matches_itself_and_its_words_add_up_to_it(line, language, punctuation, accents):
    route = route_of(line, language, ignore_punctuation=punctuation, ignore_accents=accents)
    route = route.with_notes_typed()
    assume(route.words(0))
    assert "".join(word.written for word in route.words(0)) == line
    assert route.judge(0, line) == ()


@settings(max_examples=300)
@given(any_line, any_line, languages)
def test_any_attempt_is_judged_with_every_word_of_both_sides(line, attempt, language):
    route = route_of(line, language)
    assume(route.words(0) and (kinds := route.judge(0, attempt)))
    assert len(kinds) - kinds.count("insert") == len(route.words(0))
    assert len(kinds) - kinds.count("missing") == len(route.typed(0, attempt))


@pytest.mark.slow
@settings(max_examples=400)
@given(spaced_words(), st.data())
def test_a_dropped_word_is_the_one_missing(words, data):
    place = data.draw(st.integers(0, len(words) - 1))
    attempt = " ".join(words[:place] + words[place + 1 :])
    [(kind, missing, _)] = faults(" ".join(words), attempt)
    assert kind == "missing"
    assert route_of(missing).target(0) == route_of(words[place]).target(0)


@settings(max_examples=300)
@given(st.sampled_from(UNSPACED), st.data())
def test_a_dropped_cluster_is_the_one_missing_whatever_the_spaces(span, data):
    line = data.draw(st.text(letters(*span) | st.just(" "), min_size=2, max_size=15))
    clusters = regex.findall(r"\X", line.replace(" ", ""))
    assume(len(clusters) > 1)
    dropped = clusters.pop(data.draw(st.integers(0, len(clusters) - 1)))
    [(kind, missing, _)] = faults(line, data.draw(st.sampled_from(["", " "])).join(clusters))
    assert (kind, route_of(missing).target(0)) == ("missing", route_of(dropped).target(0))
