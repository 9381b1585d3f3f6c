"""The tiles or gaps that stand in place of the answer box."""

from collections import Counter
from typing import Any

from django.http import HttpRequest

from game.sentence import gaps, tiles
from game.sentence.events import MAX_ANSWER, Action, Event
from game.sentence.forms import GAP_FIELDS
from game.sentence.round import Round
from game.sentence.rules import State
from game.sentence.steps import Step
from game.shell.turns import Turn


def context(request: HttpRequest, turn: Turn[State, Event], state: Round) -> dict[str, Any]:
    is_tap = bool(turn.accepted and turn.accepted.action is Action.TAP)
    # What was posted belongs to this page only if it has not been judged.
    names = request.POST if is_tap or turn.refusal else ()
    posted = {name: request.POST.get(name, "")[:MAX_ANSWER].replace("\0", "") for name in names}
    if state.plan.step is Step.TILES:
        return _tiles(state, posted, is_tap)
    first, *rest = gaps.around(state.plan.route, state.line, state.plan.asked[state.line])
    fields_and_texts = zip(GAP_FIELDS, rest, strict=False)
    each_gap = [(name, posted.get(name, ""), text) for name, text in fields_and_texts]
    return {"before_gaps": first, "gaps": each_gap}


def _tiles(state: Round, posted: dict[str, str], is_tap: bool) -> dict[str, Any]:
    route, line = state.plan.route, state.line
    offered = tiles.shuffled(route, line, state.plan.seed + state.current.wrong_tries)
    is_choice = len(tiles.own(route, line)) == 1
    built = list(filter(None, posted.get("attempt", "").split(tiles.BETWEEN)))
    if is_tap:
        built = [text for at, text in enumerate(built) if str(at) != posted.get("take_back")]
        if tile := posted.get("tile"):
            built = [tile] if is_choice else [*built, tile]
    elif not Counter(built) <= Counter(offered):  # They were another sentence's.
        built = []
    unplaced, bank = Counter(built), []
    for text in offered:
        bank.append((text, unplaced[text] > 0))
        unplaced[text] -= 1
    return {
        "bank": bank,
        "built": built,
        "built_text": tiles.BETWEEN.join(built),
        "is_choice": is_choice,
        "is_tap": is_tap,
    }
