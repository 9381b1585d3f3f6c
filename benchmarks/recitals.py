"""The processor time that a recital of the longest text takes, from request to reply."""

import logging
import random
import string
from collections.abc import Iterator
from functools import partial

from benchmarks.support.scratch import scratch_site
from benchmarks.worst_input import HAN, Tab, forget_lists, median_ms
from game.limits import MAX_RECITAL, MAX_TEXT_LINES

CHANCE = random.Random(1)
WORDS = ["".join(CHANCE.choices(string.ascii_lowercase, k=2 + n % 7)) for n in range(2000)]
WEIGHTS = [1 / rank for rank in range(1, len(WORDS) + 1)]  # As in a real language.


def made_up(words: int) -> list[list[str]]:
    return [CHANCE.choices(WORDS, WEIGHTS, k=words) for _line in range(MAX_TEXT_LINES)]


TEXTS = {
    "10 words": (made_up(10), " "),
    "40 words": (made_up(40), " "),
    "the same 10 words": (made_up(10)[:1] * MAX_TEXT_LINES, " "),
    "30 Han characters": ([CHANCE.choices(HAN, k=30) for _line in range(MAX_TEXT_LINES)], ""),
    "290 Han characters": ([CHANCE.choices(HAN, k=290) for _line in range(MAX_TEXT_LINES)], ""),
}


def attempts(lines: list[list[str]], space: str) -> Iterator[tuple[str, str]]:
    right = [space.join(words) for words in lines]
    wrong = [space.join([*words[:2], *words[3:-2], "zebra", words[-1]]) for words in lines]
    yield "all right", "\n".join(right)
    yield (
        "one line in ten wrong",
        " ".join((right if n % 10 else wrong)[n] for n in range(len(lines))),
    )
    yield "every line wrong", " ".join(wrong)
    yield "initials", "\n".join("".join(word[0] for word in words) for words in lines)
    yield (
        "other words, up to the limit",
        " ".join(CHANCE.choices(WORDS, k=MAX_RECITAL))[:MAX_RECITAL],
    )
    yield "over the limit", "word " * MAX_RECITAL


def recital_ms(text: str, attempt: str) -> float:
    from game.models import Text

    tab = Tab("/texts/new/")
    tab.client.post(tab.path, {"sentences": text, "exact": "on"})
    tab.path = f"/texts/{Text.objects.latest('pk').pk}/recite/"
    tab.cpu_ms()
    forget_lists()
    return tab.cpu_ms(event="submit", attempt=attempt)


def main() -> None:
    with scratch_site():
        logging.disable(logging.WARNING)
        for name, (lines, space) in TEXTS.items():
            text = "\n".join(map(space.join, lines))
            for how, attempt in attempts(lines, space):
                spent = median_ms(partial(recital_ms, text, attempt))
                print(f"{len(lines)} lines of {name}, {how}: {spent:.0f} ms", flush=True)


if __name__ == "__main__":
    main()
