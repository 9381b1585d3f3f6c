"""Forget me and the clean-up. Each asks the packages below for their `privacy.py`."""
