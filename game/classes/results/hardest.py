"""The hardest words and sentences across tasks, and a new list made of some of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Coalesce, TruncDate
from django.utils.translation import gettext as _

from game.classes import activities
from game.classes.activities import Sentences
from game.classes.pupils.people import Person
from game.classes.results.reports import passes
from game.classes.results.reports.passes import Pass, Tries
from game.classes.results.reports.sentences import bare, missed_runs, with_stem
from game.models import Classroom, Play, Task
from game.sentence import list_links
from game.sentence.events import Plan
from game.sentence.marking.differences import letters_of
from game.sentence.marking.mistakes import Mistake
from game.sentence.normalize import Word
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.shell.refusal import Refused

LONGEST_RUN = 8  # In a script without spaces, more characters than this are not a word.
STRAY_SLIP = 1 / 8  # A word of no more difficulty than this is not one that the class misses.
USUAL_LISTS = 20
MOST_LISTS = 40  # About a term's. More would make a page slow.
Keys = tuple[str, ...]


@dataclass
class Sentence:
    """A sentence, added up over every task that has it."""

    name: str  # The latest such task's number and its own, as in "12.3".
    words: Sequence[Word]
    language: str
    direction: str
    tries: Pass


class HardWord(NamedTuple):
    text: str
    language: str
    misses: int
    tries: int
    mistakes: str


def lists_of(classroom: Classroom) -> QuerySet[Task]:
    """From the latest."""
    return classroom.tasks.filter(kind=Sentences.kind).order_by("-number")


def played_lists(classroom: Classroom) -> QuerySet[Task]:
    """From the latest to open."""
    started = Play.objects.filter(task=OuterRef("pk"), started_at__isnull=False)
    opened_on = Coalesce("opens_on", TruncDate("set_at"))
    return lists_of(classroom).filter(Exists(started)).order_by(opened_on.desc(), "-number")


def difficulty(misses: int, tries: int) -> float:
    """The 2 keeps one miss in one try from beating 25 in 30."""
    return misses / (tries + 2)


def sentences(tasks: Iterable[Task], plays: QuerySet[Play]) -> list[Sentence]:
    """Every sentence that has been tried in these plays, from the hardest."""
    tasks, progress_by_task = list(tasks), defaultdict(list)
    started = plays.filter(task__in=tasks, started_at__isnull=False)
    for task_pk, progress in started.values_list("task", "progress"):
        progress_by_task[task_pk].append(progress)
    found: dict[object, Sentence] = {}
    for task in tasks:
        for sentence, tries, asked in _tried(task, progress_by_task[task.pk]):
            found.setdefault(sentence.words, sentence).tries.add(tries, asked)
    return sorted((each for each in found.values() if each.tries.tried), key=_rank, reverse=True)


def words(tried: Sequence[Sentence], most: int) -> list[HardWord]:
    """The hardest words, each added up over every sentence that has it."""
    found = _added_up(tried).values()
    # Where most of a sentence was missed, its long words say more than "the" does.
    return sorted(found, key=lambda e: (-difficulty(e.misses, e.tries), -len(e.text)))[:most]


def by_place(tried: Sequence[Sentence]) -> Callable[[Route, int], list[float]]:
    """Return the difficulty of each word of any line, or 0 for one that is seldom missed."""
    known = {keys: difficulty(e.misses, e.tries) for keys, e in _added_up(tried).items()}
    known = {keys: each for keys, each in known.items() if each > STRAY_SLIP}
    lengths = set(map(len, known))

    def of_line(route: Route, line: int) -> list[float]:
        keys = _keys(route.words(line))
        found = [0.0] * len(keys)
        for start, length in product(range(len(keys)), lengths):
            run = keys[start : start + length]
            for place in range(start, start + len(run)):
                found[place] = max(found[place], known.get(run, 0))
        return found

    return of_line


def _added_up(tried: Sequence[Sentence]) -> dict[Keys, HardWord]:
    forms: dict[Keys, tuple[str, str]] = {}
    for sentence in tried:
        for keys, text in _missed_words(sentence):
            if keys not in forms or text.islower():  # "Le" is only "le" at a sentence's start.
                forms[keys] = text, sentence.language
    lengths = set(map(len, forms))
    misses, tries = Counter[Keys](), Counter[Keys]()
    mistakes: dict[Keys, Counter[Mistake]] = defaultdict(Counter)
    for sentence in tried:
        line = _keys(sentence.words)
        for length in lengths:
            for start in range(len(line) - length + 1):
                if (keys := line[start : start + length]) in forms:
                    least = min(range(start, start + length), key=sentence.tries.missed.__getitem__)
                    misses[keys] += sentence.tries.missed[least]
                    mistakes[keys].update(sentence.tries.mistakes.get(least))
                    tries[keys] += sentence.tries.answered(least)
    return {
        keys: HardWord(*forms[keys], misses[keys], tries[keys], passes.in_words(mistakes[keys]))
        for keys in forms
    }


def by_pupil(tasks: Iterable[Task], people: Sequence[Person]) -> list[tuple[Person, str]]:
    """Each pupil who has made mistakes in these tasks, with how many of each kind."""
    progresses = defaultdict(list)
    for pupil, progress in Play.objects.filter(task__in=tasks).values_list("pupil", "progress"):
        progresses[pupil].append(progress)
    described = ((person, passes.mistakes_of(progresses[person.pk])) for person in people)
    return [(person, mistakes) for person, mistakes in described if mistakes]


def as_list(classroom: Classroom, names: Sequence[str], title: str) -> Sentences:
    """Make a list of the named sentences, with the options of the latest task among them."""
    names = list(dict.fromkeys(names))
    if len(names) > list_links.MAX_SENTENCES:
        raise Refused(_("Tick at most %d sentences.") % list_links.MAX_SENTENCES)
    picked = _picked(classroom, names)
    languages = {plan.route.language for plan, _line in picked} - {""}
    if len(languages) > 1:
        raise Refused(_("Those sentences are in different languages. Tick those of just one."))
    latest = picked[-1][0]
    hints = tuple(plan.route.hint(line) for plan, line in picked)
    # Among lists that read brackets in different ways, every wording is spelt out.
    ways = {plan.route.has_alternatives for plan, _line in picked}
    written = [
        plan.route.as_written(line) if len(ways) == 1 else plan.route.wordings(line)
        for plan, line in picked
    ]
    answers = tuple(each[1:] for each in written)
    route = Route(
        "own",
        tuple(each[0] for each in written),
        language="".join(languages),
        ignore_punctuation=latest.route.ignore_punctuation,
        ignore_accents=latest.route.ignore_accents,
        title=title,
        hints=hints if any(hints) else (),
        has_alternatives=all(ways),
        answers=answers if any(answers) else (),
        spells_out_umlauts=latest.route.spells_out_umlauts,
    )
    for place, text in enumerate(route.sentences):
        if cause := list_links.fault(route, place):
            raise Refused(_("“%s” cannot be played with the others.") % text + f" {cause}")
    # Out of its order, a sentence with no hint cannot be known from the one before.
    step = Step.WHOLE if latest.step is Step.MEMORY and not all(hints) else latest.step
    return Sentences(replace(latest, route=route, wait_s=None, step=step, asked=()))


def _picked(classroom: Classroom, names: Sequence[str]) -> list[tuple[Plan, int]]:
    numbers = {name.partition(".")[0] for name in names}
    picked = []
    for task in lists_of(classroom).defer("activity").reverse():
        if str(task.number) in numbers:
            activity = activities.sentences_for(task)
            picked += [(activity.plan, at) for at in activity.lines if _name(task, at) in names]
    if len(picked) < len(names):
        raise Refused(_("A sentence that was ticked has gone, with its task. Tick them again."))
    return picked


def _name(task: Task, line: int) -> str:
    return f"{task.number}.{line + 1}"


def _tried(task: Task, progresses: list[dict[str, Any]]) -> Iterator[tuple[Sentence, Tries, int]]:
    """Yield each sentence with no tries in it yet, those to add, and the words that they asked."""
    if not progresses:
        return
    activity, tries = activities.sentences_for(task), passes.by_line(progresses, "missed", "later")
    route = activity.plan.route
    for line in activity.lines:
        if line in tries:
            about = route.words(line), route.language, route.direction(line)
            yield Sentence(_name(task, line), *about, Pass()), tries[line], activity.asked[line]


def _rank(sentence: Sentence) -> tuple[float, int]:
    tries = sentence.tries
    return difficulty(tries.faulty, tries.tried), tries.missed.total()


def _keys(line: Sequence[Word]) -> Keys:
    return tuple(letters_of(word.key) or word.key for word in line)


def _missed_words(sentence: Sentence) -> Iterator[tuple[Keys, str]]:
    for run in missed_runs(sentence.words, sentence.tries):
        if len(run) <= LONGEST_RUN:
            shown = sentence.words[with_stem(sentence.words, run, sentence.tries)]
            text = bare("".join(word.written for word in shown))
            yield _keys(sentence.words[run.start : run.stop]), text
