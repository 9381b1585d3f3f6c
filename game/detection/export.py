"""Runs as CSV, a row for each trial. Every number is whole, so no decimal mark can be misread."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime

from game.detection import history
from game.detection.drawing import COLOURS
from game.detection.run import Run
from game.detection.trials import SQUARE
from game.models import FinishedRun
from game.shell.spreadsheets import Row, as_text

VERSION = 1
COLUMNS = """
    run_id label finished_at provenance clean mode form palette probe set_sizes study_ms delay_ms
    feedback seed generator_version trial set_size changed answer correct response_ms
    measured_study_ms measured_delay_ms longest_frame_gap_ms input flags colours positions target
    probe_colour csv_version
""".split()  # noqa: SIM905


def history_rows(rows: Iterable[FinishedRun], label: str) -> Iterator[Row]:
    for row in rows:
        yield from trial_rows(history.as_run(row), row.finished_at, row.provenance, label)


def trial_rows(
    run: Run, finished_at: datetime | None, provenance: str, label: str
) -> Iterator[dict[str, object]]:
    setup, names = run.setup, COLOURS[run.setup.palette]
    shared = {
        "run_id": run.uid,
        "label": as_text(label),
        "finished_at": f"{finished_at:%Y-%m-%dT%H:%M:%SZ}" if finished_at else "",
        "provenance": provenance,
        "clean": int(not run.faults),
        "mode": setup.mode.value,
        "form": setup.form,
        "palette": setup.palette.value,
        "probe": "whole" if setup.whole_array else "single",
        "set_sizes": json.dumps(setup.sizes),
        "study_ms": setup.study_ms,
        "delay_ms": setup.delay_ms,
        "feedback": "each" if setup.feedback else "end",
        "seed": setup.seed,
        "generator_version": setup.version,
        "csv_version": VERSION,
    }
    for index, (planned, answer) in enumerate(run.answered):
        trial = run.trial(index)
        probed = trial.probe[trial.target if setup.whole_array else 0]
        yield shared | {
            "trial": index + 1,
            "set_size": planned.size,
            "changed": int(planned.changed),
            "answer": "different" if answer.different else "same",
            "correct": int(answer.different == planned.changed),
            "response_ms": answer.response_ms,
            "measured_study_ms": answer.study_ms,
            "measured_delay_ms": answer.delay_ms,
            "longest_frame_gap_ms": answer.frame_gap_ms,
            "input": answer.input,
            "flags": " ".join(answer.flags(setup)),
            "colours": " ".join(names[square.colour] for square in trial.array),
            "positions": json.dumps(
                [[x + SQUARE // 2, y + SQUARE // 2] for x, y, _ in trial.array]
            ),
            "target": trial.target + 1,
            "probe_colour": names[probed.colour],
        }
