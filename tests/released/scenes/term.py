"""A department a few days into a term: keys, colleagues, reviews, texts and an experiment."""

from datetime import timedelta

from tests.classes.school import HINTS, LINES, SHORT_RUN, judge_trials, type_lines
from tests.classes.term import Term, texts
from tests.detection.playing import play
from tests.experiments.students import Hall, download, own_list, own_setups, sit
from tests.released import going_on
from tests.support.player import Player
from tests.texts.learner import QUATRAIN, SONNET, Learner

DAY = timedelta(days=1)
WORDINGS = "(Yo) tengo un perro.\tI have a dog.\nEstoy cansado/a.\tI am tired."
SLIP = "Nous allons demain."


class MidTerm:
    """It is played in the days before the clock's moment, and leaves the clock there."""

    def __init__(self, clock, browser_of):
        self.clock, self.browsers = clock, {}
        clock.shift(-2 * DAY)
        self._classes()
        self._homework()
        self._texts()
        self._experiment()
        clock.shift(2 * DAY)
        self._today()
        self.frozen = self._as_shown() | {
            "browsers": {name: browser_of(each) for name, each in self.browsers.items()}
        }

    def ended(self):
        """Adds how the release itself would have gone on. Call it once all is stored."""
        going_on.finish_experiment(self.browsers["student"])
        return self.frozen | {
            "practice": self.browsers["learner"].finish(),
            "student's scores": self.hall.rows(),
            "tried": going_on.finish_experiment(self.browsers["trier"]),
        }

    def _new(self, name, kind=Player):
        self.browsers[name] = kind()
        return self.browsers[name]

    def _classes(self):
        self.term = term = Term(self._new("teacher", Learner))
        Term(term.teacher, "9B French", "")
        term.set_task(title="Les vacances", language="fr", due="2026-12-24")
        term.set_task(sentences=WORDINGS, title="Animales", language="es", cue="memory")
        term.teacher.submit("/classes/set/", setup=SHORT_RUN, classes=term.code)
        term.set_task(sentences=f"{LINES[1]}\t{HINTS[1]}", title="Encore", language="fr")
        term.set_task(title="Next week", language="fr")
        term.edit_task(5, is_hidden="on")
        play(term.teacher, "sprint")
        phone = self._new("teacher's phone")
        phone.press(phone.fetch(term.key), "Yes")
        colleague = Term(self._new("colleague"), "10C German", "").teacher
        colleague.fetch(term.link)
        colleague.press(colleague.fetch("/classes/"), "Add to the key")

    def _homework(self):
        term = self.term
        ana = term.join("Ana Ruiz", self._new("Ana"))
        term.do(ana, 1, LINES[0], SLIP, *LINES[1:])
        term.do(ana, 4, SLIP, LINES[1])
        type_lines(term.do(ana, 2), "Tengo un can.").send("claim")
        bo = self._new("Bo")
        bo.press(bo.fetch(term.slips()["Bo Chen"][1]), "Yes")
        term.do(bo, 1, "Le chien dort.", LINES[0], SLIP, *LINES[1:])
        bo.press(bo.fetch(f"/join/{term.code}/tasks/3/"), "Yes")
        judge_trials(bo)
        term.add_names("Zoe M")
        self.merged_slip = term.slips()["Zoe M"]
        term.do(term.join("Zoe M", self._new("Zoé")), 1, LINES[0])
        term.merge("Zoe M", "Zoé Müller")

    def _texts(self):
        learner = self._new("learner", Learner)
        learner.learn(SONNET)
        learner.finish(misses=[2])
        learner.learn("\n".join(map("\t".join, zip(LINES, HINTS, strict=True))), "Vacances")
        learner.finish()
        self.browsers["learner's phone"] = learner.another_device()
        self.term.teacher.learn(QUATRAIN, "For assembly")

    def _experiment(self):
        teacher = self._new("instructor")
        self.hall = Hall(teacher=teacher, start_page=own_setups(teacher))
        for number in range(5):
            says = {"says": lambda page: "same"} if number % 2 else {}
            sit(self.hall.join(f"S{number}"), **says)
        self.results_link = self.hall.publish()

    def _today(self):
        """Each of these is left in the middle."""
        learner = self.browsers["learner"]
        learner.begin()
        learner.answer()
        bo = self.browsers["Bo"]
        bo.press(bo.fetch(f"/join/{self.term.code}"), "Yes")
        self.review = bo.page.one("a[data-review]")["href"]
        bo.open(self.review)
        bo.send("start")
        bo.send("submit", attempt=going_on.asked_in_review(bo.page))
        sit(self.hall.join("Late", self._new("student")), most=9)
        trier = self._new("trier")
        trier.page = own_list(trier)
        sit(trier, most=5)

    def _as_shown(self):
        term, learner, stranger = self.term, self.browsers["learner"], Player()
        return {
            "code": term.code,
            "keys": {"teacher": term.key, "learner": learner.key},
            "teacher's link": term.link,
            "classes": {
                name: texts(self.browsers[name].fetch("/classes/"), "a[data-class-link]")
                for name in ("teacher", "teacher's phone", "colleague", "instructor")
            },
            "marks": term.marks(),
            "markbook": term.markbook_csv(),
            "slips": term.slips(),
            "merged slip": self.merged_slip,
            "review": self.review,
            "texts": texts(learner.home, "[data-text]"),
            "lines": learner.texts,
            "results link": self.results_link,
            "published": download(stranger, stranger.fetch(self.results_link), "wide"),
            "experiment": self.hall.first_task,
            "open pages": {name: self.browsers[name].page.action for name in ("student", "trier")},
        }
