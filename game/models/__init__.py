from game.models.classes import Classroom, FormerName, Play, Pupil, Seat, Task, Teacher
from game.models.keys import Holder, Key
from game.models.runs import FinishedRun

__all__ = [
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
