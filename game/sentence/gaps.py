"""A line's gaps. They are kept as a mask of the words that are asked for."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations

from game.sentence import pieces
from game.sentence.marking import mistakes, verdicts
from game.sentence.marking.differences import letters_of
from game.sentence.marking.masks import has_word, mask_of
from game.sentence.marking.misses import Misses
from game.sentence.marking.mistakes import Mistake
from game.sentence.routes import Route

MOST = 3
WORDS_A_GAP = 4


def choose(
    route: Route, line: int, lap: int = 0, hardness: Sequence[float] = (), avoid: int = 0
) -> int:
    """The hardest words, if any has a `hardness`. If not, the longest, and on each lap the next."""
    words, every = route.words(line), pieces.words(route, line)
    count = min(MOST, 1 + len(every) // WORDS_A_GAP)
    every = [piece for piece in every if not mask_of(piece) & avoid] or every
    every.sort(key=lambda piece: -sum(len(letters_of(words[place].key)) for place in piece))
    if any(hardness):
        scores = {piece: max(hardness[place] for place in piece) for piece in every}
        every = sorted(filter(scores.get, every), key=scores.__getitem__, reverse=True)
    chosen = (every[(lap * count + each) % len(every)] for each in range(count))
    return mask_of(place for piece in chosen for place in piece)


def in_line(route: Route, line: int, asked: int) -> list[range]:
    """Each word is a gap of its own. Without spaces, neighbouring characters share one."""
    words, found = route.words(line), list[range]()
    for place in (place for place in range(len(words)) if has_word(asked, place)):
        last, word = words[place - 1], words[place]
        marks = pieces.parted(last.written)[2] + pieces.parted(word.written)[0]
        is_run = last.is_unspaced and word.is_unspaced and not marks
        start = found.pop().start if is_run and found and found[-1].stop == place else place
        found.append(range(start, place + 1))
    return found


def around(route: Route, line: int, asked: int) -> list[str]:
    """The text before each gap, and after the last. A gap's punctuation is shown."""
    words, texts, start = route.words(line), [""], 0
    for gap in in_line(route, line, asked):
        before, _core, after = pieces.parted(pieces.written(words, gap))
        texts[-1] += pieces.written(words, range(start, gap.start)) + before
        texts.append(after)
        start = gap.stop
    texts[-1] += pieces.written(words, range(start, len(words)))
    return texts


def filled(route: Route, line: int, asked: int, typed: Sequence[str]) -> str:
    cores = [*(pieces.parted(each.strip())[1] for each in typed), ""]
    return "".join(map(str.__add__, around(route, line, asked), cores))


def misses(route: Route, line: int, asked: int, typed: Sequence[str]) -> Misses:
    """Only the gaps count, however the words of the whole sentence line up."""
    words, every = route.words(line), in_line(route, line, asked)
    wanted = [pieces.parted(pieces.written(words, gap))[1] for gap in every]
    right = next(_right_together(route, line, asked, wanted, typed), ())
    lost, letters = 0, ""
    for at, gap in enumerate(every):
        if at not in right:
            own = _in_one_gap(route.with_only(wanted[at]), typed[at].strip(), len(gap))
            lost |= own.lost << gap.start
            letters = letters.ljust(gap.start, mistakes.NONE) + own.mistakes
    return Misses(lost, letters)


def moved(mask: int, old: Route, new: Route, line: int) -> int:
    """After a correction, a mask goes with its words, or with those that have taken their place."""
    matcher = SequenceMatcher(a=_keys(old, line), b=_keys(new, line), autojunk=False)
    places = []
    for _how, start, stop, to, end in matcher.get_opcodes():
        pairs = zip(range(start, stop), range(to, end), strict=False)
        places += [place for was, place in pairs if has_word(mask, was)]
    return mask_of(places)


def kept(asked: int, old: Route, new: Route, line: int) -> int:
    """The gaps of a corrected line, or 0 if they must be chosen afresh."""
    mask = moved(asked, old, new, line)
    return mask if len(in_line(new, line, mask)) <= MOST else 0


def _keys(route: Route, line: int) -> list[str]:
    return [word.key for word in route.words(line)]


def _right_together(
    route: Route, line: int, asked: int, wanted: Sequence[str], typed: Sequence[str]
) -> Iterator[tuple[int, ...]]:
    """From the largest, the sets of gaps that are right. "une chienne" may be, and not "une"."""
    for size in range(len(wanted) - 1, 0, -1):
        for chosen in combinations(range(len(wanted)), size):
            mixed = [typed[at] if at in chosen else each for at, each in enumerate(wanted)]
            if not verdicts.judge(route, line, filled(route, line, asked, mixed)).kinds:
                yield chosen


def _in_one_gap(single: Route, typed: str, size: int) -> Misses:
    found = verdicts.misses(single, 0, verdicts.judge(single, 0, typed))
    # Two guesses in one gap are not a right one.
    lost = found.lost & mask_of(range(size))
    return found.within(lost) if lost else Misses(1, Mistake.WORD.letter)
