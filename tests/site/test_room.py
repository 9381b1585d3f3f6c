"""Heavy jobs take turns, and ceilings stop only what can wait."""

from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from game.detection import backup
from game.detection.lab import restoring
from game.models import FinishedRun
from game.shell import large_jobs
from tests.classes.school import LINES, SHORT_RUN, Class, judge_trials, type_lines
from tests.classes.term import Term
from tests.detection.playing import HISTORY, give, play, simulate
from tests.detection.test_backup import restore

CSV, BACKUP = HISTORY + "csv/", "/change-detection/lab/backup/"


@pytest.fixture(autouse=True)
def _own_lock(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def file_of(runs):
    kept = (backup.Kept(simulate("1.sprint.classic.1"), timezone.now()) for _ in range(runs))
    return backup.write(kept, 0)


def test_a_large_job_is_told_to_come_back_while_another_runs(player, monkeypatch):
    monkeypatch.setattr(large_jobs, "LIGHT_ROWS", 3)
    jobs = [lambda: player.fetch(BACKUP), lambda: restore(player, file_of(1))]
    play(player)
    with large_jobs.one_at_a_time(4):
        for page in (job() for job in jobs):
            assert (page.status, page.headers["Retry-After"]) == (503, "30")
            assert "try again in a minute" in page.text
        assert play(player).phase == "complete"
    assert [job().status for job in jobs] == [200] * 2


def test_a_stalled_download_holds_up_no_other_file(player, monkeypatch):
    monkeypatch.setattr(large_jobs, "LIGHT_ROWS", 3)
    room = Class(setup=SHORT_RUN)
    judge_trials(room.join("Ann"))
    play(player)
    stalled = player.client.get(CSV)
    assert (len(room.rows("trials")), player.fetch(BACKUP).status) == (4, 200)
    with large_jobs.one_at_a_time(4):
        assert player.fetch(CSV).html == stalled.getvalue().decode()


def test_a_board_can_be_read_when_its_date_of_use_cannot_be_written(db, clock):
    def refuse_writes(execute, sql, *rest):
        if sql.startswith(("UPDATE", "INSERT")):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    room = Class()
    room.join("Ann")
    clock.shift(timedelta(days=1))
    with connection.execute_wrapper(refuse_writes):
        assert (list(room.people()), room.wall().status) == (["Ann"], 200)


def test_a_history_has_a_ceiling_for_restores_but_not_for_play(player, monkeypatch):
    monkeypatch.setattr(restoring, "MAX_TRIALS", 12 * 70)
    first = file_of(60)
    assert "Restored 60 runs" in restore(player, first).text
    assert "past 840 trials or 50,000 runs" in restore(player, file_of(11)).text
    assert "Restored 10 runs" in restore(player, file_of(10)).text
    play(player)
    assert "60 were here already" in restore(player, first).text
    assert FinishedRun.objects.count() == 71


def test_a_full_site_refuses_restores_classes_tasks_and_names_but_never_play(
    player, settings, caplog
):
    room, term = Class(), Term()
    ann = room.join("Ann")
    settings.SENTENCEGAME_MAX_DATABASE_MB = 0.01
    assert "no room for a restore" in restore(player, file_of(1)).text
    for page in (
        room.change("tasks/1/again"),
        room.join("Bob").page,
        term.set_task(),
        term.add_names("Di"),
    ):
        assert "no room for anything new" in page.text
    assert caplog.text.count("Raise SENTENCEGAME_MAX_DATABASE_MB") == 5
    assert type_lines(ann, *LINES).page.phase == play(player).phase == "complete"
    assert FinishedRun.objects.count() == 1


def test_bests_are_paged(player):
    give(player, [simulate(f"1.custom.classic.4.2.single.{50 + i}.900.each.1") for i in range(20)])
    first = player.open(HISTORY)
    second = player.open(HISTORY + first.one("#bests .actions a")["href"])
    assert [len(page.all("[data-best]")) for page in (first, second)] == [15, 5]
    assert len({row.text for page in (first, second) for row in page.all("[data-best]")}) == 20
