from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("game", "0004_one_task_for_each_class")]

    operations = [
        migrations.RemoveField(model_name="classroom", name="activity"),
        migrations.RemoveField(model_name="classroom", name="is_open"),
        migrations.RemoveField(model_name="pupil", name="finished_at"),
        migrations.RemoveField(model_name="pupil", name="handed_in"),
        migrations.RemoveField(model_name="pupil", name="is_included"),
        migrations.RemoveField(model_name="pupil", name="played_at"),
        migrations.RemoveField(model_name="pupil", name="progress"),
        migrations.RemoveField(model_name="pupil", name="revision"),
        migrations.RemoveField(model_name="pupil", name="sender"),
        migrations.RemoveField(model_name="pupil", name="series"),
        migrations.RemoveField(model_name="pupil", name="state"),
        migrations.RemoveField(model_name="pupil", name="step"),
        migrations.RemoveField(model_name="pupil", name="version"),
    ]
