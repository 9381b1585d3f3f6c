"""A class that learns a paragraph by heart, over HTTP."""

from tests.classes.term import texts
from tests.texts.learner import Learner

PARAGRAPH = (
    "L’année dernière, je suis allée en Espagne avec ma famille. Nous avons voyagé en avion. "
    "Nous avons logé dans un petit hôtel au bord de la mer, où il y avait une grande piscine, "
    "et tous les matins je nageais avec mon frère avant le déjeuner. "
    "Il faisait très chaud toute la semaine. "
    "Un soir, nous avons mangé une paella dans un vieux restaurant. Je l’ai trouvée délicieuse. "
    "L’été prochain, je voudrais visiter le Canada parce que j’adore la nature. "
    "Ce sera sans doute une aventure inoubliable pour nous tous."
)
TITLE = "Mes vacances"
DUE = "2027-03-20"  # Ten days off.


def set_text(term, sentences=PARAGRAPH, due=DUE, title=TITLE):
    """Return its lines, as they were split."""
    preview = term.preview(sentences=sentences, cue="heart", title=title, language="fr")
    term.teacher.press(preview, "Set task", classes=term.code, due=due)
    return preview.one("[name=sentences]").text.strip().splitlines()


def set_own_texts(term, due=DUE):
    return term.teacher.press(
        term.at("tasks/new/"), "Set task", title=TITLE, language="fr", due=due
    )


def board(term, number=1):
    """Each pupil's lines known, last practice and best recital."""
    rows = term.at(f"tasks/{number}/").all("[data-participant]")
    return {row.bdi.text: [" ".join(e.text.split()) for e in row.select("td")[:3]] for row in rows}


def unready(term):
    return texts(term.at(), "[data-unready] bdi")


class Pupil(Learner):
    def __init__(self, term, name, lines=()):
        super().__init__()
        term.join(name, self)
        self.texts[TITLE] = lines
        self.address = self.page.address.partition("?")[0].partition("tasks/")[0]

    def visit(self, path=""):
        page = self.follow(self.fetch(self.address + path))
        self.page = self.press(page, "Yes, carry on") if "Are you" in page.text else page
        return self.page

    def task(self, number=1):
        return self.visit(f"tasks/{number}/")

    def daily(self, misses=()):
        if not self.visit().one("a[data-review]"):
            return []
        self.visit("review/")
        return self.finish(misses)

    def recite(self, attempt, page=None):
        return super().recite(attempt, page or self.task())

    def write(self, sentences):
        page = self.press(self.visit("tasks/1/text/write/"), "Save", sentences=sentences)
        self.texts[TITLE] = texts(page, "[data-line]")
        return page
