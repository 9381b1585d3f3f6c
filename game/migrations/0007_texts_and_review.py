import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0006_claims"),
    ]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="has_review",
            field=models.BooleanField(
                default=False
            ),  # An earlier class's teacher has not chosen it.
        ),
        migrations.AlterField(
            model_name="classroom",
            name="has_review",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="play",
            name="has_cards",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.IntegerField(default=0)),
                ("days", models.JSONField(default=list)),
                ("series", models.CharField(max_length=16)),
                ("step", models.IntegerField()),
                ("sender", models.CharField(max_length=64)),
                ("version", models.IntegerField(default=0)),
                ("state", models.JSONField(null=True)),
                (
                    "key",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sitting",
                        to="game.key",
                    ),
                ),
                (
                    "pupil",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sitting",
                        to="game.pupil",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Text",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("digest", models.CharField(max_length=32)),
                ("has_hints", models.BooleanField()),
                ("is_paused", models.BooleanField(default=False)),
                ("grown_on", models.DateField(null=True)),
                ("used_on", models.DateField()),
                ("content", models.JSONField()),
                (
                    "key",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="texts",
                        to="game.key",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Card",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("line", models.IntegerField()),
                ("stability", models.FloatField(null=True)),
                ("difficulty", models.FloatField(null=True)),
                ("reviewed_on", models.DateField(null=True)),
                ("due_on", models.DateField(null=True)),
                ("is_known", models.BooleanField(default=False)),
                ("reviews", models.JSONField(default=list)),
                (
                    "play",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cards",
                        to="game.play",
                    ),
                ),
                (
                    "text",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cards",
                        to="game.text",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["text", "due_on"], name="due_in_a_text")],
            },
        ),
    ]
