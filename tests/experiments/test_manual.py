"""The manual's Python and R, run on real files."""

import os
import re
import shutil
import subprocess
from random import Random

import pytest

from tests.detection.playing import truth
from tests.experiments.scores import OTHER, wrong_in
from tests.experiments.students import Hall, sit
from tests.support.server import ROOT


@pytest.mark.slow
def test_the_manuals_python_reproduces_the_report_of_forty_students(db, tmp_path, monkeypatch):
    """They hold K squares and guess at the rest. Two drop out, and one always says Same."""
    pytest.importorskip("scipy")
    hall, random = Hall("size"), Random(1)

    def holding(k):
        def says(page):
            is_held = random.random() < k / page.html.partition("data-probe")[0].count(
                "data-square"
            )
            return truth(page) if is_held or random.random() < 0.5 else OTHER[truth(page)]

        return says

    for number in range(37):
        sit(hall.join(f"Student {number}"), holding(random.uniform(2.5, 3.5)))
    for name, moves in [("Left early", 10), ("Left late", 60)]:
        sit(hall.join(name), most=moves)
    sit(hall.join("Careless"), lambda page: "same")
    assert [row["name"] for row in hall.rows() if row["flags"]] == ["Careless"]
    hall.leave_out("Careless")
    board = hall.board()
    assert [board.stat(name) for name in ("pairs", "unfinished", "left-out")] == ["37", "2", "1"]
    assert float(board.stat("low")) < 18.75 < float(board.stat("high"))  # 50 × (3/4 − 3/8)

    monkeypatch.chdir(tmp_path)
    [code] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/experiments.md").read_text(), re.DOTALL
    )
    for page in (board, hall.teacher.fetch(hall.publish())):
        file = hall.teacher.fetch(page.one("a[data-csv=wide]")["href"])
        (tmp_path / "scores.csv").write_text(file.html)
        exec(code, made := {})
        test = made["test"]
        theirs = [*test.confidence_interval(), test.statistic]
        assert [page.stat(name) for name in ("low", "high", "t")] == [f"{n:.2f}" for n in theirs]
        assert (page.stat("df"), page.stat("p"), test.pvalue < 0.001) == ("36", "< 0.001", True)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed.")
@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_the_manuals_r_reads_every_row_and_id(squares, tmp_path, locale):
    people = {"Ana": "00412", "Zoé Müller": "007", "ليلى حسن": "0090"}
    squares.add_names("Name\tID\n" + "\n".join(map("\t".join, people.items())))
    for mistakes, name in enumerate(people, 1):
        sit(squares.join(name), wrong_in(0, mistakes))
    file = squares.teacher.fetch(squares.board().one("a[data-csv=wide]")["href"])
    (tmp_path / "scores.csv").write_bytes(file.html.encode())
    for page, table, said in [("experiments", "scores", "t = 3.4641"), ("formats", "data", "")]:
        manual = (ROOT / f"docs/{page}.md").read_text("utf-8")
        [code] = re.findall(r"```r\n(.*?)```", manual, re.DOTALL)
        show = f"writeLines(paste({table}$name, {table}$id), useBytes = TRUE)"
        (tmp_path / "read.R").write_text(f'options(warn = 2)\nfile <- "scores.csv"\n{code}{show}')
        printed = subprocess.check_output(
            ["Rscript", "read.R"], cwd=tmp_path, env=os.environ | {"LC_ALL": locale}
        ).decode()
        assert printed.splitlines()[-3:] == list(map(" ".join, people.items()))
        assert said in printed
