"""A run as text. Sessions, the database and backups all write answers this way."""

import re
from collections.abc import Iterable
from typing import Any

from game.detection import setup
from game.detection.run import INPUTS, Answer, Run
from game.shell.versions import Format

ROW = re.compile(
    rf"(same|different)( \d{{1,7}}){{4}} ({'|'.join(INPUTS)})( paused)?( reloaded)?", re.ASCII
)


def write_answers(answers: Iterable[Answer]) -> str:
    return ";".join(_write_answer(answer) for answer in answers)


def read_answers(text: str) -> tuple[Answer, ...]:
    """This trusts its text. Check each row of an uploaded file against ROW first."""
    return tuple(_read_answer(row) for row in text.split(";") if row)


def _write_answer(answer: Answer) -> str:
    said = "different" if answer.different else "same"
    times = f"{answer.response_ms} {answer.study_ms} {answer.delay_ms} {answer.frame_gap_ms}"
    row = f"{said} {times} {answer.input}"
    if answer.paused:
        row += " paused"
    if answer.reloaded:
        row += " reloaded"
    return row


def _read_answer(row: str) -> Answer:
    said, response_ms, study_ms, delay_ms, frame_gap_ms, input_kind, *flags = row.split(" ")
    return Answer(
        said == "different",
        int(response_ms),
        int(study_ms),
        int(delay_ms),
        int(frame_gap_ms),
        input_kind,
        paused="paused" in flags,
        reloaded="reloaded" in flags,
    )


def _version_1_to_2(saved: list[Any]) -> dict[str, Any]:
    """Version 1 was a list. Version 2 gives each part a name."""
    named = dict(zip(("uid", "setup", "is_replay", "answers", "reloaded"), saved, strict=True))
    return named | {"is_seeded": False}


FORMAT = Format(_version_1_to_2)
SELDOM_SET = ("warm_ups", "warmed", "has_breaks", "is_resting", "ended_at")


def dump(run: Run) -> dict[str, Any]:
    saved = {
        "uid": run.uid,
        "setup": run.setup.code,
        "answers": write_answers(run.answers),
        "is_replay": run.is_replay,
        "reloaded": run.reloaded,
        "is_seeded": run.is_seeded,
    }
    return saved | {name: getattr(run, name) for name in SELDOM_SET if getattr(run, name)}


def load(saved: dict[str, Any]) -> Run:
    parsed: dict[str, Any] = {
        "setup": setup.parse(saved["setup"]),
        "answers": read_answers(saved["answers"]),
        "warmed": tuple(saved.get("warmed", ())),
    }
    return Run(**(saved | parsed))
