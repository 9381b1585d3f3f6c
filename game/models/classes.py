from django.db import models
from django.utils import timezone

from game.models.browsers import Browser
from game.models.expiring import Expiring, ExpiringRows
from game.models.keys import Key
from game.models.slots import HoldsSlot


class Classrooms(ExpiringRows["Classroom"]):
    def lock(self) -> bool:
        """Lock the rows until the transaction ends. Return False if there are none.

        An UPDATE locks on both databases, whereas SQLite ignores `select_for_update`.
        """
        return bool(self.update(revision=models.F("revision") + 1))


class Classroom(Expiring):
    """A group of people, who join by one code."""

    class Joining(models.TextChoices):
        OPEN = "open"
        LISTED = "listed"
        CLOSED = "closed"

    code = models.CharField(max_length=8, unique=True)
    secret = models.CharField(max_length=32, unique=True)  # In the teacher's link.
    keys = models.ManyToManyField(Key, related_name="classrooms")
    # The one of its keys whose holders may delete it, or replace its link.
    owner = models.ForeignKey(Key, models.SET_NULL, null=True, related_name="owned")
    # A hash of the post that made the class, so that sending it again makes no other.
    origin = models.CharField(max_length=32)
    title = models.CharField(max_length=100)  # If empty, the class goes by its first task's.
    joining = models.CharField(max_length=6, choices=Joining, default=Joining.OPEN)
    zone = models.CharField(max_length=64, default="")  # If empty, the site's own time zone.
    has_review = models.BooleanField(default=True)  # Pupils' missed sentences come back to them.
    is_archived = models.BooleanField(default=False)  # Closed to pupils, and still readable.
    # If its register came from Canvas: the heading of the column that its IDs were taken from.
    canvas_column = models.CharField(max_length=16, default="")
    tasks_set = models.IntegerField(default=0)  # Deleted ones too, so no number comes twice.
    revision = models.IntegerField(default=0)  # Any change but a pupil's move raises it.
    made_on = models.DateField()
    is_deleted = models.BooleanField(default=False)  # It is closed, and its rows are going.

    objects = Classrooms.as_manager()

    def __str__(self) -> str:
        return self.code

    def note_use(self) -> None:
        if self.used_on < timezone.localdate():
            Classroom.objects.filter(pk=self.pk).note_use()
            self.refresh_from_db(fields=["used_on", "kept_until"])


class Teacher(models.Model):
    """A browser that has made a class, or opened it with its teacher's link or a key."""

    browser = models.ForeignKey(Browser, models.CASCADE, related_name="teachers", db_index=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="teachers")
    # It has an owner's rights without the owner's key, from a time when the class had no key.
    is_owner = models.BooleanField(default=False)
    hides_names = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["browser", "classroom"], name="let_in_once")]

    def __str__(self) -> str:
        return f"A teacher of class {self.classroom_id}"


class Task(models.Model):
    """One list, run or experiment that is set for a class."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="tasks")
    number = models.IntegerField()  # In its addresses. It counts from 1 in each class.
    origin = models.CharField(max_length=32)  # As for a class.
    title = models.CharField(max_length=100)  # If empty, the activity names it.
    # Unless it is 0, the title is for teachers, and pupils read "Memory experiment" and this count.
    neutral_count = models.IntegerField(default=0)
    kind = models.CharField(max_length=16)
    step = models.CharField(max_length=16, default="")  # A list's, for the markbook.
    total = models.IntegerField()  # A finished play's `done`.
    set_at = models.DateTimeField()
    opens_on = models.DateField(null=True)  # If None, it opened when it was set.
    due_on = models.DateField(null=True)
    # The same for each task that was set from one list, however it has been corrected since.
    family = models.CharField(max_length=32, default="")
    is_hidden = models.BooleanField(default=False)
    starts = models.IntegerField(default=0)  # Of an experiment, whose order alternates by them.
    activity = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "number"], name="one_task_of_a_number")
        ]

    def __str__(self) -> str:
        return f"Task {self.number} of class {self.classroom_id}"


class Pupil(models.Model):
    """A name in a class."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="pupils")
    name = models.CharField(max_length=80)
    name_key = models.CharField(max_length=32)  # The same for names that differ only in case.
    # The key of the name that they joined with. A pupil may not know that they were renamed.
    first_name_key = models.CharField(max_length=32)
    # If a register gave a legal and a preferred name: hashes of both, by which either is known.
    other_name_keys = models.JSONField(default=list)
    school_id = models.CharField(max_length=254, default="")
    number = models.IntegerField()  # Drawn at random, and shown when names are hidden.
    is_listed = models.BooleanField(default=False)  # The teacher gave this name.
    is_claimed = models.BooleanField(default=True)  # Someone has joined under it.
    added_at = models.DateTimeField()

    # Support, which a teacher gives, and the time that the pupil last chose. A time is a number of
    # seconds, or "untimed", or empty for the task's own.
    least_study = models.CharField(max_length=8, default="")
    has_close_spellings = models.BooleanField(default=False)
    chosen_study = models.CharField(max_length=8, default="")

    carry_on = models.CharField(max_length=6)
    slip = models.CharField(max_length=32)  # The secret in the QR code of their slip.
    wrong_tries = models.IntegerField(default=0)
    last_wrong_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "name_key"], name="one_pupil_of_a_name")
        ]

    def __str__(self) -> str:
        return f"Pupil {self.pk}"


class FormerName(models.Model):
    """A name that was merged into another. Its code, slip and open pages now lead to that one."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="former_names")
    former_pk = models.BigIntegerField()
    name_key = models.CharField(max_length=32)
    carry_on = models.CharField(max_length=6)
    slip = models.CharField(max_length=32)

    def __str__(self) -> str:
        return f"A former name of pupil {self.pupil_id}"


class Play(HoldsSlot):
    """One pupil at one task. It is made when they first open the task."""

    task = models.ForeignKey(Task, models.CASCADE, related_name="plays")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="plays")
    # Whether it counts in the class's figures. It is None until the teacher chooses.
    is_included = models.BooleanField(null=True)
    # When they first finished an experiment, and so read its purpose, in a play that was cleared.
    debriefed_at = models.DateTimeField(null=True)

    # The markbook reads only these, which are about the play that counts.
    started_at = models.DateTimeField(null=True)
    played_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    seconds = models.FloatField(null=True, default=0)  # None if it began before time was kept.
    done = models.IntegerField(default=0)
    skipped = models.IntegerField(default=0)
    right = models.IntegerField(default=0)  # This and the next are set when it is finished.
    out_of = models.IntegerField(default=0)

    has_cards = models.BooleanField(default=False)  # Its missed sentences are in their review.
    progress = models.JSONField(default=dict)  # What the board needs of it.
    # The finished play, as [version, state]. Once it is set, `state` holds private practice.
    handed_in = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["task", "pupil"], name="one_play")]
        # A class's page adds these up over the whole year, and so need not read the rows.
        indexes = [
            models.Index(
                fields=["task", "has_cards", "pupil", "finished_at", "right", "out_of"],
                name="totals_of_a_task",
            )
        ]

    def __str__(self) -> str:
        return f"Pupil {self.pupil_id} at task {self.task_id}"


class Seat(models.Model):
    """Which pupil plays a class in a browser. It stays after a removal, to explain the stop."""

    browser = models.ForeignKey(Browser, models.CASCADE, related_name="seats", db_index=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="seats")
    pupil = models.ForeignKey(Pupil, models.SET_NULL, null=True, related_name="seats")
    is_shut_out = models.BooleanField(default=False)  # The carry-on code has been replaced.
    joined_at = models.DateTimeField(null=True)  # None if they came back with a code or a slip.
    is_opened = models.BooleanField(default=True)  # False until the reply to Join has arrived.
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["browser", "classroom"], name="one_seat")]

    def __str__(self) -> str:
        return f"A seat in class {self.classroom_id}"


class Claim(models.Model):
    """An answer that a pupil has sent with "Mine is right too". It goes once it is decided."""

    play = models.ForeignKey(Play, models.CASCADE, related_name="claims")
    line = models.IntegerField()  # From 0.
    text = models.CharField(max_length=300)

    def __str__(self) -> str:
        return f"A claim in play {self.play_id}"


class Snapshot(models.Model):
    """An experiment's results as they stood when they were published, without names."""

    task = models.OneToOneField(Task, models.CASCADE, related_name="snapshot")
    secret = models.CharField(max_length=32, unique=True)  # In the results link.
    made_on = models.DateField()
    version = models.IntegerField()  # Of the next two.
    summary = models.JSONField()
    trials = models.JSONField()

    def __str__(self) -> str:
        return f"The published results of task {self.task_id}"
