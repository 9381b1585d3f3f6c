"""How the history page and a restore grow with a player's runs."""

import tracemalloc
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpRequest
from django.test import Client

from benchmarks.scratch import median_ms, scratch_site
from game.detection.run import Answer, Run
from game.detection.setup import GAME_MODES, Mode, Palette, daily_seed, preset


def player_with(count: int) -> Client:
    """A browser that has played each of the four modes once a day, up to today."""
    from game.detection import history  # These need Django set up.
    from game.people import browsers
    from game.shell import browser_token

    request = HttpRequest()
    random, owner, rows = Random(count), browsers.stored(request), []
    for number in range(count):
        mode, when = GAME_MODES[number % 4], datetime.now(UTC) - timedelta(days=number // 4)
        seed = daily_seed(when.date()) if mode is Mode.DAILY else 1 + number % 5
        setup = preset(mode, Palette.CLASSIC, seed)
        answers = tuple(
            Answer(random.random() < 0.5, random.randrange(300, 1500), 500, 900, 17, "key")
            for _ in range(setup.trials)
        )
        rows.append(history.as_row(owner, Run(str(uuid4()), setup, answers=answers), when))
    history.store(owner, rows)
    client = Client(headers={"Host": "localhost"})
    client.cookies[browser_token.COOKIE] = browser_token.read(request)
    return client


def restore(file: bytes) -> None:
    upload = {"backup": SimpleUploadedFile("backup.json", file)}
    reply = Client(headers={"Host": "localhost"}).post(
        "/change-detection/lab/", upload, follow=True
    )
    assert b"Restored" in reply.content


def main() -> None:
    with scratch_site():
        clients = [player_with(10), player_with(5000)]
        few, many = (
            median_ms(partial(client.get, "/change-detection/history/"), 200) for client in clients
        )
        print(f"History: {few:.1f} ms at 10 runs, {many:.1f} ms at 5,000: {many / few:.2f} times")
        for count, client in [(500, player_with(500)), (5000, clients[1])]:
            file = client.get("/change-detection/lab/backup/").content
            ms = median_ms(partial(restore, file), 3)
            tracemalloc.start()
            restore(file)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            size = f"{count:,} runs, {len(file) / 2**20:.1f} MB"
            print(f"Restore of {size}: {ms:,.0f} ms, {peak / 2**20:.1f} MB at the peak")


if __name__ == "__main__":
    main()
