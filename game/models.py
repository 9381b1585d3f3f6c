from django.db import models


class FinishedRun(models.Model):
    """One run of Change Detection. Its scores are worked out from its answers when it is stored."""

    player = models.CharField(max_length=32)
    uid = models.UUIDField()
    setup = models.CharField(max_length=100)  # The setup's code without its seed: `Setup.like`.
    seed = models.IntegerField()
    answers = models.TextField()
    finished_at = models.DateTimeField()
    stored_at = models.DateTimeField(auto_now_add=True)
    is_replay = models.BooleanField()
    is_restored = models.BooleanField()
    day = models.IntegerField(null=True)  # A played Daily's date, as an ordinal.
    is_repeat = models.BooleanField(default=False)  # A Daily after the first of its date.

    is_clean = models.BooleanField()
    trials = models.IntegerField()
    accuracy = models.FloatField()
    median_ms = models.IntegerField(null=True)
    k_max = models.FloatField(null=True)
    counts = models.JSONField()  # [size, hits, misses, false alarms, correct rejections] rows.
    # A unique sort key: a better run has a greater one. It is empty if the run sets no best.
    standing = models.CharField(max_length=50)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "uid"], name="one_copy_of_a_run")]
        indexes = [
            models.Index(fields=["player", "finished_at", "id"], name="recent"),
            models.Index(fields=["player", "setup", "standing"], name="best_by_setup"),
            models.Index(fields=["player", "standing"], name="by_standing"),
            models.Index(fields=["player", "day"], name="streak"),
        ]

    def __str__(self) -> str:
        return f"{self.setup} {self.uid}"

    @property
    def provenance(self) -> str:
        if self.is_restored:
            return "restored replay" if self.is_replay else "restored"
        return "replayed" if self.is_replay else "played"


class Classroom(models.Model):
    """One activity, which pupils join by its code."""

    code = models.CharField(max_length=8, unique=True)
    secret = models.CharField(max_length=32, unique=True)  # In the teacher's link.
    # A hash of the post that made the class, so that a double click makes only one.
    origin = models.CharField(max_length=32, unique=True)
    title = models.CharField(max_length=100)
    is_open = models.BooleanField(default=True)
    revision = models.IntegerField(default=0)  # Any change but a pupil's move raises it.
    made_on = models.DateField()
    played_on = models.DateField(null=True)
    used_on = models.DateField()
    activity = models.JSONField()

    def __str__(self) -> str:
        return self.code


class Teacher(models.Model):
    """A browser that has made a class, or opened its teacher's link."""

    browser = models.CharField(max_length=32)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="teachers")
    is_maker = models.BooleanField(default=False)
    hides_names = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["browser", "classroom"], name="let_in_once")]

    def __str__(self) -> str:
        return f"A teacher of class {self.classroom_id}"


class Pupil(models.Model):
    """A name in a class, with its play."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="pupils")
    name = models.CharField(max_length=40)
    name_key = models.CharField(max_length=32)  # The same for names that differ only in case.
    # The key of the name that they joined with. A pupil may not know that they were renamed.
    first_name_key = models.CharField(max_length=32)
    carry_on = models.CharField(max_length=6)
    wrong_tries = models.IntegerField(default=0)
    last_wrong_at = models.DateTimeField(null=True)
    # Whether they count in the class's figures. It is None until the teacher chooses.
    is_included = models.BooleanField(null=True)
    played_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)

    revision = models.IntegerField(default=0)  # For compare-and-swap.
    progress = models.JSONField(default=dict)  # What the board needs of the play that counts.
    # The next five fields are a `Slot`, as the session holds for a player outside a class.
    series = models.CharField(max_length=16)
    step = models.IntegerField()
    sender = models.CharField(max_length=64)
    version = models.IntegerField(default=0)
    state = models.JSONField(null=True)
    # The finished play, as [version, state]. Once it is set, `state` holds private practice.
    handed_in = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "name_key"], name="one_pupil_of_a_name")
        ]

    def __str__(self) -> str:
        return f"Pupil {self.pk}"


class Seat(models.Model):
    """Which pupil plays a class in a browser. It stays after a removal, to explain the stop."""

    browser = models.CharField(max_length=32)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="seats")
    pupil = models.ForeignKey(Pupil, models.SET_NULL, null=True, related_name="seats")
    is_shut_out = models.BooleanField(default=False)  # The carry-on code has been replaced.
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["browser", "classroom"], name="one_seat")]

    def __str__(self) -> str:
        return f"A seat in class {self.classroom_id}"
