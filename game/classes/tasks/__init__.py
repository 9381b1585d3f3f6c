"""Setting, playing and correcting tasks. Each kind of task is a module of `activities/`."""
