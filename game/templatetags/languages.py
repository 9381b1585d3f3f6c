from django import template

from game.shell import languages

register = template.Library()
register.filter("offered_languages", languages.offered)
