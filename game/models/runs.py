from django.db import models

from game.models.browsers import Browser


class FinishedRun(models.Model):
    """One run of Change Detection. Its scores are worked out from its answers when it is stored."""

    player = models.ForeignKey(Browser, models.CASCADE, related_name="runs", db_index=False)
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
