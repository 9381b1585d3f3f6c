from game.models.classes import Claim, Classroom, FormerName, Play, Pupil, Seat, Task, Teacher
from game.models.keys import Holder, Key
from game.models.runs import FinishedRun

__all__ = [
    "Claim",
    "Classroom",
    "FinishedRun",
    "FormerName",
    "Holder",
    "Key",
    "Play",
    "Pupil",
    "Seat",
    "Task",
    "Teacher",
]
