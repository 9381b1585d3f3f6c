"""Experiments with two conditions: their designs, a student's way through, and the statistics."""
