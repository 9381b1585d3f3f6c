from django.db import models


class HoldsSlot(models.Model):
    """A row that holds a game's `Slot`, as the session does for someone who plays alone."""

    revision = models.IntegerField(default=0)  # For compare-and-swap.
    series = models.CharField(max_length=16)
    step = models.IntegerField()  # The slot's count of moves, under its stored name.
    sender = models.CharField(max_length=64)
    version = models.IntegerField(default=0)
    state = models.JSONField(null=True)

    class Meta:
        abstract = True
