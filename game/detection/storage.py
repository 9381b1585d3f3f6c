"""A run as text. Sessions, the database and backups all write answers this way."""

import re
from collections.abc import Iterable
from typing import Any

from game.detection import setup
from game.detection.run import INPUTS, Answer, Run

ROW = re.compile(
    rf"(same|different)( \d{{1,7}}){{4}} ({'|'.join(INPUTS)})( paused)?( reloaded)?", re.ASCII
)


def write_answers(answers: Iterable[Answer]) -> str:
    return ";".join(
        f"{'different' if different else 'same'} {response} {study} {delay} {gap} {kind}"
        f"{' paused' * paused}{' reloaded' * reloaded}"
        for different, response, study, delay, gap, kind, paused, reloaded in answers
    )


def read_answers(text: str) -> tuple[Answer, ...]:
    """Trusts its text; check an outsider's rows against ROW first."""
    return tuple(
        Answer(
            said == "different",
            int(response),
            int(study),
            int(delay),
            int(gap),
            kind,
            "paused" in flags,
            "reloaded" in flags,
        )
        for said, response, study, delay, gap, kind, *flags in (
            row.split(" ") for row in text.split(";") if row
        )
    )


def dump(run: Run) -> list[Any]:
    return [run.uid, run.setup.code, run.is_replay, write_answers(run.answers), run.reloaded]


def load(saved: list[Any]) -> Run:
    uid, code, is_replay, answers, reloaded = saved
    return Run(uid, setup.parse(code), is_replay, read_answers(answers), reloaded)
