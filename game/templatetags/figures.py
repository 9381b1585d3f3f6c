"""Numbers and dates for people to read. The templates turn Django's own localization off."""

from django import template

from game.shell import numbers, words

register = template.Library()
register.filter("percent", numbers.percent)
register.filter("decimal", numbers.decimal)
register.filter("p_value", numbers.p_value)
register.filter("ms", numbers.ms)
register.filter("number", words.number)
register.filter("day", words.day)
register.filter("moment", words.moment)
