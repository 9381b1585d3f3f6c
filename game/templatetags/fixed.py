from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.urls import get_script_prefix
from django.utils.translation import get_language

from game.classes.access import are_on

register = template.Library()


@register.tag
def fixed(parser: Parser, token: Token) -> template.Node:
    """`{% fixed a b %}…{% endfixed %}` is rendered once for each language and each a and b.

    Those must have few values, and the part must use no others. Django's `{% cache %}` would put it
    in a host project's cache, where it would outlive a release.
    """
    choices = [parser.compile_filter(each) for each in token.split_contents()[1:]]
    part = parser.parse(["endfixed"])
    parser.delete_first_token()
    return Fixed(part, choices)


class Fixed(template.Node):
    child_nodelists = ()  # It holds no blocks, so inheritance need not search it.

    def __init__(self, part: NodeList, choices: list[FilterExpression]) -> None:
        self.part, self.choices = part, choices
        self.rendered: dict[tuple[object, ...], str] = {}

    def render(self, context: template.Context) -> str:
        site = get_language(), get_script_prefix(), are_on()
        key = (*site, *(str(each.resolve(context)) for each in self.choices))
        if key not in self.rendered:
            self.rendered[key] = self.part.render(context)
        return self.rendered[key]
