"""Tasks that have the same sentences, or that were set together for several classes, are kin."""

import hashlib
import json
from collections import Counter

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    tasks = apps.get_model("game", "Task").objects.using(editor.connection.alias)
    places: Counter[tuple[int, str]] = Counter()
    set_together: dict[tuple[str, int], str] = {}
    for task in tasks.order_by("classroom", "number").iterator(chunk_size=100):
        places[task.classroom_id, task.origin] += 1
        saved = task.activity.get("content", task.activity)
        if sentences := saved.get("route", {}).get("sentences"):
            family = hashlib.sha256(json.dumps(sentences).encode()).hexdigest()[:32]
            if task.origin:
                place = places[task.classroom_id, task.origin]
                family = set_together.setdefault((task.origin, place), family)
            tasks.filter(pk=task.pk).update(family=family)


class Migration(migrations.Migration):
    dependencies = [("game", "0018_opening_days_and_archives")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
