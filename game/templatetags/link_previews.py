from django import template
from django.core.exceptions import DisallowedHost
from django.templatetags.static import static

from game.shell.sharing import address

register = template.Library()


@register.simple_tag(takes_context=True)
def picture_address(context: template.RequestContext, name: str) -> str:
    """Return the full URL of the picture that chat programs show beside a link."""
    try:
        return address(context.request, static(f"game/{name}.png"))
    except DisallowedHost:  # This is the error page for a wrong host.
        return ""
