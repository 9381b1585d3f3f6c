from django import template

from game.shell import numbers

register = template.Library()
for each in (numbers.percent, numbers.decimal, numbers.ms):
    register.filter(each.__name__, each)
