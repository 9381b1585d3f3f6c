"""The forms of classes: those of pupils, those of teachers, and the choice of what to play."""
