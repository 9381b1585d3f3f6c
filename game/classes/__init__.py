"""Classes. `pupils/` has their people, `tasks/` what is set, and `results/` the marks.

`activities/` has a module for each kind of task.
"""
