import datetime

import django.db.models.deletion
from django.db import migrations, models


def kept_until(model: str) -> migrations.AddField:
    field: models.DateField[datetime.date, datetime.date]
    field = models.DateField(default=datetime.date(2000, 1, 1))
    return migrations.AddField(model, "kept_until", field, preserve_default=False)


class Migration(migrations.Migration):
    dependencies = [("game", "0008_experiments")]

    operations = [
        migrations.CreateModel(
            name="Browser",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("seen_on", models.DateField()),
                ("replaces", models.CharField(db_index=True, default="", max_length=32)),
                ("salt", models.CharField(default="", max_length=32)),
                ("last_post", models.CharField(default="", max_length=32)),
                ("last_reply", models.TextField(default="")),
                ("posted_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.AddField(
            "classroom",
            "owner",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="owned",
                to="game.key",
            ),
        ),
        migrations.AddField("classroom", "is_deleted", models.BooleanField(default=False)),
        migrations.AddField("teacher", "is_owner", models.BooleanField(default=False)),
        migrations.AddField("key", "is_shown", models.BooleanField(default=False)),
        migrations.AddField("seat", "is_opened", models.BooleanField(default=True)),
        migrations.AddField("card", "sentence", models.CharField(default="", max_length=32)),
        kept_until("classroom"),
        kept_until("text"),
    ]
