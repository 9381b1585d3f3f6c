from datetime import datetime
from functools import cache

import pytest
from django.core.management import call_command

from tests.released.databases import released_database
from tests.released.record import SECRET_KEY
from tests.support.player import Page, Player
from tests.support.server import manage


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """Gives a file of a release's rows, after `migrate` on the kind of database under test."""

    @cache
    def migrated(release):
        folder = tmp_path_factory.mktemp("released")
        with released_database(release, folder) as settings:
            for command in (["migrate"], ["dumpdata", "--output", str(folder / "rows.json")]):
                done = manage(folder, *command, **settings)
                assert done.returncode == 0, done.stderr
        return folder / "rows.json"

    return migrated


@pytest.fixture
def returning(db, release, migrated, settings, clock):
    """Gives a recorded browser, with its cookies and any open page, at the moment it was left."""
    settings.SECRET_KEY = SECRET_KEY
    call_command("loaddata", migrated(release), verbosity=0)

    def returning(recorded):
        player = Player()
        clock.move_to(datetime.fromisoformat(recorded["moment"]), tick=False)
        player.client.cookies.load(recorded["cookies"])
        player.page = Page(200, {}, recorded.get("page", ""))
        return player

    return returning
