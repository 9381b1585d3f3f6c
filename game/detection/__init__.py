"""Change Detection. Its rules start in `run.py`."""
