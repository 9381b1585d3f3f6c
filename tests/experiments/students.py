"""Students who sit an experiment over HTTP."""

from tests.classes.school import read_csv
from tests.classes.term import Term
from tests.detection.playing import ON_TIME, truth
from tests.support.player import Player

SENTENCES = [
    "Le chat dort sur le canapé.",
    "Nous allons à la plage demain.",
    "Il fait très beau, n’est-ce pas ?",
    "Ma sœur lit un gros livre.",
    "Les enfants jouent dans le jardin.",
    "Mon oncle répare son vieux vélo rouge.",
    "Elle achète du pain chaque matin.",
    "Tu as oublié ton parapluie.",
    "Le train de nuit arrive en retard.",
    "Ils chantent une chanson ensemble.",
]


class Hall(Term):
    """Opened from the page of experiments, or from an own design's `start_page`."""

    def __init__(self, experiment="size", teacher=None, start_page=None):
        self.teacher = teacher = teacher or Player()
        page = start_page or teacher.fetch("/experiments/")
        fields = {} if start_page else {"experiment": experiment}
        board = teacher.press(page, "Open for a class", **fields)
        self.code = board.text_of("[data-code]")

    def rows(self, name="wide"):
        return super().rows(name)

    def leave_out(self, name):
        return self.teacher.press(self.teacher.fetch(self.page_of(name)), "Leave out")

    def publish(self):
        link = self.teacher.press(self.board(), "Publish").one("[data-results-link]")["href"]
        return "/results/?" + link.partition("?")[2]

    def withdraw(self):
        return self.teacher.press(self.teacher.press(self.board(), "Withdraw"), "Yes")

    def start_again(self, name):
        return self.teacher.press(self.teacher.fetch(self.page_of(name)), "Clear this result")


def download(player, page, name):
    return read_csv(player.fetch(page.one(f"a[data-csv={name}]")["href"]).html)


def knows_all(page):
    return page.sentence or truth(page)


def answer(student, says=knows_all, **fields):
    page = student.page
    if page.phase == "study":
        event = "submit" if (typed := says(page)) else "give-up"
        return student.send(event, attempt=typed, notice="timeout", elapsed=4000, **fields)
    _fixation, study, delay = page.html.partition('data-durations="')[2].partition('"')[0].split()
    return student.send(says(page), **ON_TIME | {"study_ms": study, "delay_ms": delay} | fields)


def sit(student, says=knows_all, most=1000, **fields):
    """Play to the end, or for `most` moves. Return the pages, in lists that each break begins."""
    stages = [[]]
    if student.page.phase == "ready":
        stages[0].append(student.page)
        student.send("start")
    for _move in range(most):
        page = student.page
        assert page.status == 200
        if page.phase == "complete":
            break
        if page.phase == "break":
            stages.append([page])
            student.send("continue")
        else:
            stages[-1].append(page)
            answer(student, says, **fields)
    return stages


def shown_in(stages):
    """The items of the two parts."""
    return [[page.sentence for page in pages[1:]] for pages in stages[1:]]


def own_setups(player, a=(), b=()):
    """Eight trials in each condition, which differ in study time."""
    usual = {"probe": "single", "sizes": "4", "per_size": 8, "study_ms": 500, "delay_ms": 900}
    both = {"a": usual | dict(a), "b": usual | {"study_ms": 100} | dict(b)}
    query = "&".join(f"{key}-{name}={value}" for key in both for name, value in both[key].items())
    return player.follow(player.fetch(f"/experiments/setups/?{query}"))


def own_list(player, sentences=SENTENCES, **fields):
    posted = {"sentences": "\n".join(sentences), "language": "fr", "seconds": 4} | fields
    return player.follow(player.submit("/experiments/list/", **posted))
