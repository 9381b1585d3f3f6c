import math
import statistics
from itertools import combinations
from random import Random

import pytest

from game.classes.activities import Squares
from game.classes.results import reports
from game.classes.results.reports import chart
from game.classes.results.reports.base import Entry
from game.classes.results.reports.squares import mean_with_interval
from game.detection import export
from game.detection.setup import parse
from game.models import FinishedRun, Play, Task
from tests.classes.school import SHORT_RUN, Class, hidden_fields, judge_trials, read_csv
from tests.detection.playing import ON_TIME, begin, squares, truth
from tests.support.player import Player

# Two-sided 95% points of Student's t, by degrees of freedom, as any table gives them.
T = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 9: 2.2622, 59: 2.0010, 499: 1.9647}


def wrong(page):
    return "same" if truth(page) == "different" else "different"


@pytest.mark.parametrize("freedom", T)
def test_the_interval_is_students_t(freedom):
    values = [float(each**2 % 7) for each in range(freedom + 1)]
    mean, _low, high = mean_with_interval(values)
    error = statistics.stdev(values) / len(values) ** 0.5
    assert (high - mean) / error == pytest.approx(T[freedom], abs=1e-4)


@pytest.mark.slow
def test_sixty_students_of_known_k_give_the_mean_and_interval_worked_out_here(db):
    room, random = Class(setup="1.custom.classic.4-8.4.single.500.900.end.7"), Random(1)
    ks = {4: [], 8: []}
    for number in range(60):
        student, k, balance = room.join(f"S{number}"), 2 + number % 3, dict.fromkeys(ks, 0)
        student.send("start")
        while (page := student.page).phase == "trial":
            size, is_warm_up = len(squares(page, "array")), "data-warm-up" in page.html
            holds = random.random() < k / size
            said = truth(page) if holds else random.choice(["same", "different"])
            if said == "different" and not is_warm_up:
                balance[size] += 1 if truth(page) == "different" else -1
            student.send(said, **ON_TIME)
        for size in ks:
            ks[size].append(size * balance[size] / 2)  # Two trials of each kind.
    board, rows = room.board(), room.rows()
    for size, values in ks.items():
        mean, margin = statistics.mean(values), T[59] * statistics.stdev(values) / 60**0.5
        assert board.stat(f"k-{size}") == f"{mean:.2f}"
        assert board.stat(f"interval-{size}") == f"{mean - margin:.2f} to {mean + margin:.2f}"
        assert [float(row["k"]) for row in rows if row["set_size"] == str(size)] == values
    assert min(ks[8]) < 0
    assert len(board.all(".students circle")) == 120
    assert len(room.rows("trials")) == 60 * 8


@pytest.mark.slow
def test_over_many_classes_the_interval_covers_the_truth_95_times_in_100():
    random, setup = Random(2), parse("1.single.classic.1")

    def student():
        k, counts = random.choice([2, 3, 4]), []
        for size in setup.sizes:
            hits = sum(random.random() < k / size + (1 - k / size) / 2 for _ in range(6))
            alarms = sum(random.random() < (1 - k / size) / 2 for _ in range(6))
            counts.append([size, hits, 6 - hits, alarms, 6 - alarms])
        return Entry(None, {"counts": counts, "faults": {}}, finished_at=True)

    covered = []
    for _ in range(400):
        report = reports.SquaresReport(Task(), Squares(setup, is_fresh=True), [])
        report.pupils = [student() for _ in range(60)]
        covered += [mean.low <= 3 <= mean.high for *_, mean in report.class_results()["sizes"]]
    print(f"covers {statistics.mean(covered):.1%} of {len(covered)}")
    assert 0.935 < statistics.mean(covered) < 0.965


def test_warm_up_trials_come_first_and_count_nowhere(lab):
    ann = lab.join("Ann")
    ann.send("start")
    for number in range(1, 5):
        assert f"Warm-up {number} of 4" in ann.page.text
        assert ("The next one counts." in ann.page.text) == (number == 4)
        ann.reload()
        assert ann.send("resume").one("[data-warm-up]")
        assert "Wrong" in ann.send(wrong(ann.page), **ON_TIME | {"paused": 1, "study_ms": 9}).text
    assert (ann.page.one("[data-warm-up]"), lab.people()["Ann"][1]) == (None, "0 of 4")
    page = judge_trials(ann).page
    assert (page.stat("accuracy"), page.stat("scored"), page.stat("run")) == ("100%", "4", "Clean")
    assert lab.people() == {"Ann": ["", "Finished", "100%", "6.0"]}
    assert [(row["trial"], row["correct"], row["flags"]) for row in lab.rows("trials")] == [
        (str(number), "1", "") for number in range(1, 5)
    ]
    assert list(lab.rows("trials")[0]) == [*export.COLUMNS, "name", "included"]


def test_a_break_comes_every_sixty_and_flags_nothing(db):
    room = Class(setup="1.custom.classic.4.120.single.500.900.each.7")
    ann = judge_trials(room.join("Ann"), until="break")
    assert (room.people()["Ann"][1], ann.page.one("[data-array]")) == ("60 of 120", None)
    assert ann.send("same", **ON_TIME).status == ann.send("resume").status == 409
    assert ann.reload().phase == "break"
    ann.send("continue")
    assert judge_trials(ann).page.stat("run") == "Clean"


@pytest.mark.parametrize("code", [SHORT_RUN, "1.whole.safe.2", "1.daily.classic.20270101"])
@pytest.mark.parametrize(("trials", "kinds"), [("same", 1), ("fresh", 2)])
def test_trials_are_the_same_for_all_or_fresh_for_each(db, code, trials, kinds):
    room, seen = Class(setup=code, trials=trials), set()
    for student in map(room.join, ("Ann", "Bob")):
        student.send("start")
        for _ in range(4):
            student.send("same", **ON_TIME)
        seen.add(tuple(squares(student.page, "array")))
        assert f"1 of {parse(code).trials}" in student.reload().text
    assert len(seen) == kinds


def test_everyone_who_finished_is_included_but_for_shapes_and_those_left_out(lab):
    def figures():
        return [lab.board().stat(name) for name in ("k-4", "included", "left-out")]

    judge_trials(lab.join("Ann"), palette="safe")
    judge_trials(lab.join("Bob"), wrong, palette="shapes")
    lab.join("Unfinished").send("start")
    cy = lab.join("Cy")
    cy.send("start")
    while cy.page.phase == "trial":
        cy.send("same", **ON_TIME | {"paused": 1})
    assert [row[0] for row in lab.people().values()] == [
        "Colour-safe",
        "Shapes · Left out",
        "Flagged",
        "",
    ]
    assert figures() == ["2.00", "2", "1"]
    assert "1 included run is flagged" in lab.board().text
    assert lab.board().text_of("[data-size='4']") == "4 2 2.00 -23.41 to 27.41 75% 50% 0% 0.67"
    lab.manage("Bob", "include")
    lab.manage("Cy", "leave-out")
    assert figures() == ["0.00", "2", "1"]
    assert [row["included"] for row in lab.rows()[::2]] == ["1", "1", "0", "0"]
    semicolons = lab.teacher.fetch(f"{lab.first_task}csv/summary/?semicolons=on").html
    assert read_csv(semicolons, delimiter=";")[2]["k"] == "-4,0"


def test_a_whole_array_class_leaves_out_a_k_that_is_undefined(db):
    room = Class(setup="1.custom.classic.4.2.whole.500.900.each.7")
    judge_trials(room.join("Ann"))
    judge_trials(room.join("Bob"), lambda page: "different")
    assert room.board().text_of("[data-size='4']").startswith("4 1 4.00 – 75%")


def test_a_class_run_stays_out_of_history_and_ignores_the_remembered_palette(lab, player):
    own = begin(player, palette="shapes")
    assert lab.join("Ann", player).page.fields["palette"] == "classic"
    assert player.send("practice").status == 409
    page = judge_trials(player).page
    assert not page.one("[data-share], [data-csv], [value=practice]")
    before = lab.rows("trials")
    player.send("start")
    assert "private practice" in judge_trials(player, wrong).page.text
    assert Play.objects.get().state["setup"] != SHORT_RUN
    assert (lab.rows("trials"), FinishedRun.objects.count()) == (before, 0)
    assert "2 of 12" in player.send("same", own, **ON_TIME).text


def test_a_start_page_opens_its_run_for_a_class_unless_it_is_adaptive(db):
    teacher = Player()
    page = teacher.open("/change-detection/lab/run/?mode=long&palette=safe&letter=C")
    form = page.one("form[action='/classes/open/']")
    board = teacher.follow(teacher.fetch(form["action"], hidden_fields(form)))
    assert board.text_of("h1") == "Change Detection: Long delay, form C"
    assert "Colour-safe · The same trials for all" in board.text
    assert "Open for a class" not in teacher.open("/change-detection/lab/run/?mode=adaptive").text
    for code, cause in [("1.adaptive.classic.1", "adaptive"), ("1.long.safe.9", "out of range")]:
        assert cause in teacher.submit("/classes/open/", setup=code).text


def test_the_palette_can_be_changed_until_the_warm_up_ends(lab):
    ann = lab.join("Ann")
    ann.send("start")
    assert ann.send("same", **ON_TIME).one("button[value=palette]")
    assert ann.send("palette").phase == "ready"
    ann.send("start", palette="safe")
    for _ in range(4):
        ann.send("same", **ON_TIME)
    assert "only during the warm-up" in ann.send("palette").refusal
    assert lab.people()["Ann"][:2] == ["Colour-safe", "0 of 4"]


def test_the_plot_widens_for_an_interval_and_marks_one_that_it_cuts(lab):
    def levels():
        labels = [int(text.text) for text in lab.board().all(".chart text[x='16']")]
        return min(labels), max(labels), len(lab.board().all(".mean .cut"))

    judge_trials(lab.join("Ann"))
    judge_trials(lab.join("Bob"), lambda page: "same")
    assert levels() == (-12, 12, 4)
    for name in "CDE":
        judge_trials(lab.join(name))
    assert (lab.board().stat("interval-8"), levels()) == ("1.96 to 10.84", (0, 10, 0))
    lab.manage("Ann", "leave-out")
    assert "Fewer than five are included" in lab.wall("?results").text


def test_dots_of_nearly_equal_k_do_not_hide_each_other():
    dots = chart.k_by_size({8: [4, 4, 4.01, 4.02, 3.99]}, {})["students"]
    assert min(math.dist(a[:2], b[:2]) for a, b in combinations(dots, 2)) > 4.8


def test_a_posted_replace_never_restarts_the_run_that_counts(lab):
    ann = judge_trials(lab.join("Ann"), until="trial")
    for _ in range(5):
        ann.send(truth(ann.page), **ON_TIME)
    assert (ann.send("start", replace="1").status, lab.people()["Ann"][1]) == (409, "1 of 4")


def test_the_trials_file_says_who_is_included(lab):
    for name in ("Ann", "Bob"):
        judge_trials(lab.join(name))
    lab.teacher.press(lab.teacher.fetch(lab.page_of("Bob")), "Leave out")
    included = {row["name"]: row["included"] for row in lab.rows("trials")}
    assert included == {"Ann": "1", "Bob": "0"}
