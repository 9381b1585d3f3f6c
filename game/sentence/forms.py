from django import forms
from django.http import HttpRequest

from game.sentence import routes
from game.sentence.events import Action, Event, Plan
from game.sentence.reveal import Cover, Notice
from game.shell.turns import cleaned

MOVES = [*(action for action in Action if action is not Action.NOTICE), *Cover]


class MoveForm(forms.Form):
    event = forms.ChoiceField(label="Move", choices=[(move, move) for move in MOVES])
    notice = forms.ChoiceField(choices=[(cover, cover) for cover in Cover], required=False)
    elapsed = forms.FloatField(label="Viewing time", min_value=0, required=False)


def read_event(request: HttpRequest) -> Event:
    data = cleaned(MoveForm(request.POST))
    if data["event"] in tuple(Cover):
        return Event(Action.NOTICE, notice=Notice(Cover(data["event"]), data["elapsed"]))
    if data["event"] == Action.START:
        return Event(Action.START, plan=Plan(routes.classic()))
    notice = Notice(Cover(data["notice"]), data["elapsed"]) if data["notice"] else None
    return Event(Action(data["event"]), request.POST.get("attempt", ""), notice)
