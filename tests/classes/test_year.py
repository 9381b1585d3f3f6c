"""Two classes and a colleague go through a term, a report and the next September.

The figures are checked against a ledger that this file keeps of what each pupil did.
"""

import math
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, timedelta
from fractions import Fraction
from random import Random

import pytest

from game.models import Classroom, Play, Pupil
from tests.classes.school import LINES
from tests.classes.term import Term, texts
from tests.classes.test_review import my_tasks
from tests.sentence.classic import attempt

MONDAY, WEEK, DAY = date(2026, 9, 7), timedelta(weeks=1), timedelta(days=1)
ANIMALS = ["cheval", "lapin", "mouton", "canard", "renard", "cochon"]
SECONDS = 40  # For each answer.


def lines_of(week):
    return [f"Voici un {ANIMALS[week]} très gentil.", f"Il habite la ferme numéro {week}."]


def hinted(week):
    return "\n".join(f"{line}\tHint {week}.{at}" for at, line in enumerate(lines_of(week)))


class Ledger:
    def __init__(self, clock):
        self.clock, self.pupils = clock, {}
        self.tasks, self.reviews = defaultdict(dict), defaultdict(list)

    def on(self, day):
        self.day = day
        self.clock.move_to(datetime(day.year, day.month, day.day, 16, tzinfo=UTC), tick=False)

    def play(self, room, name, week, mistake, finishes=True):
        if (room.code, name) not in self.pupils:
            self.pupils[room.code, name] = room.join(name)
        pupil, (first, second) = room.do(self.pupils[room.code, name], week + 1), lines_of(week)
        wrong = {"accent": first.replace("è", "e"), "missing": first.replace(ANIMALS[week], "")}
        typed = [wrong[mistake]] if mistake else []
        typed += [first, second] if finishes else [first]
        for each in typed:
            if pupil.page.phase == "feedback":
                pupil.send("continue")
            self.clock.shift(SECONDS)
            attempt(pupil, each)
        self.tasks[room.code, name][week] = (self.day, mistake, finishes, SECONDS * len(typed))

    def review(self, room, name):
        pupil = self.pupils[room.code, name]
        if link := my_tasks(room, pupil).one("a[data-review]"):
            pupil.open(link["href"])
            pupil.send("start")
            while pupil.page.phase != "complete":
                week = int(pupil.page.text_of("[data-hint]").split()[1][0])
                pupil.send("submit", attempt=lines_of(week)[0])
            self.reviews[room.code, name].append(self.day)

    def row(self, room, name, weeks, start, end, joined=MONDAY):
        own = {week: e for week, e in self.tasks[room.code, name].items() if week in weeks}
        done = {week: each for week, each in own.items() if each[2]}
        theirs = [week for week in weeks if due_of(week) >= joined]
        shares = [Fraction(10 if each[1] else 11, 11) for each in done.values()]
        kinds = Counter(each[1] for each in own.values() if each[1])
        return {
            "done": len(done),
            "late": sum(e[0] > due_of(week) and week in theirs for week, e in done.items()),
            "started": len(own) - len(done),
            "missing": len(set(theirs) - set(own)),
            "average": math.floor(100 * sum(shares) / len(shares) + 0.5) if shares else "",
            "minutes": math.ceil(sum(each[3] for each in own.values()) / 60),
            "review_days": sum(start <= day <= end for day in self.reviews[room.code, name]),
            "commonest_mistakes": ", ".join(
                f"{count} {kind}" for kind, count in sorted(kinds.items(), key=lambda e: (-e[1], e))
            ),
        }, {"très" if e[1] == "accent" else ANIMALS[week] for week, e in own.items() if e[1]}


def due_of(week):
    return MONDAY + week * WEEK + 4 * DAY


def teach_the_term(ledger, rooms):
    chance = Random(33)
    for week in range(6):
        ledger.on(MONDAY + week * WEEK + DAY)
        late = []
        for room in rooms:
            assert len(my_tasks(room, room.join_once).all("a[data-task]")) == week + 1
            for name in ("Ana Ruiz", "Bo Chen"):
                how = chance.choice(["on time"] * 3 + ["late", "half", "never"])
                mistake = chance.choice([None, "accent", "missing"])
                late += [(room, name, week, mistake)] * (how == "late")
                if how in ("on time", "half"):
                    ledger.play(room, name, week, mistake, finishes=how == "on time")
        ledger.on(due_of(week) + DAY)
        for each in late:
            ledger.play(*each)
        for room in rooms:
            if (room.code, "Ana Ruiz") in ledger.pupils:
                ledger.review(room, "Ana Ruiz")
        if week == 2:
            rooms[0].add_names("Dee Fox")
            ledger.play(rooms[0], "Dee Fox", 1, None)


def check_report(ledger, room, weeks, start, end):
    rows = room.csv("report", f"?start={start}&end={end}")
    for row in rows:
        joined = due_of(2) + DAY if row["name"] == "Dee Fox" else MONDAY
        wanted, words = ledger.row(room, row["name"], weeks, start, end, joined)
        assert {name: row[name] for name in wanted} == {n: str(e) for n, e in wanted.items()}
        assert set(filter(None, row["hardest_words"].split(", "))) == words
    return rows


@pytest.mark.usefixtures("db")
def test_a_term_a_report_and_the_next_september(clock):
    ledger = Ledger(clock)
    ledger.on(MONDAY - 3 * DAY)
    a = Term()
    b, colleague = Term(a.teacher, "9B"), Term(title="9C")
    for week in range(6):
        dates = {"opens": str(MONDAY + week * WEEK), "due": str(due_of(week))}
        options = {"cue": "memory", "language": "fr", "title": f"Week {week}"}
        a.set_task(also=[b], sentences=hinted(week), **options, **dates)
    colleague.set_unit(a.unit(), first=str(MONDAY))
    rooms = [a, b, colleague]
    assert a.dates() == b.dates() == colleague.dates()
    for room in rooms:
        room.join_once = room.join("Zoé Müller")
    teach_the_term(ledger, rooms)

    ledger.on(end := MONDAY + 6 * WEEK)
    rows = [row for room in rooms for row in check_report(ledger, room, range(6), MONDAY, end)]
    for name in ("late", "started", "missing", "review_days"):  # The term had some of each.
        assert len({row[name] for row in rows}) > 1
    check_report(ledger, a, range(2, 4), MONDAY + 2 * WEEK, MONDAY + 4 * WEEK)
    assert a.marks()["Dee Fox"][1] == "100%"

    page = a.teacher.click(a.pupil_page("Ana Ruiz"), "A report for parents")
    ana = a.csv("report")[0]
    assert [page.stat(each) for each in ("done", "minutes", "review-days", "average")] == [
        f"{ana['done']} of 6",
        ana["minutes"],
        ana["review_days"],
        f"{ana['average']}%",
    ]
    assert len(page.all(".chart circle")) == int(ana["done"])
    assert set(texts(page, "[data-mistake] mark")) <= {"très", *ANIMALS}
    assert page.all("[data-mistake] mark")
    assert not any(each in page.text for each in ("Bo Chen", "Zoé", "Dee", a.code))

    form = a.at("tasks/1/lines/2/edit/")
    a.teacher.press(form, "Save", answers="Il vit à la ferme.")
    marks, stored = a.marks(), (Pupil.objects.count(), Play.objects.count())
    ledger.on(date(2027, 9, 1))
    new = a.copy_year("9A next year", archives="on")
    assert new.dates()[0] == ["2027-09-06", "2027-09-10"]
    assert new.dates()[5] == ["2027-10-11", "2027-10-15"]
    assert (new.titles(), new.marks()) == (a.titles(), {})
    assert (a.marks(), (Pupil.objects.count(), Play.objects.count())) == (marks, stored)
    assert "This class is over" in a.join("Ana Ruiz").page.text
    newcomer = new.join("Eve")
    assert not newcomer.page.one("a[data-task]")
    ledger.on(date(2027, 9, 6))
    new.do(newcomer, 1, lines_of(0)[0], "Il vit à la ferme.")
    assert new.marks()["Eve"] == ["100%", *"–––––"]


def test_next_years_class_admits_only_the_names_that_it_is_given(term):
    term.set_task()
    new = term.copy_year("9A next year")
    new.add_names("Ola One")
    assert "not on this class’s list" in new.join("Ola").page.text


def test_a_year_is_not_copied_twice_under_one_name(term):
    term.set_task()
    term.copy_year("9A next year")
    again = term.teacher.press(term.at("next-year/"), "Copy to a new", title="9A next year")
    assert ("has these tasks already" in again.text, Classroom.objects.count()) == (True, 2)


def test_parents_and_pupils_see_the_day_on_which_work_was_finished(term, clock):
    term.set_task("2027-03-20", title="Early")
    term.set_task("2027-03-11", title="Late")
    ana = term.do(term.join("Ana Ruiz"), 1, "non", *LINES)
    term.do(ana, 2, LINES[0])
    clock.shift(3 * DAY.total_seconds())
    ana = term.do(ana, 2, *LINES[1:])
    assert "13 Mar 2027" in ana.page.text_of(".tags")
    page = term.teacher.click(term.pupil_page("Ana Ruiz"), "A report for parents")
    assert texts(page, "tbody th") == ["Early", "Late"]
    assert texts(page, "tbody td:first-child") == ["10 Mar 2027", "13 Mar 2027"]
    first, second = (float(dot["cy"]) for dot in page.all(".chart circle"))
    assert second < first  # Higher up.


def test_she_is_told_if_names_come_too_late_to_close_the_class(term):
    term.set_task()
    new = term.copy_year("9A next year")
    new.join("Early Bird")
    assert "can still join" in new.add_names("Ola One").text
