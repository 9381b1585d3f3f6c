"""Quranic spelling on an ordinary keyboard, and the first letters of words with the article."""

import pytest

from tests.sentence.classic import attempt
from tests.sentence.test_wordings import is_right, started
from tests.texts.learner import DAY, Learner, reviews

pytestmark = pytest.mark.usefixtures("clock", "db")
LINE = "ذهب الولد بالقلم والكتاب للمدرسة"
CUE = "ذ الو بالق والك للم"


@pytest.mark.parametrize(
    ("line", "right", "wrong"),
    [
        ("قَرَأَ ٱلْوَلَدُ ٱلْكِتَٰبَ", "قرأ الولد الكتاب|قرأ الولد الكتب", "قرأ الولد الكاتب"),
        ("ذَٰلِكَ ٱلْكِتَـٰبُ", "ذلك الكتاب|ذالك الكتب", "ذلك لكتاب"),
        ("ٱلسَّمَٰوَٰتِ", "السماوات|السموات|السموت", "السماات"),
        ("ٱلصَّلَوٰةَ", "الصلاة|الصلوة", "الصلواة"),
        ("عَلَىٰ ٱلتَّوْرَىٰةِ", "على التوراة", "علا التوراة|علىا التوراة"),
        ("لَهُۥ ٱلْمَلَٰٓئِكَةُ", "له الملائكة", "لهو الملائكة"),
        ("هذا الكتاب", "هٰذا ٱلكتٰب", "هذا الكتب"),
    ],
)
def test_a_dagger_alef_is_right_with_a_full_alef_or_without(line, right, wrong):
    for answer in f"{right}|{wrong}".split("|"):
        assert is_right(line, answer, language="ar") == (answer in right.split("|"))


def test_a_full_alef_is_not_shown_as_a_forgiven_accent():
    page = attempt(started("ٱلْكِتَٰبُ هُنَا", language="ar", ignore_accents="on"), "الكتاب هنا")
    assert (page.phase, page.all("[data-accents]")) == ("complete", [])


@pytest.mark.parametrize(
    ("language", "line", "cue"),
    [
        ("ar", LINE, CUE),
        ("", "«القمر» فوق البيت، وبالليل.", "«الق» ف الب، وبالل."),
        ("ar", "قَرَأَ ٱلْوَلَدُ وَٱلْبِنْتُ", "قَ ٱلْوَ وَٱلْبِ"),
        ("ar", "ألم والد والدتي إلى بالغ", "أ و و إ ب"),
        ("fa", "الان بالاتر", "ا ب"),
    ],
)
def test_first_letters_show_the_letter_after_the_article(language, line, cue):
    assert started(line, language=language, cue="letters").page.text_of("[data-cue]") == cue


@pytest.fixture
def reciter(clock):
    learner = Learner()
    learner.learn(f"{LINE}\nثم عاد في المساء", language="ar")
    learner.finish()
    clock.shift(DAY)
    learner.begin()
    return learner


@pytest.mark.parametrize(
    "initials", [CUE, CUE.replace(" ", ""), "ذ و ق ك م", "ذ و بق وك لم", "ذابول"]
)
def test_a_text_takes_initials_as_the_cue_shows_them_or_without_the_article(reciter, initials):
    reciter.answer(initials)
    assert reviews()[0] == [True, True]


def test_a_wrong_letter_after_the_article_fails_just_that_word(reciter):
    page = reciter.answer("ذ الو بالب والك للم")
    assert [each.b.text for each in page.all("[data-slip]")] == ["بالقلم"]


def test_the_cue_is_no_answer_while_it_is_on_show():
    learner = Learner()
    learner.learn(LINE, language="ar")
    learner.send("start")
    cue = learner.answer().text_of("[data-cue]")
    assert (cue, "The initials are on show" in learner.answer(cue).refusal) == (CUE, True)
