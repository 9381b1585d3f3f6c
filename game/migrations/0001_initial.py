from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="FinishedRun",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(max_length=32)),
                ("uid", models.UUIDField()),
                ("setup", models.CharField(max_length=100)),
                ("seed", models.IntegerField()),
                ("answers", models.TextField()),
                ("finished_at", models.DateTimeField()),
                ("stored_at", models.DateTimeField(auto_now_add=True)),
                ("is_replay", models.BooleanField()),
                ("is_restored", models.BooleanField()),
                ("day", models.IntegerField(null=True)),
                ("is_repeat", models.BooleanField(default=False)),
                ("is_clean", models.BooleanField()),
                ("trials", models.IntegerField()),
                ("accuracy", models.FloatField()),
                ("median_ms", models.IntegerField(null=True)),
                ("k_max", models.FloatField(null=True)),
                ("counts", models.JSONField()),
                ("standing", models.CharField(max_length=50)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "finished_at", "id"], name="recent"),
                    models.Index(fields=["player", "setup", "standing"], name="best_by_setup"),
                    models.Index(fields=["player", "standing"], name="by_standing"),
                    models.Index(fields=["player", "day"], name="streak"),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "uid"), name="one_copy_of_a_run")
                ],
            },
        ),
    ]
