from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0011_one_token_for_each_browser"),
    ]

    operations = [
        migrations.AddField(
            model_name="play",
            name="debriefed_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="task",
            name="neutral_count",
            field=models.IntegerField(default=0),
        ),
    ]
