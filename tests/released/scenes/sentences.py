"""Rounds of the sentence game, stopped after each kind of move."""

from datetime import date

from game.sentence import routes
from tests.released.scenes import Scene, make_moves, without_a_word
from tests.sentence.classic import SENTENCES, start
from tests.support.player import Player

# The versions of the comparison part these into words differently.
LISTS = {
    "fr": [
        "Où est Marie, « la chef » ?",
        "Attends — nous savons déjà tout.",
        "C’est un arc-en-ciel, n’est-ce pas ?",
    ],
    "ja": ["私は 毎朝 七時に 起きます。", "猫が 静かに 寝て いる。"],
    "es": ["(Yo) tengo un perro.", "Estoy muy cansado/a."],
}
FRENCH = LISTS["fr"]
HINTS = ["Where is Marie, the boss?", "Wait, we know it all.", "It is a rainbow (isn’t it?)"]


class Maker:
    """Makes links, and keeps each with its sentences."""

    def __init__(self):
        self.links = {}

    def link(self, language, hints=(), **options):
        lines = map("\t".join, zip(LISTS[language], hints, strict=True))
        pasted = "\n".join(lines if hints else LISTS[language])
        page = Player().submit("/routes/new/", sentences=pasted, language=language, **options)
        link = page.one("[data-share]")["href"].removeprefix("http://testserver")
        self.links[link] = LISTS[language]
        return link


def scenes(maker, clock):
    yield from _each_phase(maker, clock)
    yield from _less_to_go_on(maker, clock)
    yield from _from_a_summary(maker, clock)
    yield from _other_wordings(maker, clock)


def _each_phase(maker, clock):
    daily = routes.daily(date(2026, 12, 25)).sentences
    for name, path, options, sentences in [
        ("classic", "/", {}, SENTENCES),
        ("daily", "/daily/", {"study": "12"}, daily),
        ("own", maker.link("fr"), {}, FRENCH),
        ("own, no punctuation", maker.link("fr", ignore_punctuation="on"), {}, FRENCH),
        ("own, no spaces", maker.link("ja", study="untimed"), {}, LISTS["ja"]),
        ("later", "/", {"way": "later"}, SENTENCES[:4]),
        ("own later", maker.link("fr", way="later", wait="15"), {}, FRENCH),
    ]:
        slips = [without_a_word(sentences[0], 0), *map(without_a_word, sentences[1:])]
        if "later" in name:
            moves = [slips[0], "pause", "resume", "hide", *slips[1:], "yes", "wait", *sentences]
        else:
            moves = [slips[0], "continue", sentences[0], "pause", "resume", "hide", slips[1]]
            moves += ["continue", *sentences[1:], "restart"]
        for count in range(len(moves) + 1):
            if moves[count - 1] in sentences[2:-1]:
                continue
            player = Player()
            start(player, path, **options)
            make_moves(player, moves[:count], clock)
            yield Scene(f"{name} {count}", player, sentences)


def _less_to_go_on(maker, clock):
    slip = without_a_word(FRENCH[0], 0)
    from_hints = maker.link("fr", HINTS, cue="memory", title="Leçon 3", ignore_accents="on")
    for name, link, moves in [
        ("letters", maker.link("fr", cue="letters"), [slip, "continue", FRENCH[0]]),
        ("hints", from_hints, [slip, "continue", slip, "skip", "Attends — nous savons deja tout"]),
        ("hold", maker.link("fr", hold="5"), ["again", "hide", "wait", slip]),
    ]:
        for count in range(len(moves) + 1):
            player = Player()
            start(player, link)
            make_moves(player, moves[:count], clock)
            yield Scene(f"{name} {count}", player, FRENCH)


def _from_a_summary(maker, clock):
    link, missed = maker.link("fr", HINTS), FRENCH[1]
    first_round = [FRENCH[0], without_a_word(missed), "continue", *FRENCH[1:]]
    for name, moves, sentences in [
        ("practice begun", ["practise"], [missed]),
        ("practice missed", ["practise", without_a_word(missed, 0)], [missed]),
        ("practice done", ["practise", missed], [missed]),
        ("step down", ["step-down", FRENCH[0]], FRENCH),
    ]:
        player = Player()
        start(player, link)
        make_moves(player, first_round + moves, clock)
        yield Scene(name, player, sentences)


def _other_wordings(maker, clock):
    link = maker.link("es", ["I have a dog.", "I am very tired."])
    answers = ["Yo tengo un perro.", "Estoy muy cansada."]
    maker.links[link] = answers
    moves = ["Tengo un gato.", "continue", answers[0], "Estoy cansada."]
    for count in range(len(moves) + 1):
        player = Player()
        start(player, link)
        make_moves(player, moves[:count], clock)
        yield Scene(f"wordings {count}", player, answers)
