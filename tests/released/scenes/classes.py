"""One teacher's classes of both games, with pupils at every stage."""

from tests.classes.school import LINES, SHORT_RUN, Class, judge_trials
from tests.detection.playing import ON_TIME, truth
from tests.released.scenes import Scene, make_moves, without_a_word
from tests.sentence.classic import SENTENCES
from tests.support.player import Player

RUN_WITH_A_BREAK = "1.custom.safe.3.62.whole.500.900.end.9"
WARM_UPS = 4


class School:
    def __init__(self, clock):
        self.clock, self.teacher = clock, Player()
        self.classes = {}
        self.pupils = {}  # For each class: each name, with its carry-on code and its scene.

    def scenes(self):
        yield from self._list()
        yield from self._now_and_later()
        yield from self._classic()
        yield from self._same_trials()
        yield from self._fresh_trials()

    def _open(self, kind, **fields):
        self.classes[kind], self.pupils[kind] = Class(self.teacher, **fields), {}
        return self.classes[kind]

    def _join(self, kind, name, stage, sentences=()):
        pupil = self.classes[kind].join(name)
        scene = Scene(f"class {kind} {stage}", pupil, sentences)
        self.pupils[kind][name] = {"carry_on": pupil.carry_on, "scene": scene.name}
        return scene

    def _typing(self, kind, name, stage, moves, sentences):
        scene = self._join(kind, name, stage, sentences)
        make_moves(scene.player, moves, self.clock)
        return scene

    def _list(self):
        room = self._open("list", title="Les vacances", language="fr", ignore_accents="on")
        slip = without_a_word(LINES[0])
        whole_round = ["start", slip, "continue", *LINES]
        for name, stage, moves, sentences in [
            ("Amélie", "ready", [], LINES),
            ("Ben", "study", ["start", LINES[0]], LINES),
            ("Chloé", "paused", ["start", "pause"], LINES),
            ("=Dev, 007", "recall", ["start", "again", "hide"], LINES),
            ("Émile", "stuck", ["start", slip, "continue", slip], LINES),
            ("فاطمة", "finished", whole_round, LINES),
            ("Gus", "skipped", ["start", slip, "continue", slip, "skip", *LINES[1:]], LINES),
            ("Hana", "practising", [*whole_round, "practise", slip], LINES[:1]),
            ("Ivo", "replaying", [*whole_round, "start", LINES[0]], LINES),
        ]:
            yield self._typing("list", name, stage, moves, sentences)
        room.manage("Ben", "edit", name="Benoît")
        self.pupils["list"]["Benoît"] = self.pupils["list"]["Ben"]
        room.settle(title="Year 8, French")

    def _now_and_later(self):
        self._open("later", language="fr", way="later", wait="15")
        first_pass = ["start", *map(without_a_word, LINES)]
        for name, stage, moves in [
            ("Ann", "now", first_pass[:2]),
            ("Bo", "waiting", first_pass),
            ("Cy", "later", [*first_pass, "wait", LINES[0]]),
            ("Di", "finished", [*first_pass, "wait", *LINES]),
        ]:
            yield self._typing("later", name, stage, moves, LINES)

    def _classic(self):
        room = self._open("classic", classic=True)
        yield self._typing("classic", "Ann", "study", ["start", *SENTENCES[:3]], SENTENCES)
        yield self._typing("classic", "Bo", "finished", ["start", *SENTENCES], SENTENCES)
        room.settle(joining="closed")

    def _same_trials(self):
        room = self._open("run", setup=SHORT_RUN)
        yield self._join("run", "S1", "ready")
        yield self._answering("run", "S2", "warming", 1)
        yield self._answering("run", "S3", "trial", WARM_UPS + 1)
        for name, stage, options in [
            ("S4", "finished", {}),
            ("S5", "guessing", {"says": lambda page: "same"}),
            ("S6", "shapes", {"palette": "shapes"}),
            ("S7", "practising", {}),
        ]:
            scene = self._join("run", name, stage)
            judge_trials(scene.player, **options)
            if stage == "practising":
                scene.player.send("start")
            yield scene
        room.manage("S5", "leave-out")

    def _fresh_trials(self):
        self._open("fresh", setup=RUN_WITH_A_BREAK, trials="fresh")
        yield self._answering("fresh", "S1", "resting", WARM_UPS + 60)
        yield self._answering("fresh", "S2", "trial", WARM_UPS + 59)

    def _answering(self, kind, name, stage, trials):
        scene = self._join(kind, name, stage)
        student = scene.player
        student.send("start")
        for _ in range(trials):
            student.send(truth(student.page), **ON_TIME)
        return scene
