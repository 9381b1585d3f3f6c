"""Tags for the forms that make a class."""

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html

from game.people import staff

register = template.Library()


@register.simple_tag(takes_context=True)
def staff_proof(context: template.RequestContext) -> str:
    proof = staff.passphrase() and staff.proof(context.request)
    return proof and format_html('<input type="hidden" name="{}" value="{}">', staff.PROOF, proof)


@register.simple_tag(takes_context=True)
def passphrase_field(context: template.RequestContext) -> str:
    if not staff.is_needed(context.request):
        return ""
    return staff_proof(context) or render_to_string("people/passphrase.html")
