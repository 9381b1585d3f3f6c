"""A recital is a whole text in one box. It is cut into lines, and each is marked as usual."""
