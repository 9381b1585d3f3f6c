"""Classes. `pupils/` has their people, `tasks/` what is set, and `results/` the marks."""
