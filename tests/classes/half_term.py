"""Six weeks of two classes, with what goes wrong in a real school."""

from datetime import timedelta

from tests.classes.school import SHORT_RUN, judge_trials
from tests.classes.term import Term

WEEKS = {
    "Ma famille": ["Ma sœur a douze ans.", "Mon père travaille beaucoup.", "Nous avons un chien."],
    "En ville": ["La gare est près du musée.", "Il y a beaucoup de cafés.", "Tournez à gauche."],
    "Au collège": ["Les cours commencent tôt.", "Je préfère les sciences.", "Il pleut souvent."],
    "Les repas": ["Je mange beaucoup de fruits.", "Le dîner est prêt.", "Elle boit du thé."],
    "Les vacances": ["Nous irons à la plage.", "Le voyage était long.", "Il faisait très beau."],
}
MOODLE = """First name\tLast name\tID number\tEmail address
Ana\tRuiz\t00412\tana@school.example
Bo\tChen\t00097\tbo@school.example
Zoé\tMüller\t00731\tzoe@school.example
Idris\tOkafor\t00158\tidris@school.example
Maya\tLindqvist\t00264\tmaya@school.example
Tom\tPrice\t00655\ttom@school.example
"""


def typed(lines, forgets=("beaucoup",)):
    """Each line is tried without the words that are forgotten, and then typed whole."""
    for line in lines:
        attempt = " ".join(word for word in line.split() if word.strip(".") not in forgets)
        yield from dict.fromkeys([attempt, line])


class HalfTerm:
    """`browser` makes a new one, and `move_to` moves the site's clock to a moment."""

    def __init__(self, browser, move_to, first_monday):
        self.browser, self.move_to, self.first_monday = browser, move_to, first_monday
        self.phones = {}

    def play(self):
        self._day(0, 0)
        self.listed = Term(self.browser(), "9A French", MOODLE)
        self.open = Term(self.listed.teacher, "9B French", "")
        self.key, self.slips = self.listed.key, self.listed.slips()
        self.library = self.browser()
        for week, title in enumerate(WEEKS):
            self._set_homework(week, title)
            self._day(week, 3)
            self._do_homework(week + 1, WEEKS[title])
        self._day(5, 0)
        self._late_work()
        self._last_lessons()
        self._day(6, 0)

    def _day(self, week, day):
        self.move_to(self.first_monday + timedelta(weeks=week, days=day))

    def _set_homework(self, week, title):
        self._day(week, 0)
        if week == 2:
            self._lose_the_laptop()
        if week == 3:
            self.listed.add_names(MOODLE + "Noor\tHaddad\t00902\tnoor@school.example")
        preview = self.listed.preview(sentences="\n".join(WEEKS[title]), title=title, language="fr")
        friday = (self.first_monday + timedelta(weeks=week, days=4)).date()
        both = [self.listed.code, self.open.code]
        self.listed.teacher.press(preview, "Set task", classes=both, due=friday.isoformat())

    def _lose_the_laptop(self):
        self.lost_laptop, new = self.listed.teacher, self.browser()
        new.press(new.fetch(self.key), "Yes")
        new.press(new.fetch("/classes/"), "Replace")
        self.listed.teacher = self.open.teacher = new

    def _phone(self, room, name):
        if name not in self.phones:
            self.phones[name] = room.join(name, self.browser())
        return self.phones[name]

    def _do_homework(self, number, lines):
        listed, words = self.listed, " ".join(lines).replace(".", "").split()
        listed.do(self._phone(listed, "ruiz ana"), number, *lines)
        listed.do(self._phone(listed, "Zoe Muller"), number, *typed(lines))
        long_words = [word for word in words if len(word) > 3]
        listed.do(self._phone(listed, "Idris Okafor"), number, *typed(lines, long_words))
        for name, attempts in [("Bo Chen", typed(lines)), ("Maya Lindqvist", lines)]:
            self.library.press(self.library.fetch(self.slips[name][1]), "Yes")
            listed.do(self.library, number, *attempts)
        if number <= 2:
            listed.do(self._phone(listed, "Tom Price"), number, *lines[: 4 - number])
        if number >= 4:
            listed.do(self._phone(listed, "Noor Haddad"), number, *lines)
        # Sam gets a new phone, has lost the code, and joins again under another name.
        for name in ("Lena", "Sam" if number <= 2 else "Sammy"):
            self.open.do(self._phone(self.open, name), number, *typed(lines))

    def _late_work(self):
        self.listed.do(self.phones["Tom Price"], 3, *WEEKS["Au collège"])
        self.open.merge("Sammy", "Sam")

    def _last_lessons(self):
        teacher, again = self.listed.teacher, self.listed.at("teach-again/")
        hardest = [box["value"] for box in again.all("[name=lines]")[:3]]
        teacher.press(again, "Set these again", lines=hardest)
        teacher.submit("/classes/set/", setup=SHORT_RUN, classes=self.open.code)
        for name in ("Lena", "Sammy"):
            phone = self.phones[name]
            phone.press(phone.fetch(f"/join/{self.open.code}/tasks/6/"), "Yes")
            judge_trials(phone)
