"""Teachers and pupils, over HTTP."""

import csv
import io
from urllib.parse import urlsplit

from tests.detection.playing import ON_TIME, truth
from tests.sentence.classic import attempt
from tests.support.player import Player, form_of

LINES = ["Le chat dort sur le canapé.", "Nous allons à la plage demain.", "Il fait très beau."]
HINTS = ["The cat sleeps on the sofa.", "We go to the beach tomorrow.", "The weather is fine."]
PASTED = "\n".join(map("\t".join, zip(LINES, HINTS, strict=True)))
SHORT_RUN = "1.custom.classic.4-8.2.single.500.900.each.7"


def local(link):
    parts = urlsplit(link["href"])
    return f"{parts.path}?{parts.query}"


def hidden_fields(form):
    return {each["name"]: each["value"] for each in form.select("input[type=hidden]")}


def key_of(player, home="/classes/"):
    return local(player.press(player.fetch(home), "Show my key").one("a[data-key-link]"))


def on_own_key(teacher, page):
    """Answer "Is this your key?", if it is asked."""
    return teacher.press(page, "Yes, it is mine") if page.one("[name=on_key]") else page


class Class:
    """Opened from the maker's preview, from a run's `setup`, or with the `classic` sentences."""

    def __init__(self, teacher=None, classic=False, **fields):
        self.teacher = teacher = teacher or Player()
        if not classic and "setup" not in fields:
            preview = teacher.submit("/routes/new/", **{"sentences": PASTED} | fields)
            fields = form_of(preview, "Open for a class")[1]
        board = on_own_key(teacher, teacher.follow(teacher.submit("/classes/open/", **fields)))
        self.code = board.text_of("[data-code]")

    @property
    def address(self):
        return f"/classes/{self.code}/"

    @property
    def first_task(self):
        return f"{self.address}tasks/1/"

    def at(self, path="markbook/"):
        return self.teacher.fetch(self.address + path)

    def board(self):
        return self.teacher.fetch(self.first_task)

    def wall(self, query=""):
        return self.teacher.fetch(f"{self.first_task}wall/{query}")

    @property
    def link(self):
        shown = self.teacher.press(self.at("settings/"), "Show the teacher’s link")
        return local(shown.one("a[data-teacher-link]"))

    def join(self, name, pupil=None, **fields):
        """The pupil, at whichever page Join leads to."""
        pupil = pupil or Player()
        pupil.page = pupil.follow(pupil.submit(f"/join/{self.code}", name=name, **fields))
        pupil.carry_on = pupil.page.text_of("[data-carry-on]")
        return pupil

    def change(self, path, **fields):
        return self.teacher.submit(f"{self.address}{path}/", **fields)

    def settle(self, **fields):
        return self.teacher.press(self.at("settings/"), "Save", **fields)

    def people(self):
        """Each name, with its notes and cells, but for the minutes."""
        return {
            row.bdi.text: [row.small.text, *(cell.text for cell in row.select("td")[:-1])]
            for row in self.board().all("[data-participant]")
        }

    def page_of(self, name):
        links = self.board().all("[data-participant] a")
        return next(self.first_task + link["href"] for link in links if link.bdi.text == name)

    def manage(self, who, action, **fields):
        page = self.page_of(who)
        if action not in ("include", "leave-out"):  # Only those two are about one task.
            page = page.replace("tasks/1/people", "pupils")
        return self.teacher.follow(self.teacher.submit(f"{page}{action}/", **fields))

    def rows(self, name="summary"):
        return read_csv(self.teacher.fetch(self.board().one(f"a[data-csv={name}]")["href"]).html)


def read_csv(text, **options):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff")), **options))


def type_lines(pupil, *attempts, **options):
    if pupil.page.phase == "ready":
        pupil.send("start", **options)
    for text in attempts:
        if pupil.page.phase == "feedback":
            pupil.send("continue")
        attempt(pupil, text)
    return pupil


def judge_trials(student, says=truth, until="complete", **options):
    if student.page.phase == "ready":
        student.send("start", **options)
    while student.page.phase != until:
        student.send(says(student.page), **ON_TIME)
    return student
