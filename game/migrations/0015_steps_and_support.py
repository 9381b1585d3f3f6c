from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0014_other_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="card",
            name="step",
            field=models.CharField(default="memory", max_length=16),
        ),
        migrations.AddField(
            model_name="pupil",
            name="chosen_study",
            field=models.CharField(default="", max_length=8),
        ),
        migrations.AddField(
            model_name="pupil",
            name="has_close_spellings",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="pupil",
            name="least_study",
            field=models.CharField(default="", max_length=8),
        ),
        migrations.AddField(
            model_name="task",
            name="step",
            field=models.CharField(default="", max_length=16),
        ),
    ]
