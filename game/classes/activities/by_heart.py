"""A text that a class learns by heart. Each pupil practises a `Text` that belongs to their play."""

from dataclasses import dataclass
from typing import Any, Self

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.classes.activities.base import Work
from game.texts.content import Content


@dataclass
class ByHeart(Work):
    content: Content  # If each pupil writes their own, it has the options and no lines.

    kind = "heart"

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        return cls(Content.load(saved["content"]))

    def dump(self) -> dict[str, Any]:
        return {"content": self.content.dump()}

    @property
    def sentences(self) -> tuple[str, ...]:
        return self.content.route.sentences

    @property
    def is_shared(self) -> bool:
        return bool(self.total)

    @property
    def total(self) -> int:
        return len(self.content.lines)

    @property
    def title(self) -> str:
        usual = _("Learn by heart") if self.is_shared else _("Your own text, by heart")
        return self.content.route.title or usual

    @property
    def tags(self) -> list[str]:
        size = ngettext("%(count)d line", "%(count)d lines", self.total) % {"count": self.total}
        return [_("Learn by heart"), size if self.is_shared else _("Each pupil’s own text")]
