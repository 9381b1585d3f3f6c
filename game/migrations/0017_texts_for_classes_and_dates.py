import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0016_fill_steps"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="text",
            name="has_hints",
        ),
        migrations.AddField(
            model_name="sitting",
            name="due_days",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="text",
            name="begun_by",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="text",
            name="best",
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name="text",
            name="last_post",
            field=models.CharField(default="", max_length=32),
        ),
        migrations.AddField(
            model_name="text",
            name="latest",
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name="text",
            name="play",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="text",
                to="game.play",
            ),
        ),
        migrations.AddField(
            model_name="text",
            name="ready_by",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="text",
            name="recited_on",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="text",
            name="words",
            field=models.IntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="text",
            name="key",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="texts",
                to="game.key",
            ),
        ),
    ]
