"""The Evidence Lab: other setups, runs side by side, and backups."""
