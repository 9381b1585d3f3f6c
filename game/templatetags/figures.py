from django import template

from game.shell import numbers, words

register = template.Library()
for each in (numbers.percent, numbers.decimal, numbers.ms, words.number, words.day, words.moment):
    register.filter(each.__name__, each)
