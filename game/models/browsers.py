from django.db import models


class Browser(models.Model):
    """One browser, to which classes, seats, keys and runs belong."""

    id = models.CharField(primary_key=True, max_length=32)  # A hash of the token in its cookie.
    seen_on = models.DateField()

    # A new token takes over from an old one, whose hash this is, when it is first used.
    replaces = models.CharField(max_length=32, default="", db_index=True)
    # Until then, the old token and this salt give the new one again, in case its reply was lost.
    salt = models.CharField(max_length=32, default="")

    # The latest thing that a teacher did here, so that a repeat gets the same reply.
    last_post = models.CharField(max_length=32, default="")
    last_reply = models.TextField(default="")
    posted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"A browser last seen on {self.seen_on}"
