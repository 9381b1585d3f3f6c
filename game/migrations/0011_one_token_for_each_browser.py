import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0010_fill_browsers_and_owners"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="classroom",
            name="is_seen",
        ),
        migrations.RemoveField(
            model_name="classroom",
            name="listed_on",
        ),
        migrations.RemoveField(
            model_name="classroom",
            name="played_on",
        ),
        migrations.RemoveField(
            model_name="teacher",
            name="is_maker",
        ),
        migrations.RemoveField(
            model_name="text",
            name="digest",
        ),
        migrations.AlterField(
            model_name="classroom",
            name="origin",
            field=models.CharField(max_length=32),
        ),
        migrations.AlterField(
            model_name="finishedrun",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="runs",
                to="game.browser",
            ),
        ),
        migrations.AlterField(
            model_name="holder",
            name="browser",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="holders",
                to="game.browser",
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="browser",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to="game.browser",
            ),
        ),
        migrations.AlterField(
            model_name="teacher",
            name="browser",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="teachers",
                to="game.browser",
            ),
        ),
    ]
