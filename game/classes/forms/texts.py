"""The text of a by-heart task, as a teacher corrects it or a pupil writes it."""

from django.http import QueryDict

from game.texts.content import Content
from game.texts.forms import ParagraphForm, fields_of


class SharedTextForm(ParagraphForm):
    def __init__(self, old: Content, posted: QueryDict | None) -> None:
        title = {"title": old.route.title}
        super().__init__(old, posted and posted.dict() | title, initial=fields_of(old))


class OwnTextForm(ParagraphForm):
    """Only the words are chosen. They have no hints, so a tab is only a space."""

    def __init__(self, old: Content, posted: QueryDict | None) -> None:
        options = {name: getattr(old.route, name) for name in ("language", "ignore_accents")}
        typed = {name: posted.get(name, "") for name in ("sentences", "stamp")} if posted else {}
        initial = fields_of(old) if old.lines else {}
        fields = typed | options | {"order": "fixed"} if typed else None
        super().__init__(old, fields, initial=initial)

    def rows(self) -> list[str]:
        return [" ".join(row.replace("::", ":").split()) for row in super().rows()]
