"""Who is in a class: their names, their ways in, and their review."""
