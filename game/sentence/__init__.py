"""The sentence game. Its rules start in `rules.py`, and `steps.py` has the amounts of help."""
