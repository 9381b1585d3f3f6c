from game.models.classes import (
    Claim,
    Classroom,
    FormerName,
    Play,
    Pupil,
    Seat,
    Snapshot,
    Task,
    Teacher,
)
from game.models.keys import Holder, Key
from game.models.runs import FinishedRun
from game.models.texts import Card, Sitting, Text

__all__ = [
    "Card",
    "Claim",
    "Classroom",
    "FinishedRun",
    "FormerName",
    "Holder",
    "Key",
    "Play",
    "Pupil",
    "Seat",
    "Sitting",
    "Snapshot",
    "Task",
    "Teacher",
    "Text",
]
