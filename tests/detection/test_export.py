import csv
import io
import json
import re
from urllib.parse import urlencode

import pytest

from tests.detection.playing import HISTORY, begin, finish, play


def table(player, path, delimiter=",", **query):
    text = player.fetch(f"{path}?{urlencode(query)}").html
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:]), delimiter=delimiter, strict=True))


def test_a_row_for_each_trial_says_what_was_shown_and_done(player):
    begin(player, "benchmark", letter="B")
    shown = finish(player, response_ms=612.4, input="touch")
    rows = table(player, player.page.csv)
    assert len(rows) == 60
    for number, (row, (array, [probe])) in enumerate(zip(rows, shown, strict=True), 1):
        assert json.loads(row["positions"]) == [[int(x) + 20, int(y) + 20] for x, y, _ in array]
        assert row["colours"].split() == [fill for _, _, fill in array]
        assert (row["probe_colour"], array[int(row["target"]) - 1][:2]) == (probe[2], probe[:2])
        assert (row["trial"], row["changed"]) == (str(number), str(int(probe not in array)))
    names = ["mode", "form", "seed", "generator_version", "correct", "response_ms", "input"]
    assert [rows[0][name] for name in names] == ["benchmark", "B", "2", "1", "1", "612", "touch"]


def test_all_runs_come_in_one_file_that_german_excel_can_read(player):
    play(player)
    play(player)
    rows = table(player, HISTORY + "csv/", ";", semicolons="on", label="Müller; 7,b")
    assert rows == table(player, HISTORY + "csv/", label="Müller; 7,b")
    assert (len(rows), len({row["run_id"] for row in rows})) == (24, 2)
    assert not [cell for row in rows for cell in row.values() if re.fullmatch(r"\d+[.,]\d+", cell)]


@pytest.mark.parametrize(
    ("label", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("\t@SUM(A1)", "'@SUM(A1)"),
        ("-2", "'-2"),
        ("＋1", "'＋1"),
        ('Ann, "B"\nrow', 'Ann, "B"\nrow'),
    ],
)
def test_a_label_stays_text(player, label, cell):
    play(player)
    assert table(player, HISTORY + "csv/", label=label)[0]["label"] == cell


def test_an_overlong_label_is_explained(player):
    assert "at most 100 characters" in player.open(f"{HISTORY}csv/?label={'x' * 101}").text
