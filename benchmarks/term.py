"""What a whole term's tasks cost: the class's page, a pupil's move, and what is stored."""

import html
import json
import re
import statistics
from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.support.made_up_classes import Playing, add_pupils, browser, cpu_ms, new_class
from benchmarks.support.scratch import scratch_site

RUSSIAN = "абвгдежзиклмнопрстуфхцчшыэюя"
random = Random(1)


def made_up_list(sentences: int, words: int, letters: str = "abcdefghilmnoprstu") -> str:
    def word() -> str:
        return "".join(random.choices(letters, k=random.randint(3, 7)))

    return "\n".join(" ".join(word() for _ in range(words)) for _ in range(sentences))


def years_pages(pupils: int) -> Iterator[str]:
    """The two classes take turns, so that the machine's drift falls on both."""
    teacher, gzip = browser(), {"Accept-Encoding": "gzip"}
    classes = [new_class(teacher, [made_up_list(12, 9) for _ in range(n)]) for n in (20, 200)]
    for classroom in classes:
        add_pupils(classroom, range(pupils))
    for path in ("markbook/", "teach-again/", "report/csv/"):
        gets = [partial(teacher.get, f"/classes/{e.code}/{path}", headers=gzip) for e in classes]
        runs = [[cpu_ms(get, repeats=1) for get in gets] for _ in range(1 if "csv" in path else 7)]
        few, many = map(statistics.median, zip(*runs, strict=True))
        yield f"{path} for {pupils} pupils: {few:.0f} ms with 20 tasks, {many:.0f} ms with 200"


def move_ratio() -> float:
    """The two pupils take turns, so that the machine's drift falls on both."""
    pupils = []
    for tasks in (200, 1):
        classroom = new_class(browser(), [made_up_list(12, 9) for _ in range(tasks)])
        add_pupils(classroom, range(30))
        pupils.append(Playing(f"/join/{classroom.code}/tasks/{tasks}/"))
    many, one = pupils
    return statistics.median(cpu_ms(many.any_move) / cpu_ms(one.any_move) for _ in range(9))


def most_bytes_stored() -> int:
    """The pupil's rows, with each value as text, at their largest during the play."""
    classroom = new_class(browser(), [made_up_list(50, 22, RUSSIAN)])
    pupil, sizes = Playing(f"/join/{classroom.code}"), []
    pupil.move("start")
    for line in range(50):
        sentence = html.unescape(re.findall(r"data-sentence[^>]*>([^<]+)", pupil.page)[0])
        if line % 5 == 0:
            pupil.move("submit", attempt=sentence.partition(" ")[2])
            pupil.move("continue")
        pupil.move("submit", attempt=sentence)
        rows = classroom.pupils.values_list(), classroom.tasks.get().plays.values_list()
        sizes.append(len(json.dumps([list(each) for each in rows], default=str)))
    assert pupil.phase == "complete"
    return max(sizes)


if __name__ == "__main__":
    with scratch_site():
        for line in (*years_pages(30), *years_pages(500)):
            print(line)
        print(f"A move with 200 tasks, divided by a move with one: {move_ratio():.2f}")
        print(f"Ten mistakes in 50 long Russian sentences: at most {most_bytes_stored():,} bytes")
