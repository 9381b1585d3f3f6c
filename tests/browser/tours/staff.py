"""A school's own site: its passphrase, its page for schools, and a class that is given back."""

import re
import tempfile
from pathlib import Path

from tests.support.server import manage, serve

SCHOOL = {
    "SENTENCEGAME_STAFF_PASSPHRASE": "owls at noon",
    "SENTENCEGAME_OPERATOR": "The languages department",
    "SENTENCEGAME_CONTACT": "languages@school.example",
}


def staff_screens(window):
    page = window.page
    with tempfile.TemporaryDirectory() as name, serve(Path(name), **SCHOOL) as server:
        for path in (
            "/schools/",
            "/classes/",
            "/change-detection/lab/run/?mode=whole",
            "/experiments/",
        ):
            page.goto(server.url + path)
            yield path
        page.fill("[name=passphrase]", "wrong")
        page.keyboard.press("Enter")  # It means Open for a class, though Try it comes first.
        page.wait_for_selector("[role=alert]")
        yield "a wrong passphrase"
        page.fill("[name=passphrase]", "owls at noon")
        page.keyboard.press("Enter")
        code = page.text_content("[data-code]")
        said = manage(Path(name), "classes", "--link", code).stdout
        page.goto(server.url + re.search("/classes/.*", said)[0])
        yield "a link from the operator"
        window.click("Yes")
        page.wait_for_selector("a[data-class-link]")
        yield "given back"
