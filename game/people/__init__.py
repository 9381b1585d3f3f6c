"""Which browser this is, and the keys that it holds."""
