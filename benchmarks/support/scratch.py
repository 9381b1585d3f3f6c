"""Sets Django up in this process, on a data folder of its own."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.core.management import call_command

from tests.support.server import environment


@contextmanager
def scratch_site() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        settings = environment(Path(folder), DJANGO_SETTINGS_MODULE="sentencegame.settings")
        os.environ.clear()
        os.environ.update(settings)
        django.setup()
        call_command("migrate", verbosity=0)
        call_command("collectstatic", interactive=False, verbosity=0)
        yield Path(folder)


def median_ms(
    action: Callable[[], object], repeats: int, clock: Callable[[], float] = time.perf_counter
) -> float:
    times = []
    for _ in range(repeats):
        began = clock()
        action()
        times.append(clock() - began)
    return 1000 * statistics.median(times)
