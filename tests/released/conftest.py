import shutil
from datetime import datetime
from functools import cache

import pytest
from django.core.management import call_command

from tests.released.record import SECRET_KEY
from tests.support.player import Page, Player
from tests.support.server import manage


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """Gives a release's rows after `migrate`, in a file that either kind of database can load."""

    @cache
    def migrated(release):
        folder = tmp_path_factory.mktemp("released")
        shutil.copy(release.folder / "db.sqlite3", folder)
        for command in (["migrate"], ["dumpdata", "--output", str(folder / "rows.json")]):
            assert manage(folder, *command).returncode == 0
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
