from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0013_fill_neutral_titles"),
    ]

    operations = [
        migrations.AddField(
            model_name="pupil",
            name="other_name_keys",
            field=models.JSONField(default=list),
        ),
    ]
