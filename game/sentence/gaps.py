"""A line's gaps. They are kept as a mask of the words that are asked for."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from itertools import combinations

from game.sentence import pieces
from game.sentence.marking import mistakes, verdicts
from game.sentence.marking.differences import letters_of
from game.sentence.marking.masks import has_word, mask_of
from game.sentence.marking.misses import Misses
from game.sentence.marking.mistakes import Mistake
from game.sentence.marking.verdicts import Verdict
from game.sentence.routes import Route

MOST = 3
WORDS_A_GAP = 4
Hardness = Callable[[Route, int], Sequence[float]]  # Of each word of a line.


def of_line(route: Route, line: int, lap: int = 0, hardness: Hardness | None = None) -> int:
    """The maker's own gaps, or else those that are chosen for the line."""
    if own := route.chosen_gaps(line):
        return own
    return choose(route, line, lap, hardness(route, line) if hardness else ())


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
    every = zip(in_line(route, line, asked), typed, strict=True)
    meant = [*(_as_meant(route, line, *each) for each in every), ""]
    return "".join(map(str.__add__, around(route, line, asked), meant))


def judge(route: Route, line: int, asked: int, typed: Sequence[str]) -> tuple[Verdict, Misses]:
    """Only the gaps count, however the words of the whole sentence line up."""
    words, every = route.words(line), in_line(route, line, asked)
    right, wording = _most_that_are_right(route, line, asked, typed)
    if len(right) == len(every):
        return Verdict(wording=wording), Misses()
    lost, letters = 0, ""
    for at, gap in enumerate(every):
        if at not in right:
            wanted = route.with_only(pieces.parted(pieces.written(words, gap))[1])
            own = _in_one_gap(wanted, _as_meant(route, line, gap, typed[at]), len(gap))
            lost |= own.lost << gap.start
            letters = letters.ljust(gap.start, mistakes.NONE) + own.mistakes
    # The nearest wording might differ in a word that is printed, and so cannot be changed.
    verdict = verdicts.judge(route.with_only(wording), 0, filled(route, line, asked, typed))
    return verdict, Misses(lost, letters)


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


def _as_meant(route: Route, line: int, gap: range, typed: str) -> str:
    """Without its outer marks, or the printed words beside it, which a beginner may type again."""
    if len(gap) == 1 and typed.isascii() and typed.isalpha():  # The usual case.
        return typed
    keys, given = _keys(route, line), route.split(typed)
    spare, own = range(len(given) - len(gap), 0, -1), [word.key for word in given]
    start = next((n for n in spare if own[:n] == keys[: gap.start][-n:]), 0)
    end = next((n for n in spare[start:] if own[-n:] == keys[gap.stop :][:n]), 0)
    return pieces.parted(pieces.written(given, range(start, len(given) - end)).strip())[1]


def _most_that_are_right(
    route: Route, line: int, asked: int, typed: Sequence[str]
) -> tuple[tuple[int, ...], str]:
    """Return those gaps, and their wording. "Une chienne" may be right where "une" is not."""
    words, places = route.words(line), range(len(typed))
    wanted = [pieces.written(words, gap) for gap in in_line(route, line, asked)]
    for size in range(len(typed), 0, -1):
        for chosen in combinations(places, size):
            mixed = [typed[at] if at in chosen else wanted[at] for at in places]
            verdict = verdicts.judge(route, line, filled(route, line, asked, mixed))
            if not verdict.kinds:
                return chosen, verdict.wording
    return (), route.shown(line)


def _in_one_gap(single: Route, typed: str, size: int) -> Misses:
    found = verdicts.misses(single, 0, verdicts.judge(single, 0, typed))
    # Two guesses in one gap are not a right one.
    lost = found.lost & mask_of(range(size))
    return found.within(lost) if lost else Misses(1, Mistake.WORD.letter)
