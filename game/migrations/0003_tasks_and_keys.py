"""Adds what a class of many tasks needs. 0004 fills it, and 0005 removes what it replaces.

They are three because PostgreSQL cannot alter a table in the transaction that changed its rows.
"""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0002_classes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Key",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("secret", models.CharField(max_length=32, unique=True)),
                ("is_kept", models.BooleanField(default=False)),
                ("used_on", models.DateField()),
            ],
        ),
        migrations.AddField(
            model_name="classroom",
            name="is_seen",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="classroom",
            name="joining",
            field=models.CharField(
                choices=[("open", "Open"), ("listed", "Listed"), ("closed", "Closed")],
                default="open",
                max_length=6,
            ),
        ),
        migrations.AddField(
            model_name="classroom",
            name="listed_on",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="classroom",
            name="tasks_set",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="classroom",
            name="zone",
            field=models.CharField(default="", max_length=64),
        ),
        migrations.AddField(
            model_name="pupil",
            name="added_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="pupil",
            name="is_claimed",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="pupil",
            name="is_listed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="pupil",
            name="number",
            field=models.IntegerField(default=0),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="pupil",
            name="school_id",
            field=models.CharField(default="", max_length=254),
        ),
        migrations.AddField(
            model_name="pupil",
            name="slip",
            field=models.CharField(default="", max_length=32),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="seat",
            name="joined_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="pupil",
            name="name",
            field=models.CharField(max_length=80),
        ),
        migrations.CreateModel(
            name="FormerName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("former_pk", models.BigIntegerField()),
                ("name_key", models.CharField(max_length=32)),
                ("carry_on", models.CharField(max_length=6)),
                ("slip", models.CharField(max_length=32)),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_names",
                        to="game.pupil",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="classroom",
            name="keys",
            field=models.ManyToManyField(related_name="classrooms", to="game.key"),
        ),
        migrations.CreateModel(
            name="Task",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField()),
                ("origin", models.CharField(max_length=32)),
                ("title", models.CharField(max_length=100)),
                ("kind", models.CharField(max_length=16)),
                ("total", models.IntegerField()),
                ("set_at", models.DateTimeField()),
                ("due_on", models.DateField(null=True)),
                ("is_hidden", models.BooleanField(default=False)),
                ("activity", models.JSONField()),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tasks",
                        to="game.classroom",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Play",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.IntegerField(default=0)),
                ("is_included", models.BooleanField(null=True)),
                ("started_at", models.DateTimeField(null=True)),
                ("played_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("seconds", models.FloatField(default=0, null=True)),
                ("done", models.IntegerField(default=0)),
                ("skipped", models.IntegerField(default=0)),
                ("right", models.IntegerField(default=0)),
                ("out_of", models.IntegerField(default=0)),
                ("progress", models.JSONField(default=dict)),
                ("series", models.CharField(max_length=16)),
                ("step", models.IntegerField()),
                ("sender", models.CharField(max_length=64)),
                ("version", models.IntegerField(default=0)),
                ("state", models.JSONField(null=True)),
                ("handed_in", models.JSONField(null=True)),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="plays",
                        to="game.pupil",
                    ),
                ),
                (
                    "task",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="plays",
                        to="game.task",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Holder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(max_length=32)),
                (
                    "key",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holders",
                        to="game.key",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("browser", "key"), name="held_once")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="task",
            constraint=models.UniqueConstraint(
                fields=("classroom", "number"), name="one_task_of_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="play",
            constraint=models.UniqueConstraint(fields=("task", "pupil"), name="one_play"),
        ),
    ]
