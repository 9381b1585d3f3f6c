"""What a teacher sees. Each kind of task has a module in `reports/`, for its board."""
