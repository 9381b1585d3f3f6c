from django.db import models

from game.models.browsers import Browser


class Key(models.Model):
    """The private link that opens all of a person's classes and texts in another browser."""

    secret = models.CharField(max_length=32, unique=True)
    is_shown = models.BooleanField(default=False)  # Until then, only one browser can have it.
    is_kept = models.BooleanField(default=False)  # Its owner has a copy, and needs no reminder.
    # Shows that the staff passphrase was given for this secret. See `game.people.staff`.
    staff_proof = models.CharField(max_length=32, default="")
    used_on = models.DateField()

    def __str__(self) -> str:
        return f"Key {self.pk}"


class Holder(models.Model):
    """A browser that has made a key, or used its link."""

    browser = models.ForeignKey(Browser, models.CASCADE, related_name="holders", db_index=False)
    key = models.ForeignKey(Key, models.CASCADE, related_name="holders")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["browser", "key"], name="held_once")]

    def __str__(self) -> str:
        return f"A holder of key {self.key_id}"
