"""Learning by heart: saved texts, their schedule, and a day's practice."""
