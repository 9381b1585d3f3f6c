"""Each list that has been set gets its step in a column of its own."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    tasks = apps.get_model("game", "Task").objects.using(editor.connection.alias)
    lists = tasks.filter(kind="sentence")
    lists.update(step="whole")
    for step in ("letters", "memory"):
        lists.filter(activity__options__cue=step).update(step=step)


class Migration(migrations.Migration):
    dependencies = [("game", "0015_steps_and_support")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
