"""What goes into each of the game's templates."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import tzinfo
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from game.detection import addresses, charts, drawing, history, wording
from game.detection.forms import OptionsForm
from game.detection.results import results
from game.detection.run import Run
from game.detection.setup import FORMS, GAME_MODES, Mode, Palette, Setup, preset
from game.detection.trials import warm_up
from game.models import FinishedRun
from game.people import browsers
from game.shell import cookies, sharing
from game.shell.numbers import percent
from game.shell.stage import Screen
from game.shell.today import today, zone, zone_name

LISTED = 5


def options(request: HttpRequest) -> dict[str, Any]:
    """The remembered choices, or those that a refused start had made."""
    kept = cookies.read_options(request)
    if "palette" in request.POST:
        form = OptionsForm(request.POST)
        form.is_valid()
        kept |= form.cleaned_data
    palette = Palette(kept.get("palette") or Palette.CLASSIC)
    return {
        "example": drawing.example(palette),
        "palettes": [
            (each.value, wording.palette_name(each), drawing.sample(each)) for each in Palette
        ],
        "forms": FORMS,
        "chosen_palette": palette,
        "chosen_form": kept.get("letter", ""),
    }


def arrival(request: HttpRequest) -> dict[str, Any]:
    context = options(request) | {"setup": preset(Mode.PRACTICE, Palette.CLASSIC, seed=0)}
    if not (owner := browsers.of(request)):
        return context
    recent = history.runs_of(owner).defer("answers", "counts")[:LISTED]
    return context | {
        "streak": history.streak(owner, today(request)),
        "has_played_today": history.first_daily(owner, today(request)) is not None,
        "runs": [history_entry(row, zone(request)) for row in recent],
        "bests": with_setup_names(history.bests(owner).order_by("-finished_at")[:LISTED]),
    }


def setup_context(setup: Setup) -> dict[str, Any]:
    return {
        "setup": setup,
        "title": wording.title(setup),
        "details": wording.details(setup),
        "palette": wording.palette_name(setup.palette),
    }


def offer(request: HttpRequest, run: Run, current: Run | None) -> dict[str, Any]:
    """The start page of a link's run."""
    context = options(request)
    palette = _offered_palette(request, run.setup.palette, context["chosen_palette"])
    context |= setup_context(replace(run.setup, palette=palette))
    if palette != run.setup.palette:
        context["linked_palette"] = wording.palette_name(run.setup.palette)
    if run.setup.day and not run.is_replay:
        owner = browsers.of(request)
        context["share_text"] = share_text(request, owner, run.setup)
        context["streak"] = history.streak(owner, today(request))
    if not run.setup.day and (path := addresses.start_page(run)):
        context["link"] = sharing.address(request, path)
    return context | {
        "run": run,
        "may_be_todays": _may_be_todays(request, run.setup),
        "is_fresh": not (run.setup.form or run.is_seeded or run.is_replay),
        "chosen_palette": palette,
        "example": drawing.example(palette, run.setup.whole_array),
        "in_progress": current is not None and not current.is_complete,
    }


def _may_be_todays(request: HttpRequest, setup: Setup) -> bool:
    """Until a browser has posted its time zone, its date is known only to within a day."""
    is_link = request.path == reverse("detection:replay")
    if not is_link or setup.day is None or zone_name(request):
        return False
    return abs((setup.day - today(request)).days) <= 1


def _offered_palette(request: HttpRequest, linked: Palette, own: Palette) -> Palette:
    """A player's own palette replaces a link's if it needs less colour vision."""
    if "palette" in request.POST:
        return own
    # Palettes are listed from the most colour vision needed to the least.
    is_needed = list(Palette).index(own) > list(Palette).index(linked)
    # Someone who has just made the link in the Evidence Lab wants the palette that they put in it.
    just_chosen = request.headers.get("Referer", "").partition("?")[0] == addresses.lab(request)
    return own if is_needed and not just_chosen else linked


def in_play(run: Run, follows_move: bool) -> Screen:
    """A trial is sent only in reply to the move that brings it. A page load shows it as paused."""
    context = _progress(run)
    if run.is_resting:
        phase = "break"
    elif follows_move:
        phase = "trial"
        context |= _trial(run)
    else:
        phase = "paused"
        context["is_flagged"] = True  # Resume will flag the run, unless this is a warm-up.
    if follows_move:
        context |= verdict(run)
    return Screen(phase, f"detection/{phase}.html", context)


def _progress(run: Run) -> dict[str, Any]:
    setup, index = run.setup, len(run.answers)
    name = _("Trial") if setup.mode is Mode.CUSTOM else wording.mode_name(setup.mode)
    place = {"number": index + 1, "total": setup.trials}
    if run.is_warming_up:
        name, place = _("Warm-up"), {"number": len(run.warmed) + 1, "total": run.warm_ups}
    return {
        "setup": setup,
        "is_warm_up": run.is_warming_up,
        "is_last_warm_up": len(run.warmed) + 1 == run.warm_ups,
        "name": _("%s (replay)") % name if run.is_replay else name,
        "title": wording.title(setup),
        "start_page": addresses.start_page(run),
        "progress": _("%(number)d of %(total)d") % place,
        "done": index,
        "total": setup.trials,
        "accuracy": run.accuracy,
        "is_flagged": bool(run.faults),
    }


def _trial(run: Run) -> dict[str, Any]:
    setup = run.setup
    trial = warm_up(setup, len(run.warmed))[1] if run.is_warming_up else run.trial(len(run.answers))
    return {
        "array": drawing.paint(trial.array, setup.palette),
        "probe": drawing.paint(trial.probe, setup.palette),
        "durations": f"{setup.fixation_ms} {setup.study_ms} {setup.delay_ms}",
        "begins_to_count": run.warmed and not run.is_warming_up and not run.answers,
    }


def verdict(run: Run) -> dict[str, Any]:
    """Say whether the last answer was right, if the setup gives feedback or it was a warm-up."""
    if run.answers and run.setup.feedback:
        planned, said_different = run.answered[-1][0], run.answers[-1].different
    elif run.warmed and not run.answers:
        planned, said_different = warm_up(run.setup, len(run.warmed) - 1)[0], run.warmed[-1]
    else:
        return {}
    is_right = said_different == planned.changed
    return {"verdict": "right" if is_right else "wrong", "had_changed": planned.changed}


def finished(request: HttpRequest, run: Run, row: FinishedRun | None) -> dict[str, Any]:
    """`row` is missing if the browser has lost its player cookie since."""
    scores = results(run)
    return setup_context(run.setup) | {
        "run": run,
        "row": row,
        "results": scores,
        "why_not_clean": wording.why_not_clean(run),
        "fast_answers": sum("fast" in answer.flags(run.setup) for answer in run.answers),
        "is_best": row and history.is_best(row),
        "again": "" if run.setup.mode in GAME_MODES else addresses.start_page(run),
        "streak": history.streak(row.player_id, today(request)) if row and row.day else 0,
        "share_text": row and row.day and share_text(request, row.player_id, run.setup),
        "is_late": run.setup.day and run.setup.day < today(request),
        "daily_address": reverse("detection:daily"),
        "k_chart": charts.k_by_size(scores),
        "staircase": scores.settled_size and charts.staircase(run),
        "link": sharing.address(request, addresses.replay(run.setup)),
    }


def share_text(request: HttpRequest, owner: str, setup: Setup) -> str:
    """Return the text that shares a Daily's first finish, or "" if there is none."""
    if setup.day is None:
        return ""
    row = history.first_daily(owner, setup.day)
    if row is None:
        return ""
    run = history.as_run(row)
    figure = percent(row.accuracy) + (f" {sharing.RESTARTED}" if run.answers[0].reloaded else "")
    squares = "".join(
        sharing.RIGHT if answer.different == planned.changed else sharing.NOT_AT_FIRST
        for planned, answer in run.answered
    )
    link = sharing.address(request, reverse("detection:daily"))
    return sharing.daily_text(_("Change Detection Daily"), setup.day, figure, squares, link)


def review(run: Run) -> dict[str, Any]:
    trials = []
    for index, (planned, answer) in enumerate(run.answered):
        trial = run.trial(index)
        trials.append(
            {
                "array": drawing.paint(trial.array, run.setup.palette),
                "probe": drawing.paint(trial.probe, run.setup.palette),
                "target": trial.array[trial.target],
                "planned": planned,
                "answer": answer,
                "verdict": "right" if answer.different == planned.changed else "wrong",
                "flags": [_(wording.FLAGS[flag]) for flag in answer.flags(run.setup)],
            }
        )
    return setup_context(run.setup) | {"run": run, "trials": trials}


def history_entry(row: FinishedRun, zone: tzinfo) -> tuple[FinishedRun, str, str]:
    """A run's row, title and small print."""
    setup = history.setup_of(row)
    notes = [wording.moment(row.finished_at, zone), wording.palette_name(setup.palette)]
    if setup.mode is Mode.CUSTOM:
        notes += [wording.design(setup), _("seed %d") % setup.seed]
    marks = {
        _("replay"): row.is_replay,
        _("restored"): row.is_restored,
        _("flagged"): not row.is_clean,
        _("repeat"): row.is_repeat,
    }
    notes += [mark for mark, applies in marks.items() if applies]
    return row, wording.title(setup), " · ".join(notes)


def with_setup_names(rows: Iterable[FinishedRun]) -> list[tuple[str, FinishedRun]]:
    return [(wording.kind(history.setup_of(row)), row) for row in rows]
