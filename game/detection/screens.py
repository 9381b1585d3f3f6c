"""What goes into each of the game's templates."""

from datetime import tzinfo
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from game.detection import charts, drawing, history, sharing, wording
from game.detection.lab_forms import query_for_another
from game.detection.results import results
from game.detection.run import Run, median_ms
from game.detection.setup import FORMS, GAME_MODES, Palette, Setup
from game.models import FinishedRun
from game.shell import cookies
from game.shell.today import today


def options(request: HttpRequest) -> dict[str, Any]:
    kept = cookies.options(request)
    return {
        "palettes": [(p.value, name, drawing.sample(p)) for p, name in wording.PALETTES.items()],
        "forms": FORMS,
        "chosen_palette": kept.get("palette") or Palette.CLASSIC.value,
        "chosen_form": kept.get("letter", ""),
    }


def described(setup: Setup) -> dict[str, Any]:
    return {
        "setup": setup,
        "title": wording.title(setup),
        "details": wording.details(setup),
        "palette": wording.PALETTES[setup.palette],
    }


def playing(run: Run, shows_trial: bool) -> dict[str, Any]:
    setup, index = run.setup, len(run.answers)
    context: dict[str, Any] = {
        "setup": setup,
        "name": wording.MODES[setup.mode] + " (replay)" * run.is_replay,
        "progress": f"{index + 1} of {setup.trials}",
        "done": str(index),
        "total": str(setup.trials),
        "accuracy": run.accuracy,
        "median_ms": median_ms(run.answers),
        "why_not_clean": wording.why_not_clean(run),
    }
    if not shows_trial:
        return context
    if index and setup.feedback:
        planned, answer = run.answered[-1]
        context["verdict"] = "right" if answer.different == planned.changed else "wrong"
        context["truth"] = "different" if planned.changed else "the same"
    trial = run.trial(index)
    return context | {
        "array": drawing.draw(trial.array, setup.palette, "data-square"),
        "probe": drawing.draw(trial.probe, setup.palette, "data-square"),
        "durations": f"{setup.fixation_ms} {setup.study_ms} {setup.delay_ms}",
    }


def finished(request: HttpRequest, run: Run, row: FinishedRun | None) -> dict[str, Any]:
    """`row` is missing if the browser has lost its player cookie since."""
    scores = results(run)
    link = f"{reverse('detection:replay')}?run={sharing.write(run.setup)}"
    return described(run.setup) | {
        "run": run,
        "row": row,
        "results": scores,
        "why_not_clean": wording.why_not_clean(run),
        "fast_answers": sum("fast" in answer.flags(run.setup) for answer in run.answers),
        "is_best": row and history.is_best(row),
        "lab_query": "" if run.setup.mode in GAME_MODES else query_for_another(run.setup),
        "streak": history.streak(row.player, today(request)) if row and row.day else 0,
        "k_chart": charts.k_by_size(scores),
        "staircase": scores.settled_size and charts.staircase(run),
        "link": request.build_absolute_uri(link),
    }


def review(run: Run) -> dict[str, Any]:
    trials = []
    for index, (planned, answer) in enumerate(run.answered):
        trial = run.trial(index)
        trials.append(
            {
                "array": drawing.draw(trial.array, run.setup.palette),
                "probe": drawing.draw(trial.probe, run.setup.palette),
                "target": trial.array[trial.target],
                "planned": planned,
                "answer": answer,
                "flags": answer.flags(run.setup),
            }
        )
    return described(run.setup) | {"run": run, "trials": trials}


def listed(row: FinishedRun, zone: tzinfo) -> tuple[FinishedRun, str, str]:
    """A run's row, title and small print."""
    setup = history.setup_of(row)
    notes = [wording.moment(row.finished_at, zone), wording.PALETTES[setup.palette], row.provenance]
    notes += ["not clean"] * (not row.is_clean) + ["repeat"] * row.is_repeat
    return row, wording.title(setup), " · ".join(notes)
