"""Someone who learns by heart, over HTTP."""

from datetime import timedelta

from django.utils import timezone

from game.models import Card
from tests.classes.school import key_of
from tests.support.player import Player, RemotePlayer

SONNET = """Shall I compare thee to a summer's day?
Thou art more lovely and more temperate:
Rough winds do shake the darling buds of May,
And summer's lease hath all too short a date;
Sometime too hot the eye of heaven shines,
And often is his gold complexion dimm'd;
And every fair from fair sometime declines,
By chance or nature's changing course untrimm'd;
But thy eternal summer shall not fade,
Nor lose possession of that fair thou ow'st;
Nor shall death brag thou wander'st in his shade,
When in eternal lines to time thou grow'st:
So long as men can breathe or eyes can see,
So long lives this, and this gives life to thee."""
LINES = SONNET.splitlines()
QUATRAIN = "\n".join(LINES[:4])
DAY = timedelta(days=1)


def numbered(count, name="Line"):
    return "\n".join(f"{name} number {number} stands here." for number in range(1, count + 1))


def asks(page):
    return [int(each) for each in page.one("[data-asks]")["data-asks"].split()]


class Learner(Player):
    """They know every line that they have pasted, and miss only those that a test names."""

    def __init__(self, **options):
        super().__init__(**options)
        self.texts = {}

    def learn(self, sentences=SONNET, title="Sonnet 18", **fields):
        preview = self.submit("/routes/new/", sentences=sentences, title=title, **fields)
        self.texts[title] = [row.split("\t")[0] for row in sentences.splitlines() if row]
        return self.press(preview, "Learn by heart")

    def wanted(self):
        lines = self.texts[self.page.text_of("[data-asks]")]
        return " ".join(lines[number - 1] for number in asks(self.page))

    def to_recall(self):
        if self.page.phase == "feedback":
            self.send("continue")
        if self.page.phase == "paused":
            self.send("resume")
        if self.page.phase == "study":
            self.send("hide")
        return self.page

    def answer(self, attempt=None, **fields):
        self.to_recall()
        return self.send("submit", attempt=self.wanted() if attempt is None else attempt, **fields)

    def finish(self, misses=(), **fields):
        """Play to the end, missing each of `misses` once. Return what was asked."""
        asked, misses = [], list(misses)
        if self.page.phase == "ready":
            self.send("start", **fields)
        while self.to_recall().phase != "complete":
            asked.append(lines := asks(self.page))
            if is_missed := lines[0] in misses:
                misses.remove(lines[0])
            self.answer("no idea whatever" if is_missed else None, **fields)
            assert not self.page.refusal
        return asked

    def practise(self, misses=(), **fields):
        self.open("/texts/today/")
        return self.finish(misses, **fields)

    def begin(self, **fields):
        self.open("/texts/today/")
        return self.send("start", **fields)

    @property
    def home(self):
        return self.fetch("/texts/")

    @property
    def key(self):
        return key_of(self, "/texts/")

    def text_page(self, title="Sonnet 18"):
        return self.click(self.home, title)

    def recite(self, attempt, page=None):
        box = self.click(page or self.text_page(), "Recite")
        return self.press(box, "Submit", attempt=attempt)

    def another_device(self):
        other = Learner()
        other.texts = self.texts
        other.press(other.fetch(self.key), "Yes, use this key")
        return other


class RemoteLearner(RemotePlayer, Learner):
    """Against a running server."""


def reviews():
    """Whether each review of each line was right."""
    return [[right for _day, right in card.reviews] for card in Card.objects.order_by("pk")]


def days_until_due():
    due = Card.objects.order_by("pk").values_list("due_on", flat=True)
    return [each and (each - timezone.localdate()).days for each in due]


def outcomes(page):
    """A letter for each line of a recital: right, missed or not reached."""
    return "".join(each["data-recited"][0] for each in page.all("[data-recited]"))
