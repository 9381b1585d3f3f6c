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


def _name_the_parts(saved: list[Any]) -> dict[str, Any]:
    named = dict(zip(("uid", "setup", "is_replay", "answers", "reloaded"), saved, strict=True))
    return named | {"is_seeded": False}


FORMAT = Format(_name_the_parts)
SELDOM_SET = ("warm_ups", "warmed", "has_breaks", "is_resting", "ended_at")


def dump(run: Run) -> dict[str, Any]:
    flags = {"is_replay": run.is_replay, "reloaded": run.reloaded, "is_seeded": run.is_seeded}
    flags |= {name: value for name in SELDOM_SET if (value := getattr(run, name))}
    return {"uid": run.uid, "setup": run.setup.code, "answers": write_answers(run.answers)} | flags


def load(saved: dict[str, Any] | list[Any]) -> Run:
    """A list is what `dump` gave in version 1."""
    parts = FORMAT.upgrade(saved, 1) if isinstance(saved, list) else saved
    parsed = {"setup": setup.parse(parts["setup"]), "answers": read_answers(parts["answers"])}
    return Run(**parts | parsed | {"warmed": tuple(parts.get("warmed", ()))})
