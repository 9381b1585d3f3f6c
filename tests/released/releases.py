"""The recorded releases.

record.py wrote each folder here, in a checkout of that commit. Never edit one.
"""

import json
from pathlib import Path


class Release:
    def __init__(self, folder):
        self.folder, self.name = folder, folder.name
        self.players = self._read("players")
        self.links = self._read("links")
        self.classes = self._read("classes")
        self.term = self._read("term")

    def _read(self, name):
        file = self.folder / f"{name}.json"  # An early release had no classes.
        return json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}

    def __repr__(self):
        return self.name


RELEASES = [Release(file.parent) for file in sorted(Path(__file__).parent.glob("*/db.sqlite3"))]


def each(parts_of):
    """Test parameters: every release, with each of its `parts_of`."""
    return [(release, part) for release in RELEASES for part in parts_of(release)]
