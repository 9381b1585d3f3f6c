from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0017_texts_for_classes_and_dates"),
    ]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="canvas_column",
            field=models.CharField(default="", max_length=16),
        ),
        migrations.AddField(
            model_name="classroom",
            name="is_archived",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="task",
            name="family",
            field=models.CharField(default="", max_length=32),
        ),
        migrations.AddField(
            model_name="task",
            name="opens_on",
            field=models.DateField(null=True),
        ),
        migrations.AddIndex(
            model_name="play",
            index=models.Index(
                fields=["task", "has_cards", "pupil", "finished_at", "right", "out_of"],
                name="totals_of_a_task",
            ),
        ),
    ]
