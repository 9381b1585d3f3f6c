"""Marking. `verdicts.judge` takes a line and an answer, and gives a verdict.

`wordings/` spells out a line's right answers, `forgiving/` compares words, and `mistakes/` gives
each fault a kind. `misses` is what is kept of a verdict, and `differences` what is shown of it.
"""
