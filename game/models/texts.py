from django.db import models

from game.models.classes import Play, Pupil
from game.models.expiring import Expiring, ExpiringRows
from game.models.keys import Key
from game.models.slots import HoldsSlot


class Text(Expiring):
    """A list that someone has saved to learn by heart, or a pupil's copy of one that was set."""

    key = models.ForeignKey(Key, models.CASCADE, null=True, related_name="texts")
    # A pupil's has this and no key. It goes with its class, whatever its own dates are.
    play = models.OneToOneField(Play, models.CASCADE, null=True, related_name="text")
    name = models.CharField(max_length=100)  # Its title, or else its first words.
    is_paused = models.BooleanField(default=False)
    grown_on = models.DateField(null=True)  # When a new line of it was last learned.
    content = models.JSONField()

    # Its date, and the last day for new sections.
    ready_by = models.DateField(null=True)
    begun_by = models.DateField(null=True)

    # Of whole recitals, typed in full. A change to its words leaves only the day.
    recited_on = models.DateField(null=True)
    words = models.IntegerField(default=0)
    best = models.IntegerField(null=True)  # Words right.
    latest = models.IntegerField(null=True)
    # A salted hash of the last recital's post, so that sending it again counts for nothing.
    last_post = models.CharField(max_length=32, default="")

    objects = ExpiringRows.as_manager()

    def __str__(self) -> str:
        return f"Text {self.pk}"


class Card(models.Model):
    """The record of one line: of a text, or one that a pupil missed in a task."""

    text = models.ForeignKey(Text, models.CASCADE, null=True, related_name="cards")
    play = models.ForeignKey(Play, models.CASCADE, null=True, related_name="cards")
    line = models.IntegerField()  # From 0.
    # A hash of a missed sentence. A pupil's cards that have the same one share a record.
    sentence = models.CharField(max_length=32, default="")
    step = models.CharField(max_length=16, default="memory")  # The step that it is next due at.

    # The rest is what `game.texts.schedule.Memory` holds. A new line has no `due_on`.
    stability = models.FloatField(null=True)
    difficulty = models.FloatField(null=True)
    reviewed_on = models.DateField(null=True)
    due_on = models.DateField(null=True)
    is_known = models.BooleanField(default=False)
    reviews = models.JSONField(default=list)  # Each is a date, and whether it was right.

    class Meta:
        indexes = [models.Index(fields=["text", "due_on"], name="due_in_a_text")]

    def __str__(self) -> str:
        return f"Card {self.pk}"


class Sitting(HoldsSlot):
    """Today's practice, for all of a key's devices, or of a pupil's."""

    key = models.OneToOneField(Key, models.CASCADE, null=True, related_name="sitting")
    pupil = models.OneToOneField(Pupil, models.CASCADE, null=True, related_name="sitting")
    # A pupil's dates with the practice finished, and their last seven with something due.
    days = models.JSONField(default=list)
    due_days = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Sitting {self.pk}"
