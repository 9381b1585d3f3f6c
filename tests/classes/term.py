"""A class that is made with New class, and set tasks, over HTTP."""

from copy import copy

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.classes.school import PASTED, Class, key_of, local, on_own_key, read_csv, type_lines
from tests.support.player import Player

ROSTER = "Name\tID\nAna Ruiz\t00412\nBo Chen\t00097\nZoé Müller\t7"


def texts(page, selector):
    return [" ".join(each.text.split()) for each in page.all(selector)]


def as_read(teacher, page):
    """Say Yes to the preview of a register, if there is one."""
    return teacher.press(page, "Yes") if page.one("#register") else page


def as_meant(teacher, page):
    """Say Yes to a due date that has passed, if that is asked."""
    return teacher.press(page, "Yes") if page.one("[name=past]") else page


class Term(Class):
    def __init__(self, teacher=None, title="9A French", roster=ROSTER, **fields):
        self.teacher = teacher = teacher or Player()
        home = teacher.fetch("/classes/")
        asked = teacher.press(home, "New class", title=title, roster=roster, **fields)
        self.first_page = on_own_key(teacher, as_read(teacher, asked))
        self.code = self.first_page.text_of("[data-code]")

    def preview(self, **fields):
        return self.teacher.submit("/routes/new/", **{"sentences": PASTED} | fields)

    def set_task(self, due="", opens="", also=(), **fields):
        """`also` has other classes to set it for."""
        dates, codes = {"due": due, "opens": opens}, [each.code for each in (self, *also)]
        page = self.teacher.press(self.preview(**fields), "Set task", classes=codes, **dates)
        return as_meant(self.teacher, page)

    def edit_task(self, number, **fields):
        page = self.teacher.press(self.at(f"tasks/{number}/edit/"), "Save", **fields)
        return as_meant(self.teacher, page)

    def add_names(self, roster):
        return as_read(self.teacher, self.teacher.press(self.at(), "Add names", roster=roster))

    def titles(self):
        return texts(self.at(), "a[data-board]")

    def marks(self, query=""):
        return {
            row.select_one("[data-name]").text: [
                " ".join(cell.text.split()) for cell in row.select("[data-status]")
            ]
            for row in self.at(f"markbook/{query}").all("[data-pupil]")
        }

    def markbook_csv(self):
        return read_csv(self.teacher.fetch(self.at().one("a[data-csv=markbook]")["href"]).html)

    def csv(self, name, query=""):
        address = self.at().one(f"a[data-csv={name}]")["href"]
        return read_csv(self.teacher.fetch(address + query).html)

    def unit(self, **fields):
        page = self.teacher.press(self.at("unit/"), "Download", **fields)
        is_file = page.headers["Content-Type"] == "application/json"
        return (page if is_file else self.teacher.press(page, "Yes")).html.encode()

    def set_unit(self, data, **fields):
        file = SimpleUploadedFile("unit.json", data)
        return self.teacher.press(self.at("unit/set/"), "Set the unit", unit=file, **fields)

    def copy_year(self, title, **fields):
        page = self.teacher.press(self.at("next-year/"), "Copy to", title=title, **fields)
        new = copy(self)
        new.code = on_own_key(self.teacher, page).text_of("[data-code]")
        return new

    def dates(self):
        rows = self.at("tasks/dates/").all("tbody tr")
        return [[each["value"] for each in row.select("[type=date]")] for row in rows[::-1]]

    def pupil_address(self, name):
        return next(a["href"] for a in self.at().all("[data-pupil] a") if a.bdi.text == name)

    def pupil_page(self, name):
        return self.teacher.fetch(self.pupil_address(name))

    def merge(self, extra, kept):
        pk = self.pupil_address(kept).split("/")[-2]
        preview = self.teacher.press(self.pupil_page(extra), "Merge", kept=pk)
        return self.teacher.press(preview, "Yes, merge")

    def slips(self):
        """Each name, with its carry-on code and the address in its QR code."""
        return {
            slip.h2.text.strip(): (slip.select_one("[data-carry-on]").text, local(slip.a))
            for slip in self.at("slips/").all("[data-slip]")
        }

    def do(self, pupil, number, *attempts):
        """Open a task by its own link, say Yes, and type."""
        pupil.press(pupil.fetch(f"/join/{self.code}/tasks/{number}/"), "Yes")
        return type_lines(pupil, *attempts)

    @property
    def key(self):
        return key_of(self.teacher)
