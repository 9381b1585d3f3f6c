"""What is said about a design."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.detection import wording
from game.experiments.designs import READY, Design, SquaresDesign, WordsDesign, materials
from game.shell.numbers import decimal, percent


def neutral_title() -> str:
    return _("Memory experiment")


def title(design: Design[Any]) -> str:
    named = {"size": _("Few squares or many"), "delay": _("A short or a long delay")}
    if isinstance(design, WordsDesign):
        return _("Sentences or scrambled words")
    return named.get(design.name, _("Two setups of Change Detection"))


def full_title(design: Design[Any]) -> str:
    """For the instructor, who may have several designs of her own."""
    if design.name in READY:
        return title(design)
    detail = (
        design.items[0][0] if isinstance(design, WordsDesign) else " / ".join(design.conditions)
    )
    return f"{title(design)} ({Truncator(detail).chars(40)})"


def question(design: Design[Any]) -> str:
    if isinstance(design, WordsDesign):
        return _("Do people recall more words when the words make a sentence?")
    named = {
        "size": _("Is a change harder to spot among eight squares than among four?"),
        "delay": _("Do people keep fewer squares in mind over three seconds than over one?"),
    }
    a, b = design.conditions
    own = _("Does accuracy differ between %(a)s and %(b)s?") % {"a": a, "b": b}
    return named.get(design.name, own)


def effect(design: Design[Any]) -> str:
    """What an instructor can expect of a ready design."""
    if design.name == "delay":
        return _("The effect is small, and may not show in one class.")
    return _("The effect is large.")


def explanation(design: Design[Any]) -> str:
    if isinstance(design, WordsDesign):
        return _(
            "In one part the words made sentences, and in the other they were scrambled. "
            "Most people recall far more of a sentence, because grammar and meaning bind its words "
            "into a few larger pieces."
        )
    named = {
        "size": _(
            "One part had four squares, and the other eight. Most people keep about three or four "
            "in mind however many there are, so accuracy falls while K, the number kept, changes "
            "little."
        ),
        "delay": _(
            "The blank lasted 0.9 seconds in one part, and 3 in the other. What is kept in mind "
            "fades only slowly, so K, the number of squares kept, is usually just a little lower "
            "after the longer wait."
        ),
    }
    return named.get(design.name) or _(
        "The two parts differed as shown. K is an estimate of how many squares you kept in mind, "
        "which guessing can take below 0."
    )


def scores(design: Design[Any], values: Sequence[float | None]) -> list[tuple[str, str]]:
    """Each measure's name, with one person's score."""
    return [
        (name, percent(value / 100) if is_percentage and value is not None else decimal(value, 1))
        for (name, is_percentage), value in zip(design.measures, values, strict=True)
    ]


def flag(name: str) -> str:
    return {
        "fast": _("over half too fast"),
        "same": _("nearly always one answer"),
        "blank": _("over half blank"),
        "nothing": _("hardly a word right"),
    }[name]


def method(design: Design[Any], ab: int, ba: int) -> str:
    """A paragraph for a lab report, given how many did it in each order."""
    a, b = design.conditions
    people = ngettext(
        "%(count)d student did both conditions, A (%(a)s) and B (%(b)s), in a web browser.",
        "%(count)d students did both conditions, A (%(a)s) and B (%(b)s), in a web browser.",
        ab + ba,
    )
    order = _(
        "Each condition was one block, after a warm-up, and the order alternated as students "
        "started: of those counted, %(ab)d did A first and %(ba)d did B first. "
        "Scored answers had no feedback."
    )
    analysis = _("The conditions were compared with a two-sided paired t test.")
    facts = {"count": ab + ba, "a": a, "b": b, "ab": ab, "ba": ba}
    return " ".join([people % facts, order % facts, _procedure(design), analysis])


def _procedure(design: Design[Any]) -> str:
    if isinstance(design, WordsDesign):
        lengths = [len(design.route.words(line)) for line in design.scored_lines]
        facts = {"items": design.total // 2, "seconds": design.study_ms // 1000}
        items = _(
            "A block had %(items)d items of %(fewest)d to %(most)d words, in a random order. Each "
            "was shown for up to %(seconds)d s, in lower case without punctuation, and then typed "
            "once from memory. Which half of the sentences was scrambled changed with every second "
            "student, and no scrambled item kept two neighbouring words in order. The score was "
            "the number of words recalled in order (the longest common subsequence), as a "
            "percentage of all the words shown."
        ) % (facts | {"fewest": min(lengths), "most": max(lengths)})
        if design.route.words(0)[0].is_unspaced:
            return items + " " + _("Each character counted as a word.")
        return items + " " + _spelling(design)
    assert isinstance(design, SquaresDesign)
    a, b = (wording.details(replace(each, feedback=True)) for each in design.setups)
    trials = _(
        "On each trial, coloured squares were followed by a blank and a test, and the student said "
        "whether anything had changed, as it had on half of the trials. Trials were drawn afresh "
        "for each student. A had %(a)s. B had %(b)s."
    ) % {"a": a, "b": b}
    if design.name == "delay":
        score = _(
            "The score was Cowan’s K, set size × (hit rate − false-alarm rate), "
            "unclamped and averaged over the set sizes."
        )
    else:
        score = _("The score was the percentage of right answers.")
    k = _("K is Cowan’s for a single probe, and Pashler’s for a whole array.")
    return f"{trials} {score}" if design.name == "delay" else f"{trials} {score} {k}"


def _spelling(design: WordsDesign) -> str:
    if not (letters := materials.letters_that_count(design.route, design.scored_lines)):
        return _("Spelling counted, but capitals and accents did not.")
    return _(
        "Spelling counted, and these letters had to be typed as written: %(letters)s. "
        "Capitals and other accents did not count."
    ) % {"letters": _(", ").join(letters)}
