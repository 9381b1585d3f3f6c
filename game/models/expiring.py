from django.db import models


class Expiring(models.Model):
    """Something that is deleted after a time unused. `game.shell.retention` has the rule."""

    used_on = models.DateField()
    # The day on which it was last due to go. If the period is shortened, this shows it.
    kept_until = models.DateField()

    class Meta:
        abstract = True
