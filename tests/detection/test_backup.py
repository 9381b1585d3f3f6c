import json
from copy import deepcopy
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st

from game.detection import backup, history
from game.limits import MAX_UPLOAD_BYTES
from game.models import FinishedRun
from game.shell.refusal import Refused
from tests.detection.playing import HISTORY, begin, finish, give, play, simulate
from tests.support.player import Player

LAB = "/change-detection/lab/"
VERSION_1 = (Path(__file__).parents[1] / "cases" / "backup-v1.json").read_text()
NOW = datetime(2027, 1, 1, tzinfo=UTC)


def restore(player, content, **fields):
    data = content.encode() if isinstance(content, str) else content
    file = SimpleUploadedFile("backup.json", data)
    return player.follow(player.submit(LAB, backup=file, **fields))


def edited(**changes):
    content = json.loads(VERSION_1)
    content["runs"][-1] |= changes
    return json.dumps(content)


def overview(player):
    page = player.open(HISTORY)
    rows = [row.text.replace(" · restored", "") for row in page.all("[data-run], [data-best]")]
    return page.stat("streak"), rows


def test_a_backup_restores_to_the_same_history_in_any_browser_once(player, clock):
    for _ in range(2):
        clock.shift(86400)
        begin(player, "daily", zone="Pacific/Pago_Pago")
        finish(player, response_ms=900)
        clock.shift(60)
        play(player, "daily")
    file = player.fetch(LAB + "backup/").html
    assert overview(player)[0] == "2"
    for other in (Player(), Player()):
        assert "Restored 4 runs." in restore(other, file, zone="Pacific/Pago_Pago").text
        assert "Restored 0 runs. 4 were here already" in restore(other, file).text
        assert overview(other) == overview(player)
        assert "restored" in other.page.text_of("[data-run]")
        assert other.fetch(LAB + "backup/").html == file
    assert "Restored 0 runs" in restore(player, file).text


def test_a_restored_daily_that_came_first_is_the_one_that_counts(player, clock):
    other = Player()
    begin(other, "daily")
    finish(other, response_ms=900)
    clock.shift(60)
    play(player, "daily")
    restore(player, other.fetch(LAB + "backup/").html)
    assert "900 ms" in player.open(HISTORY).text_of("[data-best]")


def test_a_version_1_backup_restores_with_its_scores_worked_out_again(player):
    restore(player, VERSION_1)
    rows = FinishedRun.objects.order_by("finished_at")
    assert [(r.trials, r.accuracy, r.k_max, r.is_clean, r.provenance) for r in rows] == [
        (24, 1, 8, True, "restored"),
        (12, 0.5, 0, False, "restored"),
        (48, 1, 12, True, "restored replay"),
        (4, 1, 12, True, "restored"),
    ]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(("indent", "newline"), [(None, "\n"), (8, "\r\n"), ("\t", "\r")])
def test_a_backup_saved_again_reads_the_same(encoding, indent, newline):
    text = json.dumps(json.loads(VERSION_1), indent=indent, sort_keys=True) + "\n"
    data = text.replace("\n", newline).encode(encoding)
    assert backup.read(data, NOW) == backup.read(VERSION_1.encode(), NOW)


REFUSALS = {
    "empty": ("", "empty"),
    "cut": (VERSION_1[:-40], "cut short"),
    "cut utf-16": (VERSION_1.encode("utf-16")[:501], "cut short"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\xff", "not a backup"),
    "csv": ("run_id,label\n", "not a backup"),
    "other json": ('{"name": "x"}', "not a backup"),
    "long number": ("[" + "9" * 5000 + "]", "not a backup"),
    "newer": (VERSION_1.replace('"version": 1', '"version": 2'), "newer version"),
    "negative": (VERSION_1.replace('out": 0', 'out": -5'), "count of runs left out"),
    "deep": ("[" * 200_000, "nested too deeply"),
    "wide": ("[" + "[]," * 200_000 + "0]", "too large"),
    "flat": ("[" + "0," * 300_000 + "0]", "too large"),
    "stray text": (VERSION_1.replace('"runs"', "runs"), "damaged at line 5"),
    "setup": (
        edited(setup="1.benchmark.classic.9"),
        "Run 4 of that backup cannot be used. Seed: 9",
    ),
    "too few": (edited(answers="same 1 2 3 4 key"), "for each trial: there should be 24"),
    "answer": (edited(answers=";".join(["maybe"] * 24)), "answers is unreadable"),
    "id": (edited(id="7"), "id or its finishing time"),
    "kind": (edited(replay="no"), "“replay” is missing or of the wrong kind"),
    "future": (edited(finished="9999-12-31T23:59:59-12:00"), "time is impossible"),
    "early daily": (edited(setup="1.daily.classic.20990101"), "before its Daily’s date"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_changes(player, content, cause):
    page = restore(player, content)
    assert (page.status, FinishedRun.objects.count()) == (400, 0)
    assert cause in page.text_of("[role=alert]")


def test_a_file_over_the_limit_or_no_file_is_explained(player):
    page = restore(player, b" " * (MAX_UPLOAD_BYTES + 1))
    assert (page.status, "the limit is 32 MB" in page.text) == (413, True)
    assert "Choose a backup file" in player.submit(LAB).text


def test_a_long_history_is_backed_up_newest_first_and_says_what_was_left_out(player, monkeypatch):
    runs = [simulate(f"1.sprint.classic.{seed}") for seed in range(5)]
    give(player, runs)
    whole = player.fetch(LAB + "backup/").html
    monkeypatch.setattr(backup, "MAX_TRIALS", 36)
    assert "oldest 2 runs will be left out" in player.open(LAB).text
    file = player.fetch(LAB + "backup/").html
    assert [run["id"] for run in json.loads(file)["runs"]] == [run.uid for run in runs[:1:-1]]
    assert "had left out 2 older runs" in restore(Player(), file).text
    assert "too large" in restore(Player(), whole).text


@pytest.mark.slow
def test_the_largest_backup_restores_after_an_editor_has_indented_it_as_utf_16():
    longest = dict.fromkeys(["response_ms", "study_ms", "delay_ms", "frame_gap_ms"], 9_999_999)
    code = "1.custom.classic.10-11-12.2.single.5000.10000.each.999999999"
    run = simulate(code, lambda _: True, paused=True, **longest | {"input": "touch"})
    run = replace(run, answers=tuple(answer._replace(reloaded=True) for answer in run.answers))
    count = backup.how_many_fit([6] * 30_000)
    assert (count, count * 6) == (backup.MAX_RUNS, backup.MAX_TRIALS)
    written = backup.write([backup.Kept(run, NOW.replace(microsecond=1))] * count, 5000)
    data = json.dumps(json.loads(written), indent=4).replace("\n", "\r\n").encode("utf-16")
    assert len(data) < MAX_UPLOAD_BYTES - 10_000
    assert len(backup.read(data, NOW).runs) == count


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
splices = st.builds(
    lambda at, length, new: VERSION_1[:at] + new + VERSION_1[at + length :],
    st.integers(0, len(VERSION_1)),
    st.integers(0, 5),
    st.text('0123456789-+:.;"{}[],\\ TZesu\0é', max_size=4),
)
swaps = st.builds(
    lambda name, value: edited(**{name: value}), st.sampled_from(list(backup.FIELDS)), json_values
) | st.builds(
    lambda name, value: json.dumps(json.loads(VERSION_1) | {name: value}),
    st.sampled_from(["format", "version", "older_runs_left_out", "runs"]),
    json_values,
)


@pytest.mark.slow
@settings(max_examples=600)
@given(st.binary() | (splices | swaps).map(str.encode))
def test_any_file_is_read_whole_or_cleanly_refused(data):
    try:
        restored = backup.read(data, NOW)
    except Refused:
        return
    for kept in restored.runs:
        assert history.as_row("player", *kept).trials == kept.run.setup.trials


def test_there_is_no_empty_backup(player):
    assert not player.open(LAB).one("a[download]")
    assert "no finished runs" in player.open(LAB + "backup/").text


def test_a_first_restore_whose_reply_is_lost_makes_one_player(player):
    player.open(LAB)
    before = deepcopy(player.client.cookies)
    restore(player, VERSION_1)
    player.client.cookies = before
    assert "4 were here already" in restore(player, VERSION_1).text
    assert (FinishedRun.objects.count(), len(player.open(HISTORY).all("[data-run]"))) == (4, 4)
