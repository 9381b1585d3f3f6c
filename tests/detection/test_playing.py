import pytest

from game.detection import history
from game.models import FinishedRun
from tests.detection.playing import GAME, ON_TIME, begin, finish, play, squares, truth
from tests.sentence.classic import attempt, start
from tests.support.player import Player


@pytest.mark.parametrize(
    ("mode", "trials"), [("practice", 18), ("sprint", 12), ("daily", 24), ("benchmark", 60)]
)
def test_each_mode_plays_to_its_results(player, mode, trials):
    page = play(player, mode)
    stats = [page.stat(name) for name in ("scored", "accuracy", "k-max", "mean-k", "run")]
    assert stats == [str(trials), "100%", "8.0", "6.0", "Clean"]
    assert ("rough" in page.text) == (trials < 60)
    assert [row.text for row in page.all(".numbers tbody th")] == ["4", "6", "8"]


def test_feedback_and_running_figures_follow_each_trial(player):
    wrong = "same" if truth(begin(player)) == "different" else "different"
    assert "Wrong" in player.send(wrong, **ON_TIME).text
    page = player.send(truth(player.page), **ON_TIME | {"response_ms": 800})
    assert "Right" in page.text
    assert page.stat("accuracy") == "50%"


def test_benchmark_gives_nothing_away_until_the_end(player):
    begin(player, "benchmark")
    page = player.send("same", **ON_TIME)
    assert page.stat("accuracy") is None
    assert not page.all(".good, .bad")


def test_benchmark_forms_rotate_unless_one_is_pinned(player):
    assert "form A" in play(player, "benchmark").text
    assert "form B" in play(player, "benchmark").text
    assert "form E" in play(player, "benchmark", letter="E", palette="safe").text
    assert (player.open(GAME).fields["letter"], player.page.fields["palette"]) == ("E", "safe")
    assert "form A" in play(player, "benchmark", letter="").text


def test_a_run_survives_a_reload_and_is_no_longer_clean(player, saved):
    begin(player)
    waiting = player.send("same", **ON_TIME)
    before = saved()
    page = player.open(GAME)
    assert (page.phase, squares(page, "array"), saved()) == ("paused", [], before)
    assert squares(player.send("resume"), "array") == squares(waiting, "array")
    assert player.page.stat("run") == "Flagged"
    finish(player)
    assert "sets no best. Reloaded: trial 2." in player.page.text


@pytest.mark.parametrize(
    ("timing", "note", "is_clean"),
    [
        ({"paused": "true"}, "Paused: trial 1.", False),
        ({"study_ms": 551}, "more than 50 ms off time: trial 1.", False),
        ({"delay_ms": 849}, "more than 50 ms off time: trial 1.", False),
        ({"study_ms": 550, "delay_ms": 850, "paused": "false"}, "Clean", True),
        ({"response_ms": 149}, "1 answer was very fast", True),
    ],
)
def test_a_trial_is_flagged_and_only_a_clean_run_sets_a_best(player, timing, note, is_clean):
    begin(player)
    finish(player, response_ms=2000)
    assert "Your best" not in player.page.text  # A first run has beaten nothing.
    player.send(truth(begin(player)), **ON_TIME | timing)
    finish(player)
    assert note in player.page.text
    assert ("Your best" in player.page.text) == is_clean


@pytest.mark.parametrize(
    "fault", [{"response_ms": -1}, {"study_ms": "NaN"}, {"delay_ms": ""}, {"input": "=1"}]
)
def test_an_impossible_answer_changes_nothing(player, saved, fault):
    begin(player)
    before = saved()
    assert (player.send("same", **ON_TIME | fault).status, saved()) == (409, before)


def test_an_event_in_the_wrong_phase_changes_nothing(player, saved):
    for reach, events in [
        (lambda: player.open(GAME), ["same", "resume", "restart", "start", "custom"]),
        (lambda: begin(player), ["practice", "start", "dance"]),
        (lambda: (player.send("resume"), finish(player)), ["same", "different", "resume"]),
    ]:
        reach()
        before = saved()
        for event in events:
            assert (player.send(event, **ON_TIME).status, saved()) == (409, before)


def test_a_repeated_last_answer_stores_one_run_and_still_gives_the_results(db):
    player = Player(**{"X-Page-Load": "one"})
    begin(player)
    for _ in range(11):
        last = player.send("same", **ON_TIME)
    for _ in range(3):
        assert player.send("same", last, **ON_TIME).stat("scored") == "12"
    assert FinishedRun.objects.count() == 1


def test_the_last_answer_is_undone_if_its_run_cannot_be_stored(player, saved, monkeypatch):
    begin(player)
    for _ in range(11):
        player.send("same", **ON_TIME)
    before = saved()
    monkeypatch.setattr(history, "store", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        player.send("same", **ON_TIME)
    assert saved() == before


def test_play_in_one_game_never_disturbs_the_other(player):
    ready = player.open(GAME)
    study = start(player)
    assert player.send("sprint", ready, token=study.fields["token"]).status == 409
    trial = player.send("sprint", ready)
    player.page = study
    feedback = attempt(player, "wrong")
    player.page = trial
    finish(player)
    assert player.page.stat("run") == "Clean"
    assert player.send("continue", feedback).stat("points") == "775"


def test_a_trial_is_one_read_and_one_write(player, django_assert_num_queries):
    begin(player)
    with django_assert_num_queries(2):
        player.send("same", **ON_TIME)


def test_one_games_token_starts_nothing_in_the_other(player, saved):
    token = player.open("/").fields["token"]
    assert (begin(player, token=token).status, saved()) == (409, [])


def test_the_results_median_is_of_correct_answers_only(player):
    begin(player)
    for _ in range(7):
        wrong = "same" if truth(player.page) == "different" else "different"
        player.send(wrong, **ON_TIME | {"response_ms": 2000})
    finish(player)
    assert player.page.stat("median") == "600 ms"


@pytest.mark.parametrize(
    ("path", "event", "durations"),
    [
        ("", "practice", "1100 500 900"),
        ("", "sprint", "600 500 900"),
        ("lab/run/?mode=long", "start", "1100 500 3000"),
    ],
)
def test_a_mode_sets_its_fixation_study_and_delay(player, path, event, durations):
    player.open(GAME + path)
    assert player.send(event).one("[data-durations]")["data-durations"] == durations


@pytest.mark.parametrize(
    ("palette", "colours"),
    [
        ("classic", "FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF FF8000 FFFFFF 000000"),
        ("safe", "0000EE 000044 EEFFDD 22EEFF FFDD00 CC7722 992200 554455 4488FF"),
    ],
)
def test_the_palettes_are_frozen(player, palette, colours):
    sample = player.open(GAME).all(f"[value={palette}] ~ svg rect")
    assert [square["fill"][1:] for square in sample] == colours.split()


def test_each_shape_is_drawn_and_no_two_alike(player):
    page = player.open(GAME)
    names = [square["fill"][4:-1] for square in page.all("[value=shapes] ~ svg rect")]
    assert len({page.one(f"pattern{name}").decode_contents() for name in names}) == 9


@pytest.mark.parametrize(("mode", "is_told"), [("sprint", True), ("benchmark", False)])
def test_the_last_trial_gets_feedback_like_the_rest(player, mode, is_told):
    assert ("Last trial: ✓ Right" in play(player, mode).text) == is_told


def test_a_paused_daily_shows_its_date(player, clock):
    begin(player, "daily")
    clock.shift(86400)
    assert "Daily, 10 Mar 2027" in player.open(GAME).text


def test_a_refused_start_keeps_the_options(player):
    page = begin(player, token="stale", palette="shapes", letter="C")
    assert (page.status, page.fields["palette"], page.fields["letter"]) == (409, "shapes", "C")
    assert "Shapes flash" in page.text
    assert "colour" not in page.text_of(".lede")
