from game.models.browsers import Browser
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
from game.models.expiring import Expiring
from game.models.keys import Holder, Key
from game.models.runs import FinishedRun
from game.models.texts import Card, Sitting, Text

__all__ = [
    "Browser",
    "Card",
    "Claim",
    "Classroom",
    "Expiring",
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
