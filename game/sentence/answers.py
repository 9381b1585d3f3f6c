"""An answer at any step, as a whole sentence, and the verdict on it."""

from dataclasses import replace

from game.sentence import gaps, tiles
from game.sentence.align import Kind
from game.sentence.events import Action, Event, Plan, checked_answer
from game.sentence.marking import verdicts
from game.sentence.marking.masks import has_word
from game.sentence.marking.misses import FORGOTTEN, Misses
from game.sentence.marking.mistakes import Mistake
from game.sentence.marking.verdicts import Verdict
from game.sentence.steps import Step
from game.shell.refusal import Refused
from game.shell.words import gettext as _

# A tile that is nearly the right word is another word, and no slip of spelling.
_UNSEEN = (Mistake.ACCENT, Mistake.SPELLING, Mistake.SPACING, Mistake.PUNCTUATION)
_AS_TILES_SHOW = {
    ord(case(each.letter)): case(Mistake.WORD.letter)
    for each in _UNSEEN
    for case in (str.lower, str.upper)
}


def as_sentence(plan: Plan, line: int, event: Event) -> str:
    """Return the text to judge, or raise Refused."""
    if plan.step.is_typed_whole or event.action is Action.GIVE_UP:
        return checked_answer(event)
    if plan.step is Step.TILES:
        if not event.answer.strip():
            raise Refused(_("Tap the tiles first, or choose “I don’t remember”."))
        return tiles.as_answer(plan.route, line, checked_answer(event))
    checked_answer(replace(event, answer=" ".join(event.gaps)))
    if len(event.gaps) != len(gaps.in_line(plan.route, line, plan.asked[line])):
        raise Refused(_("The gaps have changed, so that was not counted."))
    return gaps.filled(plan.route, line, plan.asked[line], event.gaps)


def judge(plan: Plan, line: int, event: Event) -> tuple[Verdict, Misses]:
    route, answer = plan.marked_by, as_sentence(plan, line, event)
    if event.action is Action.GIVE_UP:
        places, asked = range(len(route.words(line))), plan.asked_in(line)
        kinds = tuple(Kind.MISSING if has_word(asked, each) else Kind.MATCH for each in places)
        verdict = Verdict(kinds, FORGOTTEN if route.is_list else "", route.shown(line))
        return verdict, Misses(asked, FORGOTTEN)
    if plan.step is Step.GAPS:
        return gaps.judge(route, line, plan.asked[line], event.gaps)
    verdict = verdicts.judge(route, line, answer)
    if plan.step is Step.TILES:
        verdict = verdict._replace(mistakes=verdict.mistakes.translate(_AS_TILES_SHOW))
    return verdict, verdicts.misses(route, line, verdict) if verdict.kinds else Misses()
