"""The hardest words and sentences across tasks, and a new list made of some of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from game.classes import activities
from game.classes.activities import Sentences
from game.classes.reports.sentences import Pass, bare
from game.models import Classroom, Play, Task
from game.sentence import own
from game.sentence._masks import count_by_word
from game.sentence.events import Cue, Plan
from game.sentence.normalize import Word
from game.sentence.routes import Route
from game.shell.refusal import Refused

LONGEST_RUN = 8  # In a script without spaces, more characters than this are not a word.
Keys = tuple[str, ...]


@dataclass
class Sentence:
    """A sentence, added up over every task that has it."""

    name: str  # The latest such task's number and its own, as in "12.3".
    words: Sequence[Word]
    first_scored: int
    language: str
    direction: str
    tries: Pass
    misses: int  # Tries with any word missed.


class HardWord(NamedTuple):
    text: str
    language: str
    misses: int
    tries: int


def lists_of(classroom: Classroom) -> QuerySet[Task]:
    """From the latest."""
    return classroom.tasks.filter(kind=Sentences.kind).order_by("-number")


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
        passes = [each[name] for each in progress_by_task[task.pk] for name in ("missed", "later")]
        for sentence in _tried(task, passes) if passes else ():
            same = sentence.words, sentence.first_scored
            found[same] = _added(found[same], sentence) if same in found else sentence
    return sorted(found.values(), key=_rank, reverse=True)


def words(tried: Sequence[Sentence], most: int) -> list[HardWord]:
    """The hardest words, each added up over every sentence that has it."""
    forms: dict[Keys, tuple[str, str]] = {}
    for sentence in tried:
        for keys, text in _missed_words(sentence):
            if keys not in forms or text.islower():  # "Le" is only "le" at a sentence's start.
                forms[keys] = text, sentence.language
    lengths = set(map(len, forms))
    misses, tries = Counter[Keys](), Counter[Keys]()
    for sentence in tried:
        line = _keys(sentence.words)
        for length in lengths:
            for start in range(sentence.first_scored, len(line) - length + 1):
                if (keys := line[start : start + length]) in forms:
                    misses[keys] += min(sentence.tries.missed[start : start + length])
                    tries[keys] += sentence.tries.tried
    hard = [HardWord(*forms[keys], misses[keys], tries[keys]) for keys in forms]
    # Where a whole sentence was forgotten, its long words say more than "the" does.
    hard.sort(key=lambda word: (-difficulty(word.misses, word.tries), -len(word.text)))
    return hard[:most]


def as_list(classroom: Classroom, names: Sequence[str], title: str) -> Sentences:
    """Make a list of the named sentences, with the options of the latest task among them."""
    names = list(dict.fromkeys(names))
    if len(names) > own.MAX_SENTENCES:
        raise Refused(_("Tick at most %d sentences.") % own.MAX_SENTENCES)
    picked = _picked(classroom, names)
    languages = {plan.route.language for plan, _line in picked} - {""}
    if len(languages) > 1:
        raise Refused(_("Those sentences are in different languages. Tick those of just one."))
    latest = picked[-1][0]
    hints = tuple(plan.route.hint(line) for plan, line in picked)
    route = Route(
        "own",
        tuple(plan.route.sentences[line] for plan, line in picked),
        language="".join(languages),
        ignore_punctuation=latest.route.ignore_punctuation,
        ignore_accents=latest.route.ignore_accents,
        title=title,
        hints=hints if any(hints) else (),
    )
    for place, text in enumerate(route.sentences):
        if cause := own.fault(route, place):
            raise Refused(_("“%s” cannot be played with the others.") % text + f" {cause}")
    # Out of its order, a sentence with no hint cannot be known from the one before.
    cue = Cue.WHOLE if latest.cue is Cue.MEMORY and not all(hints) else latest.cue
    return Sentences(replace(latest, route=route, wait_s=None, cue=cue))


def _activity(task: Task) -> Sentences:
    activity = activities.activity_for(task)
    assert isinstance(activity, Sentences)
    return activity


def _picked(classroom: Classroom, names: Sequence[str]) -> list[tuple[Plan, int]]:
    numbers = {name.partition(".")[0] for name in names}
    picked = []
    for task in lists_of(classroom).defer("activity").reverse():
        if str(task.number) in numbers:
            activity = _activity(task)
            picked += [(activity.plan, at) for at in activity.lines if _name(task, at) in names]
    if len(picked) < len(names):
        raise Refused(_("A sentence that was ticked has gone, with its task. Tick them again."))
    return picked


def _name(task: Task, line: int) -> str:
    return f"{task.number}.{line + 1}"


def _tried(task: Task, passes: Sequence[Sequence[int]]) -> Iterator[Sentence]:
    activity = _activity(task)
    route = activity.plan.route
    for line in activity.lines:
        if masks := [each[line] for each in passes if line < len(each)]:
            yield Sentence(
                name=_name(task, line),
                words=route.words(line),
                first_scored=activity.first_scored,
                language=route.language,
                direction=route.direction(line),
                tries=Pass(len(masks), count_by_word(masks, len(route.words(line)))),
                misses=sum(map(bool, masks)),
            )


def _added(one: Sentence, other: Sentence) -> Sentence:
    missed = [a + b for a, b in zip(one.tries.missed, other.tries.missed, strict=True)]
    tries = Pass(one.tries.tried + other.tries.tried, missed)
    return replace(one, tries=tries, misses=one.misses + other.misses)


def _rank(sentence: Sentence) -> tuple[float, int]:
    return difficulty(sentence.misses, sentence.tries.tried), sum(sentence.tries.missed)


def _keys(line: Sequence[Word]) -> Keys:
    return tuple(bare(word.key) for word in line)


def _missed_words(sentence: Sentence) -> Iterator[tuple[Keys, str]]:
    """In a script without spaces, a word is a run of characters that as many pupils missed."""
    pairs = zip(sentence.words, sentence.tries.missed, strict=True)
    for (is_unspaced, misses), group in groupby(pairs, lambda pair: (pair[0].is_unspaced, pair[1])):
        alike = [word for word, _misses in group]
        runs = [alike] if is_unspaced else [[word] for word in alike]
        for run in runs:
            if misses and len(run) <= LONGEST_RUN:
                yield _keys(run), bare("".join(word.written for word in run))
